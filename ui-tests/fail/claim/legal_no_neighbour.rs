use const_reversi::{Position, const_assert_legal};

const_assert_legal!(Position::START.to_board(), 0, 7, b'B');

fn main() {}
