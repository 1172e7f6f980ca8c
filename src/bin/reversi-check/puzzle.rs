//! An entry together with all that its text says, and where the text says it.

use crate::console::quote;
use const_reversi::{
    __private::{
        Pack,
        outline::{self, Column, Part, Room},
    },
    Entry, ParseError, Position, Solution, Square, SquareSet,
};
use std::{collections::BTreeSet, ops::Range};

/// The index of each field that the rows of a table have had read, with what it was read as.
pub type Uses = BTreeSet<(usize, Column)>;

pub struct Puzzle<'a> {
    /// The whole text, which the ranges are of.
    pub text: &'a str,
    pub entry: Entry<'a>,
    /// From the entry's start to that of the next.
    pub extent: Range<usize>,
    pub layout: Layout,
}

#[derive(Default)]
pub struct Layout {
    /// Whether it starts with a board.
    pub has_board: bool,
    /// The position before the moves, and those moves. `None` is a pass.
    pub start: Position,
    pub played: Vec<Option<Square>>,
    /// How many of those come before a field whose heading says that its moves were played.
    before_transcript: Option<usize>,
    /// The best moves that a row has as plain squares. `None` is a pass.
    pub best: Vec<(Option<Square>, Range<usize>)>,
    /// Every score, and how many of them stand before a played move.
    scores: Vec<Listed>,
    earlier: usize,
    /// Each score with no move, and each of Edax's marks for no score.
    pub bare: Vec<Range<usize>>,
    /// The end of the last score or move, or else of the side to move.
    pub end: usize,
    pub result: Option<Range<usize>>,
    /// A pack's line without any name at either end.
    pub data: Range<usize>,
    /// What sets its fields apart, and the fields where its answer and its score belong.
    pub delimiter: Option<char>,
    pub answer_field: Option<Slot>,
    pub score_field: Option<Slot>,
}

/// A field that `--fix` may write into.
pub struct Slot {
    pub room: Room,
    /// What it holds.
    pub at: Range<usize>,
}

impl Slot {
    pub fn holds(&self, part: &Range<usize>) -> bool {
        self.at.contains(&part.start)
    }
}

/// One score. Its fields are those of [`Part::Score`].
pub struct Listed {
    pub position: Position,
    pub square: Option<Square>,
    pub lead: Option<i8>,
    pub at: Range<usize>,
}

impl Layout {
    fn add(&mut self, part: Part, at: Range<usize>) {
        match part {
            Part::Board => self.has_board = true,
            Part::Transcript => self.before_transcript = Some(self.played.len()),
            Part::Start(position) => (self.start, self.end) = (position, at.end),
            Part::Move(square) => {
                self.played.push(square);
                (self.earlier, self.end) = (self.scores.len(), at.end);
            }
            Part::Score {
                position,
                square,
                lead,
            } => {
                self.end = at.end;
                self.bare.extend(square.is_none().then(|| at.clone()));
                self.scores.push(Listed {
                    position,
                    square,
                    lead,
                    at,
                });
            }
            Part::Best(square) => self.best.push((square, at)),
            Part::Delimiter(delimiter) => {
                (self.delimiter, self.answer_field) = (Some(delimiter), None);
            }
            Part::Room(Column::Score, room) => self.score_field = Some(Slot { room, at }),
            Part::Room(_, room) => self.answer_field = Some(Slot { room, at }),
            Part::Result => self.result = Some(at),
            Part::NoScore => self.bare.push(at),
            Part::Data => self.data = at,
            Part::Field(..) => {}
        }
    }

    /// The fields for the answer and for the score, where it has them.
    pub fn slots(&self) -> impl Iterator<Item = &Slot> {
        self.answer_field.iter().chain(&self.score_field)
    }

    /// The scores of the entry's own position.
    pub fn answer(&self) -> &[Listed] {
        &self.scores[self.earlier..]
    }

    /// The plain squares of the answer.
    pub fn plain(&self) -> SquareSet {
        self.best.iter().filter_map(|it| it.0).collect()
    }

    /// All the moves of the answer, plain or scored.
    pub fn listed(&self) -> SquareSet {
        self.plain() | self.answer().iter().filter_map(|it| it.square).collect()
    }

    /// The scores of the positions on the way there.
    pub fn earlier(&self) -> &[Listed] {
        &self.scores[..self.earlier]
    }
}

impl<'a> Puzzle<'a> {
    /// The one position that `text` is.
    pub fn alone(text: &'a str) -> Result<Self, ParseError> {
        let mut layout = Layout::default();
        let entry = outline::position(text, |part, at| layout.add(part, at))?;
        Ok(Puzzle {
            text,
            entry,
            extent: 0..text.len(),
            layout,
        })
    }

    /// The next entry of `pack`, whose whole `text` this is. Adds to the `uses` of its fields.
    pub fn next(text: &'a str, pack: &mut Pack<'a>, uses: &mut Uses) -> Result<Self, ParseError> {
        let mut layout = Layout::default();
        let (entry, extent) = pack.outline(|part, at| match part {
            Part::Field(index, column) => _ = uses.insert((index, column)),
            _ => layout.add(part, at),
        })?;
        Ok(Puzzle {
            text,
            entry,
            extent,
            layout,
        })
    }

    pub fn name(&self) -> String {
        if outline::has_doubled_quotes(&self.entry) {
            self.entry.name().replace("\"\"", "\"")
        } else {
            self.entry.name().to_owned()
        }
    }

    /// Where it stands, and any name that it has: ``line 3 (`Tiger`)``.
    pub fn place(&self) -> String {
        match &*self.name() {
            "" => format!("line {}", self.entry.line()),
            name => format!("line {} ({})", self.entry.line(), quote(name)),
        }
    }

    pub fn has_answer(&self) -> bool {
        !self.layout.answer().is_empty() || !self.layout.best.is_empty()
    }

    /// The whole answer, with its scores as they are written: `A1:+2; G7:-17.5;`.
    pub fn answer(&self) -> String {
        let plain = self.layout.best.iter().map(|(_, at)| at);
        self.written(plain.chain(self.layout.answer().iter().map(|it| &it.at)))
    }

    /// The same without any plain squares.
    pub fn scores(&self) -> String {
        self.written(self.layout.answer().iter().map(|it| &it.at))
    }

    fn written<'r>(&self, parts: impl Iterator<Item = &'r Range<usize>>) -> String {
        let parts: Vec<_> = parts
            .map(|at| self.text[at.clone()].to_uppercase() + ";")
            .collect();
        parts.join(" ")
    }

    /// Whether the best moves and their score are right, which is what `const_assert_solved!` proves. Here
    /// plain squares need no score.
    pub fn agrees_with(&self, truth: Solution) -> bool {
        let has_plain_squares = !self.layout.best.is_empty();
        self.entry.best() == truth.best()
            && self
                .entry
                .score()
                .map_or(has_plain_squares, |it| it == truth.score())
    }

    /// Words for its answer, where that is not the `truth` and may be a line of play.
    pub fn as_line_of_play(&self, truth: Solution) -> Option<String> {
        let words = outline::as_line_of_play(&self.entry, truth.best())?;
        Some(format!("has an answer that{words}"))
    }

    /// Whether it is a board and then moves with no score, each of which could be played on that board.
    /// Those may have been meant as its answer, unless their heading says otherwise.
    pub fn may_list_moves(&self) -> bool {
        let (layout, start) = (&self.layout, self.layout.start);
        let moves = &layout.played[..layout.before_transcript.unwrap_or(layout.played.len())];
        let could_be_listed = |square: &Option<Square>| match square {
            Some(square) => start.is_legal(*square),
            None => start.pass().is_ok(),
        };
        layout.has_board && !moves.is_empty() && moves.iter().all(could_be_listed)
    }
}
