//! Why a move or a pass is refused.

use crate::rule::Square;

/// Why a move or a pass is refused.
///
/// ```
/// use const_reversi::{MoveError, Position, Square};
///
/// assert_eq!(Position::START.play(Square::D4), Err(MoveError::Occupied));
/// assert_eq!(MoveError::Occupied.to_string(), "the cell is taken");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum MoveError {
    /// The row or the column is above 7.
    OffBoard,
    /// The colour is neither `b'B'` nor `b'W'`.
    BadColor,
    /// This square, the first such, holds a byte other than `b'.'`, `b'B'` and `b'W'`.
    BadCell(Square),
    /// There is a disc on the cell.
    Occupied,
    /// The move would flip no disc.
    NoFlips,
    /// The player has a legal move, so may not pass.
    MustPlay,
    /// Neither player has a legal move, so no pass is due.
    GameOver,
}

impl core::error::Error for MoveError {}
