use const_reversi::{Position, position};

const _: Position = position!("f5 d6 c3 a1");

fn main() {}
