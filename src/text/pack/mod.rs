//! Packs: a position on each line that is not blank, in each row of a table, or in each game of PGN or GGF.
//!
//! Each part imports only those below it in this table.
//!
//! | Part | Job |
//! |---|---|
//! | `outline/` | Tells the command-line tool where each move, score and field stands |
//! | This file | Reads one entry after another |
//! | `top` | Finds any header, the first entry and each next one |
//! | `table/` | Reads a pack that has a header |
//! | `unknown_header` | Guards the lines below one that is not understood |
//! | `apart` | Says for both whether a line may be playing its answer |
//! | `line`, `label` | Read a line that has none, and cut a name out of the text |
//! | `diagnose` | Finds why such a line was refused |
//! | `name`, `contents` | Find the name at either end of such a line, and judge it |
//! | `shape`, `spreadsheet` | Say what a field looks like |
//! | `fields` | Splits a line into fields |

mod apart;
mod contents;
mod diagnose;
mod fields;
mod label;
mod line;
mod name;
#[cfg(feature = "cli")]
pub mod outline;
mod shape;
mod spreadsheet;
mod table;
mod top;
mod unknown_header;

use super::{
    error::{ParseError, Place},
    fast,
    fault::{Fault, attempt},
    game::moves::Tail,
};
use crate::{
    play::{Entry, Game, Record, Symmetry, origin},
    rule::Position,
};
use table::row::Row;
use top::Top;

/// What is left of a pack.
#[derive(Clone)]
pub struct Pack<'a> {
    whole: &'a str,
    /// The start of the next position.
    place: Place<'a>,
    top: Top<'a>,
}

impl<'a> Pack<'a> {
    /// All of the pack `whole`, below any title and header.
    #[must_use]
    pub const fn new(whole: &'a str) -> Self {
        let (top, first) = Top::of(whole.as_bytes());
        let mut place = Place::start(whole.as_bytes());
        place.advance(first);
        Pack { whole, place, top }
    }

    /// Whether no position is left.
    #[must_use]
    pub const fn is_empty(&self) -> bool {
        self.place.text.is_empty()
    }

    /// Whether it has a header.
    #[must_use]
    pub const fn is_table(&self) -> bool {
        matches!(self.top, Top::Header(_) | Top::Faulty(_))
    }

    /// Reads the next entry, and moves past it whether or not it is good.
    ///
    /// # Errors
    ///
    /// Where that line or game is bad.
    pub const fn entry<const FAST: bool>(&mut self) -> Result<Entry<'a>, ParseError> {
        self.read::<FAST>(None)
    }

    /// The same, and notes the entry's start and its moves in any `record`.
    pub(crate) const fn read<const FAST: bool>(
        &mut self,
        record: Option<&mut Record>,
    ) -> Result<Entry<'a>, ParseError> {
        let Place { text, line, .. } = self.place;
        let result = match &self.top {
            Top::Plain => line::read::<FAST>(text, record),
            Top::Unknown(header) => header.read::<FAST>(text, record),
            Top::Header(header) => header.read::<FAST>(text, record),
            Top::Faulty(fault) => Err(*fault),
        };
        let read = match result {
            Ok(read) => read,
            Err(fault) => return Err(self.refuse::<FAST>(&fault)),
        };
        let next = self.top.after(read.rest);
        let may_span_lines = matches!(
            read.tail,
            Tail::Game
                | Tail::Row {
                    spans_lines: true,
                    ..
                }
        );
        match read.rest {
            // Most entries are one line with the next right below, and then no lines need counting.
            [b'\n', text @ ..] | [b'\r', b'\n', text @ ..]
                if FAST && !may_span_lines && text.len() == next.len() =>
            {
                self.place = Place {
                    text,
                    line: line + 1,
                    column: 1,
                };
            }
            _ => self.place.advance(next),
        }
        Ok(Entry {
            position: read.position,
            name: match read.tail {
                // This arm only spares the const interpreter the call.
                Tail::LineEnd => "",
                _ => label::of_entry(self.whole, &read),
            },
            best: read.best,
            score: read.score,
            line,
            turned: Symmetry::Identity,
            origin: match read.tail {
                Tail::Row { origin, .. } => origin,
                _ => origin::LINE,
            },
        })
    }

    /// The error for a `fault` in the next entry, which this moves past.
    const fn refuse<const FAST: bool>(&mut self, fault: &Fault<'a>) -> ParseError {
        let (text, mut error) = (self.place.text, self.place.error(fault));
        if let Top::Header(header) = &self.top
            && Row::split::<FAST>(header, text).has_columns(header)
        {
            error = error.under(header.heading_above(text, fault.at));
        }
        self.place.advance(self.top.skip::<FAST>(text));
        error
    }

    /// The next position with the moves that lead to it.
    ///
    /// # Errors
    ///
    /// Where that line or game is bad.
    pub const fn game<const FAST: bool>(&mut self) -> Result<Game, ParseError> {
        let mut record = Record::BLANK;
        let position = attempt!(self.read::<FAST>(Some(&mut record))).position;
        if FAST && fast::has_move(&position) {
            return Ok(Game { record, position });
        }
        Ok(Game::of(&record, position))
    }
}

/// How many positions a pack has, good or bad.
#[must_use]
pub const fn count(text: &str) -> usize {
    let ((top, mut text), mut count) = (Top::of(text.as_bytes()), 0);
    while let [_, ..] = text {
        text = top.skip::<true>(text);
        count += 1;
    }
    count
}

/// The first `N` positions of a pack, where `N` is at most its [`count`]. Good lines with no header need no
/// numbers or names here, so for those this is quicker than [`Pack::read`].
pub(crate) const fn positions<const N: usize>(whole: &str) -> Result<[Position; N], ParseError> {
    let (mut pack, mut positions, mut index) = (Pack::new(whole), [Position::START; N], 0);
    let mut text = pack.place.text;
    while index < N {
        positions[index] = match pack.top {
            Top::Plain => match line::read::<true>(text, None) {
                Ok(read) => {
                    text = pack.top.after(read.rest);
                    read.position
                }
                Err(fault) => return Err(pack.place.error(&fault)),
            },
            _ => attempt!(pack.read::<true>(None)).position,
        };
        index += 1;
    }
    Ok(positions)
}
