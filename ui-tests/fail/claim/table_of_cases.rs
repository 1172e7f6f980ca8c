use const_reversi::*;

const START: Board = Position::START.to_board();
const CASES: &[(&str, Board, Square, Color)] =
    &[("above", START, Square::D3, Color::Black), ("beside", START, Square::C4, Color::White)];

const _: () = {
    let mut left = CASES;
    while let [(name, board, square, color), rest @ ..] = left {
        assert_legal!(*board, *square, *color, "{}", name);
        left = rest;
    }
};

const_assert_illegal!(Position::START, Square::D3, "{}", "the first move");
const_assert_same!(Position::START.is_legal(Square::D3), false, "{}", "my check");

fn main() {}
