//! What holds for any text at all. The fuzz target uses this file too.

use const_reversi::{ParseError, Position, Square, parse_board};

/// Gives `text` to every parser and checks the results.
pub fn check(text: &str) {
    // No short cut applies after a comment, so this compares the short cuts with the scanner.
    let commented = format!("#\n{text}");
    let board = parse_board(text);
    assert_eq!(board.ok(), parse_board(&commented).ok(), "{text:?}");
    match board {
        Ok(board) => assert_eq!(board.as_flattened(), cells_written(text), "{text:?}"),
        Err(error) => check_error(text, &error),
    }

    let position = Position::parse(text);
    // Nor does one apply after a border.
    let bordered = format!("+\n{text}");
    if let (Ok(position), false) = (position, Position::START.replay(text).is_ok()) {
        assert_eq!(Position::parse(&bordered), Ok(position), "{text:?}");
    } else if position.is_err() {
        assert!(Position::parse(&bordered).is_err(), "{text:?}");
    }
    for result in [position, Position::START.replay(text)] {
        match result {
            Ok(position) => {
                assert_eq!(Position::parse(&format!("{position}")), Ok(position));
                assert_eq!(Position::parse(&format!("{position:#}")), Ok(position));
            }
            Err(error) => check_error(text, &error),
        }
    }

    match Square::parse(text) {
        Ok(square) => assert_eq!(square.to_string(), text.trim().to_lowercase()),
        Err(error) => check_error(text, &error),
    }
}

/// Every `.`, `B` and `W` outside comments, column labels and the prefix of a byte literal.
fn cells_written(text: &str) -> Vec<u8> {
    let mut cells = Vec::new();
    for line in text.split(['\n', '\r']) {
        let line = line.split(['#', '%']).next().unwrap();
        if line.contains(['a', 'A']) {
            continue;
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
    cells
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
