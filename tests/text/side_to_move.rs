//! Where and how the side to move is given, and what only looks like one.

use crate::common::{CELLS, WHITE, assert_refused, reads, refused, rows, with_margin, write};
use const_reversi::{Position, position};

#[test]
fn the_side_may_stand_above_the_board() {
    for (above, position) in [
        ("X", Position::START),
        ("Black (x) to play:", Position::START),
        ("Puzzle 3: Black to move and win", Position::START),
        ("* to move", Position::START),
        ("white", WHITE),
        ("Puzzle\nO to move\n+--------+", WHITE),
        ("**White to move**", WHITE),
        ("**White** to move", WHITE),
        ("White's turn", WHITE),
        ("BLACK’S TURN, so think", Position::START),
        ("Turn: White", WHITE),
        ("turn: **O**", WHITE),
        ("Black resigned (White to play)", WHITE),
    ] {
        for cells in [rows(""), rows("").replace('.', "-"), CELLS.to_owned()] {
            reads(&format!("{above}\n{cells}"), position);
            reads(&format!("{above}\n{cells}\n{}", position.turn()), position);
            let other = format!("{above}\n{cells}\n{}", position.turn().opponent());
            assert_refused(
                Position::parse(&other),
                (other.lines().count(), 1),
                &["disagrees"],
            );
        }
    }
    reads(&format!("Black to move\n{CELLS} X"), Position::START);
    for above in ["White's turn", "Turn: White", "**White** to move"] {
        let text = format!("{above}\n{CELLS} X");
        assert_refused(Position::parse(&text), (2, 66), &["disagrees"]);
    }
    reads(&format!("X\n{}1. f5", rows("")), position!("f5"));
    for title in ["How to play", "It was White's turn", "Black wins"] {
        assert_refused(
            Position::parse(&format!("{title}\n{CELLS}")),
            (2, 65),
            &["no side"],
        );
    }
}

#[test]
fn the_side_below_the_board() {
    for below in [
        "White to play and win",
        "O to move and draw.",
        "White's turn",
        "Turn: White",
        "**White** to move",
        "**White to play and win**",
    ] {
        reads(&(rows("") + below), WHITE);
    }
    for below in ["White to play and lose", "White and win", "White's turns"] {
        assert!(Position::parse(&(rows("") + below)).is_err(), "{below}");
    }
}

#[test]
fn a_pass_below_a_board_is_not_a_border() {
    let stuck = position!("d3c3b3b2f5a3a1c1");
    let cells = write(&stuck.to_board(), "", |_, row| row + "\n");
    reads(&format!("Black\n{cells}--"), stuck.pass().unwrap());
    reads(&format!("--\n{cells}--\nBlack"), stuck);
    reads(&format!("Black\n--\n{cells}"), stuck);
}

#[test]
fn a_side_in_mid_sentence() {
    for title in [
        "Black plays and wins. With White to move it is a draw.",
        "It is not White to move",
        "It isn't White to play",
        "With O to move, X wins",
    ] {
        let set_start = format!("(;BO[8 {} O]W[e3];)", CELLS.replace('X', "*"));
        for data in [rows(""), format!("{CELLS} X f5"), set_start] {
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
fn a_doubtful_side_cannot_change_moves_from_the_usual_start() {
    let ggf = format!("(;BO[8 {} *]B[f5]W[d6];)", CELLS.replace('X', "*"));
    for title in [
        "Black resigned with White to move",
        "It is not Black to move",
    ] {
        reads(&format!("{title}\nf5"), position!("f5"));
        for game in ["f5 d6", "[Event \"a\"] 1. f5 d6", &ggf] {
            reads(&format!("{title}\n{game}"), position!("f5 d6"));
        }
    }
    // A side that is surely meant still has to be true.
    for gap in ["\n", ". "] {
        let text = format!("White to move{gap}It is not Black to move\nf5 d6");
        refused(&text, (1, 1), &["disagrees"]);
    }
}

#[test]
fn a_side_that_has_had_its_turn() {
    for (above, line) in [
        ("Black's turn is over", 1),
        ("**Black’s turn** WAS short", 1),
        ("Black's turn hasn't come", 1),
        ("Last move:\nBlack", 2),
        ("Last move\nX", 2),
        ("**The winner was:**\n\nBlack.", 3),
    ] {
        for data in [rows(""), format!("{CELLS} X")] {
            refused(
                &format!("{above}\n{data}"),
                (line, 1),
                &["may not be meant"],
            );
        }
        reads(&format!("{above}\nf5 d6"), position!("f5 d6"));
    }
    refused(
        &with_margin(" Black's turn is over"),
        (3, 21),
        &["may not be meant"],
    );
    for above in [
        "Black's turn now",
        "Black's turn: is it a win?",
        "Black's turn, was it?",
        "Puzzle:\nBlack",
        "Blast:\nBlack",
        "Last puzzle of the year\nBlack",
        "Last puzzle:\nBlack to move",
    ] {
        reads(&format!("{above}\n{}", rows("")), Position::START);
    }
}
