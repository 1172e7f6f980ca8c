//! From a refusal to a [`ParseError`]: its likeliest cause, its place and its words. Nothing here
//! decides what is accepted.

pub(crate) mod diagnose;
pub(crate) mod quote;
pub(crate) mod wording;

use super::{
    fault::{Cause, Fault},
    token::line_end,
};
use crate::rule::MoveError;
use quote::Quote;

/// Why a text could not be read, and where.
///
/// `{}` gives one line with the place, the cause and a short quote. In a table the place includes the
/// column's heading. For an illegal move that line ends with the position as it stood, which `{:#}` draws as a diagram instead.
/// The error for one `Square`, `Color` or `Symmetry` gives no place.
///
/// ```
/// use const_reversi::Position;
///
/// let error = Position::parse("f5 d6\nc3 a1").unwrap_err();
/// assert_eq!((error.line(), error.column()), (2, 4));
/// assert!(error.to_string().contains("move 4, `a1`, is illegal for White"));
/// ```
#[derive(Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct ParseError {
    line: usize,
    column: usize,
    quote: Quote,
    pub(super) cause: Cause,
}

/// The line and column where `text` starts. They cannot overflow: a text has at most `isize::MAX`
/// bytes.
#[derive(Clone, Copy)]
pub(crate) struct Place<'a> {
    pub(crate) text: &'a [u8],
    pub(crate) line: usize,
    pub(crate) column: usize,
}

impl<'a> Place<'a> {
    pub(crate) const fn start(text: &'a [u8]) -> Self {
        Place {
            text,
            line: 1,
            column: 1,
        }
    }

    /// Moves on to where `rest` starts.
    pub(crate) const fn advance(&mut self, rest: &'a [u8]) {
        let len = self.text.len().saturating_sub(rest.len());
        let mut text = self.text.split_at(len).0;
        while let [b'\r', b'\n', rest @ ..] | [_, rest @ ..] = line_end(text) {
            text = rest;
            self.line += 1;
            self.column = 1;
        }
        while let [byte, rest @ ..] = text {
            if !matches!((*byte, rest), (0x80..0xC0, _) | (0xEF, [0xBB, 0xBF, ..])) {
                self.column += 1;
            }
            text = rest;
        }
        self.text = rest;
    }

    /// The error for a `fault` that lies here or further on.
    pub(crate) const fn error(mut self, fault: &Fault<'a>) -> ParseError {
        self.advance(fault.at);
        ParseError {
            line: self.line,
            column: self.column,
            quote: Quote::new(fault.from, fault.len),
            cause: fault.cause,
        }
    }
}

/// One more than the line ends of `text`.
pub(crate) const fn count_lines(text: &[u8]) -> usize {
    let mut place = Place::start(text);
    place.advance(&[]);
    place.line
}

impl ParseError {
    /// The line of the fault, from 1. LF, CRLF and CR each end a line.
    #[must_use]
    pub const fn line(&self) -> usize {
        self.line
    }

    /// The column of the fault, in characters from 1. A byte-order mark takes none.
    #[must_use]
    pub const fn column(&self) -> usize {
        self.column
    }

    /// Why the move or the pass at this place is illegal, or `None` where the text has another fault.
    ///
    /// ```
    /// use const_reversi::{Game, MoveError};
    ///
    /// assert_eq!(Game::parse("f5 f5").unwrap_err().move_error(), Some(MoveError::Occupied));
    /// assert_eq!(Game::parse("f5 z9").unwrap_err().move_error(), None);
    /// ```
    #[must_use]
    pub const fn move_error(&self) -> Option<MoveError> {
        match self.cause {
            Cause::Illegal { why, .. } => Some(why),
            _ => None,
        }
    }

    /// Whether a mark that is no cell stands in a row.
    pub(crate) const fn is_bad_cell(&self) -> bool {
        matches!(self.cause, Cause::Cell { .. } | Cause::BlankCell(_))
    }

    /// This error with the `heading` of its column in a table.
    pub(crate) const fn under(self, heading: &[u8]) -> ParseError {
        ParseError {
            quote: self.quote.under(heading),
            ..self
        }
    }
}

impl core::error::Error for ParseError {}

#[cfg(test)]
mod tests {
    extern crate std;

    use super::{Cause, ParseError, Quote};
    use crate::rule::{MoveError, Position};
    use std::{format, string::ToString};

    #[test]
    fn the_longest_message_is_written_whole() {
        // Black can play anywhere on the edge.
        let position = Position::parse(
            "........ .WWWWWW. .WBBBBW. .WB..BW. .WB..BW. .WBBBBW. .WWWWWW. ........ B",
        )
        .unwrap();
        let error = ParseError {
            line: usize::MAX,
            column: usize::MAX,
            quote: Quote::new(b"pass", 4),
            cause: Cause::Illegal {
                number: usize::MAX,
                square: None,
                why: MoveError::MustPlay,
                position,
            },
        };
        assert!(format!("{error:#}").ends_with(&position.legal_moves().to_string()));
    }
}
