//! What users stored or wrote against a release still works. `released/` has the files of 0d8a934,
//! and a folder for each later release. Nobody edits them.

mod common;

use common::{
    stored::{bytes, stored},
    user_crate::{self, compile_pack},
};
use const_reversi::{Position, parse_board, parse_entries};
use std::{fmt::Write, process::Command};

/// Undoes `str::escape_default`.
fn unescape(escaped: &str) -> String {
    let (mut text, mut chars) = (String::new(), escaped.chars());
    while let Some(c) = chars.next() {
        text.push(match (c == '\\').then(|| chars.next().unwrap()) {
            None => c,
            Some('n') => '\n',
            Some('r') => '\r',
            Some('t') => '\t',
            Some('u') => {
                let code: String = chars.by_ref().skip(1).take_while(|&c| c != '}').collect();
                char::from_u32(u32::from_str_radix(&code, 16).unwrap()).unwrap()
            }
            Some(other) => other,
        });
    }
    text
}

/// Each text that `reader` read, with its result.
fn texts(reader: &str) -> Vec<(String, &'static str)> {
    let files = [
        include_str!("released/texts.tsv"),
        include_str!("released/8e6e1d5/texts.tsv"),
    ];
    let texts: Vec<_> = files
        .into_iter()
        .flat_map(str::lines)
        .filter_map(|line| line.strip_prefix(reader)?[1..].split_once('\t'))
        .map(|(result, text)| (unescape(text), result))
        .collect();
    assert!(texts.len() > 50);
    texts
}

#[test]
fn boards_and_positions() {
    for (text, cells) in texts("board") {
        assert_eq!(
            parse_board(&text).expect(&text).as_flattened(),
            cells.as_bytes()
        );
    }
    for (text, obf) in texts("position") {
        assert_eq!(Position::parse(&text).expect(&text).to_string(), obf);
    }
}

#[test]
fn the_one_line_positions_as_a_pack() {
    let (lines, expected): (Vec<_>, Vec<_>) = texts("position")
        .into_iter()
        .filter(|(text, _)| !text.contains(['\n', '\r']))
        .unzip();
    assert!(lines.len() > 50);
    assert_eq!(compile_pack("released", &lines.join("\n")).0, expected);
}

#[test]
fn packs() {
    for (text, expected) in texts("pack") {
        let mut found = String::new();
        for entry in parse_entries(&text).map(|entry| entry.expect(&text)) {
            let (position, best, score) = (entry.position(), entry.best(), entry.score());
            write!(found, "{position}/{best}/{score:?}/{}|", entry.name()).unwrap();
        }
        assert_eq!(found, expected, "{text}");
    }
}

#[test]
fn bytes_and_canonical_images() {
    let read = |hex| Position::from_bytes(bytes(hex).try_into().unwrap()).unwrap();
    for (value, hex) in stored("bytes") {
        assert_eq!(format!("{:?}", read(hex)), value);
        assert_eq!(read(hex).to_bytes()[..], bytes(hex));
    }
    for (value, hex) in stored("canonical") {
        assert_eq!(format!("{:?}", read(hex).canonical()), value);
    }
}

#[test]
fn programs_that_use_the_whole_api() {
    for (name, source) in [
        ("api", include_str!("released/api.rs")),
        ("api-8e6e1d5", include_str!("released/8e6e1d5/api.rs")),
    ] {
        let output = Command::new(user_crate::build(name, source)).output();
        assert_eq!(output.unwrap().stdout, b"The API holds.\n", "{name}");
    }
}
