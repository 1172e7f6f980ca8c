use const_reversi::{Position, position};

const _: Position = position!("8/8/8/3pP3/3Pp3/8/8/8 b - - 0 1");

fn main() {}
