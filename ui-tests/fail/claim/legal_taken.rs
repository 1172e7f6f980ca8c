use const_reversi::{Position, const_assert_legal};

const_assert_legal!(Position::START.to_board(), 3, 4, b'W');

fn main() {}
