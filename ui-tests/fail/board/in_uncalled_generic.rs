use const_reversi::{Board, board};

pub fn never_called<T>() -> Board {
    board! {
        [. W B . . . .]
        [. . . . . . . .]
        [. . . . . . . .]
        [. . . . . . . .]
        [. . . . . . . .]
        [. . . . . . . .]
        [. . . . . . . .]
        [. . . . . . . .]
    }
}

fn main() {}
