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

const LOST_CELL: Board = board!(concat!(
    "........", "...WB..", "........", "........", "........", "........", "........", "........"
));

const SIDE_FIRST: Position = position!(concat!(
    "W", "........", "........", "........", "...WB...", "...BW...", "........", "........", ".......B"
));

macro_rules! blank {
    () => {
        "........"
    };
}
const FROM_A_MACRO: Board =
    board!(concat!(blank!(), blank!(), blank!(), "..BW...", "..WBB....", blank!(), blank!(), blank!()));

fn main() {}
