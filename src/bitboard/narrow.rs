//! Bitboards walked one step at a time.

use super::INNER;
#[cfg(any(test, not(target_pointer_width = "64")))]
use crate::square::Square;

/// Calls the macro `$walk` for each direction, with the discs that a run may cross and the shift
/// that takes one step. Unrolled, because a 32-bit processor shifts by a variable in software.
macro_rules! each_direction {
    ($walk:ident, $other:ident) => {
        let inner = $other & INNER;
        $walk!(inner, << 1u32);
        $walk!(inner, >> 1u32);
        $walk!(inner, << 7u32);
        $walk!(inner, >> 7u32);
        $walk!($other, << 8u32);
        $walk!($other, >> 8u32);
        $walk!(inner, << 9u32);
        $walk!(inner, >> 9u32);
    };
}

/// The discs flipped by a move on `bit`, which is taken to be empty.
#[inline]
pub(crate) const fn flips_from(own: u64, other: u64, bit: u64) -> u64 {
    let mut flips = 0;
    macro_rules! walk {
        ($through:ident, $($step:tt)+) => {
            if (bit $($step)+) & $through != 0 {
                let mut run = flips;
                let mut at = bit $($step)+;
                loop {
                    run |= at;
                    at = at $($step)+;
                    if at & $through == 0 {
                        break;
                    }
                }
                if at & own != 0 {
                    flips = run;
                }
            }
        };
    }
    each_direction!(walk, other);
    flips
}

/// The discs flipped by a move on `square`, which is taken to be empty.
#[inline]
#[cfg(any(test, not(target_pointer_width = "64")))]
pub(crate) const fn flips(own: u64, other: u64, square: Square) -> u64 {
    flips_from(own, other, square.bit())
}

/// Whether a move on `square`, which is taken to be empty, flips anything.
#[inline]
#[cfg(any(test, not(target_pointer_width = "64")))]
pub(crate) const fn is_legal(own: u64, other: u64, square: Square) -> bool {
    flips(own, other, square) != 0
}

/// The empty squares where a move flips something.
#[inline]
#[cfg(any(test, not(target_pointer_width = "64")))]
pub(crate) const fn moves(own: u64, other: u64) -> u64 {
    let mut ends = 0;
    macro_rules! walk {
        ($through:ident, $($step:tt)+) => {
            let mut front = (own $($step)+) & $through;
            while front != 0 {
                front = front $($step)+;
                ends |= front;
                front &= $through;
            }
        };
    }
    each_direction!(walk, other);
    ends & !(own | other)
}
