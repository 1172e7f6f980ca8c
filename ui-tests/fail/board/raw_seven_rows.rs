use const_reversi::*;

const BOARD: Board = board! {[
    *b".WB.....",
    *b"........",
    *b"........",
    *b"........",
    *b"........",
    *b"........",
    *b"........"
]};

fn main() {}
