use const_reversi::{Game, games};

static GAMES: &[Game] = &games!(
    "[Event \"a\"] 1. f5 d6 {oops
     [Event \"b\"] 1. f5 f6 {fine} *"
);

fn main() {}
