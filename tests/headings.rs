//! What may stand above and beside the data: titles, fences, margins and the side to move.

mod common;

use common::{CELLS, assert_refused, rows, write};
use const_reversi::{Position, parse_board, position, positions};

const WHITE: Position =
    position!("---------------------------OX------XO--------------------------- O");

#[track_caller]
fn reads(text: &str, position: Position) {
    assert_eq!(Position::parse(text), Ok(position), "{text}");
}

#[test]
fn titles_and_fences_are_skipped() {
    for title in [
        "Puzzle of the week\n",
        "Row 1",
        "Board",
        "How to book",
        "A faded cab, a beached bag",
        "Pass or play?",
        "残局练习第一题目",
        "1. Opening [easy] # f5",
        "sep=,",
        "// a remark",
        "*** Puzzle ***",
        "Openings\n========",
        "Openings\n--------\nVolume 2",
        "```",
        "~~~ text",
        "Puzzle\n```text",
    ] {
        let board = format!("{title}\n{}", rows(""));
        assert_eq!(
            parse_board(&board),
            Ok(Position::START.to_board()),
            "{title}"
        );
        reads(&format!("{board}White\n```"), WHITE);
        reads(&format!("{title}\nf5 d6\n~~~\n"), position!("f5 d6"));
        reads(&format!("{title}\n[Event \"?\"]\nf5"), position!("f5"));
    }
    assert_eq!(
        positions!("Book\n====\n```\nf5\nd3\n```"),
        [position!("f5"), position!("d3")]
    );
}

#[test]
fn data_is_never_a_title() {
    for line in [
        "Tiger f5 d6",
        "xf5d6",
        "Puzzle ......",
        "..QB....",
        "....QB...",
        "...WВ...",
        "row,h,g,f,e,d,c,b,a",
        "H G F E D C B A  Black to move",
        "```f5 d6```",
        "z9",
    ] {
        for data in ["f5".to_owned(), rows("") + "Black"] {
            let error = Position::parse(&format!("{line}\n{data}")).expect_err(line);
            assert_eq!(error.line(), 1, "{error}");
        }
    }
    assert_refused(Position::parse("f5\nTiger\nd6"), (2, 1), &["`Tiger`"]);
    assert_refused(Position::parse("Only words"), (1, 1), &["`Only words`"]);
}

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
fn a_pass_below_a_board_is_not_a_border() {
    let stuck = position!("d3c3b3b2f5a3a1c1");
    let cells = write(&stuck.to_board(), "", |_, row| row + "\n");
    reads(&format!("Black\n{cells}--"), stuck.pass().unwrap());
    reads(&format!("--\n{cells}--\nBlack"), stuck);
    reads(&format!("Black\n--\n{cells}"), stuck);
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
fn a_margin_with_no_label_before_it() {
    let diagram = |third: &str| {
        write(&Position::START.to_board(), " ", |n, row| match n {
            3 => format!("{n} {row}{third}\n"),
            5 => format!("{n} {row}   BLACK: 2 WHITE: 2\n"),
            _ => format!("{n} {row}\n"),
        })
    };
    for margin in ["   WHITE to move", "  O to move", " |  White's turn"] {
        reads(&diagram(margin), WHITE);
    }
    // Each of these could be a ninth cell or a wrong label.
    for margin in [
        " WHITE to move",
        "  W",
        "  . White to move",
        "  4 White to move",
    ] {
        let error = Position::parse(&(diagram(margin) + "White")).expect_err(margin);
        assert_eq!(error.line(), 3, "{error}");
    }
}

#[test]
fn obf_as_programs_write_it() {
    for end in [
        "X",
        " X.",
        " X; +0;",
        " X; --:+0;",
        " X; -64",
        " x;0 ;",
        " X; +1.5; # draw",
        "X; d3:+0;",
    ] {
        reads(&format!("{CELLS}{end}"), Position::START);
    }
    let over = position!("e6f4e3f6g5d6e7f5c5");
    reads(&format!("{over}; --:-64;"), over);
    reads(
        &format!("{} O", rows(" ").replace('\n', " ").trim_end()),
        WHITE,
    );
}

#[test]
fn margins_beside_a_diagram() {
    let diagram = "  A B C D E F G H
        1 - - - - - - - - 1
        2 - - - - - - - - 2 * to move
        3 - - - . - - - - 3 last move: d6
        4 - - . O * - - - 4 *: discs =  2    moves =  4
        5 - - - * O . - - 5 O: discs =  2    moves =  4
        6 - - - - . - - - 6  empties = 60      ply =  1
        7 - - - - - - - - 7 the end
        8 - - - - - - - - 8
          A B C D E F G H";
    reads(diagram, Position::START);
    reads(&diagram.replace("* to", "O to"), WHITE);
    let refused = |from, to, place, words| {
        assert_refused(Position::parse(&diagram.replace(from, to)), place, &[words]);
    };
    refused("the end", "O to move", (8, 29), "disagrees");
    refused("- 8", "- 8 the end", (9, 29), "`the`");
    refused("the end", "X", (8, 28), "7 rows");
    refused("- 3 last", "- 4 last", (4, 27), "is labelled 4");
}

#[test]
fn a_dot_after_a_label() {
    let labelled = |gap, label: &str| {
        write(&Position::START.to_board(), gap, |n, row| {
            format!("{n}{label}{row}\n")
        })
    };
    for gap in ["", " "] {
        for label in ["", ".", ". "] {
            reads(&(labelled(gap, label) + "Black"), Position::START);
            reads(&format!("{} W", labelled(gap, label).trim_end()), WHITE);
        }
    }
    assert_refused(
        parse_board(&labelled("", "").replace("2.", "2..")),
        (2, 3),
        &["row 1", "has 9 cells"],
    );
    assert_refused(
        parse_board(&labelled("", ".").replace("2..", "2.")),
        (2, 2),
        &["row 1", "has 7 cells"],
    );
}
