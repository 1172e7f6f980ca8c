use const_reversi::{Board, Position, Square, const_assert_flips, const_assert_moves};

const START: Board = Position::START.to_board();

const_assert_moves!(START, b'W', [Square::D3, Square::C4, Square::F5, Square::E6]);
const_assert_moves!(START, b'B', "[D3, C4, F5, E9]", "{}", "the start");
const_assert_moves!(START, b'X', "");
const_assert_moves!([[0; 8]; 8], b'B', "game over", "{}", "zeroed");
const_assert_flips!(START, Square::F5, b'B', "e5 d5");
const_assert_flips!(START, 5, 4, b'W', "");
const_assert_flips!(START, 4, 8, b'B', "");

fn main() {}
