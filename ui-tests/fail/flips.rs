use const_reversi::{Position, Square, const_assert_flips};

const_assert_flips!(Position::START, Square::F5, "d5 e5");
const_assert_flips!(Position::START, Square::F6, "");
const_assert_flips!(Position::START, "e5");

fn main() {}
