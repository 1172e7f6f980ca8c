//! The openings and puzzles in flash. An illegal move, an opening that stands twice or a wrong answer
//! stops the build, and so does a pack that the device could not handle.

use const_reversi::{Book, Entry, book, const_assert_solved, entries};

pub const OPENINGS: Book = book!(include_str!("openings.txt"));

/// In the order of their file, since a saved game holds its puzzle's index.
pub static PUZZLES: &[Entry] = &entries!(include_str!("puzzles.obf"));
const_assert_solved!(PUZZLES);

/// That index is one byte, in which 0xFF stands for no puzzle.
const MOST_PUZZLES: usize = 0xFF;
/// The device solves a puzzle again for each move, and one more empty cell takes two to three times
/// as long. `README.md` has the figures.
const MOST_EMPTY: usize = 10;

const _: () = {
    assert!(
        PUZZLES.len() <= MOST_PUZZLES,
        "puzzles.obf has more than the 255 puzzles that a saved game can tell apart"
    );
    let mut left = PUZZLES;
    while let [puzzle, rest @ ..] = left {
        let is_quick = puzzle.position().empty_squares().len() <= MOST_EMPTY;
        assert!(
            is_quick,
            "puzzles.obf has a puzzle with more than 10 empty cells, which the device would be slow to answer"
        );
        left = rest;
    }
};
