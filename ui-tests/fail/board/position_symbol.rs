use const_reversi::{Board, board};

const BOARD: Board = board! {
    "........"
    "........"
    "........"
    "...OX..."
    "........"
    "........"
    "........"
    "........"
};

fn main() {}
