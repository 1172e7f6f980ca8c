//! Which processor gets which code. No other file asks what the target is, and `tests/targets` checks this one.
//!
//! The rule comes in several shapes with the same answers. A target that surely has room gets tables and arithmetic,
//! which are several times as quick even with 32-bit registers. Any other may be short of flash, so it gets small loops.
//! Everywhere, the assertions on a board take `checker::walking`, and the solver and the reader's short cuts find
//! their flips with `bitboard::walking`, since those cost the const interpreter least.

/// An `if` for the compiler, so that the condition is written once.
macro_rules! choose {
    (if $is_large:meta { $($large:item)* } else { $($small:item)* }) => {
        $(#[cfg($is_large)] $large)*
        $(#[cfg(not($is_large))] $small)*
    };
}

choose! {
    // No `cfg` says how much room there is, so these are the signs of plenty. Microcontrollers lack them, and so
    // does 32-bit Arm on Windows, BSD or a watch.
    if any(
        target_pointer_width = "64",
        target_arch = "wasm32",
        target_arch = "x86",
        target_os = "linux",
        target_os = "android",
    ) {
        pub(crate) use super::checker::{branch_free as for_is_legal_move, walking as for_check_move};
        pub(crate) mod for_position {
            #[cfg(target_feature = "avx2")]
            pub(crate) use crate::rule::bitboard::lanes::{flips, is_legal};
            #[cfg(not(target_feature = "avx2"))]
            pub(crate) use crate::rule::bitboard::branch_free::{flips, is_legal};
            // On 32-bit x86, SSE2 runs this `moves` a third faster than the mixture that LLVM makes of the other.
            #[cfg(any(target_feature = "avx2", target_arch = "x86"))]
            pub(crate) use crate::rule::bitboard::lanes::moves;
            #[cfg(not(any(target_feature = "avx2", target_arch = "x86")))]
            pub(crate) use crate::rule::bitboard::branch_free::moves;
        }
        // For the rest of the solver and the reader, where the compiler spends most of a proof or a pack.
        pub(crate) use for_position as for_speed;
        /// Whether `from_board`, `to_board` and `check_move` take a row as one word, with the first cell in its lowest
        /// byte. `check_move` then uses `bitboard::branch_free`, and `for_check_move` only to say what is wrong.
        pub(crate) const HAS_WORDS: bool = cfg!(target_endian = "little");
        /// What the public parsers give for the reader's parameter of this name, which turns on its short cuts. The
        /// macros always take them.
        pub const FAST: bool = true;
        macro_rules! inline_unless_small { ($function:item) => { #[inline] $function }; }
        macro_rules! never_inline_if_small { ($function:item) => { #[inline] $function }; }
    } else {
        pub(crate) use super::checker::{compact as for_is_legal_move, compact as for_check_move};
        pub(crate) use super::bitboard::{compact as for_position, walking as for_speed};
        pub(crate) const HAS_WORDS: bool = false;
        /// Here the short cuts would only cost flash.
        pub const FAST: bool = false;
        // With no `inline`, all the crates of a firmware share one copy.
        macro_rules! inline_unless_small { ($function:item) => { $function }; }
        // For a function that opt-level 3 would copy once for each direction.
        macro_rules! never_inline_if_small { ($function:item) => { #[inline(never)] $function }; }
    }
}
pub(super) use {inline_unless_small, never_inline_if_small};
