use const_reversi::{Position, positions};

static BOOK: &[Position] = &positions!(include_str!("illegal_move.txt"));

fn main() {}
