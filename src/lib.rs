#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]

// Nearly every function is `#[inline]`, so that building this crate generates no machine code for
// what only the const interpreter will run.

mod bitboard;
mod board;
mod checker;
mod color;
mod compile;
#[cfg(feature = "defmt")]
mod defmt;
mod display;
mod macros;
mod message;
mod move_error;
mod position;
#[cfg(test)]
mod samples;
mod square;
mod square_set;
mod text;

pub use board::Board;
pub use checker::{check_move, is_legal_move};
pub use color::Color;
pub use move_error::MoveError;
pub use position::Position;
pub use square::Square;
pub use square_set::{SquareSet, Squares};
pub use text::{ParseError, parse_board};

#[cfg(any(doc, doctest))]
#[doc = include_str!("formats.md")]
pub mod formats {}

/// What the macros expand to. Not part of the API.
#[doc(hidden)]
pub mod __private {
    pub use crate::compile::{
        assert_illegal, assert_legal, board, board_from_rows, count, position, positions,
    };
}
