use const_reversi::{MoveError, Position, Square, SquareSet, check_move, const_assert_same};

const_assert_same!(Position::START.pass(), Ok(Position::START));
const_assert_same!(Position::START.play(Square::D4), Err(MoveError::NoFlips));
const_assert_same!(check_move(&Position::START.to_board(), 0, 0, b'B'), Ok(SquareSet::EMPTY));
const_assert_same!(check_move(&[[0; 8]; 8], 0, 0, b'B'), Err(MoveError::BadCell(Square::B1)));

fn main() {}
