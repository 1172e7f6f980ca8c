//! The macros work where the crate has another name, and its own name means something else.

extern crate const_reversi as othello;
extern crate core as const_reversi;

const CORNER: othello::Board = othello::board! { include_str!("corner.txt") };
othello::const_assert_legal!(CORNER, 0, 0, b'B');
othello::const_assert_illegal!(CORNER, 0, 0, b'W');
othello::const_assert_moves!(othello::position!(CORNER, b'B'), "a1");
othello::const_assert_flips!(othello::replay!(othello::Position::START, "f5"), othello::Square::D6, "d5");

fn main() {
    let [opening] = othello::positions!("f5 d6");
    const_reversi::assert_eq!(opening, othello::position!("F5D6"));
}
