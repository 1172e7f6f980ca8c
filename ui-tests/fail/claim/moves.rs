use const_reversi::{Position, const_assert_moves, position};

const MUST_PASS: Position = position!("d3c3b3b2f5a3a1c1");
const OVER: Position = position!("e6f4e3f6g5d6e7f5c5");

const_assert_moves!(Position::START, "d3 c4 f5 f6");
const_assert_moves!(Position::START, "d3 c4 f5 e9");
const_assert_moves!(Position::START, "pass", "{}", "lesson 3");
const_assert_moves!(MUST_PASS, "e3");
const_assert_moves!(OVER, "pass");
const_assert_moves!(Position::START, "game over");
const_assert_moves!(MUST_PASS, "game over");
const_assert_moves!(Position::START, "d3", "c4", "f5", "e6");

fn main() {}
