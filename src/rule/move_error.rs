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
    /// The cell is not empty.
    Occupied,
    /// The move would flip no disc.
    NoFlips,
    /// The player has a legal move, so may not pass.
    MustPlay,
    /// Neither player has a legal move, so no pass is due and a [`Game`](crate::Game) takes no more moves.
    GameOver,
}

impl MoveError {
    /// The words of `{}`, for a constant's `panic!` and for firmware with no `core::fmt`. Those of
    /// [`BadCell`](Self::BadCell) name no square.
    ///
    /// ```
    /// const WHY: &str = const_reversi::MoveError::NoFlips.as_str();
    /// assert_eq!(WHY, "the move flips no disc");
    /// ```
    #[must_use]
    pub const fn as_str(self) -> &'static str {
        match self {
            MoveError::OffBoard => "rows and columns run from 0 to 7",
            MoveError::BadColor => "the colour must be b'B' or b'W'",
            MoveError::BadCell(_) => "a cell holds neither b'.', b'B' nor b'W'",
            MoveError::Occupied => "the cell is taken",
            MoveError::NoFlips => "the move flips no disc",
            MoveError::MustPlay => "a player who has a move may not pass",
            MoveError::GameOver => "the game is over",
        }
    }
}

impl core::error::Error for MoveError {}
