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
fn below_a_header_with_an_answer_a_game_that_is_no_row_does_not_play_apart() {
    for line in [
        "f5d6c3;d3",
        "f5 d6 c3;d3",
        "f5d6c3 d3",
        "f5 d6c3d3 c4",
        "f5\td6",
        "f5d6c3-d3",
        "1. f5 d6 | 2. c3",
        "[\"f5\"; \"d6\"]",
        "f5d6c3;d3;+2",
        "f5d6c3; D3:+0; d3",
        "f5d6c3; +2 {even}; d3",
        "d3c3b3b2f5a3a1c1;pass",
        // The second move is illegal after the first.
        "f5d6c3;d3 a1",
    ] {
        refused(
            &format!("moves,answer\n{line}"),
            (2, 1),
            &["does not fit the header"],
        );
    }
}

#[test]
fn a_short_row_whose_moves_go_on_after_a_run_is_refused() {
    for table in [
        "title,moves,answer\nOne,f5d6c3;d3",
        "title,moves,answer\nOne,f5d6c3 d3",
        "title,moves,answer\nOne,f5 d6c3d3\tc4 # Tiger",
        "title,moves,answer\nOne,\"[f5d6c3\nd3]\"",
        "title,moves,answer\nOne,d3c3b3b2f5a3a1c1 pass",
        "moves,answer,notes\nf5d6c3;d3,",
        "title,position,answer\nOne,f5d6c3;d3",
        &format!("obf,moves,answer\n{},f5d6c3 d3", Position::START),
    ] {
        refused(table, (2, 1), &["does not fit the header"]);
    }
    for (table, best) in [
        ("title,moves,answer\nOne,f5d6c3 d3,", ""),
        ("title,moves,notes\nOne,f5d6c3 d3", ""),
        ("title,moves,answer\nOne,f5d6c3d3 {or d2}", ""),
        ("title,moves,answer\nOne,f5d6 c3d3", ""),
        ("title,moves,answer\nOne,f5d6c3 d3; C4:+0", "c4"),
        ("moves,answer,notes\nf5d6c3 d3,c4", "c4"),
        ("position,moves,answer\nf5d6c3,d3", ""),
    ] {
        let found: Vec<_> = read(table).into_iter().map(|it| (it.0, it.1)).collect();
        assert_eq!(found, [(position!("f5d6c3d3"), set(best))], "{table}");
    }
}

#[test]
fn a_title_that_names_an_answer_guards_each_line_below_it() {
    for title in [
        "moves answer",
        "Board Side SOLUTION",
        "line  best_answer",
        "Puzzles\nFind the answer!\n====",
    ] {
        for line in ["f5d6c3 d3", "f5 d6;c3", "@ O a1", "One,@,O,a1 # Corner"] {
            let place = (title.lines().count() + 1, 1);
            refused(
                &format!("{title}\n{line}"),
                place,
                &["names an answer", "delimiter", "`,`", "`#`"],
            );
        }
    }
    for table in ["puzzle,side,answer\n@;O;a1", "game,solution\nf5d6c3 d3"] {
        refused(table, (2, 1), &["no heading in"]);
    }
}

#[test]
fn a_line_with_a_board_or_a_run_is_a_row_of_an_unknown_header_at_any_width() {
    for (table, column) in [
        ("game,reply,notes\nf5d6c3,d3", 8),
        ("game,reply\nf5d6c3,d3,", 8),
        ("game,reply\nf5 d6c3d3,c4,", 11),
        ("game,reply,notes\nf5d6c3 d3,", 1),
        ("puzzle,side,reply\n@,O,a1,easy", 68),
        ("puzzle,reply\n@,O a1,", 1),
    ] {
        refused(table, (2, column), &["no heading in"]);
    }
}

#[test]
fn lines_that_do_not_play_apart_or_that_list_an_answer_are_read() {
    let (three, four) = (position!("f5d6c3"), position!("f5d6c3d3"));
    for (table, position, best) in [
        ("Openings, 2025\nf5,d6,c3", three, ""),
        ("moves,answer\nf5 d6 c3", three, ""),
        ("moves,answer\nf5d6 c3d3", four, ""),
        ("moves,answer\n;f5 d6 {or; f6} c3;", three, ""),
        ("moves,answer\nf5d6c3 | Tiger -- early", three, ""),
        ("moves,answer\nf5d6c3 d3; C4:+0", four, "c4"),
        ("title,moves,answer\nOne,f5 d6 c3", three, ""),
        ("title\tmoves\tanswer\nOne\tf5,d6,c3", three, ""),
        ("name,moves\nf5d6c3;d3", four, ""),
        ("Find the answer\nf5d6c3", three, ""),
        ("The answer\nOpenings\nf5d6c3 d3", four, ""),
        ("Unanswered resolutions\nf5d6c3 d3", four, ""),
        ("board side answer\n@ O A1:+2", PUZZLE, "a1"),
        (
            "board side answer\n@ O g7; H8:+18",
            PUZZLE.replay("g7").unwrap(),
            "h8",
        ),
    ] {
        let found: Vec<_> = read(table).into_iter().map(|it| (it.0, it.1)).collect();
        assert_eq!(found, [(position, set(best))], "{table}");
    }
}

#[test]
fn ditto_marks_shift_no_column() {
    let table = "| name | by | year | moves | reply |\n|-|-|-|-|-|\n| Cow | \" | \" | f5f4 | e6 |";
    assert_eq!(
        read(table),
        [(position!("f5f4"), set(""), None, "Cow".into())]
    );
    let (mut random, mut accepted) = (Random::new(50), 0);
    for _ in 0..1000 {
        let (planted, answer) = Planted::with_ditto_marks(&mut random);
        invariants::check(&planted.text);
        let entries: Vec<_> = parse_entries(&planted.text).collect();
        let found: Vec<_> = entries
            .iter()
            .map(|it| it.ok().map(|it| (it.position(), it.best())))
            .collect();
        let expected = answer.map(|answer| (planted.position, set(&answer)));
        assert_eq!(found, [expected], "{}{entries:?}", planted.text);
        accepted += usize::from(expected.is_some());
    }
    assert!((500..900).contains(&accepted), "{accepted}");
}

#[test]
fn emphasis_does_not_count_in_a_heading() {
    for header in [
        "board | side | **answer**",
        "`board` | *side* | `best move`",
        "**OBF** | **Player** | ***Solution***",
    ] {
        let table = format!("| {header} |\n|-|-|-|\n| @ | O | g7 |");
        let found = read(&table).remove(0);
        assert_eq!((found.0, found.1), (PUZZLE, set("g7")), "{header}");
    }
}

#[test]
fn a_heading_with_last_or_not_does_not_name_the_mover() {
    for heading in [
        "last to move",
        "Not to play",
        "who_was_last_to_move",
        "LastToMove",
        "NotToPlay",
        "last side to play",
    ] {
        refused(
            &format!("board,{heading},answer\n@,Black,"),
            (2, 66),
            &["`side`"],
        );
    }
    for heading in ["who_is_to_play", "another to move", "blast to play"] {
        assert_eq!(
            read(&format!("board,{heading}\n@,O"))[0].0,
            PUZZLE,
            "{heading}"
        );
    }
}

#[test]
fn a_line_with_too_many_fields_is_blamed_for_its_illegal_move_and_not_for_its_comment() {
    refused("name,moves\nf5,d6,a1", (2, 7), &["`a1`, is illegal"]);
    for mark in ["#", "%"] {
        let found = read(&format!("obf,answer\n@,O,{mark} Corner, or g7"));
        assert_eq!(found, [(PUZZLE, set(""), None, "Corner, or g7".into())]);
    }
}

#[test]
fn a_planted_line_is_refused_or_gives_its_puzzle_unplayed() {
    let (mut random, mut refused, mut unplayed) = (Random::new(44), 0, 0);
    for _ in 0..12_000 {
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
