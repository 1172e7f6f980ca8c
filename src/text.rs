//! Reading boards, positions and moves from text. `formats.md` is the manual.
//!
//! ```text
//! pack     = heading, { PGN game | GGF game | a line of (board, side, moves) or of moves }
//! position = heading, ( PGN game | GGF game | board, [side], moves | moves )
//! heading  = { title | side | frame }
//! board    = eight rows, in lines or brackets, with frames between the lines
//! row      = [label], eight cells, [label, [margin]]
//! frame    = a border | the column labels | a line of dashes
//! moves    = { number | move | scored entry | hyphen }, [result]
//! ```
//!
//! Text flows down this table. A new notation gets a file like `ggf.rs` and a variant of
//! `Notation`, and a new symbol or separator goes in `token.rs`.
//!
//! | File | Job |
//! |---|---|
//! | `pack` | Finds where each position of a pack starts, and its name |
//! | `notation` | Skips the heading, and picks the reader for what follows |
//! | `board`, `moves`, `pgn`, `ggf` | The readers, which decide what is accepted |
//! | `row`, `line`, `side`, `answer` | Turn a row, another line, a side or a score into a small value |
//! | `token` | The alphabet |
//! | `diagnose` | Finds the likeliest cause, once a reader has refused a text |
//! | `error`, `quote`, `wording` | Place that cause and put it into words |
//! | `fast` | Short cuts for the commonest layouts, taken where the parameter `FAST` is true |
//!
//! Every reader takes the text that is left as a byte slice and returns what it did not use. Slice
//! patterns are the cheapest way through text for the const interpreter, and they cannot panic.
//!
//! Nothing here is `inline`, which would have every crate that parses generate the reader's machine
//! code again. A few small functions with many callers are `inline(never)`, which saves flash.

mod answer;
mod board;
mod diagnose;
mod error;
mod fast;
mod ggf;
mod line;
mod moves;
mod notation;
pub(crate) mod pack;
mod pgn;
mod quote;
mod row;
mod side;
mod token;
mod wording;

pub use error::ParseError;
pub use pack::{Entries, parse_entries};
pub(crate) use quote::Quote;

use crate::{board::Board, color::Color, position::Position, square::Square};
use core::str::FromStr;
use error::{Cause, Fault, Place};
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
pub const fn parse_board(text: &str) -> Result<Board, ParseError> {
    read_board::<SHORT_CUTS>(text.as_bytes())
}

/// Whether the public parsers take short cuts, which on a small processor would only cost flash.
/// The macros always do.
const SHORT_CUTS: bool = cfg!(target_pointer_width = "64");

pub(crate) const fn read_board<const FAST: bool>(text: &[u8]) -> Result<Board, ParseError> {
    if FAST && let Some(board) = fast::joined_rows(text) {
        return Ok(board);
    } else if FAST && let Some((board, [])) = fast::board(text) {
        return Ok(board);
    }
    match notation::board(text) {
        Ok(board) => Ok(board),
        Err(fault) => Err(Place::start(text).error(&fault)),
    }
}

pub(crate) const fn read_position<const FAST: bool>(text: &[u8]) -> Result<Position, ParseError> {
    match notation::position::<FAST>(text, Reading::Position) {
        Ok(read) => Ok(read.position),
        Err(fault) => Err(Place::start(text).error(&fault)),
    }
}

impl Position {
    /// Reads a board with its side to move, or moves from the start, or such a board and then
    /// moves, or one game in PGN or GGF. See [the text formats](crate::formats).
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
    pub const fn parse(text: &str) -> Result<Position, ParseError> {
        read_position::<SHORT_CUTS>(text.as_bytes())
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
    pub const fn replay(self, moves: &str) -> Result<Position, ParseError> {
        let text = token::next_line(moves.as_bytes());
        match moves::play::<SHORT_CUTS>(text, self, moves::Last::Position, Reading::Position) {
            Ok(read) => Ok(read.position),
            Err(fault) => Err(Place::start(moves.as_bytes()).error(&fault)),
        }
    }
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
    pub const fn parse(text: &str) -> Result<Square, ParseError> {
        let name = text.as_bytes().trim_ascii_start();
        match token::square(name) {
            Some((square, rest)) if rest.trim_ascii_start().is_empty() => Ok(square),
            _ => {
                Err(Place::start(text.as_bytes()).error(&Fault::new(name, &[], Cause::NotASquare)))
            }
        }
    }
}

impl Color {
    /// Reads a colour as [a side to move](crate::formats#positions) is written, in either case.
    ///
    /// ```
    /// use const_reversi::Color;
    ///
    /// assert_eq!(Color::parse("x"), Ok(Color::Black));
    /// assert_eq!(Color::parse("White to move"), Ok(Color::White));
    /// ```
    ///
    /// # Errors
    ///
    /// Where the text is anything but one side.
    pub const fn parse(text: &str) -> Result<Color, ParseError> {
        let name = token::skip(token::next_line(text.as_bytes()));
        if let Some(side) = side::side(name)
            && let ([], Some(color)) = (token::next_line(side.rest), side::color(side.symbols))
        {
            return Ok(color);
        }
        Err(Place::start(text.as_bytes()).error(&Fault::new(name, &[], Cause::NotAColor)))
    }
}

macro_rules! from_str {
    ($($type:ty),*) => {$(
        impl FromStr for $type {
            type Err = ParseError;

            fn from_str(text: &str) -> Result<Self, ParseError> {
                Self::parse(text)
            }
        }
    )*};
}

from_str!(Position, Square, Color);
