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

        let of_end = error(|| assert_moves!(position, "game over"));
        let replies = SquareSet::from_bits(reference::moves(&board, turn.opponent() as u8));
        let who_can = match kind {
            0 => format!("{turn} can play {moves}"),
            _ => format!("{} can play {replies}", turn.opponent()),
        };
        assert_eq!(of_end.is_empty(), kind == 2);
        assert!(
            kind == 2 || of_end[0].ends_with(&who_can) && of_end.len() == 10,
            "{of_end:#?}"
        );
        for (text, lines) in [("pass", of_pass), ("game over", of_end)] {
            assert_eq!(error(|| assert_moves!(board, turn, text)), lines);
        }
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

/// The errors of `$assert!` with these arguments and then `$set`, in each way to write that.
macro_rules! with_each_list {
    ($set:expr, $assert:ident!($($argument:expr),+)) => {{
        let list: Vec<Square> = $set.into_iter().collect();
        let names: Vec<_> = list.iter().map(|square| square.name()).collect();
        let (pasted, quoted) = (format!("{list:?}"), format!("{names:#?}"));
        let mut errors = vec![
            error(|| $assert!($($argument,)+ $set)),
            error(|| $assert!($($argument,)+ list.as_slice())),
            error(|| $assert!($($argument,)+ pasted.as_str())),
            error(|| $assert!($($argument,)+ &quoted.as_str())),
        ];
        if let [first, second] = list[..] {
            errors.push(error(|| $assert!($($argument,)+ [second, first])));
            errors.push(error(|| $assert!($($argument,)+ &[first, second])));
        }
        errors
    }};
}

/// The errors of `$assert!` for each spelling of `$turn`, which stands after these arguments, and each list of `$set`.
macro_rules! with_each_spelling {
    ($turn:expr, $set:expr, $assert:ident!($($argument:expr),+)) => {{
        let letter = char::from($turn as u8);
        let text = letter.to_string();
        [
            with_each_list!($set, $assert!($($argument,)+ $turn)),
            with_each_list!($set, $assert!($($argument,)+ $turn as u8)),
            with_each_list!($set, $assert!($($argument,)+ letter)),
            with_each_list!($set, $assert!($($argument,)+ text.as_str())),
        ]
        .concat()
    }};
}

#[test]
fn every_form_holds_or_fails_as_the_reference_says_and_with_the_same_words() {
    let (mut random, mut arrays, mut held) = (Random::new(54), 0, 0);
    for (position, wrong) in seeded().step_by(3) {
        let (board, turn) = (position.to_board(), position.turn());
        let moves = SquareSet::from_bits(reference::moves(&board, turn as u8));
        let square = random.square(moves).unwrap_or(wrong);
        let (row, col) = (square.row(), square.col());
        let flips = SquareSet::from_bits(reference::flips(&board, row, col, turn as u8));
        for slip in [SquareSet::EMPTY, wrong.into()] {
            let of_moves = [
                with_each_list!(moves ^ slip, assert_moves!(position)),
                with_each_spelling!(turn, moves ^ slip, assert_moves!(board)),
            ];
            let of_flips = [
                with_each_list!(flips ^ slip, assert_flips!(position, square)),
                with_each_spelling!(turn, flips ^ slip, assert_flips!(board, square)),
                with_each_spelling!(turn, flips ^ slip, assert_flips!(board, row, col)),
            ];
            for (errors, is_true) in [
                (of_moves.concat(), slip.is_empty()),
                (of_flips.concat(), slip.is_empty() && !flips.is_empty()),
            ] {
                assert_eq!(errors[0].is_empty(), is_true, "{position}");
                assert!(errors.iter().all(|it| *it == errors[0]), "{errors:#?}");
                held += usize::from(is_true);
            }
            arrays += [moves, flips]
                .iter()
                .filter(|&&set| (set ^ slip).len() == 2)
                .count();
        }
    }
    assert!(arrays > 20 && held > 100, "{arrays} {held}");
}

/// Each board is a true claim's, but for one foreign byte far from the move.
#[test]
fn no_claim_holds_on_a_board_with_a_foreign_byte() {
    let [mut start, mut over] = [Position::START, OVER].map(Position::to_board);
    (start[7][7], over[7][7]) = (b'-', b'-');
    for lines in [
        error(|| assert_moves!(start, b'B', "d3 c4 f5 e6")),
        error(|| assert_moves!(over, b'B', "game over")),
        error(|| assert_flips!(start, Square::F5, b'B', "e5")),
        error(|| assert_flips!(start, 4, 5, b'B', "e5")),
    ] {
        assert!(
            lines[0].starts_with("h8 (row 7, col 7) holds"),
            "{lines:#?}"
        );
    }
}

#[test]
fn the_end_of_the_game_is_two_words_and_nothing_else() {
    for text in ["game over", "Game Over", " GAME\tOVER\n", "[\"game over\"]"] {
        assert_moves!(OVER, text);
    }
    for text in [
        "game",
        "over",
        "gameover",
        "game overs",
        "game over d3",
        "game over pass",
    ] {
        let lines = error(|| assert_moves!(OVER, text));
        assert!(lines[0].contains("is not a square"), "{text}");
    }
}

#[test]
fn no_move_flips_a_pass_or_the_end_of_the_game() {
    for (position, text, word) in [(MUST_PASS, "pass", "`pass`"), (OVER, "game over", "`game`")] {
        let lines = error(|| assert_flips!(position, Square::H8, text));
        assert!(lines[0].starts_with(word), "{lines:#?}");
    }
}

#[test]
fn a_pass_is_spelt_as_in_a_transcript_and_is_not_the_end_of_the_game() {
    for pass in ["pass", "PASS", "pa", "Ps", "--", " pass\n", "['pass']"] {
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
    for word in [
        "e9", "i1", "e", "d3c4", "e66", "pass", "-", "#", "е6", "(e6)", "{e6}",
    ] {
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
