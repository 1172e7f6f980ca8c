//! Bitboards with the four lines through a square side by side, in loops that LLVM turns into AVX2
//! code. Each lane must do the same operations, so the short cuts of [`wide`](super::wide) do not
//! apply.

use super::{
    INNER,
    rays::RAYS,
    wide::{flips_down, flips_up, run_ends},
};
use crate::square::Square;

/// The bits from one square to the next on each line, in the order of the rays.
const STEPS: [u32; 4] = [1, 7, 8, 9];

/// The discs flipped by a move on `square`, which is taken to be empty.
#[inline]
pub(crate) const fn flips(own: u64, other: u64, square: Square) -> u64 {
    let rays = &RAYS[square as usize];
    let mut flips = 0;
    let mut lane = 0;
    while lane < 4 {
        flips |= flips_up(own, other, rays.up[lane])
            | flips_down(own, other, rays.down[lane], STEPS[lane]);
        lane += 1;
    }
    flips
}

/// The empty squares where a move flips something.
#[inline]
pub(crate) const fn moves(own: u64, other: u64) -> u64 {
    let through = [other & INNER, other & INNER, other, other & INNER];
    let mut ends = 0;
    let mut lane = 0;
    while lane < 4 {
        let (up, down) = run_ends(own, through[lane], STEPS[lane]);
        ends |= up | down;
        lane += 1;
    }
    ends & !(own | other)
}
