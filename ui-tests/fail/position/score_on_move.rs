use const_reversi::{Position, position};

const _: Position = position!("f5 d6 c3:+2");

fn main() {}
