//! The rule, stated on bitboards: `own` holds the discs of the side to move and `other` the rest,
//! with bit `row * 8 + col` for each square.
//!
//! It comes in three shapes with the same answers. [`narrow`] stops as early as it can and needs no
//! table, which suits microcontrollers and the const interpreter. `wide` has no branch, which suits
//! 64-bit processors, and `lanes` replaces part of it where there is AVX2.

#[cfg(any(test, all(target_pointer_width = "64", target_feature = "avx2")))]
mod lanes;
pub(crate) mod narrow;
#[cfg(any(test, target_pointer_width = "64"))]
mod rays;
#[cfg(any(test, target_pointer_width = "64"))]
mod wide;

#[cfg(not(target_pointer_width = "64"))]
pub(crate) use narrow::{flips, is_legal, moves};
#[cfg(all(target_pointer_width = "64", not(target_feature = "avx2")))]
pub(crate) use wide::{flips, is_legal, moves};
#[cfg(all(target_pointer_width = "64", target_feature = "avx2"))]
pub(crate) use {
    lanes::{flips, moves},
    wide::is_legal,
};

/// Columns b to g. A run that goes sideways flips only these, so it cannot wrap to another row.
const INNER: u64 = 0x7E7E_7E7E_7E7E_7E7E;

#[cfg(test)]
mod tests {
    use super::{lanes, narrow, wide};
    use crate::{position::Position, samples, square_set::SquareSet};

    /// The tests in `tests/` tie the host's shape to the reference. This ties the others to it.
    #[test]
    fn all_shapes_agree() {
        for position @ Position { own, other, .. } in samples::positions() {
            let moves = position.legal_moves().bits();
            for shape in [narrow::moves, wide::moves, lanes::moves] {
                assert_eq!(shape(own, other), moves, "{position}");
            }
            for square in SquareSet(!(own | other)) {
                let flips = position.flips(square).bits();
                for shape in [narrow::flips, wide::flips, lanes::flips] {
                    assert_eq!(shape(own, other, square), flips, "{position} {square}");
                }
                for shape in [narrow::is_legal, wide::is_legal] {
                    assert_eq!(shape(own, other, square), flips != 0, "{position} {square}");
                }
            }
        }
    }
}
