//! The macros need neither `std` nor a prelude, and raise no lint in the caller.
#![no_std]
#![no_implicit_prelude]
#![forbid(unsafe_code)]
#![deny(warnings)]

// For the host's start-up code. Without a name, no path can reach it.
extern crate std as _;

use ::const_reversi::{
    Board, Position, Square, board, const_assert_illegal, const_assert_legal, is_legal_move,
    position, positions,
};

const CORNER: Board = board! {
    [. W B . . . . .]
    [. . . . . . . .]
    [. . . . . . . .]
    [. . . . . . . .]
    [. . . . . . . .]
    [. . . . . . . .]
    [. . . . . . . .]
    [. . . . . . . .]
};
const_assert_legal!(CORNER, 0, 0, b'B');
const_assert_illegal!(CORNER, 0, 0, b'W');
::static_assertions::const_assert!(is_legal_move(&CORNER, 0, 0, b'B'));

const TIGER: Position = position!("f5 d6 c3 d3 c4");
const _: () = ::core::assert!(TIGER.is_legal(Square::F4));
static BOOK: &[Position] = &positions!("f5 d6 c3 d3 c4");
static NONE: &[Position] = &positions!("# Nothing yet");

fn main() {
    ::core::assert_eq!(BOOK, [TIGER]);
    ::core::assert!(NONE.is_empty());
}

const ENDGAME: &::core::primitive::str =
    "-XXXXXOXOXXXXXXXOXXXXXXOOXOXXXOO-XXXXXOOXXXXXXX-OOOXOX-XXXXXXXX- O; A1:+2; # Corner";
static READ: &[::const_reversi::Entry] = &::const_reversi::entries!(ENDGAME);
::const_reversi::const_assert_solved!(READ);
::const_reversi::const_assert_best!(READ[0].position(), ::const_reversi::Square::A1);
::const_reversi::const_assert_same!(READ[0].position(), position!(ENDGAME));
::const_reversi::const_assert_solved!(::const_reversi::book!(ENDGAME).entries());
::const_reversi::const_assert_same!(::const_reversi::games!(ENDGAME)[0].start(), ::const_reversi::game!(ENDGAME).position());

::const_reversi::const_assert_moves!(position!(ENDGAME), "a1 a5 g7");
::const_reversi::const_assert_flips!(::const_reversi::replay!(position!("f5"), "d6"), ::const_reversi::Square::C3, "d4");
