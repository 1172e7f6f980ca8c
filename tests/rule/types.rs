//! Squares, sets, colours, and what each type prints.

use crate::common::{assert_refused, random::Random, set};
use const_reversi::{Color, MoveError, ParseError, Position, Square, SquareSet, Squares, Symmetry};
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
            assert_eq!((square.to_string(), square.name()), (name.clone(), &*name));
            assert_eq!(
                Square::from_index(square.index()),
                Some(Square::ALL[row * 8 + col])
            );
            assert_eq!(Square::ALL[square.index()], square);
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
    assert_eq!([64, usize::MAX].map(Square::from_index), [None; 2]);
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
    assert_eq!(
        [a.union(b), a.intersection(b), a.difference(b)],
        [a | b, a & b, a - b]
    );
    assert_eq!([a.with(Square::A1), a.without(Square::H8)], [a; 2]);
    assert_eq!([a.with(Square::H8), a.without(Square::A1)], [a | b, a & b]);
    a.extend(b);
    let mut squares = a.into_iter();
    assert_eq!(
        [
            squares.next_back(),
            squares.next(),
            squares.next_back(),
            squares.next_back()
        ],
        [Some(Square::H8), Some(Square::A1), Some(Square::B2), None]
    );
    a -= a;
    assert_eq!((a, a.is_empty(), a.first()), (SquareSet::EMPTY, true, None));
}

#[test]
fn colours() {
    for (color, names) in [
        (Color::Black, ["b", "X", "*", " Black\r\n"]),
        (Color::White, ["W", "o", "white", "White (o) to play:"]),
    ] {
        assert_eq!(names.map(str::parse), [Ok(color); 4]);
        assert_eq!(
            (!color, Color::from_byte(color.into())),
            (color.opponent(), Some(color))
        );
    }
    assert_eq!((0..=255).filter_map(Color::from_byte).count(), 2);
    for text in ["", ".", "red", "Blacks", "B W", "Black: 4", "Black (O)"] {
        assert_refused(
            Color::parse(text),
            (1, 1),
            &[&format!("`{text}` is not a colour")],
        );
    }
}

#[test]
fn a_position_from_its_discs_or_its_bytes() {
    let mut random = Random::new(15);
    for position in (0..500).map(|_| random.position(60)) {
        let [black, white] = [Color::Black, Color::White].map(|color| position.discs(color));
        assert_eq!(
            Position::from_discs(black, white, position.turn()),
            Some(position)
        );
        assert_eq!(position.empty_squares(), !(black | white));
        for (square, cell) in Square::ALL
            .into_iter()
            .zip(position.to_board().as_flattened())
        {
            assert_eq!(position.disc_at(square), Color::from_byte(*cell));
        }
        let mut bytes = position.to_bytes();
        let expected = [
            &black.bits().to_le_bytes()[..],
            &white.bits().to_le_bytes(),
            &[position.turn().into()],
        ];
        assert_eq!(bytes[..], expected.concat());
        assert_eq!(Position::from_bytes(bytes), Some(position));
        let row = black.len() % 8;
        (bytes[row], bytes[8 + row]) = (1, 1);
        assert_eq!(Position::from_bytes(bytes), None);
    }
    assert_eq!([[0; 17], [0xFF; 17]].map(Position::from_bytes), [None; 2]);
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
fn orders_and_defaults() {
    let mut random = Random::new(24);
    let key = |position: Position| {
        let [black, white] = [Color::Black, Color::White].map(|color| position.discs(color).bits());
        (black, white, position.turn() == Color::White)
    };
    // Few different sets, so that many pairs differ only in the second or third place.
    let mut position = || {
        let [black, white] =
            [["a1", "b1", "h8"], ["c1", "a8", ""]].map(|sets| set(random.pick(&sets)));
        Position::from_discs(black, white, random.pick(&[Color::Black, Color::White])).unwrap()
    };
    for (a, b) in (0..500).map(|_| (position(), position())) {
        assert_eq!(a.cmp(&b), key(a).cmp(&key(b)));
        assert_eq!(
            Symmetry::ALL.map(|it| a.transform(it)).into_iter().min(),
            Some(a.canonical())
        );
    }
    assert!(Color::Black < Color::White && set("a1 b1") < set("c1") && Symmetry::ALL.is_sorted());
    assert_eq!(
        (Position::default(), Symmetry::default()),
        (Position::START, Symmetry::Identity)
    );
}

#[test]
fn sets_and_symmetries_as_text() {
    for squares in [SquareSet::EMPTY, set("a1 h8"), SquareSet::ALL] {
        assert_eq!(squares.to_string().parse(), Ok(squares));
    }
    for text in [" H8,a1\r\n", "[A1, H8]", "['a1'][\"h8\"]", "“a1” ‘h8’"] {
        assert_eq!(text.parse(), Ok(set("a1 h8")));
    }
    assert_refused("[A1, H]8".parse::<SquareSet>(), (1, 6), &["`H` is not"]);
    assert_refused("a1\0".parse::<SquareSet>(), (1, 1), &["is not a square"]);
    assert_refused(
        "a1 b9 c3".parse::<SquareSet>(),
        (1, 4),
        &["`b9` is not a square"],
    );
    for symmetry in Symmetry::ALL {
        assert_eq!(symmetry.to_string(), format!("{symmetry:?}"));
        assert_eq!(
            format!(" {symmetry}\n").to_lowercase().parse(),
            Ok(symmetry)
        );
    }
    assert_refused("Rotate45".parse::<Symmetry>(), (1, 1), &["not a symmetry"]);
}

#[test]
fn the_longest_texts_print_whole() {
    assert!(SquareSet::ALL.to_string().ends_with("g8 h8"));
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

#[test]
fn a_line_of_obf_is_exactly_what_a_position_prints() {
    let mut random = crate::common::random::Random::new(50);
    for _ in 0..200 {
        let position = random.position(64);
        let symbol = |cell: &u8| b"-XO"[b".BW".iter().position(|it| it == cell).unwrap()];
        let mut line: Vec<u8> = position.to_board().iter().flatten().map(symbol).collect();
        line.extend([b' ', symbol(&position.turn().into())]);
        assert_eq!(position.to_obf()[..], line);
        assert_eq!(position.to_string().as_bytes(), line);
        assert_eq!(Position::from_obf(&line), Some(position));
    }
}

#[test]
fn no_other_bytes_are_a_line_of_obf() {
    let line = Position::START.to_obf();
    for (index, byte) in (0..66).flat_map(|index| (0..=255).map(move |byte| (index, byte))) {
        let mut changed = line;
        changed[index] = byte;
        let allowed: &[u8] = match index {
            64 => b" ",
            65 => b"XO",
            _ => b"-XO",
        };
        let read = Position::from_obf(&changed).map(Position::to_obf);
        assert_eq!(read, allowed.contains(&byte).then_some(changed));
    }
    for other in [
        &[],
        &line[1..],
        &[b"-", &line[..]].concat()[..],
        &[&line[..], b"\n"].concat(),
    ] {
        assert_eq!(Position::from_obf(other), None);
    }
}

#[test]
fn a_name_is_exactly_two_bytes() {
    for name in (0..=u16::MAX).map(u16::to_be_bytes) {
        let is_named = |square: &Square| square.name().as_bytes().eq_ignore_ascii_case(&name);
        assert_eq!(
            Square::from_name(&name),
            Square::ALL.into_iter().find(is_named)
        );
    }
    for other in ["", "a", " a1", "a1 ", "a11"] {
        assert_eq!(Square::from_name(other.as_bytes()), None);
    }
}

#[test]
fn the_words_of_a_move_error_are_those_of_its_display() {
    use MoveError::{BadCell, BadColor, GameOver, MustPlay, NoFlips, Occupied, OffBoard};
    for error in [OffBoard, BadColor, Occupied, NoFlips, MustPlay, GameOver] {
        assert_eq!(error.as_str(), error.to_string());
    }
    assert_eq!(
        BadCell(Square::E4).as_str(),
        "a cell holds neither b'.', b'B' nor b'W'"
    );
}

#[test]
fn the_message_for_one_word_gives_no_place() {
    for (error, start) in [
        (Square::parse("i9").err(), "`i9` is not a square"),
        (Color::parse(" red").err(), "`red` is not a colour"),
        ("up".parse::<Symmetry>().err(), "`up` is not a symmetry"),
        (
            "a1 i9".parse::<SquareSet>().err(),
            "line 1, column 4: `i9` is not a square",
        ),
    ] {
        assert!(error.unwrap().to_string().starts_with(start), "{error:?}");
    }
}
