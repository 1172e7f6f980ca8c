use const_reversi::{Position, positions};

static GAMES: &[Position] = &positions!(
    r#"[Event "First"]
       1. f5 d6

       [Event "Second"]
       1. f5 f6
       2. a1"#
);

fn main() {}
