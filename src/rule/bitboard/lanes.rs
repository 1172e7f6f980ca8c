//! The rule in four lanes: the four lines through a square side by side, in loops that LLVM turns into
//! vector code. The reasoning is that of the branch-free shape, but each of the four lanes must do
//! the same operations. Small changes here can undo that, so run the benchmark after any, with AVX2
//! and on 32-bit x86, which takes `moves` from here.

use super::{
    INNER,
    rays::{NEAR, RAYS},
    run_ends,
};
use crate::rule::Square;
use core::hint::black_box;

/// The bits from one square to the next on each line, in the order of the rays.
const STEPS: [u32; 4] = [1, 7, 8, 9];

/// The squares whose discs a run can cross, on each line.
static CROSSABLE: [u64; 4] = [INNER, INNER, u64::MAX, INNER];

/// All ones for `true`, which is what a vector comparison gives.
#[inline]
const fn mask(is_true: bool) -> u64 {
    (is_true as u64).wrapping_neg()
}

/// Whether a move on `square`, which is taken to be empty, flips anything.
#[inline]
pub(crate) const fn is_legal(own: u64, other: u64, square: Square) -> bool {
    let rays = &RAYS[square as usize];
    let closers = own & !NEAR[square as usize];
    let breaks = !(other | closers);
    let (mut closed, mut lane) = (0, 0);
    while lane < 4 {
        let (up, down) = (rays.up[lane], rays.down[lane]);
        // AVX2 compares only signed numbers. That is safe, as no downward ray has the top bit.
        let is_closed_down = (down & closers).cast_signed() > (down & breaks).cast_signed();
        closed |= (up & breaks).wrapping_sub(1) & up & closers | mask(is_closed_down);
        lane += 1;
    }
    closed != 0
}

/// The discs flipped by a move on `square`, which is taken to be empty.
#[inline]
pub(crate) const fn flips(own: u64, other: u64, square: Square) -> u64 {
    let rays = &RAYS[square as usize];
    let (mut flips, mut lane) = (0, 0);
    while lane < 4 {
        // Going up, the run ends at the lowest square without `other`, and counts if that is ours.
        let stops = rays.up[lane] & !other;
        let closer = stops & stops.wrapping_neg() & own;
        let up = rays.up[lane] & !mask(closer == 0).wrapping_sub(closer);

        // Going down, it ends at our highest disc, and counts if that is above every empty square.
        let (ray, step) = (rays.down[lane], STEPS[lane]);
        let closers = ray & own;
        let is_closed = closers.cast_signed() > (ray & !other ^ closers).cast_signed();
        let mut behind = closers | closers >> step;
        behind |= behind >> (2 * step);
        behind |= behind >> (4 * step);

        // With `|` in place of `^`, LLVM parts the two directions and shuffles their lanes.
        flips |= up ^ (ray & !behind & mask(is_closed));
        lane += 1;
    }
    flips
}

/// The empty squares where a move flips something.
#[inline]
pub(crate) const fn moves(own: u64, other: u64) -> u64 {
    // Where LLVM knows the masks, it simplifies each lane in its own way, and then spends many
    // shuffles on joining them again.
    let crossable = black_box(&CROSSABLE);
    let (mut ends, mut lane) = (0, 0);
    while lane < 4 {
        let (up, down) = run_ends(own, other & crossable[lane], STEPS[lane]);
        ends |= up | down;
        lane += 1;
    }
    ends & !(own | other)
}
