//! What the command-line tool asks of the reader, since it edits a text in place. The reader decides what is
//! accepted, and these files then go over a good entry again to find its parts. So neither the macros nor
//! firmware pay for that.
//!
//! This file goes from entry to entry. `parts` and `room` look inside one, `around` at the lines that hold none, and
//! `words` has what the tool's messages need.

mod around;
mod parts;
mod room;
mod words;

pub use super::table::header::Column;
pub use parts::Part;
pub use room::Room;
pub use words::*;

use super::{
    Pack,
    table::{fit::Fit, row::Row},
};
use crate::{
    play::Entry,
    rule::target::FAST,
    text::{
        ParseError,
        error::Place,
        heading::starts_moves,
        notation::{self, Notation},
        token::Reading,
    },
};
use core::{iter, ops::Range};
use parts::Visitor;

/// Reads `text` as one position with its answer, and shows each of its parts to `visit`.
///
/// # Errors
///
/// Those of `Position::parse`.
pub fn position(
    text: &str,
    visit: impl FnMut(Part, Range<usize>),
) -> Result<Entry<'static>, ParseError> {
    let bytes = text.as_bytes();
    let placed = |fault| Place::start(bytes).error(&fault);
    let read = notation::position::<FAST>(bytes, Reading::Position, None).map_err(placed)?;
    Visitor { whole: text, visit }
        .position(bytes, Reading::Position)
        .map_err(placed)?;
    Ok(Entry {
        position: read.position,
        best: read.best,
        score: read.score,
        ..Entry::BLANK
    })
}

/// What an entry is written as.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// A row of a table.
    Row,
    /// A line below a header that does not fit it.
    NoRow,
    /// A game of PGN or GGF.
    Game,
    /// A line that starts with a move, so that it could also go on from the line above.
    Moves,
    /// A line that starts with a board, or anything else.
    Other,
}

impl<'a> Pack<'a> {
    /// The pack of just these `lines`, below any header that this one has.
    #[must_use]
    pub fn with_lines(&self, lines: &'a str) -> Self {
        Pack {
            whole: lines,
            place: Place::start(lines.as_bytes()),
            top: self.top,
        }
    }

    /// Whether more than `most` entries are left, good or bad. This reads none of them.
    #[must_use]
    pub fn has_more_than(&self, most: usize) -> bool {
        self.starts().nth(most).is_some()
    }

    /// The text from each entry that is left.
    fn starts(&self) -> impl Iterator<Item = &'a [u8]> {
        let next = |text: &&'a [u8]| Some(self.top.skip::<FAST>(text));
        iter::successors(Some(self.place.text), next).take_while(|text| !text.is_empty())
    }

    /// What the next entry is written as.
    #[must_use]
    pub fn kind(&self) -> Kind {
        let text = self.place.text;
        match Notation::of(text) {
            _ if matches!(self.split(), Some((_, false))) => Kind::Row,
            Notation::Pgn | Notation::Ggf(_) => Kind::Game,
            _ if self.is_table() => Kind::NoRow,
            _ if starts_moves(text, Reading::PackLine) => Kind::Moves,
            Notation::Plain => Kind::Other,
        }
    }

    /// The next entry in fields, where there is a header, and whether it is read as if there were none.
    fn split(&self) -> Option<(Row<'a>, bool)> {
        let header = self.header()?;
        let row = Row::split::<FAST>(header, self.place.text);
        let is_plain = matches!(Fit::of(header, &row), Fit::Plain(_));
        Some((row, is_plain))
    }

    /// Reads the next entry, and shows each of its parts to `visit`. Returns the range
    /// of bytes from its start to that of the entry after it too.
    ///
    /// # Errors
    ///
    /// Where that line or game is bad.
    pub fn outline(
        &mut self,
        visit: impl FnMut(Part, Range<usize>),
    ) -> Result<(Entry<'a>, Range<usize>), ParseError> {
        let (place, whole, split) = (self.place, self.whole, self.split());
        let entry = self.entry::<FAST>()?;
        let mut visitor = Visitor { whole, visit };
        let shown = match self.header().zip(split.as_ref()) {
            Some((header, (row, false))) => visitor.row(header, row),
            _ => visitor.line(place.text),
        };
        shown.map_err(|fault| place.error(&fault))?;
        if let Some((header, (row, _))) = self.header().zip(split) {
            visitor.rooms(header, &row);
        }
        Ok((entry, visitor.range(place.text, self.place.text)))
    }
}
