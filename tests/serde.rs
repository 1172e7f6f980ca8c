//! The `serde` feature. Users store these forms, so the expected values may not change.

mod common;

use common::{
    CELLS,
    random::Random,
    set,
    stored::{bytes, stored},
};
use const_reversi::{Color, Position, Square, SquareSet, Symmetry};

macro_rules! assert_forms {
    ($type:ty: $value:expr, $text:expr, $bytes:expr) => {
        let (value, json): ($type, _) = ($value, format!("\"{}\"", $text));
        assert_eq!(serde_json::to_string(&value).unwrap(), json);
        assert_eq!(serde_json::from_str::<$type>(&json).unwrap(), value);
        assert_eq!(
            serde_json::from_reader::<_, $type>(json.to_lowercase().as_bytes()).unwrap(),
            value
        );
        assert_eq!(postcard::to_slice(&value, &mut [0; 32]).unwrap(), $bytes);
        assert_eq!(postcard::from_bytes::<$type>(&$bytes), Ok(value));
    };
}

#[test]
fn the_stored_forms() {
    assert_forms!(Position: Position::START, format!("{CELLS} X"), *b"\0\0\0\x10\x08\0\0\0\0\0\0\x08\x10\0\0\0B");
    assert_forms!(Square: Square::E4, "e4", [28]);
    assert_forms!(SquareSet: set("a1 b2"), "a1 b2", [0x81, 0x04]);
    assert_forms!(SquareSet: SquareSet::EMPTY, "", [0]);
    assert_forms!(Color: Color::White, "White", *b"W");
    let names = "Identity Rotate90 Rotate180 Rotate270 FlipVertical FlipHorizontal FlipDiagonal FlipAntiDiagonal";
    for (index, name) in (0..8_u8).zip(names.split(' ')) {
        assert_forms!(Symmetry: Symmetry::ALL[usize::from(index)], name, [index]);
    }
}

#[test]
fn random_positions_come_back() {
    for (position, _) in Random(13).game() {
        assert_forms!(Position: position, position, position.to_bytes());
    }
}

#[test]
fn invalid_data_is_an_error() {
    macro_rules! assert_refused {
        ($type:ty: $json:expr, $words:expr, $bytes:expr) => {
            let message = serde_json::from_str::<$type>($json)
                .unwrap_err()
                .to_string();
            assert!(message.contains($words), "{message}");
            assert!(postcard::from_bytes::<$type>(&$bytes).is_err());
        };
    }
    assert_refused!(Position: "\"f5 f5\"", "is illegal", [b'B'; 17]);
    assert_refused!(Position: "[1]", "a string", [0; 17]);
    assert_refused!(Position: "\"\"", "neither", Position::START.to_bytes()[..16]);
    assert_refused!(Square: "\"i9\"", "not a square", [64]);
    assert_refused!(SquareSet: "\"a1 b9\"", "`b9`", [0xFF; 11]);
    assert_refused!(Color: "\"red\"", "not a colour", *b".");
    assert_refused!(Symmetry: "\"Rotate45\"", "a symmetry", [8]);
}

#[test]
fn what_a_release_stored_is_read_and_written_alike() {
    macro_rules! assert_stored {
        ($($type:ty),*) => {$(
            for (value, json) in stored(concat!(stringify!($type), " json")) {
                let read: $type = serde_json::from_str(json).unwrap();
                assert_eq!(format!("{read:?}"), value);
                assert_eq!(serde_json::to_string(&read).unwrap(), json);
            }
            for (value, hex) in stored(concat!(stringify!($type), " postcard")) {
                let read: $type = postcard::from_bytes(&bytes(hex)).unwrap();
                assert_eq!(format!("{read:?}"), value);
                assert_eq!(*postcard::to_slice(&read, &mut [0; 32]).unwrap(), bytes(hex));
            }
        )*};
    }
    assert_stored!(Position, Square, SquareSet, Color, Symmetry);
}
