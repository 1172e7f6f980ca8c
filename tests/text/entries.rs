//! The names and answers of a pack, and reading on after a fault.

use crate::common::{CELLS, assert_refused, notations, outline, random::Random, set, user_crate};
use const_reversi::{Entry, ParseError, Position, entries, parse_entries, position, positions};
use std::{collections::HashSet, fmt::Write, fs, process::Command};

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
        entry(&(notations::ggf(&Random::new(1).game()) + " # note")).name(),
        ""
    );
}

#[test]
fn lists_of_named_openings() {
    let list = "2\nF5f4     Parallel Opening\nF5d6C3d3C4 | Leader's Tiger / No. 2";
    let read = parse_entries(list).map(Result::unwrap);
    assert_eq!(
        read.map(|entry| (entry.position(), entry.name(), entry.line()))
            .collect::<Vec<_>>(),
        [
            (position!("f5f4"), "Parallel Opening", 2),
            (position!("f5d6c3d3c4"), "Leader's Tiger / No. 2", 3)
        ]
    );
    for (line, name) in [
        ("f5d6\tPerpendicular\r\n", "Perpendicular"),
        ("| f5d6 | Wing (main) |", "Wing (main)"),
        ("f5d6|縦取り", "縦取り"),
        ("f5d6  Tiger #2", "Tiger #2"),
        ("d3c3b3b2f5a3a1c1pa  Passage", "Passage"),
    ] {
        assert_eq!(entry(line).name(), name, "{line}");
    }
    assert_eq!(entry("f5d6  Tiger ---XO--").name(), "Tiger ---XO--");
    // Each of these could hide a move or a row.
    for line in [
        "f5d6 Tiger",
        "f5 d6  Tiger",
        "f5d6  Tiger, then c3",
        "f5d6  Tiger ---XO---",
        "f5d6  pass and more",
        "f5d6  c9 Tiger",
        "f5d6  с3",
        "f5d6  Tiger\u{2028}Cat",
    ] {
        assert!(parse_entries(line).next().unwrap().is_err(), "{line}");
    }
    assert!(Position::parse("f5d6  Perpendicular").is_err());
    assert_eq!(outline("999999\nOpenings\nf5"), ["f5"]);
    assert_eq!(outline("1234567\nf5\n2\nd3"), ["1:1", "f5", "3:1", "d3"]);
}

#[test]
fn an_answer_that_contradicts_itself() {
    for (answer, column, words) in [
        (
            "F5:+2; F5:-40;",
            76,
            "`F5:-40` gives a second, different score",
        ),
        ("F5:+2; D3:-4; d3:-6;", 83, "`d3:-6` gives a second"),
        ("--:+2; --:+4;", 76, "`--:+4` gives a second"),
        ("f5:55%; d3:60%;", 69, "`f5:55%` is a percentage"),
        ("F5:+0; D3:+0; Game 7", 83, "needs a `#` before it"),
    ] {
        assert_refused(
            Position::parse(&format!("{CELLS} X; {answer}")),
            (1, column),
            &[words],
        );
    }
    assert_eq!(
        entry(&format!("{CELLS} X; F5:+2; f5:2.0 %Twice")).name(),
        "Twice"
    );
}

#[test]
fn an_entry_knows_its_line() {
    const TEXT: &str = "Title\n\nf5\r\n# note\rf5\n[Event \"a\"]\nf5 * [Event \"b\"]\n\nf5";
    assert_eq!(entries!(TEXT).map(|entry| entry.line()), [3, 5, 6, 7]);
    let same: HashSet<Entry> = entries!(TEXT).into();
    assert_eq!(same.len(), 1);
    assert_ne!(entry("f5 # a"), entry("f5 # b"));
}

#[test]
fn debug_shows_only_what_an_entry_tells() {
    let entry = const_reversi::book!("f5 # One").entries()[0];
    let position = entry.position();
    assert_eq!(
        format!("{entry:?}"),
        format!(
            "Entry {{ position: {position:?}, name: \"One\", best: {{}}, score: None, line: 1 }}"
        )
    );
}

#[test]
fn an_entry_prints_as_a_line_of_a_pack() {
    for end in ["", " # Start # 2", "; D3:+0; F5:+0;", "; --:-4; # 虎"] {
        let line = format!("{CELLS} X{end}");
        assert_eq!(entry(&line).to_string(), line);
    }
    assert_eq!(
        entry(&format!("{CELLS} X; f5:+1.5 % Unsure")).to_string(),
        format!("{CELLS} X # Unsure")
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
        ("+6; --:-127;", "", Some(6)),
        ("--:-127; --:+6;", "", Some(6)),
        ("-127;", "", None),
        ("+6; -127;", "", Some(6)),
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
        places("f5 a1\r\n\r\nf5\rTiger\nf5+\nf5 {\nf5 {}"),
        [Err((1, 4)), f5, Err((4, 1)), Err((5, 3)), Err((6, 4)), f5]
    );
    assert_eq!(places("Only\nwords"), [Err((1, 1)), Err((2, 1))]);
    assert_eq!(places("-------\nf5"), [Err((1, 1)), f5]);
    assert_eq!(
        places(
            "[A \"\"]\na1 { [A \"\"]\n}\n[A \"\"]\n[FEN \"\"]\nf5\n[A \"\"]\nf5\n[A \"\"]\n{\n[A \"\"]"
        ),
        [
            Err((2, 1)),
            Err((5, 1)),
            f5,
            Err((10, 1)),
            Ok(Position::START)
        ]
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
    let (mut random, mut pack, mut expected) = (Random::new(19), String::new(), String::new());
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
