//! Bitboards walked one step at a time.

use crate::rule::{Square, target::inline_unless_small};

// Both walks are unrolled, because a 32-bit processor shifts by a variable in software.

inline_unless_small! {
    /// The discs flipped by a move on `bit`, which is taken to be empty.
    ///
    /// The const interpreter spends most of a pack or a proof here. It pays for each operand, so
    /// `match` and `<<=` are measurably cheaper than `!= 0` and `<<`, and the value of `INNER` than its
    /// name.
    pub(crate) const fn flips_from(own: u64, other: u64, bit: u64) -> u64 {
        let mut flips = 0;
        // Crosses discs of `$through`, and keeps them if the next square has one of `own`.
        macro_rules! walk {
            ($through:ident, $shift:tt $advance:tt $places:literal) => {
                match bit $shift $places & $through {
                    0 => {}
                    mut at => {
                        let mut run = flips;
                        loop {
                            run |= at;
                            at $advance $places;
                            if let 0 = at & $through {
                                break;
                            }
                        }
                        if let 1.. = at & own {
                            flips = run;
                        }
                    }
                }
            };
        }
        let inner = other & 0x7E7E_7E7E_7E7E_7E7E;
        walk!(inner, << <<= 1u32);
        walk!(inner, >> >>= 1u32);
        // A run needs two rows of room, which there is below rows 1 to 6 and above rows 3 to 8.
        if bit < 0x1_0000_0000_0000 {
            walk!(inner, << <<= 7u32);
            walk!(other, << <<= 8u32);
            walk!(inner, << <<= 9u32);
        }
        if bit > 0xFFFF {
            walk!(inner, >> >>= 7u32);
            walk!(other, >> >>= 8u32);
            walk!(inner, >> >>= 9u32);
        }
        flips
    }
}

/// The discs flipped by a move on `square`, which is taken to be empty.
#[inline]
pub(crate) const fn flips(own: u64, other: u64, square: Square) -> u64 {
    flips_from(own, other, square.bit())
}

/// The empty squares where a move flips something.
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
    let inner = other & super::INNER;
    walk!(inner, << 1u32);
    walk!(inner, >> 1u32);
    walk!(inner, << 7u32);
    walk!(inner, >> 7u32);
    walk!(other, << 8u32);
    walk!(other, >> 8u32);
    walk!(inner, << 9u32);
    walk!(inner, >> 9u32);
    ends & !(own | other)
}
