use const_reversi::{Game, game};

const GAME: Game = game!("f5 d6 a1");

fn main() {}
