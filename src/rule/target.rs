//! Which processor gets which code. This is the only file that asks what the target is.
//!
//! The rule comes in several shapes with the same answers. A microcontroller is short of flash, so it gets small
//! loops. Any other processor gets tables and arithmetic with few branches, which are several times as quick,
//! even with 32-bit registers. The assertions on a board, and the flips of the solver and of the reader's short
//! cuts, take a `walking` shape on every target, since that costs the const interpreter least.
//!
//! `tests/shapes` proves what several targets get.

use super::{bitboard, checker};

/// An `if` for the compiler, so that the condition is written once.
macro_rules! choose {
    (if $is_large:meta { $($large:item)* } else { $($small:item)* }) => {
        $(#[cfg($is_large)] $large)*
        $(#[cfg(not($is_large))] $small)*
    };
}

choose! {
    // No `cfg` says "microcontroller", so these are the signs of a target that is none.
    if any(
        target_pointer_width = "64",
        target_arch = "wasm32",
        target_arch = "x86",
        target_os = "linux",
        target_os = "android",
    ) {
        pub(crate) use checker::branch_free as for_is_legal_move;
        // `check_move` comes here only where it has not read the grid as words.
        pub(crate) use checker::walking as for_check_move;
        #[cfg(target_feature = "avx2")]
        pub(crate) use bitboard::avx2 as for_position;
        #[cfg(not(target_feature = "avx2"))]
        pub(crate) use bitboard::branch_free as for_position;
        // For the reader and the solver, where the compiler spends most of a pack or a proof.
        pub(crate) use for_position as fewest_steps;
        /// Whether `check_move`, `from_board` and `to_board` take a row as one word, whose lowest byte has to
        /// be the first cell. `check_move` then finds the flips with `bitboard::branch_free`.
        pub(crate) const HAS_WORDS: bool = cfg!(target_endian = "little");
        /// Whether the public parsers take the reader's short cuts. The macros always do.
        pub const SHORT_CUTS: bool = true;
        macro_rules! inline_unless_small { ($function:item) => { #[inline] $function }; }
    } else {
        pub(crate) use checker::{compact as for_is_legal_move, compact as for_check_move};
        pub(crate) use bitboard::{compact as for_position, walking as fewest_steps};
        pub(crate) const HAS_WORDS: bool = false;
        /// They would only cost flash.
        pub const SHORT_CUTS: bool = false;
        // With no `inline`, all the crates of a firmware share one copy.
        macro_rules! inline_unless_small { ($function:item) => { $function }; }
    }
}
pub(super) use inline_unless_small;
