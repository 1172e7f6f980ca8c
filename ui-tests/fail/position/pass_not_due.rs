use const_reversi::{Position, position};

const _: Position = position!("f5 pass");

fn main() {}
