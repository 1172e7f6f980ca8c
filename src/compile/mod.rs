//! What the macros call. In the compiler a panic is an error message, and only the assertions that are
//! expressions come here at run time. `#[track_caller]` puts the error or the panic at the user's line.

mod assertion;
mod book;
mod book_of_games;
mod color;
mod joined;
mod literals;
mod names;
mod proof;
mod report;
mod run;
mod same;
mod sets;
mod source;

pub use crate::text::pack::count;
pub use assertion::{BoardMove, Move, SquareMove, position_of};
pub use book::{book, sorted, turned};
pub use book_of_games::{Merged, NamedGame, named_games, visit_count, visits};
pub use color::Spelling;
pub use joined::first_slip;
pub use literals::{board_from_literals, board_from_rows};
pub use names::{names, names_len, names_text, renamed};
pub use proof::{assert_best, within_reach, wrong};
pub use report::Report;
pub use run::Slip;
pub use same::Pair;
pub use sets::{BoardClaim, Cell, Claim};
pub use source::Comma;

use crate::{
    message::Message,
    play::{Entry, Game},
    rule::{Board, Position},
    text::{
        ParseError, Quote, board_in_lines, decode, escape,
        pack::{self, Pack},
        read,
    },
};
use joined::Finding;

/// The most bytes of a case's name that are shown.
const LONGEST_NAME: usize = 160;
/// The bytes of the longest message: such a name in escapes, and two boards that differ on every square.
const ROOM: usize = LONGEST_NAME * r"\u{1B}".len() + "…: ".len() + 1024;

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

/// The `text` of a pack, unless its `source` shows a malformed board.
#[must_use]
#[track_caller]
pub const fn checked<'a>(text: &'a str, source: &str) -> &'a str {
    if let Some(finding) = Finding::in_expression(text.as_bytes(), source) {
        let (mut pack, mut read) = (Pack::new(text), Ok(Entry::BLANK));
        while read.is_ok() && !pack.is_empty() {
            read = pack.entry::<true>();
        }
        finding.fail_unless_bad_cell(&read);
    }
    text
}

/// A pack, where `N` is its [`count`].
#[track_caller]
pub const fn positions<const N: usize>(text: &'static str) -> [Position; N] {
    match pack::positions(text) {
        Ok(positions) => positions,
        Err(error) => fail(&error),
    }
}

macro_rules! packs {
    ($(#[doc = $doc:literal] $name:ident: $item:ty = $blank:expr, $read:ident $arguments:tt;)*) => {$(
        #[doc = $doc]
        #[track_caller]
        pub const fn $name<const N: usize>(text: &'static str) -> [$item; N] {
            let (mut pack, mut items, mut index) = (Pack::new(text), [$blank; N], 0);
            while index < N {
                match pack.$read::<true>$arguments {
                    Ok(item) => items[index] = item,
                    Err(error) => fail(&error),
                }
                index += 1;
            }
            items
        }
    )*};
}

packs! {
    /// The same as entries, whose names still point into `text`.
    entries: Entry<'static> = Entry::BLANK, read(None);
    /// The same as games.
    games: Game = Game::START, game();
}

/// A copy of the first `N` `items`.
const fn to_array<T: Copy, const N: usize>(items: &[T]) -> [T; N] {
    *items.first_chunk().expect("the macro has counted them")
}

/// Starts a message with any `name` of the case that has failed, on one line. A long one loses its middle, since
/// names tend to differ at an end.
const fn named<'m, 'b>(m: &'m mut Message<'b>, name: &str) -> &'m mut Message<'b> {
    let name = name.trim_ascii().as_bytes();
    let (mut left, mut is_cut) = (name, false);
    while !left.is_empty() {
        let (c, rest) = decode(left);
        let is_at_an_end =
            name.len() - rest.len() <= LONGEST_NAME / 2 || left.len() <= LONGEST_NAME / 2;
        if is_at_an_end || name.len() <= LONGEST_NAME {
            escape(m, if c.is_ascii_whitespace() { ' ' } else { c });
        } else if !is_cut {
            m.text("…");
            is_cut = true;
        }
        left = rest;
    }
    m.text(if name.is_empty() { "" } else { ": " })
}

/// Where an entry stands, and any name that it has: ``line 3 (`Tiger`)``.
const fn describe_entry<'m, 'b>(m: &'m mut Message<'b>, entry: &Entry<'_>) -> &'m mut Message<'b> {
    m.text("line ").number(entry.line);
    match entry.name.as_bytes() {
        [] => m,
        name => Quote::new(name, name.len()).write(m.text(" (")).text(")"),
    }
}

#[track_caller]
const fn fail(error: &ParseError) -> ! {
    stop(error.describe(&mut Message::new(&mut [0; ROOM]), true))
}

/// Stops the build, or panics at run time.
#[track_caller]
const fn stop(message: &Message<'_>) -> ! {
    panic!("{}", message.as_str())
}
