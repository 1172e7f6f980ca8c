//! The grid, and the test that it holds nothing but cells.

pub(crate) mod words;

use crate::rule::Square;

/// Eight rows of eight cells, each `b'.'` (empty), `b'B'` (black) or `b'W'` (white).
///
/// `board[0][0]` is a1, top left; `board[0][7]` is h1; `board[7][0]` is a8.
///
/// ```
/// use const_reversi::{Board, Position};
///
/// const START: Board = Position::START.to_board();
/// assert_eq!(&START[3], b"...WB...");
/// ```
pub type Board = [[u8; 8]; 8];

/// `b'W'` for `b'B'`, and `b'B'` for `b'W'`.
#[inline]
pub(crate) const fn opposing(color: u8) -> u8 {
    color ^ const { b'B' ^ b'W' }
}

/// Whether a row holds only `.`, `B` and `W`. For the const interpreter, one pattern is far
/// cheaper than a loop. Binding the bytes in it would make rustc take minutes.
macro_rules! is_clean {
    ($row:expr) => {
        matches!(
            $row,
            [
                b'.' | b'B' | b'W',
                b'.' | b'B' | b'W',
                b'.' | b'B' | b'W',
                b'.' | b'B' | b'W',
                b'.' | b'B' | b'W',
                b'.' | b'B' | b'W',
                b'.' | b'B' | b'W',
                b'.' | b'B' | b'W',
            ]
        )
    };
}

pub(crate) use is_clean;

/// The first square that holds a byte other than `.`, `B` and `W`.
#[inline]
pub(crate) const fn first_bad_cell(board: &Board) -> Option<Square> {
    let mut row = 0;
    while row < 8 {
        let cells = board[row];
        if !is_clean!(cells) {
            let mut col = 0;
            while col < 7 && matches!(cells[col], b'.' | b'B' | b'W') {
                col += 1;
            }
            return Some(Square::at(row * 8 + col));
        }
        row += 1;
    }
    None
}
