//! The grid walked in the least code, for microcontrollers. The const interpreter takes longer over this than over
//! `walking`, which tests the neighbours in unrolled code.
//!
//! A place is one `u32` that has a cell twice, so that one addition moves both:
//!
//! | Bits | Hold | So that |
//! |---|---|---|
//! | The top six | `row * 8 + col` | One shift gives an index that needs no bounds check |
//! | The low byte | `row * 16 + col` | A step off the board shows as a row or a column of 8 or more |

use super::walking::OFF_BOARD;
use crate::rule::{Board, board::opposing, target::never_inline_if_small};

const INDEX_SHIFT: u32 = u32::BITS - 6;

/// What a step to the right and a step down add to a place.
const RIGHT: u32 = 1 << INDEX_SHIFT | 1;
const DOWN: u32 = 8 << INDEX_SHIFT | 16;

/// A step along each of the four lines through a cell. The other four directions are these taken backwards.
const LINES: &[u32] = &[RIGHT, DOWN - RIGHT, DOWN, DOWN + RIGHT];

/// Whether `color` flips a disc from the cell at `row` and `col`, which is taken to be empty.
#[inline]
pub(crate) const fn is_legal(board: &Board, row: usize, col: usize, color: u8) -> bool {
    let from = place(row, col);
    let (other, mut lines) = (opposing(color), LINES);
    while let [step, ref rest @ ..] = *lines {
        // At the edge these are cells of another row, which does no harm. A line that has left the board is
        // still off it one step later, where `is_closed` looks.
        let (ahead, behind) = (from.wrapping_add(step), from.wrapping_sub(step));
        if cell(board, ahead) == other && is_closed(board, ahead, step, color)
            || cell(board, behind) == other && is_closed(board, behind, step.wrapping_neg(), color)
        {
            return true;
        }
        lines = rest;
    }
    false
}

/// Whether the run of opposing discs that starts at `place`, and goes on by `step`, ends on a disc of `color`.
#[inline(never)] // At opt-level 3, eight copies would more than double the checker's flash.
const fn is_closed(board: &Board, mut place: u32, step: u32, color: u8) -> bool {
    loop {
        place = place.wrapping_add(step);
        if place as usize & OFF_BOARD != 0 {
            return false;
        }
        let cell = cell(board, place);
        if cell != opposing(color) {
            return cell == color;
        }
    }
}

/// The discs that `color` flips from that cell.
#[inline]
pub(crate) const fn flips(board: &Board, row: usize, col: usize, color: u8) -> u64 {
    let (from, mut lines, mut flips) = (place(row, col), LINES, 0);
    while let [step, ref rest @ ..] = *lines {
        flips |= flips_along(board, from, step, color)
            | flips_along(board, from, step.wrapping_neg(), color);
        lines = rest;
    }
    flips
}

/// Those of them that lie from `place` in the direction of `step`.
#[inline(never)] // As for `is_closed`.
const fn flips_along(board: &Board, mut place: u32, step: u32, color: u8) -> u64 {
    let mut run = 0;
    loop {
        place = place.wrapping_add(step);
        if place as usize & OFF_BOARD != 0 {
            return 0;
        }
        let cell = cell(board, place);
        if cell != opposing(color) {
            return if cell == color { run } else { 0 };
        }
        run |= 1 << (place >> INDEX_SHIFT);
    }
}

/// Turns those discs to `color`, and returns them.
#[inline]
pub(crate) const fn turn(board: &mut Board, row: usize, col: usize, color: u8) -> u64 {
    // A byte for each row, since a small processor takes long to shift a `u64`.
    let mut flips = [0; 8];
    let from = place(row, col);
    let (other, mut lines) = (opposing(color), LINES);
    while let [step, ref rest @ ..] = *lines {
        // As in `is_legal`, these may be cells of another row.
        let (ahead, behind) = (from.wrapping_add(step), from.wrapping_sub(step));
        if cell(board, ahead) == other {
            turn_run(board, ahead, step, &mut flips);
        }
        if cell(board, behind) == other {
            turn_run(board, behind, step.wrapping_neg(), &mut flips);
        }
        lines = rest;
    }
    u64::from_le_bytes(flips)
}

never_inline_if_small! {
    /// Turns the run of discs that starts at `place` and goes on by `step`, if it is closed, and adds them to `flips`.
    /// To call `is_closed` here would cost a Cortex-M0 28 bytes and 38 instructions a move.
    const fn turn_run(board: &mut Board, mut place: u32, step: u32, flips: &mut [u8; 8]) {
        let (other, mut end) = (cell(board, place), place);
        loop {
            end = end.wrapping_add(step);
            if end as usize & OFF_BOARD != 0 {
                return;
            }
            if cell(board, end) != other {
                break;
            }
        }
        if cell(board, end) != opposing(other) {
            return;
        }
        while cell(board, place) == other {
            let index = (place >> INDEX_SHIFT) as usize;
            board.as_flattened_mut()[index] = opposing(other);
            flips[index / 8] |= 1 << (index % 8);
            place = place.wrapping_add(step);
        }
    }
}

#[inline]
#[expect(
    clippy::cast_possible_truncation,
    reason = "a row and a column are under 8"
)]
const fn place(row: usize, col: usize) -> u32 {
    row as u32 * DOWN + col as u32 * RIGHT
}

#[inline]
const fn cell(board: &Board, place: u32) -> u8 {
    board.as_flattened()[(place >> INDEX_SHIFT) as usize]
}
