use const_reversi::{Position, position};

const START: Position = position!(
    "--------", "--------", "--------", "---OX---", "---XO---", "--------", "--------", "--------", "X"
);

fn main() {}
