//! An entry together with all that its text says, and where the text says it.

use crate::{console::quote, file::File};
use const_reversi::{
    __private::{
        Pack,
        outline::{self, Kind, Part},
    },
    Entry, ParseError, Position, Solution, Square,
};
use std::ops::Range;

/// The most entries that are read, in millions. Each takes a few hundred bytes, however short its line is.
const MOST_MILLIONS: usize = 4;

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
    /// All from the last cell of any board to the end of its side to move.
    pub side: Option<Range<usize>>,
    /// The position before the moves, and those moves. `None` is a pass.
    pub start: Position,
    pub played: Vec<Option<Square>>,
    /// Every score, and how many of them stand before a played move.
    scores: Vec<Listed>,
    earlier: usize,
    /// The end of the last score or move, or else of the side to move.
    pub end: usize,
    pub result: Option<Range<usize>>,
    /// A pack's line without any name at either end.
    pub data: Range<usize>,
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
            Part::Side => self.side = Some(at),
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
                self.scores.push(Listed {
                    position,
                    square,
                    lead,
                    at,
                });
            }
            Part::Result => self.result = Some(at),
            Part::Data => self.data = at,
        }
    }

    /// The scores of the entry's own position.
    pub fn answer(&self) -> &[Listed] {
        &self.scores[self.earlier..]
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

    pub fn has_answer(&self) -> bool {
        !self.layout.answer().is_empty()
    }

    /// The whole answer, with its scores as they are written: `A1:+2; G7:-17.5;`.
    pub fn answer(&self) -> String {
        let write = |listed: &Listed| self.text[listed.at.clone()].to_uppercase() + ";";
        let scores: Vec<_> = self.layout.answer().iter().map(write).collect();
        scores.join(" ")
    }

    /// Whether the best moves and their score are right, which is what `const_assert_solved!` proves.
    pub fn agrees_with(&self, truth: Solution) -> bool {
        (self.entry.best(), self.entry.score()) == (truth.best(), Some(truth.score()))
    }

    /// Whether it is a board and then moves with no score, each of which could be played on that board.
    /// Those may have been meant as its answer.
    pub fn may_list_moves(&self) -> bool {
        let Layout {
            side,
            start,
            played,
            ..
        } = &self.layout;
        let could_be_listed = |square: &Option<Square>| match square {
            Some(square) => start.is_legal(*square),
            None => start.pass().is_ok(),
        };
        side.is_some() && !played.is_empty() && played.iter().all(could_be_listed)
    }
}

/// Where an entry stands, and any name that it has: ``line 3 (`Tiger`)``.
pub fn place(entry: &Entry<'_>) -> String {
    match entry.name() {
        "" => format!("line {}", entry.line()),
        name => format!("line {} ({})", entry.line(), quote(name)),
    }
}

/// A text that has been read as a pack.
pub struct Puzzles<'a> {
    /// Words that say which lines were skipped as a title, if any were.
    pub title: Option<String>,
    /// How each entry starts.
    pub kinds: Vec<Kind>,
    pub all: Vec<Result<Puzzle<'a>, ParseError>>,
}

impl<'a> Puzzles<'a> {
    /// The pack in `file`, which has to hold an entry.
    pub fn of(file: &'a File) -> Result<Self, String> {
        let puzzles = Puzzles::read(&file.text).map_err(|words| file.says(words))?;
        if puzzles.all.is_empty() {
            return Err(file.says("the file holds no entry"));
        }
        Ok(puzzles)
    }

    pub fn read(text: &'a str) -> Result<Self, String> {
        let (mut pack, mut kinds) = (Pack::new(text), Vec::new());
        if pack.has_more_than(MOST_MILLIONS * 1_000_000) {
            return Err(format!(
                "it is over the limit of {MOST_MILLIONS} million entries"
            ));
        }
        let title = pack.title().map(|lines| match lines.into_inner() {
            (first, last) if first == last => format!("line {first} was skipped as a title"),
            (first, last) => format!("lines {first} to {last} were skipped as a title"),
        });
        let mut all = Vec::new();
        while !pack.is_empty() {
            kinds.push(pack.kind());
            let mut layout = Layout::default();
            let read = pack.outline(|part, at| layout.add(part, at));
            all.push(read.map(|(entry, extent)| Puzzle {
                text,
                entry,
                extent,
                layout,
            }));
        }
        Ok(Puzzles { title, kinds, all })
    }
}

/// `1 entry`, `2 entries`
pub fn count_of_entries(count: usize) -> String {
    format!("{count} {}", if count == 1 { "entry" } else { "entries" })
}
