use const_reversi::{Position, position};

const _: Position = position!("f5 d6 f5");

fn main() {}
