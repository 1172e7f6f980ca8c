//! Reading boards, positions and moves from text.
//!
//! Every reader takes the text that is left as a byte slice and returns what it did not use. Slice
//! patterns are the cheapest way through text for the const interpreter, and they cannot panic.
//! Lines and columns are counted only once there is an error to place.

mod error;
mod grid;
mod line;
mod moves;
pub(crate) mod pack;
mod plain;
mod quote;
mod token;
mod wording;

pub use error::ParseError;

use crate::{board::Board, position::Position, square::Square};
use core::str::FromStr;
use error::Cause;
use token::Reading;

/// `?`, which is not const.
macro_rules! attempt {
    ($result:expr) => {
        match $result {
            Ok(value) => value,
            Err(error) => return Err(error),
        }
    };
}
use attempt;

/// Reads a board of `.`, `B` and `W` in any layout of [the text formats](crate::formats).
/// [`board!`](crate::board!) is this function, run by the compiler.
///
/// ```
/// use const_reversi::parse_board;
///
/// let text = format!(".WB.....\n{}", "........\n".repeat(7));
/// assert_eq!(parse_board(&text)?[0][1], b'W');
/// # Ok::<(), const_reversi::ParseError>(())
/// ```
///
/// # Errors
///
/// Where the text is not one board: the first fault, with its place and cause.
#[inline]
pub const fn parse_board(text: &str) -> Result<Board, ParseError> {
    let text = text.as_bytes();
    match plain::board(text) {
        Some(board) => Ok(board),
        None => Ok(attempt!(grid::read(text, text, Reading::Board)).0),
    }
}

impl Position {
    /// Reads a board with its side to move, or moves from the start, or such a board and then
    /// moves. See [the text formats](crate::formats).
    ///
    /// ```
    /// use const_reversi::Position;
    ///
    /// let tiger = Position::parse("1. F5 d6 2. c3 d3 3. c4")?;
    /// assert_eq!(Position::parse(&tiger.to_string())?, tiger);
    /// # Ok::<(), const_reversi::ParseError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Where the text is malformed, has an illegal move or holds nothing: the first fault, with
    /// its place and cause.
    #[inline]
    pub const fn parse(text: &str) -> Result<Position, ParseError> {
        let text = text.as_bytes();
        match token::skip_blanks(text, Reading::Position) {
            [] => Err(ParseError::new(text, text, 0, Cause::NoPosition)),
            rest => Ok(attempt!(read_position(text, rest, Reading::Position)).0),
        }
    }

    /// Plays [a transcript](crate::formats#moves) from this position. A pass that is not written
    /// is made only when another move follows it.
    ///
    /// ```
    /// use const_reversi::{Position, position};
    ///
    /// assert_eq!(position!("f5 d6").replay("c3 d3")?, position!("f5d6c3d3"));
    /// # Ok::<(), const_reversi::ParseError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// At the first illegal move, pass that is not due, or text that is not a move.
    #[inline]
    pub const fn replay(self, moves: &str) -> Result<Position, ParseError> {
        let text = moves.as_bytes();
        Ok(attempt!(moves::replay(text, text, self, Reading::Position)).0)
    }
}

/// Reads the position at `text`, which is a tail of `whole` and does not start with a blank.
#[inline]
const fn read_position<'a>(
    whole: &'a [u8],
    text: &'a [u8],
    reading: Reading,
) -> Result<(Position, &'a [u8]), ParseError> {
    let (start, rest) = if let [b'c'..=b'f' | b'C'..=b'F', b'3'..=b'6', ..] = text {
        // Every first move is in the centre, so a transcript is spared the tests below.
        (Position::START, text)
    } else if let Some(found) = plain::obf(text) {
        found
    } else if moves::starts(text, reading) {
        (Position::START, text)
    } else {
        attempt!(grid::read_with_side(whole, text, reading))
    };
    moves::replay(whole, rest, start, reading)
}

impl Square {
    /// Reads a square's name, in either case and with any ASCII white space around it.
    ///
    /// ```
    /// use const_reversi::Square;
    ///
    /// assert_eq!(Square::parse("e4"), Ok(Square::E4));
    /// assert!(Square::parse("e9").is_err());
    /// ```
    ///
    /// # Errors
    ///
    /// Where the text is anything but one name from `a1` to `h8`.
    #[inline]
    pub const fn parse(text: &str) -> Result<Square, ParseError> {
        let whole = text.as_bytes();
        let name = whole.trim_ascii_start();
        match token::square(name) {
            Some((square, rest)) if rest.trim_ascii_start().is_empty() => Ok(square),
            _ => Err(ParseError::new(whole, name, name.len(), Cause::NotASquare)),
        }
    }
}

impl FromStr for Position {
    type Err = ParseError;

    #[inline]
    fn from_str(text: &str) -> Result<Position, ParseError> {
        Position::parse(text)
    }
}

impl FromStr for Square {
    type Err = ParseError;

    #[inline]
    fn from_str(text: &str) -> Result<Square, ParseError> {
        Square::parse(text)
    }
}
