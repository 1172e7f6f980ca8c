//! The macros work where the crate has another name, and its own name means something else.

extern crate const_reversi as othello;
extern crate core as const_reversi;

const CORNER: othello::Board = othello::board! { include_str!("corner.txt") };
othello::const_assert_legal!(CORNER, 0, 0, b'B');
othello::const_assert_illegal!(CORNER, 0, 0, b'W');

fn main() {
    let [opening] = othello::positions!("f5 d6");
    const_reversi::assert_eq!(opening, othello::position!("F5D6"));
}
