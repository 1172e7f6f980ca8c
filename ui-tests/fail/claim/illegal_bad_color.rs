use const_reversi::{Position, const_assert_illegal};

const_assert_illegal!(Position::START.to_board(), 0, 0, 1);

fn main() {}
