use const_reversi::{Board, board};

const _: Board = board! {
    [. . . . . . . . #]
    [. . . . . . . .]
};

fn main() {}
