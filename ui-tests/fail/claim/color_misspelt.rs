use const_reversi::*;

const BOARD: Board = Position::START.to_board();

const_assert_legal!(BOARD, 2, 3, "b");
const_assert_illegal!(BOARD, Square::A1, "Blue");
const POSITION: Position = position!(BOARD, 'X');

fn main() {}
