use const_reversi::{Position, Square, const_assert_flips, position};

const_assert_flips!(Position::START, Square::F5, "d5 e5");
const_assert_flips!(Position::START, Square::F6, "");
const_assert_flips!(position!("d3c3b3b2f5a3a1c1"), Square::H8, "pass");
const_assert_flips!(Position::START, "e5");

fn main() {}
