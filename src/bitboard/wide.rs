//! Bitboards without branches, in 64-bit registers.

use super::rays::{NEAR, RAYS};
use crate::square::Square;

/// Whether a move on `square`, which is taken to be empty, flips anything.
///
/// A ray holds a closed run when one of `closers` comes before any of `breaks`. The two have no
/// square in common, so a subtraction tells which comes first.
#[inline]
pub(crate) const fn is_legal(own: u64, other: u64, square: Square) -> bool {
    let rays = &RAYS[square as usize];
    let closers = own & !NEAR[square as usize];
    let breaks = !(other | closers);
    let mut closed = 0;
    let mut line = 0;
    while line < 4 {
        let (up, down) = (rays.up[line], rays.down[line]);
        closed |= (up & breaks).wrapping_sub(1) & up & closers
            | (down & breaks).wrapping_sub(down & closers) >> 63;
        line += 1;
    }
    closed != 0
}

/// The discs flipped by a move on `square`, which is taken to be empty.
///
/// Going up is cheaper than going down, so three rays are read on the board turned upside down.
#[inline]
#[cfg(any(test, not(target_feature = "avx2")))]
pub(crate) const fn flips(own: u64, other: u64, square: Square) -> u64 {
    let rays = &RAYS[square as usize];
    let [right, rising, column, falling] = rays.up;
    let upright = flips_down(own, other, rays.down[0], 1)
        | flips_up(own, other, right)
        | flips_up(own, other, rising)
        | flips_up(own, other, column)
        | flips_up(own, other, falling);

    let [_, rising, column, falling] = RAYS[square as usize ^ 0b111_000].up;
    let (own, other) = (own.swap_bytes(), other.swap_bytes());
    let turned =
        flips_up(own, other, rising) | flips_up(own, other, column) | flips_up(own, other, falling);

    upright | turned.swap_bytes()
}

/// The flips on a ray that goes up: all before its first square without `other`, if that is `own`.
#[inline]
pub(super) const fn flips_up(own: u64, other: u64, ray: u64) -> u64 {
    let stops = ray & !other;
    (stops & stops.wrapping_neg() & own).saturating_sub(1) & ray
}

/// The flips on a ray that goes down by `step` bits: all before its first square with `own`, if no
/// empty square comes earlier.
#[inline]
pub(super) const fn flips_down(own: u64, other: u64, ray: u64, step: u32) -> u64 {
    let (closers, empty) = (ray & own, ray & !(own | other));
    let closed = empty.wrapping_sub(closers).cast_signed() >> 63;
    let mut behind = closers | closers >> step;
    behind |= behind >> (2 * step);
    behind |= behind >> (4 * step);
    ray & !behind & closed.cast_unsigned()
}

/// The empty squares where a move flips something.
#[inline]
#[cfg(any(test, not(target_feature = "avx2")))]
pub(crate) const fn moves(own: u64, other: u64) -> u64 {
    let inner = other & super::INNER;
    // To the right, a carry runs through the discs. What it leaves on other discs is masked below.
    let right = (own << 1 & inner) + inner;
    let (_, left) = run_ends(own, inner, 1);
    let (rising, column, falling) = (
        run_ends(own, inner, 7),
        run_ends(own, other, 8),
        run_ends(own, inner, 9),
    );
    let ends = right | left | rising.0 | rising.1 | column.0 | column.1 | falling.0 | falling.1;
    ends & !(own | other)
}

/// The squares just past the runs of `through` that start beside `own`, going up and going down
/// by `step` bits. A run has at most six discs: two are crossed singly and the rest in pairs.
#[inline]
pub(super) const fn run_ends(own: u64, through: u64, step: u32) -> (u64, u64) {
    let mut up = through & own << step;
    let mut down = through & own >> step;
    up |= through & up << step;
    down |= through & down >> step;
    let pairs_up = through & through << step;
    let (pairs_down, stride) = (pairs_up >> step, step << 1);
    up |= pairs_up & up << stride;
    down |= pairs_down & down >> stride;
    up |= pairs_up & up << stride;
    down |= pairs_down & down >> stride;
    (up << step, down >> step)
}
