use const_reversi::*;

const START: Board = Position::START.to_board();
const CASES: &[(Board, Square, Color)] = &[(START, Square::D3, Color::Black), (START, Square::C4, Color::White)];

const _: () = {
    let mut left = CASES;
    while let [(board, square, color), rest @ ..] = left {
        assert_legal!(*board, *square, *color);
        left = rest;
    }
};

fn main() {}
