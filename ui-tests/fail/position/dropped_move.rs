#![deny(unused_must_use)]
use const_reversi::{Game, MoveError, Position, Square};

fn moves(position: Position, mut game: Game) -> Result<(), MoveError> {
    game.play(Square::F5)?;
    let _ = position.play(Square::F5)?;
    position.play(Square::F5)?;
    position.pass()?;
    game.after(0).unwrap();
    Ok(())
}

fn main() {
    moves(Position::START, Game::default()).unwrap();
}
