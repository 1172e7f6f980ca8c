//! The grid walked one cell at a time.
//!
//! A place here is `row * 16 + col`, as if the board were 16 cells wide. One addition then takes a
//! step in any direction, and a step off the board shows as a row or a column of 8 or more. Only the
//! low byte of a place matters, so adding 0xFF goes one cell to the left.

use crate::rule::{Board, board::opposing};

/// What a step adds to a place, for the eight directions in reading order.
pub(super) const STEPS: &[u8; 8] = &[0xEF, 0xF0, 0xF1, 0xFF, 0x01, 0x0F, 0x10, 0x11];

/// A place that is one step off the board has one of these bits.
pub(super) const OFF_BOARD: usize = 0x88;

/// The directions that start with a disc of `other` and have room for another disc behind it.
///
/// They come as a list packed into one number, four bits for each: three for the direction, and a
/// fourth that is always set so that direction 0 differs from the end of the list.
#[inline]
#[rustfmt::skip]
const fn starts(board: &Board, row: usize, col: usize, other: u8) -> u32 {
    let other = other as u32;
    let mut starts = 0;
    macro_rules! test {
        ($row:expr, $col:expr, $direction:literal) => {
            // Without the masks, opt-level z keeps a bounds check and its panic.
            if board[$row & 7][$col & 7] as u32 == other {
                starts = starts << 4 | const { 8 + $direction };
            }
        };
    }
    if col >= 2 {
        if row >= 2 { test!(row - 1, col - 1, 0); }
        test!(row, col - 1, 3);
        if row < 6 { test!(row + 1, col - 1, 5); }
    }
    if row >= 2 { test!(row - 1, col, 1); }
    if row < 6 { test!(row + 1, col, 6); }
    if col < 6 {
        if row >= 2 { test!(row - 1, col + 1, 2); }
        test!(row, col + 1, 4);
        if row < 6 { test!(row + 1, col + 1, 7); }
    }
    starts
}

/// A line of opposing discs that starts beside a cell.
pub(crate) struct Run {
    pub(crate) discs: u64,
    /// The cell after the discs, or `None` at the edge.
    pub(crate) end: Option<u8>,
}

/// The run of `other`, perhaps of no discs, from beside `row` and `col` in `direction`, modulo 8.
#[inline]
pub(crate) const fn run(board: &Board, row: usize, col: usize, direction: usize, other: u8) -> Run {
    let step = STEPS[direction & 7] as usize;
    let mut at = row * 16 + col + step;
    let mut discs = 0;
    while at & OFF_BOARD == 0 {
        let (row, col) = (at >> 4 & 7, at & 7);
        if board[row][col] != other {
            let end = Some(board[row][col]);
            return Run { discs, end };
        }
        discs |= 1 << (row * 8 + col);
        at += step;
    }
    Run { discs, end: None }
}

/// The discs that `color` flips from the cell at `row` and `col`, which is taken to be empty.
#[inline]
pub(crate) const fn flips(board: &Board, row: usize, col: usize, color: u8) -> u64 {
    let other = opposing(color);
    let mut starts = starts(board, row, col, other);
    let mut flips = 0;
    while starts != 0 {
        let run = run(board, row, col, (starts & 7) as usize, other);
        if matches!(run.end, Some(end) if end == color) {
            flips |= run.discs;
        }
        starts >>= 4;
    }
    flips
}
