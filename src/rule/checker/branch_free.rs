//! The grid read through a table of rays, with no branch along a ray.

use super::walking::{OFF_BOARD, STEPS};
use crate::rule::{Board, board::opposing};

/// What lies around one cell. Cells are numbered `row * 8 + col`.
#[derive(Clone, Copy)]
struct Rays {
    /// A bit for each direction that has two cells or more.
    room: u8,
    /// For each direction, the cells from the second to the edge. The last repeats to make six.
    beyond: [[u8; 6]; 8],
}

#[expect(clippy::cast_possible_truncation, reason = "there are 64 cells")]
static RAYS: [Rays; 64] = {
    let mut table = [Rays {
        room: 0,
        beyond: [[0; 6]; 8],
    }; 64];
    let mut ray = 0;
    while ray < 64 * 8 {
        let (from, direction) = (ray / 8, ray % 8);
        let step = STEPS[direction] as usize;
        let mut at = from / 8 * 16 + from % 8 + step;
        if (at | (at + step)) & OFF_BOARD == 0 {
            table[from].room |= 1 << direction;
            let mut count = 0;
            while count < 6 {
                if (at + step) & OFF_BOARD == 0 {
                    at += step;
                }
                table[from].beyond[direction][count] = (at / 16 % 8 * 8 + at % 8) as u8;
                count += 1;
            }
        }
        ray += 1;
    }
    table
};

/// Whether `color` flips anything from the cell at `row` and `col`, which is taken to be empty.
#[inline]
pub(crate) const fn is_legal(board: &Board, row: usize, col: usize, color: u8) -> bool {
    let (cells, other) = (board.as_flattened(), opposing(color));
    let from = (row * 8 + col) & 63;
    let rays = &RAYS[from];
    let mut starts = 0;
    macro_rules! test_neighbours {
        ($($offset:literal => $bit:literal),*) => {$(
            if cells[(from + $offset) & 63] == other {
                starts |= $bit;
            }
        )*};
    }
    // The offsets are modulo 64, so 55 is -9: up and to the left. At an edge they wrap to an
    // unrelated cell, but `room` then removes that direction.
    test_neighbours!(55 => 1, 56 => 2, 57 => 4, 63 => 8, 1 => 16, 7 => 32, 8 => 64, 9 => 128);
    starts &= rays.room as u32;
    loop {
        let beyond = &rays.beyond[starts.trailing_zeros() as usize & 7];
        // Find the cell that ends the run. Going from the edge inwards, each cell that is not
        // `other` replaces `end`, so the nearest one is left there.
        let mut end = cells[beyond[5] as usize & 63];
        macro_rules! come_back {
            ($($index:literal)*) => {$(
                let cell = cells[beyond[$index] as usize & 63];
                if cell != other {
                    end = cell;
                }
            )*};
        }
        come_back!(4 3 2 1 0);
        // The loop has one exit, since a branch that depends on the discs is hard to predict. So it
        // runs once even where no direction starts a run, and ignores what it then finds.
        let closed = end == color && starts != 0;
        // Drop the direction just tried or, after a success, shift all eight out.
        starts = (starts & starts.wrapping_sub(1)) >> (8 * closed as u32);
        if starts == 0 {
            return closed;
        }
    }
}
