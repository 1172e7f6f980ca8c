//! Squares, sets, colours, and what each type prints.

mod common;

use common::{assert_refused, set};
use const_reversi::{Color, MoveError, ParseError, Position, Square, SquareSet, Squares};
use static_assertions::{assert_impl_all, const_assert};
use std::{error::Error, hash::Hash};

assert_impl_all!(Position: Copy, Eq, Hash, Send, Sync);
assert_impl_all!(ParseError: Error, Copy, Eq, Send, Sync);
assert_impl_all!(MoveError: Error, Copy, Eq, Send, Sync);
assert_impl_all!(Squares: ExactSizeIterator);
const_assert!(size_of::<Position>() <= 24);
// From 128 bytes on, clippy's `result_large_err` would warn in our users' code.
const_assert!(size_of::<ParseError>() < 128);

#[test]
fn squares_have_the_names_of_their_places() {
    for (row, digit) in ('1'..='8').enumerate() {
        for (col, letter) in ('a'..='h').enumerate() {
            let (square, name) = (Square::new(row, col).unwrap(), format!("{letter}{digit}"));
            assert_eq!(
                (square.row(), square.col(), square as usize),
                (row, col, row * 8 + col)
            );
            assert_eq!(square.to_string(), name);
            assert_eq!(format!("{square:?}"), name.to_uppercase());
            assert_eq!(name.parse(), Ok(square));
            assert_eq!(Square::parse(&format!(" {square:?}\r\n")), Ok(square));
            assert_eq!(SquareSet::of(&[square]).bits(), 1 << (row * 8 + col));
        }
    }
}

#[test]
fn what_is_not_a_square() {
    for (row, col) in [(8, 0), (0, 8), (usize::MAX, 0), (7, usize::MAX)] {
        assert_eq!(Square::new(row, col), None);
    }
    for text in ["", "a", "a0", "a9", "i1", "a10", "1a", "a1 b2", "é4"] {
        assert_refused(
            Square::parse(text),
            (1, 1),
            &[&format!("`{text}` is not a square")],
        );
    }
}

#[test]
fn sets() {
    let (mut a, b) = (set("a1 b2"), set("b2 h8"));
    assert_eq!(
        [a | b, a & b, a ^ b, a - b],
        [set("a1 b2 h8"), set("b2"), set("a1 h8"), set("a1")]
    );
    assert_eq!(
        ((!a).len(), (!a).first(), (!a).into_iter().len()),
        (62, Some(Square::B1), 62)
    );
    assert_eq!(b.into_iter().collect::<Vec<_>>(), [Square::B2, Square::H8]);
    assert_eq!(b.into_iter().collect::<SquareSet>(), b);
    a -= a;
    assert_eq!((a, a.is_empty(), a.first()), (SquareSet::EMPTY, true, None));
}

/// Users store this text, so it may not change.
#[test]
fn a_position_prints_as_obf_or_as_a_diagram() {
    let position = Position::START.play(Square::F5).unwrap();
    assert_eq!(
        position.to_string(),
        "---------------------------OX------XXX-------------------------- O"
    );
    assert_eq!(
        format!("{position:#}"),
        "  a b c d e f g h\n\
         1 . . . . . . . .\n\
         2 . . . . . . . .\n\
         3 . . . . . . . .\n\
         4 . . . W B . . .\n\
         5 . . . B B B . .\n\
         6 . . . . . . . .\n\
         7 . . . . . . . .\n\
         8 . . . . . . . .\n\
         White to move"
    );
}

#[test]
fn the_longest_texts_print_whole() {
    assert!((!SquareSet::EMPTY).to_string().ends_with("g8 h8"));
    assert_eq!(format!("{:?}", set("a1 h8")), "{A1, H8}");
    assert_eq!(
        format!("{:>6}|{:<3}|", Color::White, Square::E4),
        " White|e4 |"
    );
    assert_eq!(
        MoveError::BadCell(Square::E4).to_string(),
        "e4 (row 3, col 4) holds neither b'.', b'B' nor b'W'"
    );
}
