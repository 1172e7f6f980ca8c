//! Passes `cargo check` only for a target that gets the shapes which the feature names, `quick` or `small`. It needs
//! no more than `core`, and nothing is run.
#![no_std]

#[path = "../common/rule_source.rs"]
mod rule_source;

use const_reversi::__private::FAST;
use rule::{bitboard, checker, target};
use rule_source::rule;

/// Each function has a type of its own, so this compiles only for two names of one function.
const fn same<F>(_: &F, _: &F) {}

#[cfg(not(any(feature = "quick", feature = "small")))]
compile_error!("name the shapes, with `--features quick` or `--features small`");

#[cfg(feature = "quick")]
const _: () = {
    same(
        &target::for_is_legal_move::is_legal,
        &checker::branch_free::is_legal,
    );
    same(&target::for_check_move::flips, &checker::walking::flips);
    same(
        &target::for_position::is_legal,
        &bitboard::branch_free::is_legal,
    );
    same(&target::for_position::flips, &bitboard::branch_free::flips);
    same(&target::for_position::moves, &bitboard::branch_free::moves);
    same(&target::for_speed::flips, &bitboard::branch_free::flips);
    same(&target::for_speed::moves, &bitboard::branch_free::moves);
    assert!(target::HAS_WORDS && FAST);
};

#[cfg(feature = "small")]
const _: () = {
    same(
        &target::for_is_legal_move::is_legal,
        &checker::compact::is_legal,
    );
    same(&target::for_check_move::flips, &checker::compact::flips);
    same(
        &target::for_position::is_legal,
        &bitboard::compact::is_legal,
    );
    same(&target::for_position::flips, &bitboard::compact::flips);
    same(&target::for_position::moves, &bitboard::compact::moves);
    same(&target::for_speed::flips, &bitboard::walking::flips);
    same(&target::for_speed::moves, &bitboard::walking::moves);
    assert!(!target::HAS_WORDS && !FAST);
};
