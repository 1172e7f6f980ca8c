//! The rule without branches. A ray is the squares from beside a move to the
//! edge: an upward one leads to higher bits, and a downward one to lower bits.

use super::{
    INNER,
    rays::{NEAR, RAYS},
    run_ends,
};
use crate::rule::Square;

/// Whether a move on `square`, which is taken to be empty, flips anything.
///
/// A ray flips something when a closer comes before any break. A closer is one of our discs that is
/// not beside the move, and a break is an empty square or our disc that is. Going up, subtracting 1
/// from the breaks selects the squares before the first. Going down, the set with the nearer square
/// is the larger number, so the sign of their difference tells which it is.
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
const fn flips_up(own: u64, other: u64, ray: u64) -> u64 {
    // The last bit keeps the subtraction from wrapping. `wrapping_sub` would cost a constant a step.
    let stops = ray & !other | 0x8000_0000_0000_0000;
    let first = stops & !(stops - 1) & ray & own;
    (first - (first != 0) as u64) & ray
}

/// The flips on a ray that goes down by `step` bits: all before its first square with `own`, if no
/// empty square comes earlier.
#[inline]
const fn flips_down(own: u64, other: u64, ray: u64, step: u32) -> u64 {
    let (closers, empty) = (ray & own, ray & !(own | other));
    // All ones where the nearest of these is a closer, since the closers are then the larger number.
    let closed = empty.wrapping_sub(closers).cast_signed() >> 63;
    // The nearest closer and every square beyond it.
    let mut behind = closers | closers >> step;
    behind |= behind >> (2 * step);
    behind |= behind >> (4 * step);
    ray & !behind & closed.cast_unsigned()
}

/// The empty squares where a move flips something.
#[inline]
pub(crate) const fn moves(own: u64, other: u64) -> u64 {
    let inner = other & INNER;
    // Adding the first disc of a run to the run carries a bit to just past its right-hand end. The
    // sum also has bits on other discs, which the last line removes.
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
