//! What the tests share.
#![allow(dead_code, reason = "each test file uses a part")]

pub mod invariants;
pub mod layouts;
pub mod notations;
pub mod plain_book;
pub mod planted;
pub mod random;
pub mod reference;
pub mod sheet;
pub mod stored;
pub mod user_crate;

use const_reversi::{Board, Color, Game, ParseError, Position, SquareSet, parse_games, position};

/// The cells at the start of a game, as in OBF.
pub const CELLS: &str = "---------------------------OX------XO---------------------------";

/// The same as eight lines of `.BW`, with `gap` between the cells.
pub fn rows(gap: &str) -> String {
    write(&Position::START.to_board(), gap, |_, cells| cells + "\n")
}

/// The set written as `"a1 b2"`, worked out without the crate's parser.
pub const fn set(names: &str) -> SquareSet {
    let (mut names, mut bits) = (names.as_bytes(), 0);
    while let [col, row, rest @ ..] = names {
        bits |= 1 << ((*row - b'1') * 8 + (*col - b'a'));
        names = rest.trim_ascii_start();
    }
    SquareSet::from_bits(bits)
}

/// The board with discs on these squares.
pub const fn board_of(black: &str, white: &str) -> Board {
    let (black, white) = (set(black).bits(), set(white).bits());
    let mut board = [[b'.'; 8]; 8];
    let mut index = 0;
    while index < 64 {
        if black >> index & 1 == 1 {
            board[index / 8][index % 8] = b'B';
        } else if white >> index & 1 == 1 {
            board[index / 8][index % 8] = b'W';
        }
        index += 1;
    }
    board
}

/// The board as text: `row` writes each row from its number, from 1, and its cells joined by `gap`.
pub fn write(board: &Board, gap: &str, row: impl Fn(usize, String) -> String) -> String {
    let cells = |cells: &[u8; 8]| cells.map(|cell| char::from(cell).to_string()).join(gap);
    (1..)
        .zip(board)
        .map(|(number, line)| row(number, cells(line)))
        .collect()
}

/// Asserts that reading failed at `(line, column)` with each of `words` in the message.
#[track_caller]
pub fn assert_refused<T: std::fmt::Debug>(
    result: Result<T, ParseError>,
    place: (usize, usize),
    words: &[&str],
) {
    let error = result.expect_err("the text should be refused");
    let message = error.to_string();
    assert_eq!((error.line(), error.column()), place, "{message}");
    for word in words {
        assert!(message.contains(word), "no {word:?} in {message:?}");
    }
}

/// Each game of `pack` as its moves, or as the `line:column` of its fault.
pub fn outline(pack: &str) -> Vec<String> {
    let games = parse_games(pack).map(|game| match game {
        Ok(game) => game.to_string(),
        Err(error) => format!("{}:{}", error.line(), error.column()),
    });
    games.collect()
}

/// The lead in discs at the end of a finished `game`, for the side to move at its start.
pub fn final_lead(game: &Game) -> i8 {
    let (black, white) = game
        .position()
        .final_score()
        .expect("the game should be over");
    let lead = black.cast_signed() - white.cast_signed();
    if game.start().turn() == Color::Black {
        lead
    } else {
        -lead
    }
}

/// Asserts that `text` is read as `position`.
#[track_caller]
pub fn reads(text: &str, position: Position) {
    assert_eq!(Position::parse(text), Ok(position), "{text}");
}

/// As [`assert_refused`], for `text` as a position.
#[track_caller]
pub fn refused(text: &str, place: (usize, usize), words: &[&str]) {
    assert_refused(Position::parse(text), place, words);
}

/// The cells at the start of a game, with White to move.
pub const WHITE: Position =
    position!("---------------------------OX------XO--------------------------- O");

/// The start as a diagram, with `margin` beside its third row.
pub fn with_margin(margin: &str) -> String {
    write(&Position::START.to_board(), " ", |n, row| {
        format!("{n} {row} {n}{}\n", if n == 3 { margin } else { "" })
    })
}
