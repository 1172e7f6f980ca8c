//! The names and answers of a pack, and reading on after a fault.

mod common;

use common::{CELLS, notations, random::Random, set, user_crate};
use const_reversi::{Entry, ParseError, Position, entries, parse_entries, position, positions};
use std::{fmt::Write, fs, process::Command};

fn entry(text: &str) -> Entry<'_> {
    parse_entries(text).next().unwrap().expect(text)
}

#[test]
fn names() {
    for (line, name) in [
        ("f5", ""),
        ("f5 #", ""),
        ("f5#Tiger", "Tiger"),
        ("f5 d6 %  Ré # 2 \r\n# not this", "Ré # 2"),
        ("# not this\nf5\n# nor this", ""),
        ("f5 {#1} 1-0 {%2} ;\u{A0}# 虎", "虎"),
        ("[\"f5\"] # List", "List"),
        ("f5; d6:+0; # Answered", "Answered"),
        ("[Event \"?\"]\nf5 # note", ""),
    ] {
        assert_eq!(entry(line).name(), name, "{line}");
    }
    assert_eq!(
        entry(&format!("{CELLS} Black to move % Start")).name(),
        "Start"
    );
    assert_eq!(
        entry(&(notations::ggf(&Random(1).game()) + " # note")).name(),
        ""
    );
}

#[test]
fn answers() {
    for (answer, best, score) in [
        ("", "", None),
        ("d3:+2; c4:+10; f5:10.00; e6:-12", "c4 f5", Some(10)),
        ("d3:-4; c4:-2", "c4", Some(-2)),
        ("d3:-0; c4:+0", "d3 c4", Some(0)),
        ("d3:0.25; c4:0.5; f5:0.125", "c4", None),
        ("d3:-1.5; c4:-1.25; f5:-2", "c4", None),
        ("d3:2; c4:2.0000000000001", "c4", None),
        ("d3:2.0000000000000", "d3", Some(2)),
        ("d3:64", "d3", Some(64)),
        ("d3:65; c4:64", "d3", None),
        ("d3:320", "d3", None),
        ("d3:4294967298", "d3", None),
        ("-64;", "", Some(-64)),
        ("-65;", "", None),
        ("--:+6;", "", Some(6)),
        ("+6; d3:+2;", "d3", Some(2)),
        // These were the answer of an earlier position.
        ("d3:+2; +2; f5", "", None),
        ("d3:+2; f5-d6; c3:-2", "c3", Some(-2)),
    ] {
        let text = format!("{CELLS} X; {answer}");
        assert_eq!(
            (entry(&text).best(), entry(&text).score()),
            (set(best), score),
            "{answer}"
        );
    }
    let stuck = entry("d3c3b3b2f5a3a1c1; PS:+4;");
    assert_eq!((stuck.best(), stuck.score()), (set(""), Some(4)));
    assert_eq!(entry("d3c3b3b2f5a3a1c1; PS:+4; pass").score(), None);
}

#[test]
fn the_macros_and_the_iterator_agree() {
    const TEXT: &str =
        "Openings\n\nf5 # Één\nf5 d6; c3:+0\n% none\n1. d3 #\nc4 # Last\n[Event \"?\"]\ne6";
    let parsed: Result<Vec<_>, _> = parse_entries(TEXT).collect();
    assert_eq!(parsed.unwrap(), entries!(TEXT));
    assert_eq!(
        entries!(TEXT).map(|entry| entry.position()),
        positions!(TEXT)
    );
    assert_eq!(
        entries!(TEXT).map(|entry| entry.name()),
        ["Één", "", "", "Last", ""]
    );
}

fn places(text: &str) -> Vec<Result<Position, (usize, usize)>> {
    let place = |error: ParseError| (error.line(), error.column());
    parse_entries(text)
        .map(|result| result.map(|entry| entry.position()).map_err(place))
        .collect()
}

#[test]
fn reading_goes_on_after_a_fault() {
    let f5 = Ok(position!("f5"));
    assert_eq!(
        places("f5 a1\r\n\r\nf5\rTiger\nf5-\nf5 {\nf5 {}"),
        [Err((1, 4)), f5, Err((4, 1)), Err((5, 3)), Err((6, 4)), f5]
    );
    assert_eq!(places("Only\nwords"), [Err((1, 1)), Err((2, 1))]);
    assert_eq!(places("-------\nf5"), [Err((1, 1)), f5]);
    assert_eq!(
        places(
            "[A \"\"]\na1 {\n[A \"\"]}\n[A \"\"]\n[FEN \"\"]\nf5\n[A \"\"]\nf5\n[A \"\"]\n{\n[A \"\"]"
        ),
        [Err((2, 1)), Err((5, 1)), f5, Err((10, 1))]
    );
    let start = format!("(;BO[8 {} *]", CELLS.replace('X', "*"));
    assert_eq!(
        places(&format!(
            "(;é;)(;PB[)];){start}B[f5];)\n{start}\n{start}B[f5];)(;PB["
        )),
        [Err((1, 3)), Err((1, 13)), f5, Err((3, 1)), f5, Err((3, 86))]
    );
}

#[test]
#[ignore = "slow to compile"]
fn ten_thousand_names_reach_the_binary_and_nothing_else() {
    let (mut random, mut pack, mut expected) = (Random(19), String::new(), String::new());
    for index in 0..10_000 {
        let (moves, position) = random.opening();
        let name = format!("Opening {index}, the main line of the Rotating Flat");
        writeln!(pack, "{} # {name}\n# Left out", moves.join(" ")).unwrap();
        writeln!(expected, "{position} {name}").unwrap();
    }
    user_crate::save("entries", "pack.txt", &pack);
    let binary = user_crate::build(
        "entries",
        r#"static PACK: &[const_reversi::Entry] = &const_reversi::entries!(include_str!("pack.txt"));
        fn main() { PACK.iter().for_each(|entry| println!("{} {}", entry.position(), entry.name())); }"#,
    );
    assert!(
        Command::new(&binary).output().unwrap().stdout == expected.as_bytes(),
        "the entries differ"
    );
    assert!(
        !fs::read(binary)
            .unwrap()
            .windows(8)
            .any(|bytes| bytes == b"Left out")
    );
}
