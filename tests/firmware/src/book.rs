//! The openings and puzzles in flash. An illegal move or a wrong answer in them stops the build.

use const_reversi::{Entry, Position, const_assert_solved, entries};

pub static OPENINGS: &[Entry] = &entries!(include_str!("openings.txt"));
pub static PUZZLES: &[Entry] = &entries!(include_str!("puzzles.obf"));
const_assert_solved!(PUZZLES);

/// The name of the opening that `position` is, however the board is turned.
pub fn opening(position: Position) -> Option<&'static str> {
    let is_image = |entry: &&Entry| entry.position().symmetry_to(position).is_some();
    OPENINGS.iter().find(is_image).map(Entry::name)
}
