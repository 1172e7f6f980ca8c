use const_reversi::*;

const BOARD: Board = Position::START.to_board();

const_assert_legal!(BOARD, Square::D4, "B");
const_assert_illegal!(BOARD, Square::D3, Color::Black);

fn main() {}
