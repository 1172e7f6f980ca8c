//! The rule in the least code, for microcontrollers: one loop that both lists the moves and finds the flips.
//!
//! A 32-bit processor shifts a `u64` by a variable in software, which is why `walking` unrolls its eight
//! directions. Here a step is a rotation instead, of which each half takes one instruction.

use crate::rule::Square;

/// The empty squares where a move flips something.
#[inline]
pub(crate) const fn moves(own: u64, other: u64) -> u64 {
    lines(own, other, u64::MAX) & !(own | other)
}

/// The discs flipped by a move on `square`, which is taken to be empty.
#[inline]
pub(crate) const fn flips(own: u64, other: u64, square: Square) -> u64 {
    lines(square.bit(), other, own) & other
}

/// Whether a move on `square`, which is taken to be empty, flips anything.
#[inline]
pub(crate) const fn is_legal(own: u64, other: u64, square: Square) -> bool {
    flips(own, other, square) != 0
}

/// The runs of `other` that start beside `from`, each with the square just past it. A direction counts only
/// where one of its runs has such a square in `ends`.
#[inline(never)] // One copy for both callers is the point of this shape.
const fn lines(from: u64, other: u64, ends: u64) -> u64 {
    let (mut directions, mut lines) = (DIRECTIONS, 0);
    while let [direction, rest @ ..] = directions {
        let through = other & join(direction.crossable, direction.crossable.swap_bytes());
        directions = rest;
        let mut front = direction.step(from) & through;
        // Most directions have no run, and to skip the rest for them spares `play` an eighth of its instructions.
        if front == 0 {
            continue;
        }
        let mut touched = front;
        while front != 0 {
            front = direction.step(front);
            touched |= front;
            front &= through;
        }
        if touched & ends != 0 {
            lines |= touched;
        }
    }
    lines
}

struct Direction {
    /// A step turns each half of the board to the right by so many bits.
    turn: u32,
    /// The bits that have then gone round the end of their half, and belong in the other one.
    carried: u32,
    /// The squares of rows 1 to 4 that a run may cross. Rows 5 to 8 are their mirror image. A rotation wraps
    /// round the edges, but only to squares that are left out here.
    crossable: u32,
}

const COLUMNS_B_TO_G: u32 = 0x7E7E_7E7E;
const ROWS_2_TO_4: u32 = 0xFFFF_FF00;

/// Right and left, down and up, and the same on the two diagonals.
const DIRECTIONS: &[Direction] = &[
    Direction::forward(1, COLUMNS_B_TO_G),
    Direction::backward(1, COLUMNS_B_TO_G),
    Direction::forward(8, ROWS_2_TO_4),
    Direction::backward(8, ROWS_2_TO_4),
    Direction::forward(7, COLUMNS_B_TO_G & ROWS_2_TO_4),
    Direction::backward(7, COLUMNS_B_TO_G & ROWS_2_TO_4),
    Direction::forward(9, COLUMNS_B_TO_G & ROWS_2_TO_4),
    Direction::backward(9, COLUMNS_B_TO_G & ROWS_2_TO_4),
];

impl Direction {
    /// Towards h8, by so many `bits`.
    const fn forward(bits: u32, crossable: u32) -> Direction {
        Direction {
            turn: u32::BITS - bits,
            carried: !(u32::MAX << bits),
            crossable,
        }
    }

    /// Towards a1.
    const fn backward(bits: u32, crossable: u32) -> Direction {
        Direction {
            turn: bits,
            carried: !(u32::MAX >> bits),
            crossable,
        }
    }

    /// Each of the `squares`, one step on.
    #[inline(always)]
    #[expect(
        clippy::inline_always,
        reason = "at opt-level z, the calls would take more flash"
    )]
    #[expect(clippy::cast_possible_truncation, reason = "it takes the low half")]
    const fn step(&self, squares: u64) -> u64 {
        let low = (squares as u32).rotate_right(self.turn);
        let high = ((squares >> 32) as u32).rotate_right(self.turn);
        let exchange = (low ^ high) & self.carried;
        join(low ^ exchange, high ^ exchange)
    }
}

#[inline]
const fn join(low: u32, high: u32) -> u64 {
    (high as u64) << 32 | low as u64
}
