//! Whole games, for the figures that depend on how people really play.

use crate::random::Random;
use const_reversi::{Position, Square};
use std::{fs, path::Path};

/// Each position, and the move played there or `None` for a pass.
pub type Game = Vec<(Position, Option<Square>)>;

/// Seeded random games, or those of the corpus, which are written `f5d6… # 31-33`.
pub fn games(corpus: Option<&Path>) -> Vec<Game> {
    let Some(folder) = corpus else {
        let mut random = Random::new(4);
        return (0..2000).map(|_| random.game()).collect();
    };
    let text = fs::read_to_string(folder.join("wthor-2025.txt")).expect("wthor-2025.txt");
    let replay = |line: &str| {
        let (mut position, mut game) = (Position::START, Game::new());
        for index in (0..line.find(' ').unwrap()).step_by(2) {
            if let Ok(passed) = position.pass() {
                game.push((position, None));
                position = passed;
            }
            let square = Square::parse(&line[index..index + 2]).unwrap();
            game.push((position, Some(square)));
            position = position.play(square).unwrap();
        }
        game
    };
    text.lines().map(replay).collect()
}
