//! `const_assert_same!` on each type, and on numbers that have no type of their own.

use const_reversi::*;

const PUZZLE: Entry = entries!("-XXXXXOXOXXXXXXXOXXXXXXOOXOXXXOO-XXXXXOOXXXXXXX-OOOXOX-XXXXXXXX- O; A1:+2; # Corner")[0];
const SOLUTION: Solution = PUZZLE.position().solve().unwrap();

const_assert_same!(2 + 2, 4);
const_assert_same!(PUZZLE.line(), 1);
const_assert_same!(PUZZLE.position().is_over(), false);
const_assert_same!(SOLUTION.score(), 2);
const_assert_same!(Color::Black as u8, b'B');
const_assert_same!(SquareSet::ALL.bits(), u64::MAX);
const_assert_same!(PUZZLE.name(), "Corner");
const_assert_same!(PUZZLE.score(), Some(2));
const_assert_same!(PUZZLE.best().first(), Some(Square::A1));
const_assert_same!(PUZZLE.position().disc_at(Square::A1), None);
const_assert_same!(Symmetry::Rotate90.inverse(), Symmetry::Rotate270);
const_assert_same!(Position::START.symmetry_to(Position::START), Some(Symmetry::Identity));
const_assert_same!(SOLUTION, SOLUTION);
const_assert_same!(PUZZLE.position().solve(), Some(SOLUTION));
const_assert_same!(game!("f5 d6").transform(Symmetry::Rotate180), game!("c4 e3"));
const_assert_same!(game!("f5 d6").after(1), Some(game!("f5")));
const_assert_same!(Position::from_bytes(Position::START.to_bytes()), Some(Position::START));
const_assert_same!(Position::from_bytes([0; 17]), None);

fn main() {}
