//! The rule, stated on the grid.

use crate::{
    board::{Board, first_bad_cell},
    move_error::MoveError,
    square_set::SquareSet,
};

/// The eight directions as steps in rows and columns, in reading order.
pub(crate) const DIRECTIONS: &[(isize, isize); 8] = &[
    (-1, -1),
    (-1, 0),
    (-1, 1),
    (0, -1),
    (0, 1),
    (1, -1),
    (1, 0),
    (1, 1),
];

/// A line of opposing discs that starts beside a cell.
pub(crate) struct Run {
    pub(crate) discs: u64,
    /// The cell after the discs, or `None` at the edge.
    pub(crate) end: Option<u8>,
}

#[inline]
pub(crate) const fn run(
    board: &Board,
    mut row: usize,
    mut col: usize,
    direction: usize,
    other: u8,
) -> Run {
    let (down, right) = DIRECTIONS[direction & 7];
    let mut discs = 0;
    loop {
        row = row.wrapping_add_signed(down);
        col = col.wrapping_add_signed(right);
        if row >= 8 || col >= 8 {
            return Run { discs, end: None };
        }
        if board[row][col] != other {
            return Run {
                discs,
                end: Some(board[row][col]),
            };
        }
        discs |= 1 << (row * 8 + col);
    }
}

#[inline]
const fn flips(board: &Board, row: usize, col: usize, color: u8) -> u64 {
    let mut flips = 0;
    let mut direction = 0;
    while direction < 8 {
        let run = run(board, row, col, direction, color ^ b'B' ^ b'W');
        if matches!(run.end, Some(end) if end == color) {
            flips |= run.discs;
        }
        direction += 1;
    }
    flips
}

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
#[inline]
#[must_use]
pub const fn is_legal_move(board: &Board, row: usize, col: usize, color: u8) -> bool {
    row < 8
        && col < 8
        && matches!(color, b'B' | b'W')
        && board[row][col] == b'.'
        && flips(board, row, col, color) != 0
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
    match flips(board, row, col, color) {
        0 => Err(MoveError::NoFlips),
        flips => Ok(SquareSet(flips)),
    }
}
