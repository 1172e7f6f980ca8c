//! A board, a position or a game from one constant `&str`.

use super::joined::Finding;
use crate::{
    compile::failure::fail,
    play::Game,
    rule::{Board, Position},
    text::{ParseError, board_in_lines, read},
};

/// A board from text that the user wrote as text, and the `source` of that argument.
#[must_use]
#[track_caller]
pub const fn board(text: &str, source: &str) -> Board {
    // Rows on lines of their own have no join between them.
    if let Some(board) = board_in_lines(text.as_bytes()) {
        return board;
    }
    value(&read::board::<true>(text.as_bytes()), text, source)
}

/// One position.
#[track_caller]
pub const fn position(text: &str, source: &str) -> Position {
    value(&read::position::<true>(text.as_bytes()), text, source)
}

/// One game.
#[track_caller]
pub const fn game(text: &str, source: &str) -> Game {
    value(&read::game::<true>(text.as_bytes()), text, source)
}

/// What was `read` from `text`, unless that or its `source` shows a fault.
#[track_caller]
const fn value<T: Copy>(read: &Result<T, ParseError>, text: &str, source: &str) -> T {
    if let Some(finding) = Finding::in_expression(text.as_bytes(), source) {
        finding.fail_unless_bad_cell(read);
    }
    match read {
        Ok(value) => *value,
        Err(error) => fail(error),
    }
}

/// The position after some `moves` from `start`.
#[track_caller]
pub const fn replay(start: Position, moves: &str) -> Position {
    match read::replay::<true>(start, moves.as_bytes()) {
        Ok(position) => position,
        Err(error) => fail(&error),
    }
}
