use const_reversi::*;

const BOARD: Board = Position::START.to_board();

const_assert_legal!(BOARD, 2, 3, b'B', "the first move");
const_assert_same!(BOARD, BOARD, "the start");
const_assert_best!(Position::START, Square::D3, "the first move");
const_assert_legal!(Position::START, Square::D3, "the first move");
const_assert_illegal!(BOARD, Square::A1, b'B', "corner");

fn main() {}
