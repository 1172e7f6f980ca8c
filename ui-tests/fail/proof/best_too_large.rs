use const_reversi::{Square, const_assert_best, position};

const_assert_best!(position!("f5"), Square::D6);

fn main() {}
