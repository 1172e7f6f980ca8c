//! Constant assertions for `cargo check` to evaluate as a 16-bit or a big-endian target would.
#![no_std]

#[path = "../src/book.rs"]
pub mod book;
pub mod fixtures;

use const_reversi::{
    Board, Position, Square, SquareSet, assert_same, board, check_move, const_assert_same,
    is_legal_move, play_move, position,
};

/// Whether the grid and the bitboards give the same flips, moves and boards on all 64 cells.
const fn agrees(position: Position) -> bool {
    let (board, color) = (position.to_board(), position.turn() as u8);
    let mut index = 0;
    while let Some(square) = Square::from_index(index) {
        let flips = match check_move(&board, square.row(), square.col(), color) {
            Ok(flips) => flips,
            Err(_) => SquareSet::EMPTY,
        };
        let mut played = board;
        let turned = match play_move(&mut played, square.row(), square.col(), color) {
            Ok(turned) => turned,
            Err(_) => SquareSet::EMPTY,
        };
        let after = match position.play(square) {
            Ok(after) => after,
            Err(_) => position,
        };
        assert_same!(played, after.to_board());
        if flips.bits() != turned.bits()
            || flips.bits() != position.flips(square).bits()
            || flips.is_empty() == is_legal_move(&board, square.row(), square.col(), color)
            || flips.is_empty() == position.is_legal(square)
            || flips.is_empty() == position.legal_moves().contains(square)
        {
            return false;
        }
        index += 1;
    }
    true
}

const fn perft(position: Position, depth: u32) -> u32 {
    if depth == 0 {
        return 1;
    }
    let (mut moves, mut leaves) = (position.legal_moves(), 0);
    while let Some(square) = moves.first()
        && let Ok(after) = position.play(square)
    {
        leaves += perft(after, depth - 1);
        moves = moves.without(square);
    }
    leaves
}

const MIDDLE: Position =
    position!("d3c3b3b2f5a3a1c1 e3d2e6f6g7h8c5f3d6b4g5c6e7b6g3d7b7b8a7f7f8f4e2h2d8");
const DIAGRAM: Board = board!(
    "  a b c d e f g h
     1 . . . . . . . .
     2 . . . . . . . .
     3 . . . . . . . .
     4 . . . W B . . .
     5 . . . B W . . .
     6 . . . . . . . .
     7 . . . . . . . .
     8 . . . . . . . ."
);

const END: Position = match MIDDLE.replay("h6h4f2c7c4e1c8b1c2a8d1b5a6h7a5h5g6a4g8g2a2f1g1g4e8h1h3")
{
    Ok(end) => end,
    Err(_) => panic!("a move is illegal"),
};
const_assert_same!(END.final_score(), Some((44, 20)));

// Rows are gathered into words, and words are turned over: any of these could see byte order.
const_assert_same!(Position::START.to_board(), DIAGRAM);
const_assert_same!(
    position!("---------------------------OX------XO---------------------------X"),
    Position::START
);
const_assert_same!(
    position!("c4 e3 f6").canonical(),
    position!("f5 d6 c3").canonical()
);
const_assert_same!(Position::from_bytes(MIDDLE.to_bytes()).unwrap(), MIDDLE);
const_assert_same!(Position::from_obf(&MIDDLE.to_obf()), Some(MIDDLE));

const _: () = {
    assert!(perft(Position::START, 4) == 244);

    assert!(agrees(Position::START) && agrees(MIDDLE));
    assert!(Position::START.to_bytes()[3] == 0x10);

    let Err(error) = Position::parse("f5 d6\r\n“c3” a1") else {
        panic!("a1 is illegal")
    };
    assert!(error.line() == 2 && error.column() == 6);
};
