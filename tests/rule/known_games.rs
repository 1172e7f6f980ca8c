//! Games with known results, and perft.

use crate::common::{assert_refused, board_of, set};
use const_reversi::{Color, MoveError, Position, Square, position};
use static_assertions::{const_assert, const_assert_eq};

/// Black has no move here.
const P: &str = "d3c3b3b2f5a3a1c1";

fn parse(text: &str) -> Position {
    text.parse().unwrap()
}

fn start_cells(black: &str, white: &str, empty: &str) -> String {
    let (edge, middle) = (empty.repeat(27), empty.repeat(6));
    format!("{edge}{white}{black}{middle}{black}{white}{edge}")
}

#[test]
fn the_start() {
    assert_eq!(Position::START.to_board(), board_of("e4 d5", "d4 e5"));
    assert_eq!(Position::START.turn(), Color::Black);
    assert_eq!(Position::START.legal_moves(), set("d3 c4 f5 e6"));
    for (black, white, empty) in [("X", "O", "-"), ("*", "O", "-"), ("B", "W", ".")] {
        assert_eq!(
            parse(&format!("{} {black}", start_cells(black, white, empty))),
            Position::START
        );
    }
}

#[test]
fn the_side_to_move_does_not_recolour_the_discs() {
    let position = parse(&format!("{} O", start_cells("X", "O", "-")));
    assert!(position.discs(Color::White).contains(Square::D4));
    assert_eq!(position.legal_moves(), set("e3 f4 c5 d6"));
}

#[test]
fn a_due_pass_is_not_made_for_anyone() {
    const STUCK: Position = position!(P);
    const_assert!(STUCK.legal_moves().is_empty() && !STUCK.is_over());
    assert_eq!(parse(P), STUCK);
    assert_eq!((STUCK.turn(), STUCK.final_score()), (Color::Black, None));
    assert_eq!(STUCK.play(Square::E3), Err(MoveError::NoFlips));
}

#[test]
fn a_pass_may_be_written_or_left_out() {
    let after = parse(&format!("{P}e3"));
    assert_eq!(
        [Color::Black, Color::White].map(|color| after.discs(color).len()),
        [6, 7]
    );
    for pass in ["pa", "PA", "ps", "pass", "Pass", "--"] {
        for gap in ["", " "] {
            let passed = parse(&format!("{P}{gap}{pass}"));
            assert_eq!(
                (passed.turn(), passed.legal_moves()),
                (Color::White, set("e3 f6"))
            );
            assert_eq!(parse(P).pass(), Ok(passed));
            assert_eq!(parse(&format!("{P}{gap}{pass}{gap}e3")), after);
        }
    }
}

#[test]
fn a_pass_that_is_not_due() {
    assert_eq!(Position::START.pass(), Err(MoveError::MustPlay));
    assert_refused(
        Position::parse("f5pa"),
        (1, 3),
        &["move 2, `pa`", "White", "has a move"],
    );
}

#[test]
fn numbered_moves() {
    assert_eq!(parse("1. F5 f4 2. F3 g4"), parse("f5f4f3g4"));
}

#[test]
fn a_wipeout_scores_64_to_0() {
    let over = parse("e6f4e3f6g5d6e7f5c5");
    assert_eq!(
        [Color::Black, Color::White].map(|color| over.discs(color).len()),
        [13, 0]
    );
    assert_eq!((over.is_over(), over.final_score()), (true, Some((64, 0))));
    assert_eq!(over.pass(), Err(MoveError::GameOver));
}

#[test]
fn empty_cells_go_to_the_winner_or_are_split() {
    for (black, white, score) in [
        ("a1 c1", "h8", (63, 1)),
        ("a1", "f8 h8", (1, 63)),
        ("a1", "h8", (32, 32)),
        ("", "", (32, 32)),
    ] {
        for turn in [Color::Black, Color::White] {
            let position = Position::from_board(&board_of(black, white), turn).unwrap();
            assert_eq!(position.final_score(), Some(score));
        }
    }
}

/// A pass is a ply, and a finished game is one leaf.
const fn perft(position: Position, depth: usize) -> u64 {
    if depth == 0 {
        return 1;
    }
    let mut moves = position.legal_moves();
    if moves.is_empty() {
        return match position.pass() {
            Ok(passed) => perft(passed, depth - 1),
            Err(_) => 1,
        };
    }
    let mut leaves = 0;
    while let Some(square) = moves.first() {
        let Ok(after) = position.play(square) else {
            panic!("a legal move was refused")
        };
        leaves += perft(after, depth - 1);
        moves = moves.without(square);
    }
    leaves
}

/// Aart Bik's published figures, from depth 1.
const LEAVES: [u64; 9] = [4, 12, 56, 244, 1396, 8200, 55_092, 390_216, 3_005_288];

const_assert_eq!(perft(Position::START, 5), LEAVES[4]);

#[test]
fn perft_to_depth_9() {
    for (depth, leaves) in (1..).zip(LEAVES) {
        assert_eq!(perft(Position::START, depth), leaves, "depth {depth}");
    }
}
