use const_reversi::{Board, board, const_assert_legal};

const BOARD: Board = board! {
    ".WW....."
    "W......."
    "W......."
    "W......."
    "W......."
    "W......."
    "W......."
    "W......."
};
const_assert_legal!(BOARD, 0, 0, b'B');

fn main() {}
