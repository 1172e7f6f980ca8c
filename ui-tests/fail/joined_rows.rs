use const_reversi::{Board, Entry, Position, board, entries, position};

const BOARD: Board = board!(
    ".......\
     ..WB.....\
     ........\
     ........\
     ........\
     ........\
     ........\
     ........"
);

const POSITION: Position = position!(concat!(
    "- - - - - - - - ",
    "- - - - - - - - ",
    "- - - - - - - - ",
    "- - - O X - - - - ",
    "- - X O - - - ",
    "- - - - - - - - ",
    "- - - - - - - - ",
    "- - - - - - - - ",
    "X",
));

static PACK: &[Entry] = &entries!(
    "Tiger,f5d6c3d3c4
     Box,--------\
     --------\
     --------\
     ---OX---\
     ---XO--\
     --------\
     --------\
     --------- X"
);

fn main() {}
