//! What a position's text adds to a board's: more symbols, the side to move, and moves.

use crate::common::{CELLS, assert_refused, board_of, layouts, random::Random, refused, rows};
use const_reversi::{Color, Position, Square, parse_board};

fn played(squares: &[Square]) -> Position {
    squares.iter().fold(Position::START, |position, &square| {
        position.play(square).unwrap()
    })
}

fn diagram(gap: &str) -> String {
    rows(gap).trim_end().to_owned()
}

#[test]
fn every_set_of_symbols_in_every_layout() {
    let mut random = Random::new(5);
    for board in (0..20)
        .map(|_| random.board())
        .chain([Position::START.to_board(), board_of("", "")])
    {
        for symbols in [b"XO-", b"xo-", b"*O-", b"XO.", b"BW-"] {
            let written = board.map(|row| {
                row.map(|cell| symbols[b"BW.".iter().position(|&c| c == cell).unwrap()])
            });
            for (name, text) in layouts::all(&written) {
                let position = Position::parse(&format!("{text}\nO"));
                assert_eq!(
                    position.ok(),
                    Position::from_board(&board, Color::White).ok(),
                    "{name}: {position:?}\n{text}"
                );
            }
        }
    }
}

#[test]
fn a_line_of_eight_dashes_is_a_border_only_where_no_row_needs_it() {
    let bordered = format!("--------\n{}\n--------\n", diagram(""));
    assert_eq!(parse_board(&bordered), Ok(Position::START.to_board()));
    assert_eq!(
        Position::parse(&format!("{bordered}B")),
        Ok(Position::START)
    );
    refused(
        &format!("{}B", bordered.replace('.', "-")),
        (9, 1),
        &["9th row", "counts as a row"],
    );
    refused(
        &format!("--------\n{}X", "XXXXOOOO\n".repeat(8)),
        (9, 1),
        &["9th row", "counts as a row"],
    );
    refused(
        &format!("-------\n---------\n{}X", "--------\n".repeat(6)),
        (1, 1),
        &["has 7 cells"],
    );
}

#[test]
fn a_star_beside_b_or_x_is_a_hint() {
    let hinted = format!("{}*{} X", &CELLS[..19], &CELLS[20..]);
    for text in [hinted.replace('X', "B"), hinted.to_lowercase(), hinted] {
        refused(&text, (1, 20), &["d3 (row 2, col 3) is `*`", "hint"]);
    }
    refused(&format!("X{}* O", "-".repeat(62)), (1, 64), &["h8", "hint"]);
}

#[test]
fn every_way_to_give_the_side() {
    let sides = [
        (Color::Black, ["B", "X", "x", "*", "Black", "BLACK"]),
        (Color::White, ["W", "w", "O", "o", "White", "white"]),
    ];
    for (turn, names) in sides {
        let expected = Position::from_board(&Position::START.to_board(), turn).unwrap();
        for cells in [
            CELLS.to_owned(),
            diagram(""),
            diagram(" "),
            diagram("").replace('\n', " "),
        ] {
            for gap in [" ", "\t", "\n", "\r\n\r\n", "; ", ",", " # note\n"] {
                for name in names {
                    for suffix in ["", ";", "\n", " to move", " TO MOVE.", " to play"] {
                        let text = format!("{cells}{gap}{name}{suffix}");
                        assert_eq!(Position::parse(&text), Ok(expected), "{text}");
                    }
                }
            }
        }
    }
}

#[test]
fn no_side() {
    refused(CELLS, (1, 65), &["no side to move"]);
    refused(
        &format!("{}\n", diagram(" ")),
        (8, 16),
        &["no side to move"],
    );
    for found in ["-", "f5 d6", "b2", "Blackish", "Xf5", "1"] {
        refused(
            &format!("{CELLS} {found}"),
            (1, 66),
            &["no side to move", &format!("`{found}`")],
        );
    }
}

#[test]
fn the_side_is_not_taken_for_a_cell_nor_a_cell_for_the_side() {
    refused(&format!("{} X", &CELLS[1..]), (1, 1), &["has 63 cells"]);
    refused(
        &format!("{} X; d3:+0;", &CELLS[1..]),
        (1, 1),
        &["has 63 cells"],
    );
    refused(&format!("{CELLS}O X"), (1, 1), &["has 65 cells"]);
    refused(
        &format!("{} W\nBlack", diagram(" ")),
        (8, 1),
        &["has 9 cells"],
    );
    refused(
        &format!("{} Black", &diagram("")[..70]),
        (8, 1),
        &["has 7 cells"],
    );
    refused(
        &format!("{}\nX", &diagram("")[..62]),
        (7, 9),
        &["has 7 rows"],
    );
}

#[test]
fn every_way_to_write_moves() {
    let expected = played(&[Square::F5, Square::D6, Square::C3]);
    for moves in [
        "f5d6c3",
        "F5D6C3",
        "F5 D6 C3",
        "f5, d6, c3,",
        "f5;d6;c3",
        "f5-d6-c3",
        "1. F5 d6 2. c3",
        "1.f5 2.d6 3.c3",
        "1.f52.d63.c3",
        "1) f5 1... d6 2) c3",
        "1.\nf5 d6 c3",
        "\u{FEFF}# Tiger\r\n\r\n  f5\r\n\td6 % a1\rc3\u{A0}\n",
    ] {
        assert_eq!(Position::parse(moves), Ok(expected), "{moves}");
        assert_eq!(Position::START.replay(moves), Ok(expected), "{moves}");
        for board in [
            format!("{CELLS} X "),
            format!("{CELLS} X;"),
            format!("{:#}\n", Position::START),
        ] {
            assert_eq!(
                Position::parse(&format!("{board}{moves}")),
                Ok(expected),
                "{board}{moves}"
            );
        }
    }
}

#[test]
fn random_games_replay_with_their_passes_written_or_not() {
    let mut random = Random::new(6);
    let mut passes = 0;
    for _ in 0..200 {
        let game = random.game();
        let (last, square) = game[game.len() - 1];
        passes += game.iter().filter(|(_, square)| square.is_none()).count();
        for pass in ["", "pa", "--"] {
            let text: String = game
                .iter()
                .map(|(_, square)| square.map_or(pass.to_owned(), |s| s.to_string()))
                .collect();
            assert_eq!(
                Position::parse(&text).ok(),
                last.play(square.unwrap()).ok(),
                "{text}"
            );
        }
    }
    assert!(passes > 20);
}

#[test]
fn scored_entries_are_checked_and_not_played() {
    for entries in ["D3:+38; C4:-2; F5:+0;", "d3:0 e6: -1.5"] {
        assert_eq!(
            Position::parse(&format!("{CELLS} X; {entries}")),
            Ok(Position::START)
        );
    }
    assert_eq!(
        Position::parse("f5 d6:+0; f6:-1;"),
        Ok(played(&[Square::F5]))
    );
    refused(
        &format!("{CELLS} X; D3:+0; A2:+38;"),
        (1, 76),
        &["`A2`", "illegal for Black"],
    );

    let stuck = Position::parse("d3c3b3b2f5a3a1c1").unwrap();
    assert_eq!(stuck.replay("PS:+4;"), Ok(stuck));
    assert_refused(stuck.replay("e3:+4;"), (1, 1), &["illegal for Black"]);
}

#[test]
fn illegal_moves() {
    let before = played(&[Square::F5, Square::D6]);
    refused(
        "f5 d6\n  A1",
        (2, 3),
        &[
            "move 3, `A1`, is illegal for Black",
            "flips no disc",
            &before.to_string(),
        ],
    );
    refused("1. f5 f5", (1, 7), &["move 2, `f5`", "White", "taken"]);
    refused("pass", (1, 1), &["move 1, `pass`", "may not pass"]);
    refused("f5 --", (1, 4), &["move 2, `--`", "may not pass"]);
    refused(
        "d3c3b3b2f5a3a1c1 h8",
        (1, 18),
        &["move 9, `h8`, is illegal for White"],
    );
    refused(
        "d3c3b3b2f5a3a1c1 pa pa",
        (1, 21),
        &["move 10, `pa`, is illegal for White"],
    );
    for after_the_end in ["a1", "pa"] {
        refused(
            &format!("e6f4e3f6g5d6e7f5c5{after_the_end}"),
            (1, 19),
            &["move 10", "the game is over"],
        );
    }
    let drawn = format!("{:#}", Position::parse("f5d6a1").unwrap_err());
    assert!(
        drawn.contains("\n1[.]. . . . . . .\n") && drawn.ends_with("Black to move: c3 c4 c5 c6 c7"),
        "{drawn}"
    );
}

#[test]
fn what_is_not_a_move() {
    for word in [
        "i6", "d9", "d0", "d", "6", "d66", "d6:", "d6:x", "33-31", "Tiger", "//", "[d6]", "é",
    ] {
        let quoted = if word == "//" {
            "`/"
        } else {
            &format!("`{word}`")
        };
        let may_be_remark = ["Tiger", "//", "[d6]", "é"].contains(&word);
        let advice = if may_be_remark {
            "comment"
        } else {
            "or a pass"
        };
        refused(
            &format!("f5 {word} c3"),
            (1, 4),
            &["move 2", quoted, advice],
        );
    }
    refused("z9 f5", (1, 1), &["move 1, `z9`"]);
}

#[test]
fn a_replay_says_that_it_takes_no_position() {
    for text in [&*Position::START.to_string(), "(;GM[Othello];)"] {
        assert_refused(
            Position::START.replay(text),
            (1, 1),
            &["`replay` takes only moves"],
        );
    }
}

#[test]
fn a_text_with_nothing_in_it_is_no_position_but_replays() {
    for text in ["", " \n", "# only a note"] {
        assert!(
            Position::parse(text)
                .unwrap_err()
                .to_string()
                .contains("neither a board nor a move")
        );
        assert_eq!(Position::START.replay(text), Ok(Position::START));
    }
}
