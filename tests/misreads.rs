//! Text that could pass for another position is refused, and the message says how to write it.

mod common;

use common::{CELLS, assert_refused, rows};
use const_reversi::{Position, parse_board, position};

#[track_caller]
fn refused(text: &str, place: (usize, usize), words: &[&str]) {
    assert_refused(Position::parse(text), place, words);
}

#[test]
fn a_score_on_a_played_move() {
    for (text, column) in [
        ("f5d6c3:+2", 5),
        ("f5 d6 c3: 1523", 7),
        ("f5 d6:-2 f4", 4),
        ("f5 d6:-2; f4", 4),
        ("f5 d6:+0 f6:-1;", 4),
        ("f5 d6:+0;", 4),
        ("f5:+0", 1),
        ("f5; d6:+0; d6 c3:+2", 15),
        ("f5 --:+0", 4),
        ("f5 {;} d6:+0", 8),
    ] {
        refused(
            text,
            (1, column),
            &["remove its score", "put `;` before it"],
        );
        assert_refused(Position::START.replay(text), (1, column), &["OBF entry"]);
    }
    refused(&format!("{CELLS} X f5 d6:+0"), (1, 71), &["`d6:+0`"]);
    for text in ["f5; d6:+0 f4", "f5; d6:+0 2. f4", "f5; d6:+0-f4"] {
        refused(text, (1, text.len() - 1), &["`f4` follows a scored move"]);
    }
    for text in [
        "f5 d6:+0; f6:-1;",
        "f5; d6:+0",
        "f5; 2. d6:+0 f6:-1",
        "f5; +0",
    ] {
        assert_eq!(Position::parse(text), Ok(position!("f5")), "{text}");
    }
    assert_eq!(Position::parse("f5; d6:+0; 2. f4"), Ok(position!("f5 f4")));
}

#[test]
fn two_symbols_for_one_colour() {
    let text =
        |row: &str| rows("").replacen("........\n...W", &format!("{row}\n...W"), 1) + "Black";
    for (row, column, words) in [
        (
            "...x....",
            4,
            "d3 (row 2, col 3) is `x` on a board that also has `B`, in `...x....`",
        ),
        (
            "*.......",
            1,
            "a3 (row 2, col 0) is `*` on a board that also has `B`",
        ),
        (
            ". . . . . . . o",
            15,
            "h3 (row 2, col 7) is `o` on a board that also has `W`",
        ),
    ] {
        refused(&text(row), (3, column), &[words, "hint"]);
    }
    refused(
        &(rows("").replace('.', "O") + "Black"),
        (1, 1),
        &["`O`", "empty cell"],
    );
    refused(&text("[.\n.\n.\nX\n....]"), (6, 1), &["d3"]);
    refused(
        &text("...*....").replace('.', "-").replace('B', "X"),
        (3, 4),
        &["d3", "also has `X`"],
    );
    refused(
        &format!("{} X", CELLS.replacen('O', "W", 1)),
        (1, 37),
        &["e5"],
    );
    assert_eq!(
        Position::parse(&format!("{} X", CELLS.replace('O', "W"))),
        Ok(Position::START)
    );
}

#[test]
fn a_border_in_place_of_a_row() {
    let seven = &rows("")[..63];
    let labelled: String = (1..)
        .zip(seven.replace('.', "-").lines())
        .map(|(n, row)| format!("{n} {row}\n"))
        .collect::<Vec<_>>()
        .concat();
    let right: String = (1..)
        .zip(seven.replace('.', "-").lines())
        .map(|(n, row)| format!("{row} {n}\n"))
        .collect::<Vec<_>>()
        .concat();
    for border in ["--------", "|-|-|-|-|-|-|-|-|", "- - - - - - - -"] {
        let column = 1 + usize::from(border.starts_with('|'));
        let words = ["has 7 rows", "is a border"];
        refused(&format!("{border}\n{seven}Black"), (1, column), &words);
        for above in [seven, &labelled, &right] {
            refused(&format!("{above}{border}\nX"), (8, column), &words);
        }
    }
    // Here the other rows write empty cells as `-`, and `.` marks the legal moves.
    let hinted =
        "--------\n--------\n---.----\n--.OX---\n---XO.--\n----.---\n--------\n--------\nX";
    assert_eq!(Position::parse(hinted), Ok(Position::START));
}

#[test]
fn a_row_of_seven_beside_one_of_nine() {
    for (gap, end) in [
        ("│", "║"),
        ("     ", "      "),
        (", ,  ", "; ,  "),
        ("\u{2002}", "\u{2003}"),
        ("  ", " "),
    ] {
        let line = |lengths: [usize; 8]| lengths.map(|cells| vec!["."; cells].join(gap)).join(end);
        assert_eq!(parse_board(&line([8; 8])), Ok([[b'.'; 8]; 8]));
        assert_refused(
            parse_board(&line([7, 9, 8, 8, 8, 8, 8, 8])),
            (1, 1),
            &["has 7 cells"],
        );
    }
    let halves = format!("{0}\n{0}", ".".repeat(32));
    assert_refused(parse_board(&halves), (1, 1), &["has 32 cells"]);
}

#[test]
fn a_count_in_place_of_the_side() {
    for count in [
        "Black: # 4  White: 1",
        "Black: 4",
        "X: % 4",
        "Black:4.",
        "Black: 33-31",
    ] {
        refused(
            &format!("{}{count}", rows("")),
            (9, 1),
            &["no side to move", "`White to move`"],
        );
    }
    for count in ["Black 4", "Black; 4", "Black 33-31", "Black *"] {
        assert!(
            Position::parse(&format!("{}{count}", rows(""))).is_err(),
            "{count}"
        );
    }
    refused(
        &format!("Black: 2  White: 2\n{}", rows("")),
        (9, 9),
        &["no side to move"],
    );
    for side in [
        "Black:",
        "Black # 4",
        "Black to move: # easy",
        "Black:\n# easy",
    ] {
        assert_eq!(
            Position::parse(&(rows("") + side)),
            Ok(Position::START),
            "{side}"
        );
    }
    assert_eq!(
        Position::parse(&(rows("") + "Black: 1. f5")),
        Ok(position!("f5"))
    );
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
fn a_last_cell_too_many_is_not_the_side() {
    let eight = rows("");
    for text in [
        format!("Black to move\n{CELLS}X"),
        format!("{CELLS}X\nBlack"),
        format!("{CELLS}X."),
        format!("{}X", eight.trim_end()),
        format!("{}X", eight.trim_end().replace('\n', " ")),
        format!("{}X", rows(" ").trim_end().replace('\n', " ")),
        format!("Black\n{} B", rows(" ").trim_end()),
        format!("Black\n{} B", rows(" ").trim_end().replace('\n', " ")),
        format!("Black\n{} B", eight.trim_end()),
        format!("Black\n{}- f5", eight.trim_end()),
    ] {
        assert!(Position::parse(&text).is_err(), "{text}");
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

#[test]
fn messages_name_the_cause() {
    let bracketed = |first: &str| format!("{first}\n{}", "[. . . . . . . .]\n".repeat(7));
    refused(
        &bracketed("[. . . . . . . . #]"),
        (1, 2),
        &["has 9 cells", "extra one is `#`"],
    );
    refused(
        &format!("{} X", &CELLS[1..]),
        (1, 1),
        &["has 63 cells in one run, expected 64"],
    );
    let flat = format!("[{}]", ["\".\""; 64].join(", "));
    refused(
        &flat,
        (1, 3),
        &["has 64 cells", "flat list", "brackets of its own"],
    );
    let dashes = rows("").replace('.', "-");
    refused(
        &format!("---\n{}{}X", &dashes[..15], &dashes[17..]),
        (3, 1),
        &["row 1 (a2 to h2) has 6 cells"],
    );
    refused(
        "1 - - - - - - - -\n2 - - - - - - - - ply 9",
        (2, 19),
        &["`ply 9` is not"],
    );
    refused(
        "1 - - - - - - - -\n2 - - - - - - - - best move",
        (2, 19),
        &["`best move` is not"],
    );
    for second in [
        format!("{CELLS} O"),
        format!("--X{} O", &CELLS[3..]),
        "(;GM[Othello];)".to_owned(),
    ] {
        refused(&format!("{CELLS} X\n{second}"), (2, 1), &["`positions!`"]);
    }
}

#[test]
fn rows_that_share_a_line_or_look_like_borders() {
    let eight = rows("");
    assert_refused(
        parse_board(&eight.replacen('\n', "", 1)),
        (1, 1),
        &["has 16 cells"],
    );
    assert_refused(
        parse_board(&eight.replacen(".\n", " .", 1)),
        (1, 1),
        &["has 7 cells"],
    );
    refused(
        &format!("-------\n{}X", eight.replace('.', "-")),
        (1, 1),
        &["has 7 cells"],
    );
    refused(&format!("{CELLS}--------?"), (1, 1), &["has 72 cells"]);
    refused(&eight.replacen('\n', "..?\n", 1), (1, 1), &["has 10 cells"]);
    refused(
        &format!("{} so far", eight.trim_end()),
        (8, 10),
        &["no side"],
    );
    refused(
        &eight.replace("...WB", "4...WQ"),
        (4, 6),
        &["e4 (row 3, col 4) is `Q`"],
    );
    let one_line: Vec<_> = (1..)
        .zip(eight.lines())
        .map(|(n, row)| format!("{row} {n}"))
        .collect();
    assert_eq!(
        Position::parse(&(one_line.join(" ") + " Black")),
        Ok(Position::START)
    );
}
