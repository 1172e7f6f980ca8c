use const_reversi::{Position, position};

const _: Position = position!("# to do");

fn main() {}
