use const_reversi::{Position, const_assert_same, game, position};

const_assert_same!(game!("f5 d6 c3 d3 c4"), game!("f5 d6 c4 d3 c3"));
const_assert_same!(game!("f5 d6"), game!("f5 d6 c3"));
const_assert_same!(game!("f5"), const_reversi::Game::new(position!("f5")));
const_assert_same!(game!("f5").after(2), Some(game!("f5")));
const_assert_same!(Position::from_bytes([0; 17]), Some(Position::START));

fn main() {}
