use const_reversi::{Position, const_assert_legal};

const_assert_legal!(Position::START.to_board(), 8, 3, b'B');

fn main() {}
