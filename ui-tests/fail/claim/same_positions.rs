use const_reversi::{Position, Square, const_assert_same, position};

const_assert_same!(position!("f5 d6"), position!("f5 f6"));
const_assert_same!(Position::START.play(Square::F5), Ok(Position::START));
const_assert_same!(position!("d3c3b3b2f5a3a1c1"), position!("d3c3b3b2f5a3a1c1 pass"));

fn main() {}
