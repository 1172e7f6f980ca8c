use const_reversi::*;

const BOARD: Board = Position::START.to_board();

const NO_SIDE: Position = position!(BOARD);
const BAD_CELL: Position = position!([[b'X'; 8]; 8], Color::Black);

fn main() {}
