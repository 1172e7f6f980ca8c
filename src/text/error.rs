//! What is wrong with a text, and where.

use super::{quote::Quote, token::Reading};
use crate::{move_error::MoveError, position::Position, square::Square};

/// Why a text could not be read, and where.
///
/// `{}` gives one line with the place, the cause and a short quote. For an illegal move that line
/// ends with the position as it stood, which `{:#}` draws as a diagram instead.
///
/// ```
/// use const_reversi::Position;
///
/// let error = Position::parse("f5 d6\nc3 a1").unwrap_err();
/// assert_eq!((error.line(), error.column()), (2, 4));
/// assert!(error.to_string().contains("move 4, `a1`, is illegal for White"));
/// ```
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct ParseError {
    line: usize,
    column: usize,
    pub(super) quote: Quote,
    pub(super) cause: Cause,
}

/// Rows count from 0, and moves from 1.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Cause {
    Cell {
        square: Square,
        found: char,
        reading: Reading,
    },
    /// An entry such as `""` in a bracketed row.
    BlankCell(Square),
    /// A `*` on a board that also has `B` or `X`.
    Hint(Square),
    RowLength {
        row: usize,
        cells: usize,
    },
    TooFewRows {
        rows: usize,
        reading: Reading,
    },
    /// `dashes`: a line of nothing but `-` was counted as a row.
    TooManyRows {
        dashes: bool,
    },
    RowLabel {
        row: usize,
        found: u8,
    },
    ColumnLabels,
    Unclosed,
    OtherText,
    NoSide,
    NoPosition,
    NotASquare,
    NotAMove {
        number: usize,
    },
    /// `square` is `None` for a pass.
    Illegal {
        number: usize,
        square: Option<Square>,
        why: MoveError,
        position: Position,
    },
}

impl ParseError {
    /// An error at the start of `at`, a tail of `whole`, that quotes `len` bytes from there.
    #[inline]
    pub(super) const fn new(whole: &[u8], at: &[u8], len: usize, cause: Cause) -> ParseError {
        ParseError::quoting(whole, at, Quote::new(at, len), cause)
    }

    /// An error at the start of `at`, a tail of `whole`. The counts cannot overflow: a text has
    /// at most `isize::MAX` bytes.
    #[inline]
    pub(super) const fn quoting(whole: &[u8], at: &[u8], quote: Quote, cause: Cause) -> ParseError {
        let (mut line, mut column) = (1, 1);
        let mut text = whole;
        let mut before = whole.len() - at.len();
        while let ([byte, rest @ ..], 1..) = (text, before) {
            match *byte {
                b'\r' if matches!(rest, [b'\n', ..]) => {}
                b'\n' | b'\r' => (line, column) = (line + 1, 1),
                0xEF if matches!(rest, [0xBB, 0xBF, ..]) => {}
                0x80..0xC0 => {}
                _ => column += 1,
            }
            (text, before) = (rest, before - 1);
        }
        ParseError {
            line,
            column,
            quote,
            cause,
        }
    }

    /// The line of the fault, from 1. LF, CRLF and CR each end a line.
    #[inline]
    #[must_use]
    pub const fn line(&self) -> usize {
        self.line
    }

    /// The column of the fault, in characters from 1. A byte-order mark takes none.
    #[inline]
    #[must_use]
    pub const fn column(&self) -> usize {
        self.column
    }
}

impl core::error::Error for ParseError {}

#[cfg(test)]
mod tests {
    extern crate std;

    use super::{Cause, MoveError, ParseError, Quote};
    use std::{format, string::ToString};

    #[test]
    fn the_longest_message_is_written_whole() {
        // Black can play anywhere on the edge.
        let position = crate::position!(
            "........ .WWWWWW. .WBBBBW. .WB..BW. .WB..BW. .WBBBBW. .WWWWWW. ........ B"
        );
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
