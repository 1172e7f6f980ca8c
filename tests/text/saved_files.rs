//! Files as other programs and people save them: source code, Zebra's output and spreadsheets.

use crate::common::{CELLS, WHITE, assert_refused, invariants, outline, reads, refused, write};
use const_reversi::{Position, board, entries, parse_board, parse_entries, position, positions};

/// The start as eight lines in these `brackets`, each with a comma after it.
fn grid([open, close]: [&str; 2]) -> String {
    write(&Position::START.to_board(), "\",\"", |_, row| {
        format!("{open}\"{row}\"{close},\n")
    })
}

#[test]
fn an_assignment_before_a_grid() {
    let rows = grid(["[", "]"]);
    for (before, after) in [
        ("Input: board = [\n", "]"),
        ("Example\nboard=[", "]"),
        ("let board = [ # the start\n\n", "];"),
        ("boards = [[\n", "]]"),
        ("let board: [[u8; 8]; 8] = [\n", "];"),
        ("const B: [[char; 8]; 8] = [", "];"),
        ("self.board = [\n", "]"),
        ("self.boards[0] = [", "]"),
        ("board2 = [\n", "]"),
        ("Example\nb = [\n", "]"),
        ("after_f5 = [", "]"),
        ("b2 = [", "]"),
        ("fn main() { let board = [", "];"),
        ("board = ", ""),
        ("board = [\n", ""),
        ("Key = [easy]\n", ""),
    ] {
        for rows in [
            rows.clone(),
            rows.replace('\n', " "),
            rows.replace('\n', "\r\n"),
        ] {
            let text = format!("{before}{rows}{after}");
            invariants::check(&text);
            assert_eq!(parse_board(&text), Ok(Position::START.to_board()), "{text}");
            reads(&format!("{text}\nWhite"), WHITE);
        }
    }
    let dashes = grid(["", ""]).replace('.', "-");
    reads(&format!("board = [\n{dashes}]\nO"), WHITE);
    reads(&format!("White to move, board = [{rows}]"), WHITE);
    refused(
        &format!("White to move, board = [{rows}]\nBlack"),
        (10, 1),
        &["disagrees"],
    );
    refused(
        &format!("board = [\n{}]", rows.replacen("\".\",", "", 1)),
        (2, 3),
        &["7 cells"],
    );
    for title in [
        "........ = [",
        "[Event \"a = [",
        "f5 {x = [",
        "O = Black, board = [",
        "board [",
        "moves = [f5, d6]\n[",
    ] {
        assert!(parse_board(&format!("{title}{rows}]")).is_err(), "{title}");
    }
    for text in [
        "moves = [f5, d6]",
        "After f5 = [1. d3]",
        "After f5 = [Event \"a\"] d3",
    ] {
        assert!(Position::parse(text).is_err(), "{text}");
    }

    let compiled = board!(
        r#"Input: board = [
        [".","W","B",".",".",".",".","."], [".",".",".",".",".",".",".","."],
        [".",".",".",".",".",".",".","."], [".",".",".",".",".",".",".","."],
        [".",".",".",".",".",".",".","."], [".",".",".",".",".",".",".","."],
        [".",".",".",".",".",".",".","."], [".",".",".",".",".",".",".","."]
        ]"#
    );
    assert_eq!(compiled[0], *b".WB.....");
}

#[test]
fn what_stands_outside_a_string_is_never_a_disc() {
    let board = [*b"BWBB.BWB"; 8];
    for (open, row_gap, close) in [
        ("", "\n", ""),
        ("[", ", ", "]"),
        ("[", "]\n[", "]"),
        ("", " ", ""),
    ] {
        let text = |row: &str| format!("{open}{}{close}", [row; 8].join(row_gap));
        for row in [r#"b"BWBB.BWB""#, r#"b"bwbb.bwb""#, r#""bwbb.bwb""#] {
            assert_eq!(parse_board(&text(row)), Ok(board), "{}", text(row));
            let position = Position::parse(&(text(row) + "\nW"));
            assert_eq!(position.map(Position::to_board), Ok(board), "{}", text(row));
        }
        for row in [r#"b".WB....""#, r#"".WB...."B"#, "'.WB....'B"] {
            let text = text(row);
            invariants::check(&text);
            for error in [
                parse_board(&text).err(),
                Position::parse(&(text.clone() + "\nW")).err(),
            ] {
                let message = error.expect(&text).to_string();
                assert!(message.contains("has 7 cells"), "{message}\n{text}");
            }
        }
    }
    for row in [
        r#"b" . W B . . . . ""#,
        r#"" . W B . . . . "B"#,
        r#"B".WB....""#,
        r#"".WB...b"w"#,
        r#"b".,W,B,.,.,.,.""#,
        r#"b".WB....."#,
        r#"b".WB....., ""#,
        r#"".WB...."B""#,
        r#"br".WB....""#,
        r#"".","W","B",".",".",".","."B"#,
        r#""b"W,".",".",".",".",".",".""#,
        r#"b".",b"W",b"B",b".""#,
    ] {
        assert!(parse_board(&[row; 8].join("\n")).is_err(), "{row}");
    }
    for row in [
        r#""b","w","b","b",".","b","w","b""#,
        r#"b"B",b"W",b"B",b"B",b".",b"B",b"W",b"B""#,
        r#"B,W,"B",B,.,B,W,"B""#,
    ] {
        assert_eq!(parse_board(&[row; 8].join("\n")), Ok(board), "{row}");
    }
    // This `b` is the last cell of a string, and what follows is too short for a row.
    let cells = "b".repeat(64);
    assert_eq!(
        Position::parse(&format!("\"{cells}\" B.")),
        Position::parse(&format!("{cells} B"))
    );
}

#[test]
fn a_byte_literal_is_never_a_black_disc() {
    let start = Position::START.to_board();
    for mark in [',', ';', '|', '/', '#', '%', '?', ' '] {
        for (gap, index) in [(", ", 0), (",", 3), (" ", 6), (", ", 7), (", ", 63)] {
            let mut board = start;
            board[index / 8][index % 8] = mark as u8;
            let literal = |cell: u8| format!("b'{}'", char::from(cell));
            let rows = board.map(|row| format!("[{}]", row.map(literal).join(gap)));
            let message = parse_board(&rows.join("\n")).unwrap_err().to_string();
            let found = if mark == ' ' {
                "blank".into()
            } else {
                format!("`{mark}`")
            };
            let words = format!("(row {}, col {}) is {found}", index / 8, index % 8);
            assert!(message.contains(&words), "{message}");
        }
    }
    // Here the `b` is a cell, and the quote after it closes that.
    let board = [*b"BWBB.BWB"; 8];
    for (gap, row_gap) in [("','", "'\n'"), ("' '", "'\n'"), ("", "','"), (" ", "',' ")] {
        let rows = write(&board, gap, |_, cells| cells + row_gap).to_lowercase();
        let text = format!("'{}'", rows.strip_suffix(row_gap).unwrap());
        assert_eq!(parse_board(&text), Ok(board), "{text}");
    }
}

#[test]
fn rows_in_braces_are_named_as_the_cause() {
    let rows = grid(["{", "}"]);
    for (before, place) in [
        ("", (1, 1)),
        ("{", (1, 1)),
        ("{\n", (1, 1)),
        ("board := [][]string{\n", (2, 1)),
        ("String[][] board = {", (1, 20)),
    ] {
        let text = format!("{before}{rows}}}");
        assert_refused(parse_board(&text), place, &["in braces", "square brackets"]);
        refused(&text, place, &["in braces"]);
    }
}

#[test]
fn a_list_of_moves_that_zebra_saves() {
    const LIST: &str = "1. e6 f4\n2. e3 f6\n3. g5 d6\n4. e7 f5\n5. c5 -\n6. - -";
    let over = position!("e6f4e3f6g5d6e7f5c5");
    assert_eq!([position!(LIST), LIST.parse().unwrap()], [over; 2]);
    for end in ["-", " - -", "\n2. -\n3. - -\n", " - # x"] {
        reads(&format!("1. f5{end}"), position!("f5"));
    }
    assert_eq!(entries!("f5 - - # One\nd3 -")[0].name(), "One");
    for text in ["f5 --", "f5 - - d6", "f5 - 2. - x", "- -", "f5; d6:+0; -"] {
        assert!(Position::parse(text).is_err(), "{text}");
    }
}

#[test]
fn a_board_that_zebra_saves() {
    const SAVED: &str = "---------------------------OX------XO---------------------------
White to move
This file was automatically generated
";
    assert_eq!([position!(SAVED), SAVED.parse().unwrap()], [WHITE; 2]);
    assert_eq!(
        outline("f5\nTHIS FILE WAS AUTOMATICALLY GENERATED\r\nd3"),
        ["f5", "d3"]
    );
    assert!(Position::parse(&SAVED.replace("ted\n", "ted f5")).is_err());
}

#[test]
fn slashes_start_a_comment_line_in_a_pack() {
    const PACK: &str = "// after f5\nOpenings\n  // d3 c3\nf5d6\n//f5f6\r\nd3\n// the end";
    assert_eq!(positions!(PACK), [position!("f5d6"), position!("d3")]);
    assert_eq!(outline(PACK), ["f5d6", "d3"]);
    assert_eq!(outline("// only f5"), [""; 0]);
    assert_eq!(
        outline("[A \"\"]\nf5\n// d6\n[A \"\"]\n// c4\nd3"),
        ["f5", "d3"]
    );
    assert_eq!(outline("f5 // d6\n// a\u{2028}d3"), ["1:4", "2:1"]);
    assert!(Position::parse("f5\n// d6").is_err());
}

#[test]
fn a_comment_after_a_bare_score() {
    const PACK: &str = "f5; +4 {sharp}\nf5; -4{a} {b} # Name\nf5; 4 {c};";
    assert_eq!(
        entries!(PACK).map(|it| it.score()),
        [Some(4), Some(-4), Some(4)]
    );
    assert!(parse_entries(PACK).eq(entries!(PACK).map(Ok)));
    reads("f5; +4 {two\nlines}", position!("f5"));
    for text in ["f5 +4 {a}", "f5; 4 {a}", "f5; +4 {a} d6", "f5; +4 {open"] {
        assert!(Position::parse(text).is_err(), "{text}");
    }
}

#[test]
fn a_row_that_a_spreadsheet_has_spoilt() {
    let good = format!("{CELLS},X,F5:+0;");
    for (above, row, column) in [
        ("", "#NAME?,O,A1:+2;", 1),
        ("board,side\n", "\"#VALUE!\";\"O\"", 2),
        ("# Puzzles\n", "#N/A", 1),
        ("", "Corner\t#NOM?\tO", 8),
        ("", "17,#REF!,O", 4),
        ("", "Err:509,O", 1),
        ("f5\n", "#NAME?,O", 1),
        ("f5\n", "#NÉV?,O", 1),
        ("f5\n", "#¡VALOR!,O", 1),
        ("f5\n", "#ΟΝΟΜΑ?,O", 1),
        ("f5\n", "#DIV/0!,O", 1),
    ] {
        let pack = format!("{above}{row}\n{good}");
        invariants::check(&pack);
        let mut entries: Vec<_> = parse_entries(&pack).collect();
        assert!(entries.pop().unwrap().is_ok());
        assert_refused(
            entries.pop().unwrap(),
            (1 + above.lines().count(), column),
            &["spreadsheet"],
        );
    }
    assert_eq!(
        outline("#NAMES\n# #NAME?\n#N/Available\nTitle #N/A\nf5 #REF!"),
        ["f5"]
    );
}

#[test]
fn an_anti_game_is_refused() {
    let game = |kind| {
        format!(
            "(;GM[Othello]TY[{kind}]BO[8 {} *]B[f5];)",
            CELLS.replace('X', "*")
        )
    };
    for kind in ["8a", "8A", "s8ar20", "8r18ka", "Anti-Othello"] {
        refused(&game(kind), (1, 14), &["anti game"]);
    }
    for kind in ["8", "s8r20", "8kb", "standard"] {
        reads(&game(kind), position!("f5"));
    }
}
