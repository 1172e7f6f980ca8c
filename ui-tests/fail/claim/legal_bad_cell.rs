use const_reversi::const_assert_legal;

const_assert_legal!([*b"...OX..."; 8], 2, 3, b'B');

fn main() {}
