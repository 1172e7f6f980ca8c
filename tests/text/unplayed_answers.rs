//! Below a header, an answer is never played, also where its line is not quite a row.

use crate::{
    common::{assert_refused, invariants, planted::Planted, random::Random, set},
    tables::{CELLS, PUZZLE, read},
};
use const_reversi::{Position, parse_entries, position};

/// These cells start like a pass. White's best move is a8, which scores +6.
const DASHES: &str = "--OOOOXXOOOOOOXO-OOOXXXOOOOOOXOOOXXOXOXO-XXXXXO-OXXOOOX--XOOOOOO";
const MUST_PASS: &str = "-XXXXXXX--OOOOXX-OOOXXXXOOOXXXOXOOXXXOOXOXXXOXOXXXOOOOO-OOOOOOOX O";

/// The cells with `gap` between their rows.
fn in_rows(cells: &str, length: usize, gap: &str) -> String {
    let rows: Vec<_> = (0..64)
        .step_by(length)
        .map(|at| &cells[at..at + length])
        .collect();
    rows.join(gap)
}

#[track_caller]
fn refused(table: &str, place: (usize, usize), words: &[&str]) {
    let table = &table.replace('@', CELLS);
    invariants::check(table);
    assert_refused(
        parse_entries(table).collect::<Result<Vec<_>, _>>(),
        place,
        words,
    );
}

#[test]
fn below_a_header_with_an_answer_a_line_that_is_no_row_plays_no_move_on_its_board() {
    for table in [
        "title,board,side,answer\nOne;@;O;g7",
        "title,board,side,answer\nOne\t@\tO\tg7",
        "title,board,side,answer\n@ O g7",
        "board,side,answer\n@;O;a1",
        "board,side,answer\nc3 line = @;O;a1",
        "board,side,answer\n@ O; A1:+2; g7",
        "name,moves,answer\nOne,@ O g7",
        // The second move is illegal after the first.
        "board,side,answer\n@;O;a1 g7 a5",
        &format!("obf,answer\n{MUST_PASS} pass"),
        &format!("obf,answer\n{} f5", Position::START),
        // These have lost one delimiter, or have one only in a comment.
        "title,obf,answer\nOne,@ O g7",
        "board,side,answer,notes\n@,O g7,",
        "obf,notes,answer\n@;O;g7 # Corner, easy",
    ] {
        refused(table, (2, 1), &["does not fit the header", "`transcript`"]);
    }
    refused(
        "board,side,answer\n@ O; B2:+2;",
        (2, 69),
        &["`B2`, is illegal"],
    );
}

#[test]
fn below_a_header_that_is_not_understood_no_answer_is_played() {
    for (table, place) in [
        ("puzzle,side,answer\n@,O,g7", (2, 68)),
        ("Puzzles\npuzzle\tside\tanswer\n@\tO\t\"g7\"", (3, 69)),
        ("| puzzle | answer |\n|---|---|\n| @ O | `g7` |", (3, 72)),
        ("puzzle;answer\n@ O;1. g7", (2, 68)),
        ("Line,Best reply\nf5d6,c3", (2, 6)),
        ("Line,Best reply\nd3c3b3b2f5a3a1c1,pass", (2, 18)),
        ("id,title,sequence\n1,Tiger,f5d6c3", (2, 1)),
        ("puzzle,side,answer\nOne = @,O,g7", (2, 74)),
        (
            &format!(
                "first,,,,,,,last,side,answer\n{},O,g7",
                in_rows(CELLS, 8, ",")
            ),
            (2, 75),
        ),
        // Fewer fields.
        ("puzzle,side,answer,notes\n@,O,g7", (2, 68)),
        ("puzzle,side,answer\n@,O g7", (2, 1)),
        ("id,puzzle,side,answer,notes\n17,@,O,g7", (2, 71)),
        // An illegal move.
        ("grid,line,choices\n@ O,a1 g7,a1 g7 a5", (2, 68)),
        ("Line,Best reply\nf5a1,c3", (2, 6)),
        // A comment, and marks that start none.
        ("puzzle,side,answer\n@,O,g7 # a, b", (2, 68)),
        ("line,reply\nf5d6 {a, b},c3", (2, 13)),
        ("puzzle,side,title,answer\n@,O,Puzzle #3,g7", (2, 78)),
        ("puzzle,side,title,answer\n@,O,Wins 55%,g7", (2, 77)),
        ("title,line,reply\n\"a # b\",f5d6,c3", (2, 14)),
    ] {
        refused(
            table,
            place,
            &["no heading in", "`board`", "`moves`", "`#`"],
        );
    }
    refused("Line,Name\nf5a1,Tiger", (2, 3), &["`a1`, is illegal"]);
}

#[test]
fn that_guard_sees_no_pass_in_a_board_and_no_delimiter_in_a_comment() {
    let position = Position::parse(&format!("{DASHES} O")).unwrap();
    let halves = in_rows(DASHES, 16, ",").replace(",-O", ",--");
    for table in [
        format!("| puzzle | side | answer |\n|{DASHES}| O | A8:+6 |"),
        format!(",puzzle,side,answer\n,{DASHES},O,A8:+6"),
    ] {
        assert_eq!(
            read(&table),
            [(position, set("a8"), Some(6), String::new())]
        );
    }
    let expected = Position::parse(&format!("{halves} O")).unwrap();
    assert_eq!(
        read(&format!("top,upper,lower,end,side\n{halves},O"))[0].0,
        expected
    );
    for (comment, name) in [
        ("# Perpendicular, e6 next", "Perpendicular, e6 next"),
        ("#1 line, e6 next", "1 line, e6 next"),
        ("%x, e6", "x, e6"),
        ("{Perpendicular, e6 next}", ""),
    ] {
        let found = read(&format!("Openings, by name\nf5d6 {comment}"));
        assert_eq!(found, [(position!("f5d6"), set(""), None, name.into())]);
    }
}

#[test]
fn other_moves_are_played() {
    let after = PUZZLE.replay("g7").unwrap();
    for (table, position) in [
        ("Openings, by name, 2025\nf5,d6", position!("f5d6")),
        ("Endgames, March\n@ O; g7", after),
        ("board,side,answer\n@ O; A1:+2;", PUZZLE),
        ("board,side,moves\n@,O,g7", after),
        ("board,side,moves,answer\n@,O,g7", after),
        ("name,obf,notes\nOne,@ O; g7", after),
        ("name,obf\n@ O; g7", after),
        ("obf,answer\n@ O; g7,", after),
        ("obf,answer,notes\n@ O; g7,H8:+18", after),
        ("name,moves,answer\nf5 d6 # Tiger", position!("f5d6")),
        ("obf,answer\n(;GM[Othello]BO[8 @ O]W[G7];)", after),
    ] {
        let table = match table.split_once("BO[8 @") {
            Some(_) => table.replace('@', &CELLS.replace('X', "*")),
            None => table.into(),
        };
        assert_eq!(
            read(&table).into_iter().map(|it| it.0).collect::<Vec<_>>(),
            [position],
            "{table}"
        );
    }
}

#[test]
fn a_planted_line_is_refused_or_gives_its_board_unplayed() {
    let (mut random, mut refused, mut unplayed) = (Random::new(44), 0, 0);
    for _ in 0..8000 {
        let Planted {
            text,
            position,
            is_guarded,
        } = Planted::new(&mut random);
        invariants::check(&text);
        match parse_entries(&text)
            .collect::<Result<Vec<_>, _>>()
            .as_deref()
        {
            Err(_) => refused += 1,
            Ok([entry]) if entry.position() == position => unplayed += 1,
            Ok([_]) if !is_guarded => {}
            _ => panic!("{text}"),
        }
    }
    assert!(refused > 2000 && unplayed > 2000, "{refused} {unplayed}");
}
