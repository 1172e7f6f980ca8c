use const_reversi::{Board, board};

const BOARD: Board = board! {
    [. . . . . . . .]
    [. . . . . . . .]
    [. . . . . . . .]
    [. . . W B . .]
    [. . . . B W . . .]
    [. . . . . . . .]
    [. . . . . . . .]
    [. . . . . . . .]
};

fn main() {}
