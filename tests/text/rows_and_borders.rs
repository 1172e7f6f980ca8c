//! Rows, labels and borders that could pass for another board.

use crate::common::{CELLS, WHITE, assert_refused, reads, refused, rows, write};
use const_reversi::{Position, parse_board};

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
