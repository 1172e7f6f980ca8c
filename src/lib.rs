// The README links to files. The first definition of a link wins, so these make them pages here.
//! [`formats`]: crate::formats
//! [`proofs`]: crate::proofs
//! [`limits`]: crate::limits
//! [`Entry`]: crate::Entry#a-constant-entry-is-not-a-pattern
//!
#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]
#![cfg_attr(docsrs, feature(doc_cfg))]

// The rule is `#[inline]`, so that a caller's hot loop can take it in. The reader and the messages
// are not, so that their machine code is generated once, here.

mod bitboard;
mod board;
mod book;
mod bytes;
mod checker;
mod color;
mod compile;
#[cfg(feature = "defmt")]
mod defmt;
mod display;
mod entry;
mod game;
mod macros;
mod message;
mod move_error;
mod obf;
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
pub use book::Book;
pub use checker::{check_move, is_legal_move};
pub use color::Color;
pub use entry::Entry;
pub use game::{Game, Steps};
pub use move_error::MoveError;
pub use position::Position;
pub use solver::Solution;
pub use square::Square;
pub use square_set::{SquareSet, Squares};
pub use symmetry::Symmetry;
pub use text::{Entries, Games, ParseError, parse_board, parse_entries, parse_games};

#[cfg(any(doc, doctest))]
#[doc = include_str!("formats.md")]
pub mod formats {}

#[cfg(any(doc, doctest))]
#[doc = include_str!("limits.md")]
pub mod limits {}

#[cfg(any(doc, doctest))]
#[doc = include_str!("proofs.md")]
pub mod proofs {}

/// What the macros expand to, what the command-line tool asks of the reader, and what the tests
/// compare. Not part of the API.
#[doc(hidden)]
pub mod __private {
    pub use crate::{
        compile::*,
        text::{outline, pack::Pack, read},
    };
}
