//! The rule of the game and what it speaks of: squares, colours, the grid and `Position`. Nothing
//! here knows of text, or of more than one move.
//!
//! These functions are `#[inline]`, so that a caller's hot loop can take them in.

#[allow(dead_code, reason = "each target uses only some of the shapes")]
pub(crate) mod bitboard;
pub(crate) mod board;
pub(crate) mod checker;
mod color;
mod move_error;
mod position;
mod square;
mod square_set;
pub(crate) mod target;

pub use board::Board;
pub use checker::{check_move, is_legal_move, play_move};
pub use color::Color;
pub use move_error::MoveError;
pub use position::Position;
pub use square::Square;
pub use square_set::{SquareSet, Squares};
