use const_reversi::{Board, board};

const UNDERSCORES: Board = board! {
    "________" "________" "________" "___WB___" "___BW___" "________" "________" "________"
};

const DASHES: Board = board! {
    "--------" "--------" "--------" "---WB---" "---BW---" "--------" "--------" "--------"
};

fn main() {}
