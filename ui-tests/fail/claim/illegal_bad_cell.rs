use const_reversi::const_assert_illegal;

const_assert_illegal!([[0; 8]; 8], 2, 3, b'B');

fn main() {}
