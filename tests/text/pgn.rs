//! PGN: what it may skip, and what could hide a move or a game.

use crate::common::{assert_refused, outline};
use const_reversi::{Game, Position};

#[track_caller]
fn reads(text: &str, moves: &str) {
    assert_eq!(Game::parse(text), Game::parse(moves), "{text}");
    assert_eq!(outline(text), [moves], "{text}");
}

#[track_caller]
fn refused(text: &str, place: (usize, usize), words: &[&str]) {
    assert_refused(Position::parse(text), place, words);
    assert_eq!(outline(text)[0], format!("{}:{}", place.0, place.1));
}

#[test]
fn tags() {
    for tags in [
        "[Event \"a\"]\n",
        "[Event \"a\" ] ",
        "[ Event  \"a\"\t]\n",
        "[ Event \"a\" ]\n{note}\n[Site \"b\"]\n",
        "[Event \"a\"] {c3} [Site \"b\"] ; a note\n[Round \"1\"]",
        "[Site \"a \"b\" c\"]\n\n",
        "[Site \"a \\\"] c3\"] ",
        "[Site \"C:\\\\\"] ",
        "\u{FEFF}[Event \"c3 [x] {\"]\n[Round \"1\n[Fenced \"no\"] # c3\n",
        "[Event “?”]\n",
        "[SetUp \"0\"]\n",
    ] {
        reads(&format!("{tags}1. f5\n1... d6 0-1"), "f5d6");
    }
    assert_eq!(Position::parse("[Event \"?\"]\n*"), Ok(Position::START));
}

#[test]
fn comments_variations_and_annotations() {
    for moves in [
        "1. f5 {sharp} d6 2. c3 *",
        "1. f5 {two\nlines ( ; } d6 2. c3 *",
        "1. f5 d6 ; the usual reply\n2. c3 *",
        "1. f5 d6;\n2. c3;",
        "1. f5! $1 d6?! (1... f6 (1... f4) 2. e6) 2. c3 *",
        "1. f5 (1. d3 {) is a smile}\n; so is )\nc3) (1. a1) d6!! 2. c3 $14",
    ] {
        reads(&format!("[Event \"a\"]\n{moves}"), "f5d6c3");
    }
    for (moves, column) in [("f5 $ d6", 4), ("f5 d6) c3", 6), ("(d3) f5", 1)] {
        refused(
            &format!("[Event \"a\"]\n{moves}"),
            (2, column),
            &["is not a square"],
        );
    }
    // Outside PGN, nothing says that these are not moves.
    assert_refused(Position::parse("f5 (d6) f6"), (1, 4), &["`(d6)`"]);
    assert_refused(Position::parse("f5! d6"), (1, 3), &["`!`"]);
}

#[test]
fn move_numbers() {
    for tag in ["[Event \"a\"]", "[ Event \"a\" ]"] {
        for moves in [
            "1 f5 d6 2 c3",
            "1f5 2\u{A0}d6 3\r\nc3",
            "1 . f5 1.. d6 2. c3",
            "1. f5 {x} 1. ... d6 2. c3",
            "1. f5 1. ... d6 2 .\n. . .c3 *",
            "01 f5 d6 12 c3 1-0",
        ] {
            reads(&format!("{tag}\n{moves}"), "f5d6c3");
        }
    }
    let passes = "1 d3 c3 2 b3 b2 3 f5 a3 4 a1 c1 5 -- e3";
    reads(&format!("[Event \"a\"]\n{passes}"), "d3c3b3b2f5a3a1c1e3");
    // Each of these may be what is left of a move.
    for (moves, column) in [
        ("1. f5 6 2. c3", 7),
        ("f5 6 d6", 4),
        ("f5 2 {x} d6", 4),
        ("f5 d6 2", 7),
        ("f5 . d6", 4),
    ] {
        refused(
            &format!("[Event \"a\"]\n{moves}"),
            (2, column),
            &["is not a square"],
        );
    }
    for moves in ["f5 6 d6", "f5 2 d6", "1. f5 1.. d6"] {
        assert!(Position::parse(moves).is_err(), "{moves}");
    }
}

#[test]
fn a_semicolon_comment_below_a_spaced_tag_is_as_below_any_other() {
    for comments in [
        "; a note",
        "  ;one\r\n\r\n; two",
        "; 1977\n; =====\n; more",
        "; White to move",
        "; O = Black",
        "{x}\n; a note\n[ Site \"b\" ]\n; 2\n[Round \"1\"]",
    ] {
        for tag in ["[Event \"a\"]", "[ Event \"a\" ]"] {
            reads(&format!("{tag}\n{comments}\n1. f5! d6 $1"), "f5d6");
        }
    }
    // Above a board they are all a title, which may give the side.
    let text = format!(
        "[ Event \"a\" ]\n; White to move\n{}",
        crate::common::rows("")
    );
    assert_eq!(Position::parse(&text), Ok(crate::common::WHITE));
    // Nor are rows comments, where a spreadsheet has put a `;` before each.
    assert_eq!(
        Position::parse(&text.replace('\n', "\n;")),
        Ok(crate::common::WHITE)
    );
}

#[test]
fn a_comment_with_a_line_that_starts_like_a_tag() {
    let game = |end: &str| format!("[Event \"a\"]\n1. f5 {{see\n[Smith \"Openings\"]{end}");
    for end in ["} d6", ", page 3} d6 {more}"] {
        reads(&game(end), "f5d6");
    }
    for end in ["\n} d6", " {or} d6", " d3"] {
        refused(&game(end), (2, 7), &["a `{` is never closed"]);
    }
}

#[test]
fn the_moves_after_a_tag_are_played() {
    refused(
        "[Event \"a\" ] 1. f5 a1",
        (1, 20),
        &["move 2, `a1`, is illegal"],
    );
    refused(
        "[Event \"a\"] 1. a1 [Site \"b\"]",
        (1, 16),
        &["move 1, `a1`"],
    );
    refused("[Event \"?\"]\n1. f5 d6\n2. a1", (3, 4), &["move 3, `a1`"]);
}

#[test]
fn a_broken_tag_that_could_hide_a_move() {
    for tag in [
        "[Event \"Open]",
        "[Event \"Open\"",
        "[Event \"Open\\\"]",
        "[Event Open]",
    ] {
        refused(
            &format!("{tag} 1. f5 d6"),
            (1, 1),
            &["is a tag with no closing"],
        );
        // The end of a later tag is not this one's.
        let pack = format!("{tag} 1. f5 d6 *\n1. c3\n[Event \"b\"] 1. d3 *");
        assert_eq!(outline(&pack), ["1:1", "d3"], "{pack}");
        assert_eq!(outline(&pack.replace('\n', " "))[0], "1:1", "{pack}");
    }
    // As a title, this line would make a game of each line below it.
    assert_eq!(outline("[Event Open]\n1. f5 d6\n2. c3 d3"), ["f5d6c3d3"]);
    assert_eq!(outline("[Event Open]\n1. f5 d6\n2. d3 c3"), ["3:4"]);
}

#[test]
fn games_that_share_a_line() {
    assert_eq!(
        outline("[Event \"a\"] 1. f5 d6 * [Event \"b\"] 1. d3 *"),
        ["f5d6", "d3"]
    );
    assert_eq!(
        outline("[Event \"a\"] 1. a1 * [Event \"b\"] 1. f5 *"),
        ["1:16", "f5"]
    );
    for gap in [" * ", "\n\n"] {
        let two = format!("[Event \"a\"] 1. f5{gap}[Event \"b\"] 1. d3");
        let error = Position::parse(&two).unwrap_err().to_string();
        assert!(error.contains("`positions!`"), "{error}");
    }
}

#[test]
fn a_comment_or_variation_that_is_open_at_the_next_game() {
    for (open, close) in [('{', '}'), ('(', ')')] {
        let words = format!("a `{open}` is never closed");
        for gap in ["\n", "\r\n\r\n  ", " * "] {
            let pack = format!(
                "[Event \"a\"]\n1. f5 d6 {open}oops{gap}[Event \"b\"]\n1. f5 f6 {open}e6{close} *"
            );
            refused(&pack, (2, 10), &[&words]);
            assert_eq!(outline(&pack), ["2:10", "f5f6"], "{pack}");
        }
        refused(
            &format!("[Event \"a\"]\n1. f5 d6 {open}c3"),
            (2, 10),
            &[&words],
        );
    }
}

#[test]
fn a_semicolon_with_a_move_after_it() {
    for after in [" c3", "c3", " 2. C3", " better is c3", " pass"] {
        let text = format!("[Event \"a\"]\n1. f5 d6 ;{after}");
        refused(&text, (2, 10), &["comment or a separator"]);
        assert_eq!(outline(&(text + "\n[Event \"b\"] d3")), ["2:10", "d3"]);
    }
}

#[test]
fn another_start() {
    for tags in [
        "[SetUp \"1\"]\n[Position \"…\"]",
        "[setup \"1\" ]",
        "[ SetUp \"1\" ]",
    ] {
        let text = format!("{tags}\n*");
        refused(&text, (1, 1), &["another start"]);
        assert_eq!(outline(&(text + "\n[Event \"b\"] d3")), ["1:1", "d3"]);
    }
    refused("[SetUp \"1\"]\n[FEN \"8/8\"]\n*", (2, 1), &["is FEN"]);
}
