use const_reversi::{Board, board, const_assert_illegal};

const BOARD: Board = board! {
    ".WWB...."
    "W......."
    "B......."
    "........"
    "........"
    "........"
    "........"
    "........"
};
const_assert_illegal!(BOARD, 0, 0, b'B');

fn main() {}
