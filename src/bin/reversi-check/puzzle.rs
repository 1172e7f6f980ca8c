//! An entry together with all that its text says, and where the text says it.

use super::{
    console::{quote, solving},
    file::File,
};
use const_reversi::{
    __private::{
        Pack,
        outline::{self, Part},
    },
    Entry, ParseError, Solution, Square,
};
use std::{collections::BTreeMap, ops::Range};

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
    /// The scores that make up the answer.
    pub scores: Vec<Listed>,
    /// The end of the last score or move, or else of the side to move.
    pub end: usize,
    pub result: Option<Range<usize>>,
    pub bare_name: Option<Range<usize>>,
}

/// One score of an answer. Its fields are those of [`Part::Score`].
pub struct Listed {
    pub square: Option<Square>,
    lead: Option<i8>,
    pub at: Range<usize>,
}

impl Layout {
    fn add(&mut self, part: Part, at: Range<usize>) {
        match part {
            Part::Start | Part::Move => {
                self.scores.clear();
                self.end = at.end;
            }
            Part::Score { square, lead } => {
                self.end = at.end;
                self.scores.push(Listed { square, lead, at });
            }
            Part::Result => self.result = Some(at),
            Part::BareName => self.bare_name = Some(at),
        }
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
        !self.layout.scores.is_empty()
    }

    /// The whole answer, with its scores as they are written: `A1:+2; G7:-17.5;`.
    pub fn answer(&self) -> String {
        let write = |listed: &Listed| self.text[listed.at.clone()].to_uppercase() + ";";
        let scores: Vec<_> = self.layout.scores.iter().map(write).collect();
        scores.join(" ")
    }

    /// Whether the best moves and their score are right, which is what `const_assert_solved!` proves.
    pub fn agrees_with(&self, truth: Solution) -> bool {
        (self.entry.best(), self.entry.score()) == (truth.best(), Some(truth.score()))
    }

    /// Each score that is wrong, with the true one. This solves each listed move that is not a best one.
    pub fn wrong_scores(&self, truth: Solution) -> Vec<(&Listed, i8)> {
        let mut solved = BTreeMap::new();
        let mut true_score = |square| match square {
            Some(square) if !truth.best().contains(square) => {
                *solved.entry(square).or_insert_with(|| {
                    let what = format!("line {}, {square}", self.entry.line());
                    solving(&what, || self.entry.position().score_of(square))
                })
            }
            _ => Some(truth.score()),
        };
        let scores = self.layout.scores.iter();
        scores
            .filter_map(|listed| Some((listed, true_score(listed.square)?)))
            .filter(|(listed, score)| listed.lead != Some(*score))
            .collect()
    }

    /// `None` where there are too many empty cells. `total` is the size of the pack.
    pub fn solve(&self, index: usize, total: usize) -> Option<Solution> {
        let what = format!("line {}, entry {} of {total}", self.entry.line(), index + 1);
        solving(&what, || self.entry.position().solve())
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
    /// Whether any entry is a game of PGN or GGF.
    pub has_games: bool,
    pub all: Vec<Result<Puzzle<'a>, ParseError>>,
}

impl<'a> Puzzles<'a> {
    /// The pack in `file`, which has to hold an entry.
    pub fn of(file: &'a File) -> Result<Self, String> {
        let puzzles = Puzzles::read(&file.text);
        if puzzles.all.is_empty() {
            return Err(file.says("the file holds no entry"));
        }
        Ok(puzzles)
    }

    pub fn read(text: &'a str) -> Self {
        let (mut pack, mut has_games) = (Pack::new(text), false);
        let title = pack.title().map(|lines| match lines.into_inner() {
            (first, last) if first == last => format!("line {first} was skipped as a title"),
            (first, last) => format!("lines {first} to {last} were skipped as a title"),
        });
        let mut all = Vec::new();
        while !pack.is_empty() {
            has_games |= pack.is_at_game();
            let mut layout = Layout::default();
            let read = pack.outline(|part, at| layout.add(part, at));
            all.push(read.map(|(entry, extent)| Puzzle {
                text,
                entry,
                extent,
                layout,
            }));
        }
        Puzzles {
            title,
            has_games,
            all,
        }
    }
}

/// `1 entry`, `2 entries`
pub fn count_of_entries(count: usize) -> String {
    format!("{count} {}", if count == 1 { "entry" } else { "entries" })
}
