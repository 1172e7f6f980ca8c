use const_reversi::{Position, const_assert_legal};

const_assert_legal!(Position::START.to_board(), 2, 3, b'b');

fn main() {}
