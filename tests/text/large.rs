//! Up to ten megabytes of text, on a small stack. The crate has no other memory.

use crate::common::assert_refused;
use const_reversi::{Position, parse_board, parse_entries, position};
use std::thread;

const SIZE: usize = 10_000_000;

fn on_a_small_stack(test: fn()) {
    let thread = thread::Builder::new().stack_size(64 * 1024);
    thread.spawn(test).unwrap().join().unwrap();
}

#[test]
fn lines_are_skipped_and_counted() {
    on_a_small_stack(|| {
        for line in ["\n", "\r", "\r\n", "# f5 d6 .WB.....\n"] {
            let count = SIZE / line.len();
            let filler = line.repeat(count);
            assert_eq!(
                Position::parse(&format!("f5{filler}d6")),
                Ok(position!("f5 d6"))
            );
            let text = format!("{filler}f5 a1");
            assert_refused(Position::parse(&text), (count + 1, 4), &["`a1`"]);
            let text = format!("{filler}.WB....");
            assert_refused(parse_board(&text), (count + 1, 1), &["7 cells"]);
        }
    });
}

#[test]
fn every_fault_of_a_pack_is_placed() {
    on_a_small_stack(|| {
        for (piece, lines, columns) in [
            ("f5 a1\n", 1, 0),
            ("(;B[f5];)", 0, 9),
            ("[A \"\"]\na1\n", 2, 0),
        ] {
            let text = piece.repeat(SIZE / 4 / piece.len());
            let mut errors = parse_entries(&text).map(Result::unwrap_err);
            let first = errors.next().unwrap();
            let (count, last) = (1..).zip(errors).last().unwrap();
            assert_eq!(count + 1, text.len() / piece.len());
            assert_eq!(
                (last.line(), last.column()),
                (
                    first.line() + count * lines,
                    first.column() + count * columns
                )
            );
        }
    });
}

#[test]
fn columns_are_counted() {
    on_a_small_stack(|| {
        for gap in [" ", "\u{A0}"] {
            let text = format!("{}a1", gap.repeat(SIZE));
            assert_refused(Position::parse(&text), (1, SIZE + 1), &["`a1`"]);
        }
    });
}

#[test]
fn junk_gets_a_short_message() {
    on_a_small_stack(|| {
        for junk in [
            "junk ",
            ".",
            "-",
            "7",
            "[",
            "é",
            "\0",
            "`",
            "{",
            "(;",
            "[#",
            "# \u{2028}a",
            "B to ",
        ] {
            let text = junk.repeat(SIZE / 5 / junk.len());
            for error in [parse_board(&text).err(), Position::parse(&text).err()] {
                assert!(error.unwrap().to_string().len() < 300, "{junk:?}");
            }
        }
    });
}

/// A reader that went back over what it had skipped would not finish these.
#[test]
fn what_is_skipped_is_read_once() {
    on_a_small_stack(|| {
        for (start, piece) in [
            ("[Event \"a\"] f5 ", "("),
            ("[Event \"a\"] f5 ", "(d3)"),
            ("[Event \"a\"] f5 ", "; "),
            ("[Event \"a\"] f5 ", ";x"),
            ("[Event \"a\"] f5 {", "[A "),
            ("[Event \"", "\" "),
            ("[Event \"", "[ "),
            ("[Event \"a\"] f5 1", " ."),
            ("[Event \"a\"] f5 1", "\n"),
            ("[Event \"a\"] f5 {\n", "[A \"\"]"),
            ("[ A \"\" ]\n", "; note\n; ===\n"),
            ("", "[A \""),
            ("b\"", ". "),
            ("", "b\" "),
            ("", "[ A \"\" ]\n"),
            ("", "[A \"\"] {"),
            ("", "[A \"\"] f5 ("),
            ("", "[A \"\"] f5 ;"),
            ("", "[A \"\"] a1 # "),
            ("", "[A \"\"] &"),
            ("", "[A \"\"] -------- "),
            ("", "(;B["),
            ("", "(;PB["),
            ("f5  ", "name "),
            ("", "name, "),
            ("", "name,["),
            ("name", ",'"),
            ("name", ",["),
            ("\"", "name,\"\""),
            ("f5 ", "- 1. "),
            ("f5", "; +4 {"),
            ("", "#NAME?\n"),
            ("", "board = [\n"),
            ("Title ", "Black ("),
            ("Title ", "X = "),
            ("Title ", "*"),
            ("Title ", ", "),
            ("Title ", "Black: "),
            ("1 ........  ", "W"),
        ] {
            let text = format!("{start}{}\n&", piece.repeat(SIZE / 10 / piece.len()));
            assert!(Position::parse(&text).is_err(), "{piece:?}");
            assert!(parse_entries(&text).last().unwrap().is_err(), "{piece:?}");
        }
    });
}

#[test]
fn a_huge_field_of_a_table_is_read_once() {
    on_a_small_stack(|| {
        for piece in ["x", "a note, ", "\"\"", "\n", "A1:+2; ", "#1 ", "\u{3000}"] {
            let field = format!("\"{}note\"", piece.repeat(SIZE / 5 / piece.len()));
            let table = format!("name,moves,notes\n{field},f5,{field}\nLast,f5d6,");
            let read: Vec<_> = parse_entries(&table)
                .map(|it| it.unwrap().position())
                .collect();
            assert_eq!(read, [position!("f5"), position!("f5d6")], "{piece:?}");
        }
    });
}

#[test]
fn a_huge_header_is_not_split_again_for_each_error() {
    let table = format!(
        "\"{}\",moves\n{}",
        "note ".repeat(SIZE / 10),
        "x,a1\n".repeat(SIZE / 100)
    );
    assert_eq!(
        parse_entries(&table).filter(Result::is_err).count(),
        SIZE / 100
    );
}

/// A reader that split the rest of the text again for each line or game would not finish these.
#[test]
fn what_is_no_row_is_read_once() {
    on_a_small_stack(|| {
        for piece in [
            "\"open,f5\n",
            "a\",\"b\n",
            "an\",\"end\n",
            "f5,",
            ",",
            "(;B[f5];)",
            "[A \"\"] f5 ",
            "#1,",
            "\"a,",
        ] {
            let filler = piece.repeat(SIZE / 20 / piece.len());
            for header in ["", "name,moves\n", "moves;answer\n", "Line,Reply\n"] {
                let text = format!("{header}{filler}\n\"&");
                let errors = parse_entries(&text).filter(Result::is_err);
                assert!(errors.count() > 0, "{piece:?}");
            }
        }
    });
}
