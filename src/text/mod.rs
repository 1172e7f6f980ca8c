//! Reading boards, positions and moves from text. `manual/formats.md` is the manual.
//!
//! ```text
//! pack     = heading, ( header, { row | entry } | { entry } )
//! row      = fields, each of which goes to the reader that its heading names
//! entry    = PGN game | GGF game | a line of [name], (board, side, moves | moves), [name]
//! position = heading, ( PGN game | GGF game | board, [side], moves | moves )
//! heading  = { title | side | frame }
//! board    = eight rows of `cells`, in lines or brackets, with frames between the lines
//! cells    = [label], eight cells, [label, [margin]]
//! frame    = a border | the column labels | a line of dashes
//! moves    = { number | move | scored entry | hyphen }, [result]
//! ```
//!
//! Each part imports only those below it in this table. A new notation gets a file like
//! `game/ggf.rs` and a variant of `Notation`, a new symbol or separator goes in `token.rs`, and a new
//! heading of a column goes in `pack/table/header.rs`.
//!
//! | Part | Job |
//! |---|---|
//! | `values` | Reads one square, colour, set of squares or symmetry |
//! | `iterators` | Reads a pack at run time |
//! | `pack/` | Finds each entry of a pack, splits lines into fields, and reads tables and names. It also tells the command-line tool where each part stands |
//! | `notation` | Picks the reader for the data, and calls the diagnosis |
//! | `heading` | Skips what stands above the data |
//! | `error/` | Finds a refusal's likeliest cause, places it and puts it into words |
//! | `game/` | Reads transcripts, scores, PGN and GGF |
//! | `fast` | Short cuts for the commonest layouts, taken where the parameter `FAST` is true |
//! | `board/` | Reads rows, titles and the side, and gives a position or a refusal with a name |
//! | `fault`, `token` | What can be wrong, and the alphabet |
//!
//! Every reader takes the text that is left as a byte slice and returns what it did not use. Slice
//! patterns are the cheapest way through text for the const interpreter, and they cannot panic.
//!
//! Nothing here is `inline`, which would have every crate that parses generate the reader's machine
//! code again.

mod board;
mod error;
mod fast;
mod fault;
mod game;
mod heading;
mod iterators;
mod notation;
pub(crate) mod pack;
mod token;
mod values;

pub use error::ParseError;
pub(crate) use error::{
    count_lines,
    quote::{Quote, escape},
    wording::{LINE_OF_PLAY, has_cells, name_row},
};
pub(crate) use fast::{board_in_lines, quoted_rows};
pub(crate) use fault::attempt;
pub use iterators::{Entries, Games, parse_entries, parse_games};
pub(crate) use token::{byte_literal, cell, decode, skip_eights, square};
pub(crate) use values::NoMove;

use crate::{
    play::{Game, Symmetry},
    rule::{Board, Color, Position, Square, SquareSet, target::FAST},
};
use core::str::FromStr;
use error::Place;
use token::Reading;

/// Reads a board of `.`, `B` and `W` in any layout of [the text formats](crate::manual::formats).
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
    read::board::<FAST>(text.as_bytes())
}

/// Each parser with the short cuts or without them, so that the tests can compare the two.
#[expect(
    clippy::missing_errors_doc,
    reason = "they are those of the public parsers"
)]
pub mod read {
    use super::{Board, Game, ParseError, Place, Position, Reading, fast, notation};
    use crate::play::Record;

    /// As `parse_board`.
    pub const fn board<const FAST: bool>(text: &[u8]) -> Result<Board, ParseError> {
        if FAST && let Some(board) = fast::board_in_lines(text) {
            return Ok(board);
        } else if FAST && let Some(board) = fast::one_line(text) {
            return Ok(board);
        }
        match notation::board(text) {
            Ok(board) => Ok(board),
            Err(fault) => Err(Place::start(text).error(&fault)),
        }
    }

    /// As `Position::parse`.
    pub const fn position<const FAST: bool>(text: &[u8]) -> Result<Position, ParseError> {
        match notation::position::<FAST>(text, Reading::Position, None) {
            Ok(read) => Ok(read.position),
            Err(fault) => Err(Place::start(text).error(&fault)),
        }
    }

    /// As `Game::parse`.
    pub const fn game<const FAST: bool>(text: &[u8]) -> Result<Game, ParseError> {
        let mut record = Record::BLANK;
        match notation::position::<FAST>(text, Reading::Position, Some(&mut record)) {
            Ok(read) => Ok(Game::of(&record, read.position)),
            Err(fault) => Err(Place::start(text).error(&fault)),
        }
    }

    /// As `Position::replay`.
    pub const fn replay<const FAST: bool>(
        start: Position,
        text: &[u8],
    ) -> Result<Position, ParseError> {
        match notation::replay::<FAST>(text, start) {
            Ok(position) => Ok(position),
            Err(fault) => Err(Place::start(text).error(&fault)),
        }
    }
}

impl Position {
    /// Reads a board with its side to move, or moves from the start, or such a board and then
    /// moves, or one game in PGN or GGF. See [the text formats](crate::manual::formats).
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
        read::position::<FAST>(text.as_bytes())
    }

    /// Plays [a transcript](crate::manual::formats#moves) from this position. A pass that is not written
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
        read::replay::<FAST>(self, moves.as_bytes())
    }
}

impl Game {
    /// Reads any text that [`Position::parse`] reads, and keeps its start and its moves. Tags,
    /// comments and results are not kept.
    ///
    /// ```
    /// use const_reversi::{Game, Square};
    ///
    /// let game = Game::parse("[Event \"Open\"] 1. f5 {sharp} d6 *")?;
    /// assert_eq!(game.moves(), [Square::F5, Square::D6]);
    /// # Ok::<(), const_reversi::ParseError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Those of [`Position::parse`].
    pub const fn parse(text: &str) -> Result<Game, ParseError> {
        read::game::<FAST>(text.as_bytes())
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

from_str!(Position, Game, Square, SquareSet, Color, Symmetry);
