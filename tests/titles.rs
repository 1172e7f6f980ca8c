//! A title is skipped, so one that could change the position, or be data, is refused.

mod common;

use common::{CELLS, assert_refused, outline, rows};
use const_reversi::{Position, parse_board, position};

/// The start as a diagram, with `margin` beside its third row.
fn with_margin(margin: &str) -> String {
    common::write(&Position::START.to_board(), " ", |n, row| {
        format!("{n} {row} {n}{}\n", if n == 3 { margin } else { "" })
    })
}

#[test]
fn a_legend_that_swaps_the_colours() {
    for (title, column) in [
        ("O = Black, X = White", 1),
        ("Black (O) vs White (X)", 1),
        ("Black to move (O)", 1),
        ("Black (O) to move", 1),
        ("Key: white=x", 6),
        ("Here 'O' is black", 7),
        ("Smith (O) Black", 7),
        ("X = Black, * (White)", 12),
    ] {
        for data in [format!("{CELLS} X"), rows("") + "Black"] {
            let text = format!("{title}\n{data}");
            assert_refused(Position::parse(&text), (1, column), &["swaps the colours"]);
        }
        assert_refused(
            parse_board(&format!("{title}\n{}", rows(""))),
            (1, column),
            &["swaps"],
        );
        assert_eq!(
            outline(&format!("{title}\nf5")),
            [&format!("1:{column}"), "f5"]
        );
        let beside = with_margin(&format!(" {title}")) + "Black";
        assert_refused(Position::parse(&beside), (3, 20 + column), &["swaps"]);
    }
    for title in [
        "X = Black, O = White",
        "Black (X) vs White (O)",
        "White is X-raying the corner",
        "Black is O'Neil",
        "Smith (White) x Jones",
        "Puzzle # O = Black",
    ] {
        assert_eq!(
            Position::parse(&format!("{title}\n{CELLS} X")),
            Ok(Position::START),
            "{title}"
        );
    }
}

#[test]
fn a_side_in_mid_sentence() {
    for title in [
        "Black plays and wins. With White to move it is a draw.",
        "It is not White to move",
        "It isn't White to play",
        "With O to move, X wins",
    ] {
        for data in [rows(""), "f5".to_owned()] {
            let text = format!("Puzzle\n{title}\n{data}");
            assert_refused(Position::parse(&text), (2, 1), &["may not be meant"]);
        }
        let beside = with_margin(&format!(" {title}"));
        assert_refused(Position::parse(&beside), (3, 21), &["may not be meant"]);
    }
    for title in [
        "Smith (Black) vs Jones (White), Black to move",
        "It is Black to move",
        "Black to move, not White",
        "Another knot with Black to move",
    ] {
        assert_eq!(
            Position::parse(&format!("{title}\n{}", rows(""))),
            Ok(Position::START),
            "{title}"
        );
    }
}

#[test]
fn a_side_that_is_never_true_of_a_game() {
    let ggf = |moves| format!("(;BO[8 {} O]{moves};)", CELLS.replace('X', "*"));
    for text in [
        format!("Black to move\n{}", ggf("")),
        format!("Black to move\n{}", ggf("W[e3]B[f3]")),
        "White to move\nf5 d6".to_owned(),
        "White's turn\n[Event \"a\"] f5 d6".to_owned(),
    ] {
        assert_refused(Position::parse(&text), (1, 1), &["disagrees"]);
    }
    for side in ["Black", "White"] {
        for game in [ggf("W[e3]"), "f5".to_owned()] {
            assert_eq!(
                Position::parse(&format!("{side} to move\n{game}")),
                Position::parse(&game)
            );
        }
    }
}

#[test]
fn a_damaged_first_entry() {
    for (line, column, words) in [
        ("с4 е3", 1, "`с` (U+0441)"),
        ("Opening Ε6", 9, "`Ε` (U+0395)"),
        (
            "0x0000000810000000 0x0000001008000000 black",
            1,
            "a board as bits",
        ),
        ("black 0XFF", 7, "a board as bits"),
    ] {
        let text = format!("{line}\nf5");
        assert_refused(
            Position::parse(&text),
            (1, column),
            &[words, "start it with `#`"],
        );
        assert_eq!(outline(&text), [&format!("1:{column}"), "f5"]);
    }
    for title in ["Дебюты, том 4", "Not for 10x10"] {
        assert_eq!(
            Position::parse(&format!("{title}\nf5")),
            Ok(position!("f5"))
        );
    }
}
