//! The ways in which a game is published. The benchmark uses this file too.

use const_reversi::{Position, Square};
use std::fmt::Write;

/// Each position, and the move played there or `None` for a pass.
type Game = [(Position, Option<Square>)];

/// The moves, without the passes.
pub fn moves(game: &Game) -> Vec<String> {
    let squares = game.iter().filter_map(|(_, square)| *square);
    squares.map(|square| square.to_string()).collect()
}

/// `1. f5 d6`, with `gap` between the pairs.
pub fn numbered(game: &Game, gap: &str) -> String {
    let moves = moves(game);
    let pair = |(number, pair): (usize, &[String])| format!("{number}. {}", pair.join(" "));
    (1..)
        .zip(moves.chunks(2))
        .map(pair)
        .collect::<Vec<_>>()
        .join(gap)
}

pub fn pgn(game: &Game) -> String {
    let tags = "[Event \"Spring Open\"]\n[Date \"2025\"]\n[Black \"Program 1\"]\n[White \"Program 2\"]\n[Result \"*\"]";
    format!("{tags}\n{}\n", numbered(game, "\n").to_uppercase())
}

pub fn ggf(game: &Game) -> String {
    let start = game[0].0.to_string().replace('X', "*");
    let mut text = format!("(;GM[Othello]PB[Program 1]PW[Program 2]TY[8]RE[?]BO[8 {start}]");
    for (position, square) in game {
        let square = square.map_or("PA".to_owned(), |square| square.to_string());
        write!(
            text,
            "{}[{square}//0.01]",
            char::from(position.turn() as u8)
        )
        .unwrap();
    }
    text + ";)"
}

/// A line of OBF with the position's true answer.
pub fn solved(position: Position) -> String {
    let solution = position.solve().unwrap();
    let mut line = format!("{position};");
    for square in solution.best() {
        write!(line, " {square:?}:{:+};", solution.score()).unwrap();
    }
    line
}
