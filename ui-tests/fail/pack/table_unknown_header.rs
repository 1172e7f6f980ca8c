use const_reversi::{Position, positions};

static OPENINGS: &[Position] = &positions!(
    "Line,Best reply
     f5d6,c3"
);

fn main() {}
