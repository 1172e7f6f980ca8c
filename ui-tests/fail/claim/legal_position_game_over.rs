use const_reversi::{Square, const_assert_legal, position};

const_assert_legal!(position!("e6f4e3f6g5d6e7f5c5"), Square::C4);

fn main() {}
