use const_reversi::*;

const BOARD: Board = Position::START.to_board();

const_assert_legal!(BOARD);
const_assert_legal!(BOARD, Square::D3);
const_assert_legal!(BOARD, "d3", b'B');
const_assert_illegal!(Position::START, Square::A1, b'B');

fn main() {}
