//! The mistakes whose errors the README shows.

use const_reversi::{Board, board, const_assert_legal, const_assert_solved, entries, is_legal_move};
use static_assertions::const_assert;

const CORNER: Board = board! {
    [. W B . . . . .]
    [. . . . . . . .]
    [. . . . . . . .]
    [. . . . . . . .]
    [. . . . . . . .]
    [. . . . . . . .]
    [. . . . . . . .]
    [. . . . . . . .]
};
const_assert!(is_legal_move(&CORNER, 0, 0, b'W'));
const_assert_legal!(CORNER, 0, 0, b'W');

const SHORT: Board = board! {
    [. W B . . . .]
    [. . . . . . . .]
    [. . . . . . . .]
    [. . . . . . . .]
    [. . . . . . . .]
    [. . . . . . . .]
    [. . . . . . . .]
    [. . . . . . . .]
};

const_assert_solved!(entries!(
    "O-XXOOOOXXXXOOXXOXOOXOXXOXOOOXOXOXXXOXOXOOOXOOXXO-OXOOXX-OOOOO-- O; B1:+4; # Two ways"
));

fn main() {}
