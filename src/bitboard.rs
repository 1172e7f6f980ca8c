//! The rule, stated on bitboards: `own` holds the discs of the side to move and `other` the rest,
//! with bit `row * 8 + col` for each square.
//!
//! It comes in two shapes with the same answers. [`narrow`] stops as early as it can and needs no
//! table, which suits microcontrollers and the const interpreter. [`wide`] has no branch, which
//! suits 64-bit processors.

pub(crate) mod narrow;
#[cfg(any(test, target_pointer_width = "64"))]
mod wide;

#[cfg(not(target_pointer_width = "64"))]
pub(crate) use narrow::{flips, is_legal, moves};
#[cfg(target_pointer_width = "64")]
pub(crate) use wide::{flips, is_legal, moves};

/// Columns b to g. A run that goes sideways flips only these, so it cannot wrap to another row.
const INNER: u64 = 0x7E7E_7E7E_7E7E_7E7E;

#[cfg(test)]
mod tests {
    use super::{narrow, wide};
    use crate::{position::Position, samples, square::Square};

    /// The tests in `tests/` tie the host's shape to the reference. This ties the other to it.
    #[test]
    fn both_shapes_agree() {
        for Position { own, other, .. } in samples::positions() {
            assert_eq!(narrow::moves(own, other), wide::moves(own, other));
            for square in (0..64)
                .map(Square::at)
                .filter(|s| (own | other) & s.bit() == 0)
            {
                assert_eq!(
                    (
                        narrow::flips(own, other, square),
                        narrow::is_legal(own, other, square)
                    ),
                    (
                        wide::flips(own, other, square),
                        wide::is_legal(own, other, square)
                    ),
                    "{own:#x} {other:#x} {square}"
                );
            }
        }
    }
}
