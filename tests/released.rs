//! What users stored or wrote against release 0d8a934 still works. Nobody edits `released/`.

mod common;

use common::user_crate::{self, compile_pack};
use const_reversi::{Position, parse_board};
use std::process::Command;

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
    let texts: Vec<_> = include_str!("released/texts.tsv")
        .lines()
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
fn a_program_that_uses_the_whole_api() {
    let binary = user_crate::build("api", include_str!("released/api.rs"));
    assert_eq!(
        Command::new(binary).output().unwrap().stdout,
        b"The API holds.\n"
    );
}
