use const_reversi::{Position, position};

const _: Position = position!("e6 f4 e3 f6 g5 d6 e7 f5 c5 c4");

fn main() {}
