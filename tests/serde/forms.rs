//! The `serde` feature. Users store these forms, so the expected values may not change.

#[path = "../common/mod.rs"]
mod common;
mod nested;

use common::{CELLS, random::Random, set, stored::stored};
use const_reversi::{Color, Game, Position, Square, SquareSet, Symmetry, game};

macro_rules! assert_forms {
    ($type:ty: $value:expr, $text:expr, $bytes:expr) => {
        let (value, json): ($type, _) = ($value, format!("\"{}\"", $text));
        assert_eq!(serde_json::to_string(&value).unwrap(), json);
        assert_eq!(serde_json::from_str::<$type>(&json).unwrap(), value);
        assert_eq!(
            serde_json::from_reader::<_, $type>(json.to_lowercase().as_bytes()).unwrap(),
            value
        );
        assert_eq!(postcard::to_slice(&value, &mut [0; 96]).unwrap(), $bytes);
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
    assert_forms!(Game: game!("f5 d6"), "f5d6", [&Position::START.to_bytes()[..], &[2, 37, 43]].concat());
    let names = "Identity Rotate90 Rotate180 Rotate270 FlipVertical FlipHorizontal FlipDiagonal FlipAntiDiagonal";
    for (index, name) in (0..8_u8).zip(names.split(' ')) {
        assert_forms!(Symmetry: Symmetry::ALL[usize::from(index)], name, [index]);
    }
}

#[test]
fn random_positions_come_back() {
    for (position, _) in Random::new(13).game() {
        assert_forms!(Position: position, position, position.to_bytes());
    }
}

#[test]
fn random_games_come_back() {
    let mut random = Random::new(25);
    for _ in 0..100 {
        let played = random.game();
        let part = &played[random.below(played.len())..];
        let mut game = Game::new(part[0].0);
        let mut bytes = [&part[0].0.to_bytes()[..], &[0]].concat();
        for square in part.iter().filter_map(|step| step.1) {
            game.play(square).unwrap();
            bytes[17] += 1;
            bytes.push(square as u8);
        }
        assert_forms!(Game: game, game, bytes);
    }
}

#[test]
fn a_damaged_game_is_an_error_and_never_a_shorter_one() {
    let whole: Vec<u8> = Random::new(26)
        .game()
        .iter()
        .filter_map(|step| Some(step.1? as u8))
        .collect();
    let read = |count: usize, moves: &[u8]| {
        let count = [u8::try_from(count).unwrap()];
        postcard::from_bytes::<Game>(&[&Position::START.to_bytes()[..], &count, moves].concat())
    };
    assert_eq!(
        read(whole.len(), &whole).unwrap().moves().len(),
        whole.len()
    );
    assert!(read(3, &whole[..2]).is_err());
    for moves in [
        vec![37, 0],
        vec![37, 64],
        [&whole[..], &[0]].concat(),
        whole.repeat(2),
    ] {
        assert!(read(moves.len(), &moves).is_err(), "{moves:?}");
    }
    assert!(serde_json::from_str::<Game>("\"f5a1\"").is_err());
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
    assert_refused!(Position: "true", "a string", [0; 17]);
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
                let read: $type = postcard::from_bytes(&hex::decode(hex).unwrap()).unwrap();
                assert_eq!(format!("{read:?}"), value);
                assert_eq!(hex::encode(postcard::to_slice(&read, &mut [0; 96]).unwrap()), hex);
            }
        )*};
    }
    assert_stored!(Position, Game, Square, SquareSet, Color, Symmetry);
}
