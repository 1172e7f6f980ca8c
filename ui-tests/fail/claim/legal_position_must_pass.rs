use const_reversi::{Square, const_assert_legal, position};

const_assert_legal!(position!("d3c3b3b2f5a3a1c1"), Square::E3);

fn main() {}
