//! The macros neither use nor capture the caller's names.
#![allow(dead_code, non_camel_case_types, non_upper_case_globals, unused_macros)]

use const_reversi::{board, const_assert_illegal, const_assert_legal, position, positions};

struct Ok;
struct Err;
struct Board;
struct Position;
struct str;
struct usize;
mod core {}
macro_rules! concat {
    () => {};
}
macro_rules! stringify {
    () => {};
}
macro_rules! panic {
    () => {};
}

const e: u8 = 0;
const W: u8 = b'W';
const TEXT: &::core::primitive::str = "f5";
const B: const_reversi::Board = board! {
    [. W B . . . . .]
    [. . . . . . . .]
    [. . . . . . . .]
    [. . . . . . . .]
    [. . . . . . . .]
    [. . . . . . . .]
    [. . . . . . . .]
    [. . . . . . . .]
};
const_assert_legal!(B, 0, 0, b'B');
const_assert_legal!(B, const_reversi::Square::A1, "B");
const_assert_illegal!(position!(B, W), const_reversi::Square::A1);

fn main() {
    const_assert_illegal!(B, 0, 0, W);
    assert_eq!(positions!(TEXT), [position!(TEXT)]);
}

const ENDGAME: &::core::primitive::str =
    "-XXXXXOXOXXXXXXXOXXXXXXOOXOXXXOO-XXXXXOOXXXXXXX-OOOXOX-XXXXXXXX- O; A1:+2; # Corner";
static READ: &[::const_reversi::Entry] = &::const_reversi::entries!(ENDGAME);
::const_reversi::const_assert_solved!(READ);
::const_reversi::const_assert_best!(READ[0].position(), ::const_reversi::Square::A1);
::const_reversi::const_assert_same!(READ[0].position(), position!(ENDGAME));
::const_reversi::const_assert_solved!(::const_reversi::book!(ENDGAME).entries());
::const_reversi::const_assert_same!(::const_reversi::games!(ENDGAME)[0].start(), ::const_reversi::game!(ENDGAME).position());

const MERGED: ::core::primitive::usize = 0;
::const_reversi::const_assert_same!(::const_reversi::book_of_games!(TEXT, MERGED).entries().len(), 1);
::const_reversi::const_assert_same!(::const_reversi::book_of_games!(TEXT).entries().len(), 2);

::const_reversi::const_assert_moves!(position!(ENDGAME), "a1 a5 g7");
::const_reversi::const_assert_flips!(::const_reversi::replay!(position!("f5"), "d6"), ::const_reversi::Square::C3, "d4");
::const_reversi::const_assert_moves!(B, W, "d1");
::const_reversi::const_assert_flips!(B, 0, 3, W, [::const_reversi::Square::C1]);
