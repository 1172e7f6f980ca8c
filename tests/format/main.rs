//! What users stored with a release still opens. `../stored/` has a folder for each release, named
//! after its commit. Nobody edits those.

#[path = "../common/mod.rs"]
mod common;

use common::{
    stored::stored,
    user_crate::{self, compile_pack},
};
use const_reversi::{Game, Position, parse_board, parse_entries, parse_games};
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
        include_str!("../stored/0d8a934/texts.tsv"),
        include_str!("../stored/8e6e1d5/texts.tsv"),
        include_str!("../stored/01611f0/texts.tsv"),
        include_str!("../stored/acac92e/texts.tsv"),
        include_str!("../stored/07db832/texts.tsv"),
        include_str!("../stored/cfedce8/texts.tsv"),
        include_str!("../stored/eefb203/texts.tsv"),
        include_str!("../stored/6af18cb/texts.tsv"),
        include_str!("../stored/8316cbf/texts.tsv"),
    ];
    let texts: Vec<_> = files
        .into_iter()
        .flat_map(str::lines)
        .filter_map(|line| {
            line.strip_prefix(reader)?
                .strip_prefix('\t')?
                .split_once('\t')
        })
        .map(|(result, text)| (unescape(text), result))
        .collect();
    assert!(texts.len() >= 8, "{reader}");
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
fn games() {
    for (text, expected) in texts("game") {
        assert_eq!(Game::parse(&text).expect(&text).to_string(), expected);
    }
    for (text, expected) in texts("games") {
        let mut found = String::new();
        for (game, entry) in parse_games(&text).zip(parse_entries(&text)) {
            write!(found, "{}/{}|", game.expect(&text), entry.unwrap().line()).unwrap();
        }
        assert_eq!(found, expected, "{text}");
    }
    for (value, text) in stored("Game text") {
        let game = Game::parse(text).unwrap();
        assert_eq!((&*format!("{game:?}"), &*game.to_string()), (value, text));
    }
}

#[test]
fn books() {
    let (mut main, mut expected) = (String::new(), String::new());
    for (text, entries) in texts("book") {
        write!(main, "show(const_reversi::book!({text:?}));").unwrap();
        expected += entries;
    }
    let show =
        r#"|book: const_reversi::Book| book.entries().iter().for_each(|it| print!("{it}|"))"#;
    let binary = user_crate::build(
        "books",
        &format!("fn main() {{ let show = {show}; {main} }}"),
    );
    let output = Command::new(binary).output().unwrap();
    assert_eq!(String::from_utf8(output.stdout).unwrap(), expected);
}

#[test]
fn bytes_and_canonical_images() {
    let read = |hex| Position::from_bytes(hex::decode(hex).unwrap().try_into().unwrap()).unwrap();
    for (value, hex) in stored("bytes") {
        assert_eq!(format!("{:?}", read(hex)), value);
        assert_eq!(hex::encode(read(hex).to_bytes()), hex);
    }
    for (value, hex) in stored("canonical") {
        assert_eq!(format!("{:?}", read(hex).canonical()), value);
    }
}
