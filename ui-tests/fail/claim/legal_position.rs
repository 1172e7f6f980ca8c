use const_reversi::{Square, const_assert_legal, position};

const_assert_legal!(position!("f5 d6"), Square::F3);

fn main() {}
