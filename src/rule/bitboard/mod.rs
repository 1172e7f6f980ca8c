//! The rule, stated on bitboards: numbers with bit `row * 8 + col` for each square. `own` holds the
//! discs of the side to move and `other` the rest. `checker/` explains the rule itself.
//!
//! It comes in four shapes with the same answers, and `target.rs` says who gets which.
//!
//! | Shape | How it works |
//! |---|---|
//! | `compact` | One loop over a table of directions |
//! | `walking` | A step at a time, unrolled |
//! | `branch_free` | Arithmetic on a table of rays |
//! | `lanes` | The same, four rays at once, for vector instructions |

pub(crate) mod branch_free;
pub(crate) mod compact;
pub(crate) mod lanes;
mod rays;
pub(crate) mod walking;

/// Columns b to g. A run that goes sideways flips only these, so it cannot wrap to another row.
const INNER: u64 = 0x7E7E_7E7E_7E7E_7E7E;

/// The squares just past the runs of `through` that start beside `own`, going up and going down
/// by `step` bits. A run has at most six discs: two are crossed singly and the rest in pairs.
#[inline]
const fn run_ends(own: u64, through: u64, step: u32) -> (u64, u64) {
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
