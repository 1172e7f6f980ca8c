use const_reversi::{Position, Square, SquareSet, const_assert_same};

const_assert_same!(Position::START.legal_moves(), SquareSet::of(&[Square::D3, Square::A1]));
const_assert_same!(SquareSet::EMPTY, SquareSet::ALL);

fn main() {}
