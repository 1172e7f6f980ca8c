use const_reversi::{Position, const_assert_illegal};

// The low byte of this character is b'B'.
const_assert_illegal!(Position::START.to_board(), 0, 0, 'ł');

fn main() {}
