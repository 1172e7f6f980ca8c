use const_reversi::{Board, board};

const BOARD: Board = board! {
    [. . . . . . . .]
    [. . . . . . . .]
    [. . . . . . . .]
    [. . . W Q . . .]
    [. . . . . . . .]
    [. . . . . . . .]
    [. . . . . . . .]
    [. . . . . . . .]
};

fn main() {}
