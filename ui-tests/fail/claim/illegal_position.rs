use const_reversi::{Position, Square, const_assert_illegal};

const_assert_illegal!(Position::START, Square::F5);

fn main() {}
