//! What holds for any text at all. The fuzz target uses this file too.

use const_reversi::{Color, ParseError, Position, Square, parse_board, parse_entries};

/// Gives `text` to every parser and checks the results.
pub fn check(text: &str) {
    // No short cut applies after a fence, so this compares the short cuts with the readers.
    let fenced = format!("```\n{text}");
    let board = parse_board(text);
    assert_eq!(board.ok(), parse_board(&fenced).ok(), "{text:?}");
    match (board, cells_written(text)) {
        (Ok(board), Some(cells)) => assert_eq!(board.as_flattened(), cells, "{text:?}"),
        (Ok(_), None) => {}
        (Err(error), _) => check_error(text, &error),
    }

    let position = Position::parse(text);
    assert_eq!(position.ok(), Position::parse(&fenced).ok(), "{text:?}");
    for result in [position, Position::START.replay(text)] {
        match result {
            Ok(position) => {
                assert_eq!(Position::parse(&format!("{position}")), Ok(position));
                assert_eq!(Position::parse(&format!("{position:#}")), Ok(position));
            }
            Err(error) => check_error(text, &error),
        }
    }

    check_pack(text);
    if let Err(error) = Color::parse(text) {
        check_error(text, &error);
    }
    match Square::parse(text) {
        Ok(square) => assert_eq!(square.to_string(), text.trim().to_lowercase()),
        Err(error) => check_error(text, &error),
    }
}

/// The macros count a pack's entries without reading them, and must find as many as the reader.
fn check_pack(text: &str) {
    let results: Vec<_> = parse_entries(text).collect();
    assert_eq!(
        results.len(),
        const_reversi::__private::count(text),
        "{text:?}"
    );
    for result in &results {
        match result {
            Ok(entry) => assert!(
                text.contains(entry.name())
                    && (entry.best() - entry.position().legal_moves()).is_empty()
            ),
            Err(error) => check_error(text, error),
        }
    }
    if let ([Ok(entry)], Ok(position)) = (&results[..], Position::parse(text)) {
        assert_eq!(entry.position(), position, "{text:?}");
    }
}

/// Every `.`, `B` and `W` outside comments, column labels and the prefix of a byte literal. `None`
/// where the text has what may be a title, a margin, a side to move or a label with a dot.
fn cells_written(text: &str) -> Option<Vec<u8>> {
    let mut cells = Vec::new();
    for line in text.split(['\n', '\r']) {
        let line = line.split(['#', '%']).next().unwrap();
        let letters: String = line.matches(char::is_alphabetic).collect();
        if letters.eq_ignore_ascii_case("abcdefgh") {
            continue;
        }
        let is_other = |c: char| c > '9' && !"BWbw:;=[]_|~\u{A0}\u{FEFF}“”│─┌┬┐".contains(c);
        let is_side = letters.len() == 1 && line.matches('.').count() < 2 && cells.is_empty();
        if line.contains(is_other)
            || is_side
            || line.contains("~~~")
            || line.contains("1.") && text.contains("8.")
        {
            return None;
        }
        let line = line.as_bytes();
        for (index, byte) in line.iter().enumerate() {
            let is_prefix =
                matches!(line[index..], [b'b', b'\'', cell, b'\'', ..] if b".BWbw".contains(&cell));
            if b".BWbw".contains(byte) && !is_prefix {
                cells.push(byte.to_ascii_uppercase());
            }
        }
    }
    Some(cells)
}

fn check_error(text: &str, error: &ParseError) {
    let unix = text.replace("\r\n", "\n");
    let line = unix
        .split(['\n', '\r'])
        .nth(error.line() - 1)
        .expect("the line should exist");
    assert!(
        (1..=line.chars().count() + 1).contains(&error.column()),
        "{text:?}: {error}"
    );

    let message = error.to_string();
    assert!(
        message.starts_with("line ") && !message.contains(char::is_control),
        "{text:?}: {message:?}"
    );
    assert!(
        !format!("{error:#}")
            .replace('\n', "")
            .contains(char::is_control),
        "{text:?}"
    );
}
