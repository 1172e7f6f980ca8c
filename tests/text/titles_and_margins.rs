//! The words above and beside the data. They are skipped, so those that could change the position, or
//! be data, are refused.

use crate::common::{CELLS, WHITE, assert_refused, outline, reads, rows, with_margin, write};
use const_reversi::{Position, parse_board, position, positions};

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
        ("Black: O", 1),
        ("White - X", 1),
        ("o: BLACK", 1),
        ("Black: O   White: X", 1),
        ("**White:** *", 1),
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
        "Black: O. Berg",
        "Black: X, White: O",
        "*White* vs",
        "Black - White",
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
