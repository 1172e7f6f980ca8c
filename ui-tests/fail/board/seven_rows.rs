use const_reversi::{Board, board};

const BOARD: Board = board! {
    [. . . . . . . .]
    [. . . . . . . .]
    [. . . . . . . .]
    [. . . . . . . .]
    [. . . . . . . .]
    [. . . . . . . .]
    [. . B . . . . .]
};

fn main() {}
