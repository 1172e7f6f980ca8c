//! Games as they are published: lists of moves and GGF. `pgn.rs` has more on PGN.

use crate::common::{CELLS, assert_refused, notations, random::Random, reads, refused};
use const_reversi::{Position, parse_board, position, positions};

const F5_D6: Position = position!("f5 d6");
/// Black has no move here.
const STUCK: Position = position!("d3c3b3b2f5a3a1c1");

fn ggf(moves: &str) -> String {
    format!(
        "(;GM[Othello]BO[8 {} *]\n{moves};)",
        CELLS.replace('X', "*")
    )
}

#[test]
fn hyphens_lists_and_results() {
    for text in [
        "f5 - d6",
        "f5-\nd6",
        "f5–d6",
        "- f5\n- d6",
        "1. f5 - 2. d6",
        "[\"f5\",\"d6\"]",
        "[\n 'f5',\n 'd6'\n]\n",
        "f5 d6 33-31",
        "f5d6 1-0 # resigned",
        "f5 d6\n1/2-1/2\n",
        "f5 d6 *",
        "f5 {a\nb} d6",
    ] {
        assert_eq!(Position::parse(text), Ok(F5_D6), "{text}");
    }
    for pass in ["-pass-", "----", "---", " - -- - "] {
        let text = format!("d3-c3-b3-b2-f5-a3-a1-c1{pass}e3");
        assert_eq!(Position::parse(&text), STUCK.replay("e3"), "{text}");
    }
    assert_eq!(
        position!("e6f4e3f6g5d6e7f5c5 64-0").final_score(),
        Some((64, 0))
    );
    refused("f5 d6- -x", (1, 6), &["move 3, `-`"]);
    refused("f5 1-0 d6", (1, 4), &["`1-0`"]);
    refused("[f5 d6", (1, 1), &["`[` is never closed"]);
    refused("f5 d6]", (1, 6), &["`]`"]);
    refused("[f5] d6", (1, 4), &["`]`"]);
    refused("f5 {d6", (1, 4), &["`{` is never closed"]);
}

#[test]
fn random_games_in_pgn_and_ggf() {
    let mut random = Random::new(12);
    for _ in 0..200 {
        let game = random.game();
        let (last, square) = game[game.len() - 1];
        let from = random.below(game.len());
        for text in [
            notations::pgn(&game),
            notations::ggf(&game),
            notations::ggf(&game[from..]),
        ] {
            for text in [
                text.replace('\n', "\r\n"),
                text.replace('\n', "\r\r"),
                text.to_lowercase(),
            ] {
                assert_eq!(
                    Position::parse(&text).ok(),
                    last.play(square.unwrap()).ok(),
                    "{text}"
                );
            }
        }
    }
}

#[test]
fn ggf_games() {
    let start = CELLS.replace('X', "*");
    let rows: Vec<_> = (0..8).map(|row| &start[row * 8..][..8]).collect();
    for text in [
        format!("1 (;GM[Othello]KB[B3/2.00]BO[8 {start} *]B[F5//0.1]W[d6/-1.50];)"),
        format!(
            "(; GM[Reversi]\n PB[# (;B[c3 ;)] XXBOW[c3] RE[+64]\nBO[8\n{}\n*] B[ f5 ] W[D6]\n;)\n",
            rows.join("\n")
        ),
    ] {
        assert_eq!(Position::parse(&text), Ok(F5_D6), "{text}");
    }
    let stuck = "B[d3]W[c3]B[b3]W[b2]B[f5]W[a3]B[a1]W[c1]";
    for pass in ["B[PA]", "B[pass/0/1]"] {
        assert_eq!(
            Position::parse(&ggf(&format!("{stuck}{pass}"))).ok(),
            STUCK.pass().ok()
        );
    }
    refused(
        &ggf(&format!("{stuck}W[e3]")),
        (2, 41),
        &["move 9, `W[e3]`, is out of turn: Black"],
    );
    refused(
        &ggf(&format!("{stuck}B[e3]")),
        (2, 43),
        &["move 9, `e3`, is illegal for Black"],
    );
    refused(
        &ggf("B[f5]W[PA]"),
        (2, 8),
        &["move 2, `PA`", "may not pass"],
    );
    refused(&ggf("B[f55]"), (2, 3), &["move 1, `f55`, is not a square"]);
    refused(&ggf("B[]"), (2, 3), &["move 1"]);
    refused(&ggf("B[f5] [d6]"), (2, 7), &["is not GGF"]);
    for moves in ["B[f5", "B[f5//0.1 W[d6]", "b[f5/1/w[d6]", "B[PA/[]"] {
        refused(&ggf(moves), (2, 2), &["`[` is never closed"]);
    }
    refused(&ggf("").replace(";)", "B[f5]"), (2, 6), &["`;)`"]);
    refused(&(ggf("") + "\n" + &ggf("")), (3, 1), &["`positions!`"]);
    refused(
        &ggf("").replace("Othello", "Othello2"),
        (1, 3),
        &["another game"],
    );
    for (from, to) in [
        ("[8", "[10"),
        ("[8 -", "[8 "),
        ("[8 -", "[8 --"),
        ("[8 -", "[8 - "),
        (" *]", "]"),
        (" *]", " **]"),
        ("O*", "OX"),
    ] {
        refused(&ggf("").replace(from, to), (1, 14), &["`BO[8 cells side]`"]);
    }
    refused(&ggf(&format!("BO[8 {start} *]")), (2, 1), &["one `BO"]);
    refused("(;GM[Othello]B[f5];)", (1, 14), &["before its moves"]);
    refused("(;GM[Othello];)", (1, 14), &["one `BO"]);
}

#[test]
fn many_games_are_a_pack() {
    let pgn = positions!(
        "Club games
         [Event \"No moves\"]

         [Event \"?\"]
         [Site \"?\"]
         1. f5 { not a game: [Event \"?\"]
         } d6 # {
         [Site \"?\"]
         1. d3 *"
    );
    assert_eq!(pgn, [Position::START, F5_D6, position!("d3")]);
    let ggf = positions!(
        "2 (;PB[;)]BO[8 ---------------------------O*------*O--------------------------- *]
         B[f5]W[d6];)(;BO[8 ---------------------------O*------*O--------------------------- *];)
         # The end"
    );
    assert_eq!(ggf, [F5_D6, Position::START]);
}

#[test]
fn a_comment_that_may_have_ended() {
    for end in ['\u{2028}', '\u{2029}', '\u{85}', '\x0B', '\x0C'] {
        let words = [&*format!("`\\u{{{:02X}}}`", end as u32), "plain line end"];
        for length in 0..20 {
            let note = "n".repeat(length);
            refused(
                &format!("f5 # {note}{end} d6 c3 d3 c4"),
                (1, 6 + length),
                &words,
            );
        }
        refused(&format!("% note{end}f5\nf5"), (1, 7), &words);
        assert_eq!(
            Position::parse(&format!("f5 # a{end} # b{end} \nd6")),
            Ok(position!("f5 d6"))
        );
    }
    refused("f5\u{2028}d6", (1, 3), &["plain line end"]);
}

#[test]
fn every_space_and_a_backtick_only_separate() {
    let spaces = ('\u{80}'..='\u{3000}').filter(|it| it.is_whitespace());
    let line_ends = ['\u{85}', '\u{2028}', '\u{2029}'];
    for gap in spaces.filter(|it| !line_ends.contains(it)).chain(['`']) {
        reads(&format!("{gap}f5{gap}d6{gap}"), position!("f5d6"));
    }
    reads("```text\nf5\n```", position!("f5"));
}

#[test]
fn squares_as_numbers_are_refused_by_name() {
    for text in ["37,43,18,19,26", "37 43 18", "[37, 43, 18]"] {
        let error = Position::parse(text).unwrap_err().to_string();
        assert!(error.contains("squares are written as `f5`"), "{error}");
    }
}

#[test]
fn fen_and_sgf_by_name() {
    for fen in [
        "8/8/8/3pP3/3Pp3/8/8/8 b - - 0 1",
        "position fen 8/8/8/3Pp3/3pP3/8/8/8[PPpp] w",
        "pppppppp/pppppppp/pppppppp/pppppppp/PPPPPPPP/PPPPPPPP/PPPPPPPP/PPPPPPPP w",
    ] {
        refused(fen, (1, 1), &["is FEN"]);
        refused(&format!("{fen}\nf5"), (1, 1), &["is FEN"]);
        assert_refused(parse_board(fen), (1, 1), &["is FEN"]);
    }
    refused("[Event \"?\"]\n[fen \"8/8\"]\n1. f5", (2, 1), &["is FEN"]);
    refused("[Event \"?\"] [FEN \"8/8\"]\n1. f5", (1, 13), &["is FEN"]);
    for sgf in [
        "(;GM[2]FF[4];B[fe])",
        "(;FF[4]GM[2])",
        "(;SZ[8])",
        "(;B[fe];W[df])",
    ] {
        let error = Position::parse(sgf).unwrap_err().to_string();
        assert!(error.contains("is SGF"), "{sgf}: {error}");
    }
}
