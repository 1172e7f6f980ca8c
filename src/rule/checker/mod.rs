//! The rule, stated on the grid.
//!
//! A player may put a disc on an empty cell when, in at least one of the eight directions, the cells
//! next to it hold one or more discs of the other colour (a run) and then, with no gap, one of the
//! player's own. The move flips every run that is closed in this way.
//!
//! ```text
//!   a b c d        Black may play a1.
//! 1 * W W B        To the right, the run b1 c1 ends on a black disc, so it is flipped.
//! 2 W B . .        Downwards, the run a2 ends on an empty cell, so it is not.
//! 3 . . . .        On the diagonal there is no run, because b2 is black.
//! ```
//!
//! The docs of [`is_legal_move`] have this as a plain loop. The code here gives the same answers more
//! quickly, in three shapes, and `target.rs` says who gets which.
//!
//! - `walking` goes a cell at a time, in the fewest steps of the const interpreter.
//! - `compact` does the same in the least flash. It also turns the discs for `play_move`, on every target.
//! - `branch_free` spends a table to spare a large processor the branches that it would mispredict. There
//!   `check_move`, which has to look at all 64 cells anyway, turns them into bitboards: a `u64` for each colour,
//!   with a bit for each cell.

#[allow(dead_code, reason = "a target uses one of these two")]
pub(crate) mod branch_free;
#[allow(dead_code, reason = "a target uses one of these two")]
pub(crate) mod compact;
pub(crate) mod walking;

use crate::rule::{
    Board, MoveError, Square, SquareSet, bitboard,
    board::{first_bad_cell, words},
    target::{HAS_WORDS, for_check_move, for_is_legal_move},
};

/// Whether `color` (`b'B'` or `b'W'`) may place a disc at `row` and `col`, both from 0.
///
/// The answer is `false` off the board, for any other colour, and on a cell that is not `.`.
/// Only the lines through the cell matter, and a foreign byte there ends its line without
/// closing it. To have such mistakes reported, use [`check_move`].
///
/// ```
/// use const_reversi::{Board, Position, is_legal_move};
///
/// const START: Board = Position::START.to_board();
/// const _: () = assert!(is_legal_move(&START, 2, 3, b'B'));
/// const _: () = assert!(!is_legal_move(&START, 2, 3, b'W'));
/// ```
///
/// # The rule as a plain loop
///
/// The cell must be empty. In at least one of the eight directions, the cells next to it must hold one
/// or more discs of the other colour and then, with no gap, one of the player's own.
///
/// ```
/// use const_reversi::{Board, game, is_legal_move};
///
/// fn plainly(board: &Board, row: isize, col: isize, own: u8) -> bool {
///     let other = if own == b'B' { b'W' } else { b'B' };
///     let cell = |row: isize, col: isize| match (row, col) {
///         (0..8, 0..8) => Some(board[row as usize][col as usize]),
///         _ => None,
///     };
///     if cell(row, col) != Some(b'.') {
///         return false;
///     }
///     for (down, right) in [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)] {
///         let mut steps = 1;
///         while cell(row + steps * down, col + steps * right) == Some(other) {
///             steps += 1;
///         }
///         if steps > 1 && cell(row + steps * down, col + steps * right) == Some(own) {
///             return true;
///         }
///     }
///     false
/// }
///
/// // The two agree on every cell, for both colours, all through a game.
/// for (position, _) in game!("d3c3b3b2f5a3a1c1e3d2e6f6g7h8c5f3d6b4g5c6e7b6g3d7b7b8a7f7f8f4").steps() {
///     let board = position.to_board();
///     for (row, col) in (0..64).map(|cell| (cell / 8, cell % 8)) {
///         for color in [b'B', b'W'] {
///             let expected = plainly(&board, row as isize, col as isize, color);
///             assert_eq!(is_legal_move(&board, row, col, color), expected);
///         }
///     }
/// }
/// ```
#[inline]
#[must_use]
pub const fn is_legal_move(board: &Board, row: usize, col: usize, color: u8) -> bool {
    row < 8
        && col < 8
        && matches!(color, b'B' | b'W')
        && board[row][col] == b'.'
        && for_is_legal_move::is_legal(board, row, col, color)
}

/// The discs that `color` (`b'B'` or `b'W'`) flips by playing at `row` and `col`, both from 0.
///
/// ```
/// use const_reversi::{Board, MoveError, Position, Square, SquareSet, check_move};
///
/// const START: Board = Position::START.to_board();
/// assert_eq!(check_move(&START, 2, 3, b'B'), Ok(SquareSet::of(&[Square::D4])));
/// assert_eq!(check_move(&START, 2, 3, b'X'), Err(MoveError::BadColor));
/// ```
///
/// # Errors
///
/// The first that applies of [`OffBoard`](MoveError::OffBoard),
/// [`BadColor`](MoveError::BadColor), [`BadCell`](MoveError::BadCell) (for any of the 64 cells),
/// [`Occupied`](MoveError::Occupied) and [`NoFlips`](MoveError::NoFlips).
#[inline]
pub const fn check_move(
    board: &Board,
    row: usize,
    col: usize,
    color: u8,
) -> Result<SquareSet, MoveError> {
    if HAS_WORDS
        && let (0..8, 0..8, b'B' | b'W') = (row, col, color)
        && board[row][col] == b'.'
        && let Some((black, white)) = words::discs(board)
    {
        let (own, other) = if color == b'B' {
            (black, white)
        } else {
            (white, black)
        };
        let flips = bitboard::branch_free::flips(own, other, Square::ALL[row * 8 + col]);
        // An `if` would be a branch that the processor often mispredicts.
        return [Err(MoveError::NoFlips), Ok(SquareSet(flips))][(flips != 0) as usize];
    }
    check_by_walking::<false>(board, row, col, color)
}

/// Puts a disc of `color` (`b'B'` or `b'W'`) at `row` and `col`, both from 0, turns the discs that it flips, and
/// returns those.
///
/// It succeeds exactly where [`is_legal_move`] is true, so it reads only the lines through the cell. A move that is
/// refused changes nothing.
///
/// ```
/// use const_reversi::{Board, MoveError, Position, Square, assert_same, play_move, position};
///
/// let mut board = Position::START.to_board();
/// assert_eq!(play_move(&mut board, 4, 5, b'B'), Ok(Square::E5.into()));
/// assert_eq!(play_move(&mut board, 0, 0, b'W'), Err(MoveError::NoFlips));
/// assert_eq!(&board[4], b"...BBB..");
///
/// const AFTER: Board = {
///     let mut board = Position::START.to_board();
///     assert!(play_move(&mut board, 4, 5, b'B').is_ok());
///     board
/// };
/// assert_same!(AFTER, position!("f5").to_board());
/// ```
///
/// # Errors
///
/// The first that applies of [`OffBoard`](MoveError::OffBoard), [`BadColor`](MoveError::BadColor),
/// [`Occupied`](MoveError::Occupied) (for any byte but `b'.'`) and [`NoFlips`](MoveError::NoFlips). To have a foreign
/// byte reported, use [`check_move`].
#[inline]
pub const fn play_move(
    board: &mut Board,
    row: usize,
    col: usize,
    color: u8,
) -> Result<SquareSet, MoveError> {
    if row >= 8 || col >= 8 {
        return Err(MoveError::OffBoard);
    }
    if !matches!(color, b'B' | b'W') {
        return Err(MoveError::BadColor);
    }
    if board[row][col] != b'.' {
        return Err(MoveError::Occupied);
    }
    match compact::turn(board, row, col, color) {
        0 => Err(MoveError::NoFlips),
        flips => {
            board[row][col] = color;
            Ok(SquareSet(flips))
        }
    }
}

/// [`check_move`] a cell at a time. With `UNROLLED` it takes `walking` on every target, since that is
/// quickest for the const interpreter, whatever it costs in flash.
#[inline]
pub(crate) const fn check_by_walking<const UNROLLED: bool>(
    board: &Board,
    row: usize,
    col: usize,
    color: u8,
) -> Result<SquareSet, MoveError> {
    if row >= 8 || col >= 8 {
        return Err(MoveError::OffBoard);
    }
    if !matches!(color, b'B' | b'W') {
        return Err(MoveError::BadColor);
    }
    if let Some(square) = first_bad_cell(board) {
        return Err(MoveError::BadCell(square));
    }
    if board[row][col] != b'.' {
        return Err(MoveError::Occupied);
    }
    let flips = if UNROLLED {
        walking::flips(board, row, col, color)
    } else {
        for_check_move::flips(board, row, col, color)
    };
    match flips {
        0 => Err(MoveError::NoFlips),
        flips => Ok(SquareSet(flips)),
    }
}
