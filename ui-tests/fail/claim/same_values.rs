use const_reversi::{Color, Position, Square, const_assert_same, position};

const_assert_same!(Square::A1, Square::H8);
const_assert_same!(Position::START.turn(), Color::White);
const_assert_same!(Position::START.legal_moves().len(), 5);
const_assert_same!(Position::START.final_score(), Some((2, 2)));
const_assert_same!(position!("e6f4e3f6g5d6e7f5c5").final_score(), Some((64, 1)));

fn main() {}
