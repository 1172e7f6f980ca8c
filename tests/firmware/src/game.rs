//! The board's logic: a line of text in, a reply out.

use const_reversi::{MoveError, ParseError, Position, Square};
use core::fmt;

/// What the board says to a line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reply {
    NotASquare(ParseError),
    Refused(MoveError),
    Played,
    /// The opponent had no move, so the same player goes again.
    PlayedAndPassed,
    /// The final score, Black first.
    Over(u8, u8),
}

/// Plays the move on `line`, and any pass that is due after it.
pub fn enter(position: &mut Position, line: &str) -> Reply {
    let square = match Square::parse(line) {
        Ok(square) => square,
        Err(error) => return Reply::NotASquare(error),
    };
    if position.is_over() {
        return Reply::Refused(MoveError::GameOver);
    }
    match position.play(square) {
        Ok(after) => *position = after,
        Err(why) => return Reply::Refused(why),
    }
    if let Some((black, white)) = position.final_score() {
        Reply::Over(black, white)
    } else if let Ok(passed) = position.pass() {
        *position = passed;
        Reply::PlayedAndPassed
    } else {
        Reply::Played
    }
}

impl fmt::Display for Reply {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Reply::NotASquare(error) => write!(f, "refused: {error}"),
            Reply::Refused(why) => write!(f, "refused: {why}"),
            Reply::Played => write!(f, "played"),
            Reply::PlayedAndPassed => write!(f, "played, and the opponent passes"),
            Reply::Over(black, white) => write!(f, "played; Black {black}, White {white}"),
        }
    }
}
