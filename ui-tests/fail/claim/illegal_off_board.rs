use const_reversi::{Position, const_assert_illegal};

const_assert_illegal!(Position::START.to_board(), 3, 10, b'B');

fn main() {}
