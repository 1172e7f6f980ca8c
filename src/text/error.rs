//! What is wrong with a text, and where.

use super::{
    quote::Quote,
    token::{Reading, line_end},
};
use crate::{color::Color, move_error::MoveError, position::Position, square::Square};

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
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct ParseError {
    line: usize,
    column: usize,
    pub(super) quote: Quote,
    pub(super) cause: Cause,
}

/// `wording.rs` says what each means. Rows count from 0, and moves from 1.
#[derive(Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[rustfmt::skip]
pub(super) enum Cause {
    Cell { square: Square, found: char, reading: Reading },
    /// An entry such as `""` in a bracketed row.
    BlankCell(Square),
    TwoSymbols { square: Square, found: char, other: char },
    RowLength { row: usize, cells: usize },
    ExtraCell { row: usize, cells: usize, found: char },
    TooFewRows { rows: usize, reading: Reading },
    /// Too few rows, beside a line of dashes that was taken for a border.
    Border { rows: usize },
    /// `dashes`: a line of nothing but `-` was counted as a row.
    TooManyRows { dashes: bool },
    RowLabel { row: usize, found: char },
    ColumnLabels,
    Unclosed(char),
    LineBreak(char),
    OtherText,
    NoSide,
    TwoSides,
    NoPosition,
    SecondPosition,
    NotASquare,
    NotAColor,
    NotAMove { number: usize },
    /// `square` is `None` for a pass.
    Illegal { number: usize, square: Option<Square>, why: MoveError, position: Position },
    ScoreOnMove,
    MoveAfterScore,
    Fen,
    Sgf,
    GgfProperty,
    GgfGame,
    GgfBoard,
    GgfMove { number: usize },
    GgfTurn { number: usize, turn: Color },
}

/// A cause, with the text from where it lies. It quotes the first `len` bytes of `from`.
#[derive(Clone, Copy)]
pub(super) struct Fault<'a> {
    pub(super) at: &'a [u8],
    from: &'a [u8],
    pub(super) len: usize,
    cause: Cause,
}

impl<'a> Fault<'a> {
    /// A fault `at` the start of its quote, which runs up to `end`.
    pub(super) const fn new(at: &'a [u8], end: &[u8], cause: Cause) -> Self {
        let len = at.len() - end.len();
        Fault {
            at,
            from: at,
            len,
            cause,
        }
    }

    #[inline(never)]
    pub(super) const fn to_line_end(at: &'a [u8], cause: Cause) -> Self {
        Fault::new(at, line_end(at), cause)
    }

    pub(super) const fn at(self, at: &'a [u8]) -> Self {
        Fault { at, ..self }
    }

    pub(super) const fn because(self, cause: Cause) -> Self {
        Fault { cause, ..self }
    }
}

/// The line and column where `text` starts. They are counted only once there is a fault to place,
/// and cannot overflow: a text has at most `isize::MAX` bytes.
#[derive(Clone)]
pub(super) struct Place<'a> {
    text: &'a [u8],
    line: usize,
    column: usize,
}

impl<'a> Place<'a> {
    pub(super) const fn start(text: &'a [u8]) -> Self {
        Place {
            text,
            line: 1,
            column: 1,
        }
    }

    /// Moves on to `fault`, and gives its error.
    pub(super) const fn error(&mut self, fault: &Fault<'a>) -> ParseError {
        let len = self.text.len().saturating_sub(fault.at.len());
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
        self.text = fault.at;
        let (line, column, cause) = (self.line, self.column, fault.cause);
        ParseError {
            line,
            column,
            quote: Quote::new(fault.from, fault.len),
            cause,
        }
    }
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
