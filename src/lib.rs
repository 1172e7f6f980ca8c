#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]
#![cfg_attr(docsrs, feature(doc_cfg))]

// Nearly every function is `#[inline]`, so that building this crate generates no machine code for
// what only the const interpreter will run.

mod bitboard;
mod board;
mod bytes;
mod checker;
mod color;
mod compile;
#[cfg(feature = "defmt")]
mod defmt;
mod display;
mod entry;
mod macros;
mod message;
mod move_error;
mod position;
#[cfg(test)]
mod samples;
#[cfg(feature = "serde")]
mod serde;
mod solver;
mod square;
mod square_set;
mod symmetry;
mod text;

pub use board::Board;
pub use checker::{check_move, is_legal_move};
pub use color::Color;
pub use entry::Entry;
pub use move_error::MoveError;
pub use position::Position;
pub use solver::Solution;
pub use square::Square;
pub use square_set::{SquareSet, Squares};
pub use symmetry::Symmetry;
pub use text::{Entries, ParseError, parse_board, parse_entries};

#[cfg(any(doc, doctest))]
#[doc = include_str!("formats.md")]
pub mod formats {}

#[cfg(any(doc, doctest))]
#[doc = include_str!("limits.md")]
pub mod limits {}

#[cfg(any(doc, doctest))]
#[doc = include_str!("proofs.md")]
pub mod proofs {}

/// What the macros expand to. Not part of the API.
#[doc(hidden)]
pub mod __private {
    pub use crate::compile::*;
}
