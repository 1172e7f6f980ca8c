//! `assert_moves!` and `assert_flips!` at run time, against the reference.

use crate::common::{random::Random, reference};
use const_reversi::{Position, Square, SquareSet, assert_flips, assert_moves, position};
use std::panic::{UnwindSafe, catch_unwind};

const MUST_PASS: Position = position!("d3c3b3b2f5a3a1c1");
const OVER: Position = position!("e6f4e3f6g5d6e7f5c5");

/// The lines of the error of `assertion`, which has none where it holds.
fn error(assertion: impl FnOnce() + UnwindSafe) -> Vec<String> {
    let message = catch_unwind(assertion)
        .err()
        .map(|it| *it.downcast::<String>().unwrap());
    message
        .unwrap_or_default()
        .lines()
        .map(String::from)
        .collect()
}

fn seeded() -> impl Iterator<Item = (Position, Square)> {
    let mut random = Random::new(49);
    (0..200).map(move |index| (random.position(index % 40), random.pick(&Square::ALL)))
}

#[test]
fn only_the_true_moves_hold() {
    let mut kinds = [0; 3];
    for (position, wrong) in seeded() {
        let (board, turn) = (position.to_board(), position.turn());
        let moves = SquareSet::from_bits(reference::moves(&board, turn as u8));
        let has_reply = reference::moves(&board, turn.opponent() as u8) != 0;
        let (kind, truth) = match (moves.is_empty(), has_reply) {
            (false, _) => (0, format!("{turn} can play {moves},")),
            (true, true) => (1, format!("{turn} has no legal move, and must pass,")),
            (true, false) => (2, "the game is over,".to_owned()),
        };
        kinds[kind] += 1;
        assert_moves!(position, moves);
        assert_moves!(position, moves.to_string().as_str());

        let claim = moves ^ wrong.into();
        let lines = error(|| assert_moves!(position, claim));
        assert_eq!(
            lines,
            error(|| assert_moves!(position, claim.to_string().as_str()))
        );
        assert!(
            lines[0].starts_with(&truth) && lines[0].ends_with(&claim.to_string()),
            "{lines:#?}"
        );
        let verdict = if moves.contains(wrong) {
            "is legal"
        } else {
            "is illegal"
        };
        assert!(
            lines[1].starts_with(&format!("{turn} at {wrong} ")) && lines[1].contains(verdict),
            "{lines:#?}"
        );

        let of_pass = error(|| assert_moves!(position, "pass"));
        assert!(
            if kind == 1 {
                of_pass.is_empty()
            } else {
                of_pass[0].starts_with(&truth)
            },
            "{of_pass:#?}"
        );
    }
    assert!(!kinds.contains(&0), "{kinds:?}");
}

#[test]
fn only_the_true_flips_of_a_legal_move_hold() {
    let (mut random, mut legal) = (Random::new(1), 0);
    for (position, wrong) in seeded() {
        let square = random.square(position.empty_squares()).unwrap_or(wrong);
        let (board, turn) = (position.to_board(), position.turn());
        let flips = SquareSet::from_bits(reference::flips(
            &board,
            square.row(),
            square.col(),
            turn as u8,
        ));
        let claim = flips ^ wrong.into();
        let lines = error(|| assert_flips!(position, square, claim));
        assert_eq!(
            lines,
            error(|| assert_flips!(position, square, claim.to_string().as_str()))
        );
        if flips.is_empty() {
            assert!(lines[0].contains("is illegal"), "{lines:#?}");
            assert_eq!(lines, error(|| assert_flips!(position, square, "")));
            continue;
        }
        legal += 1;
        assert_flips!(position, square, flips);
        assert_flips!(position, square, flips.to_string().as_str());
        assert!(
            lines[0].starts_with(&format!("{turn} at {square} flips {flips},")),
            "{lines:#?}"
        );
        let verdict = if flips.contains(wrong) {
            "is flipped"
        } else {
            "is not flipped"
        };
        assert!(
            lines[1].starts_with(wrong.name()) && lines[1].ends_with(verdict),
            "{lines:#?}"
        );
    }
    assert!((50..150).contains(&legal), "{legal}");
}

#[test]
fn a_pass_is_spelt_as_in_a_transcript_and_is_not_the_end_of_the_game() {
    for pass in ["pass", "PASS", "pa", "Ps", "--", " pass\n"] {
        assert_moves!(MUST_PASS, pass);
        assert_eq!(
            error(|| assert_moves!(OVER, pass))[0],
            "the game is over, so White may not pass"
        );
    }
    assert_moves!(MUST_PASS, "");
    assert_moves!(OVER, SquareSet::EMPTY);
}

#[test]
fn a_mistyped_square_is_never_a_smaller_set() {
    for word in ["e9", "i1", "e", "d3c4", "e66", "pass", "-", "#", "е6"] {
        let is_its =
            |lines: Vec<String>| lines[0].starts_with(&format!("case: `{word}` is not a square"));
        let (moves, flips) = (format!("d3 c4 f5 e6 {word}"), format!("{word},e5"));
        assert!(
            is_its(error(|| assert_moves!(
                Position::START,
                moves.as_str(),
                "{}",
                "case"
            ))),
            "{word}"
        );
        assert!(
            is_its(error(|| assert_flips!(
                Position::START,
                Square::F5,
                flips.as_str(),
                "{}",
                "case"
            ))),
            "{word}"
        );
    }
    for text in ["passed", "pass pass", "pa e3", "---"] {
        assert!(
            error(|| assert_moves!(MUST_PASS, text))[0].contains("is not a square"),
            "{text}"
        );
    }
}

#[test]
fn the_longest_claim_leaves_the_error_whole() {
    let position =
        position!("........ .WWWWWW. .WBBBBW. .WB..BW. .WB..BW. .WBBBBW. .WWWWWW. ........ B");
    let claim = !SquareSet::EMPTY;
    let (plain, name) = (error(|| assert_moves!(position, claim)), "\x1B".repeat(200));
    assert_eq!(
        error(|| assert_moves!(position, claim, "{}", &name))[1..],
        plain[1..]
    );
}
