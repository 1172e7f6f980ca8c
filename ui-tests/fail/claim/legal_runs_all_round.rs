use const_reversi::{Board, board, const_assert_legal};

const BOARD: Board = board! {
    "B..B..B."
    ".B.B.B.."
    "..BBB..."
    "BBB.BBB."
    "..BBB..."
    ".B.B.B.."
    "B..B..B."
    "........"
};
const_assert_legal!(BOARD, 3, 3, b'W');

fn main() {}
