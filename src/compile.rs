//! What the macros call. These functions run in the compiler only, where a panic is an error
//! message. `#[track_caller]` puts that error at the user's line.

mod assertion;
mod names;
mod proof;
mod same;

pub use crate::text::pack::count;
pub use assertion::{ColorArgument, assert_move};
pub use names::{names, names_len, names_text, renamed};
pub use proof::{assert_best, assert_solved, first_wrong, within_reach};
pub use same::Pair;

use crate::{
    board::Board,
    entry::Entry,
    message::Message,
    position::Position,
    text::{ParseError, pack, read_board, read_position},
};

/// The bytes of the longest message: two boards that differ on every square.
const ROOM: usize = 1024;

/// A board from text that the user wrote as text.
#[must_use]
#[track_caller]
pub const fn board(text: &str) -> Board {
    match read_board::<true>(text.as_bytes()) {
        Ok(board) => board,
        Err(error) => fail(&error),
    }
}

/// A board from text that the macro joined, whose lines and columns would mean nothing to the user.
#[must_use]
#[track_caller]
pub const fn board_from_rows(text: &str) -> Board {
    match read_board::<true>(text.as_bytes()) {
        Ok(board) => board,
        Err(error) => stop(error.describe_cause(&mut Message::new(&mut [0; ROOM]), true)),
    }
}

/// One position.
#[must_use]
#[track_caller]
pub const fn position(text: &str) -> Position {
    match read_position::<true>(text.as_bytes()) {
        Ok(position) => position,
        Err(error) => fail(&error),
    }
}

/// A pack, where `N` is its [`count`].
#[must_use]
#[track_caller]
pub const fn positions<const N: usize>(text: &'static str) -> [Position; N] {
    match pack::positions(text) {
        Ok(positions) => positions,
        Err(error) => fail(&error),
    }
}

/// The same as entries, whose names still point into `text`.
#[must_use]
#[track_caller]
pub const fn entries<const N: usize>(text: &'static str) -> [Entry<'static>; N] {
    match pack::entries(text) {
        Ok(entries) => entries,
        Err(error) => fail(&error),
    }
}

#[track_caller]
const fn fail(error: &ParseError) -> ! {
    stop(error.describe(&mut Message::new(&mut [0; ROOM]), true))
}

/// Stops the build.
#[track_caller]
const fn stop(message: &Message<'_>) -> ! {
    panic!("{}", message.as_str())
}
