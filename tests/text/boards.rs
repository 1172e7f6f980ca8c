//! Each layout that a board may have, and each way in which one is refused.

use crate::common::{assert_refused, board_of, layouts, random::Random, write};
use const_reversi::{Board, Color, Position, Square, parse_board};

const BOARD: Board = board_of("c1 e4 d5 h8", "b1 d4 e5 a8");

/// `BOARD` with the row at `index` written as `row`.
fn with_row(index: usize, row: &str) -> String {
    write(&BOARD, "", |n, cells| if n == index + 1 { row.to_owned() } else { cells } + "\n")
}

fn lines() -> String {
    write(&BOARD, "", |_, cells| cells + "\n")
}

/// Asserts that the text is refused alike as a board and as a position.
#[track_caller]
fn refused(text: &str, place: (usize, usize), words: &[&str]) {
    assert_refused(parse_board(text), place, words);
    assert_refused(
        Position::parse(&format!("{text}\nBlack to move")),
        place,
        words,
    );
}

#[test]
fn every_layout_gives_the_same_board() {
    let mut random = Random::new(4);
    let uniform = [b'.', b'B', b'W'].map(|cell| [[cell; 8]; 8]);
    for board in (0..50).map(|_| random.board()).chain(uniform) {
        for (name, text) in layouts::all(&board) {
            for text in [text.to_lowercase(), text] {
                assert_eq!(parse_board(&text), Ok(board), "{name}:\n{text}");
                let position = Position::parse(&format!("{text}\nWhite"));
                assert_eq!(
                    position.ok(),
                    Position::from_board(&board, Color::White).ok(),
                    "{name}:\n{text}"
                );
            }
        }
    }
}

#[test]
fn short_and_long_rows() {
    refused(
        &with_row(3, "...WB.."),
        (4, 1),
        &["row 3 (a4 to h4) has 7 cells, expected 8: `...WB..`"],
    );
    refused(
        &with_row(3, "  ...WB...."),
        (4, 3),
        &["row 3 (a4 to h4) has 9 cells", "`...WB....`"],
    );
    refused(&with_row(0, "."), (1, 1), &["row 0 (a1 to h1) has 1 cell,"]);
    refused(
        &with_row(7, "W......"),
        (8, 1),
        &["row 7 (a8 to h8) has 7 cells"],
    );
    refused(
        &with_row(3, "4 . . . W B . . 4"),
        (4, 1),
        &["has 7 cells", "`4 . . . W B . . 4`"],
    );
    refused(
        &with_row(3, "4 . . . W B . . . . 4"),
        (4, 1),
        &["has 9 cells"],
    );
    refused(
        &with_row(3, ",,,W,B,,,"),
        (4, 4),
        &["has 2 cells", "`,,,W,B,,,`"],
    );
    refused(&with_row(3, "[]"), (4, 1), &["has 0 cells", "`[]`"]);
    refused(
        &with_row(3, "[. . . . . . . . Q]"),
        (4, 2),
        &["has 9 cells"],
    );
}

#[test]
fn seven_beside_nine_in_any_layout() {
    for (gap, end) in [
        ("", "\n"),
        ("", " "),
        ("", "/"),
        (" ", "\n"),
        (" ", "  "),
        (" ", " | "),
        (",", ";"),
    ] {
        for (first, count) in [(7, "has 7 cells"), (9, "has 9 cells")] {
            let rows =
                [8, 8, first, 16 - first, 8, 8, 8, 8].map(|cells| vec!["."; cells].join(gap));
            let error = parse_board(&rows.join(end)).unwrap_err().to_string();
            let expected = format!("row 2 (a3 to h3) {count}, expected 8: `{}`", rows[2]);
            assert!(error.ends_with(&expected), "{error}");
        }
    }
}

#[test]
fn a_run_of_the_wrong_length() {
    for cells in [32, 63, 65, 72, 128] {
        refused(
            &".".repeat(cells),
            (1, 1),
            &[&format!("has {cells} cells in one run, expected 64")],
        );
    }
    refused(&format!("[{}]", ". ".repeat(64)), (1, 2), &["has 64 cells"]);
}

#[test]
fn too_few_or_too_many_rows() {
    refused(
        &with_row(3, ""),
        (8, 9),
        &["has 7 rows, expected 8", "row 6 (a7 to h7): `W......B`"],
    );
    refused(
        &(lines() + "B......W"),
        (9, 1),
        &["9th row, expected 8 rows: `B......W`"],
    );
    refused(&(lines() + "B W . . . . . ."), (9, 1), &["9th row"]);
    refused(&"........ ".repeat(9), (1, 73), &["9th row"]);
    refused(
        &format!("[{}]", "'........',".repeat(9)),
        (1, 91),
        &["9th row"],
    );
    for text in ["", "\n\n", "# nothing"] {
        assert_refused(parse_board(text), (1, 1), &["has 0 rows"]);
    }
}

#[test]
fn labels_out_of_order() {
    refused(
        &write(&BOARD, " ", |n, cells| format!("{} {cells}\n", 9 - n)),
        (1, 1),
        &["row 0 (a1 to h1) is labelled 8, expected 1"],
    );
    refused(
        &write(&BOARD, "", |n, cells| format!("{cells} {}\n", 9 - n)),
        (1, 10),
        &["is labelled 8, expected 1"],
    );
    refused(
        &write(&BOARD, " ", |n, cells| format!("{} {cells}\n", n - 1)),
        (1, 1),
        &["is labelled 0, expected 1"],
    );
    refused(
        &with_row(3, "5 ...WB..."),
        (4, 1),
        &["is labelled 5, expected 4"],
    );
    for labels in [
        "h g f e d c b a",
        "a b c d e f h g",
        "ABCDEFG",
        "1 2 3 4 5 6 7 8",
        "01234567",
    ] {
        let words = [&*format!("the columns are labelled `{labels}`")];
        refused(&format!("{labels}\n{}", lines()), (1, 1), &words);
        refused(&format!("{}{labels}", lines()), (9, 1), &words);
    }
}

#[test]
fn other_text() {
    for title in ["Black plays b2", "12", "// ........", "]"] {
        refused(
            &format!("{title}\n{}", lines()),
            (1, 1),
            &[&format!("`{title}` is not part of a board"), "comment"],
        );
    }
    for title in ["2026-01-03", "Puzzle ........"] {
        let error = parse_board(&format!("{title}\n{}", lines())).unwrap_err();
        assert!(
            error.line() == 1 && error.to_string().contains("comment"),
            "{error}"
        );
    }
    for ninth in ["+", "_", "=", ":"] {
        refused(
            &with_row(3, &format!(". . . W B . . . {ninth}")),
            (4, 17),
            &[&format!("`{ninth}`")],
        );
    }
    refused(
        &with_row(3, "...WB... the centre"),
        (4, 10),
        &["`the centre`", "comment"],
    );
    assert_refused(
        parse_board(&(lines() + "Black to move")),
        (9, 1),
        &["`Black to move`", "comment"],
    );
    assert_refused(
        parse_board(&format!("\n[{}", lines())),
        (2, 1),
        &["`[` is never closed"],
    );
}

#[test]
fn unknown_cells() {
    refused(
        &with_row(3, "...WQ..."),
        (4, 5),
        &["e4 (row 3, col 4) is `Q`, expected", "`...WQ...`"],
    );
    refused(
        &with_row(3, "[. . . W # . . .]"),
        (4, 10),
        &["e4 (row 3, col 4) is `#`", "`[. . . W # . . .]`"],
    );
    refused(
        &with_row(3, "...WВ..."),
        (4, 5),
        &["e4 (row 3, col 4) is `В` (U+0412)"],
    );
    refused(
        &with_row(3, r#"[".", "", "."]"#),
        (4, 7),
        &["b4 (row 3, col 1) is blank"],
    );
    refused(
        &with_row(3, r#"[".", " ", ".", ".", ".", ".", ".", ".", "."]"#),
        (4, 7),
        &["b4 (row 3, col 1) is blank"],
    );
}

#[test]
fn a_bad_cell_is_named_wherever_it_stands() {
    for found in ['Q', '0', '1', '●', '○'] {
        for index in 0..64 {
            let (row, col) = (index / 8, index % 8);
            let mut cells = ['.'; 64];
            cells[index] = found;
            let rows: Vec<String> = cells.chunks(8).map(String::from_iter).collect();
            let words = [
                &*format!("(row {row}, col {col}) is `{found}`"),
                &*format!("`{}`", rows[row]),
            ];
            refused(&rows.concat(), (1, index + 1), &words);
            refused(&rows.join(" "), (1, index + row + 1), &words);
            refused(&rows.join("\n"), (row + 1, col + 1), &words);
        }
    }
}

#[test]
fn the_symbols_of_a_position_point_to_position() {
    for symbol in ["X", "x", "O", "o", "-", "*"] {
        assert_refused(
            parse_board(&with_row(3, &format!("...W{symbol}..."))),
            (4, 5),
            &["e4", "`position!`"],
        );
    }
    assert_refused(
        parse_board(&with_row(3, "--------")),
        (4, 1),
        &["a4", "`position!`"],
    );
    assert_refused(
        parse_board(&"--------\n".repeat(8)),
        (1, 1),
        &["a1", "`position!`"],
    );
    assert_refused(
        parse_board(&Position::START.to_string()),
        (1, 1),
        &["a1", "`position!`"],
    );
}

#[test]
fn places_count_characters_and_any_line_end() {
    for end in ["\n", "\r\n", "\r"] {
        let text = format!("\u{FEFF}# é\n\n{}", with_row(1, "\u{A0}..?.....")).replace('\n', end);
        refused(&text, (4, 4), &["c2"]);
    }
    refused(
        &format!("\u{FEFF}{}", with_row(0, "..?.....")),
        (1, 3),
        &["`..?.....`"],
    );
}

#[test]
fn quotes_are_short_whole_and_escaped() {
    refused(&with_row(0, "..\x1B....."), (1, 3), &[r"is `\u{1B}`"]);
    refused(
        "title\0\u{85}\u{202E}{}",
        (1, 1),
        &[r"`title\u{00}\u{85}\u{202E}{}`"],
    );
    for junk in ["é", "語", "😀", "\x07", "\u{200B}"] {
        for padding in 0..4 {
            let text = format!("title{}{}", "s".repeat(padding), junk.repeat(1000));
            let message = parse_board(&text).unwrap_err().to_string();
            assert!(
                message.len() < 200 && message.contains("`… ") && message.ends_with("a comment"),
                "{message}"
            );
        }
    }
}

#[test]
fn every_character_that_would_not_show_is_escaped() {
    let hidden = [
        '\0'..='\u{1F}',
        '\u{7F}'..='\u{9F}',
        '\u{AD}'..='\u{AD}',
        '\u{61C}'..='\u{61C}',
        '\u{200B}'..='\u{200F}',
        '\u{2028}'..='\u{202E}',
        '\u{2060}'..='\u{206F}',
        '\u{FEFF}'..='\u{FEFF}',
    ];
    for c in ('\0'..='\u{10400}').filter(|c| !c.is_ascii_whitespace()) {
        let message = Square::parse(&format!("<{c}>")).unwrap_err().to_string();
        let is_hidden = hidden.iter().any(|range| range.contains(&c));
        assert_eq!(message.contains(&format!("<{c}>")), !is_hidden, "{message}");
        assert_eq!(message.contains("<\\u{"), is_hidden, "{message}");
    }
    let message = Square::parse(&format!("{}\0ab", "a".repeat(50)))
        .unwrap_err()
        .to_string();
    assert!(message.contains("a\\u{00}`…"), "{message}");
}

#[test]
fn only_a_bad_first_line_that_is_not_surely_a_row_may_be_a_title() {
    for (index, row, may_be) in [
        (0, "..?.....\n........", true),
        (0, "..?.....", false),
        (0, "1 ..?.....\n........", false),
        (0, "[..?.....]", false),
        (1, "..?.....", false),
    ] {
        let message = parse_board(&with_row(index, row)).unwrap_err().to_string();
        assert_eq!(message.contains("title"), may_be, "{message}");
    }
}
