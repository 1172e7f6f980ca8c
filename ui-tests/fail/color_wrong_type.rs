use const_reversi::*;

const BOARD: Board = Position::START.to_board();

const_assert_legal!(BOARD, 2, 3, true);
const_assert_illegal!(BOARD, Square::A1, b"B");
const POSITION: Position = position!(BOARD, Some(Color::Black));

fn main() {}
