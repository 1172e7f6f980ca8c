//! `Serialize` and `Deserialize`. Users store both forms, so neither ever changes.
//!
//! A format says at compile time whether it is readable, so a binary one leaves the text reader
//! out of the program.

use crate::{
    format::display::Show,
    play::{Game, Symmetry},
    rule::{Color, Position, Square, SquareSet},
};
use core::fmt;
use serde::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{Error, SeqAccess, Visitor},
};

/// Reads a string with the function in it.
struct Text<F>(F);

impl<T, E: fmt::Display, F: FnOnce(&str) -> Result<T, E>> Visitor<'_> for Text<F> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a string")
    }

    fn visit_str<Refusal: Error>(self, text: &str) -> Result<T, Refusal> {
        self.0(text).map_err(Refusal::custom)
    }
}

macro_rules! forms {
    ($(#[doc = $doc:literal] $type:ty: $parse:expr, $pack:expr, $unpack:expr;)*) => {$(
        #[doc = $doc]
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                if serializer.is_human_readable() {
                    self.show(false, |text| serializer.serialize_str(text))
                } else {
                    $pack(*self).serialize(serializer)
                }
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                if deserializer.is_human_readable() {
                    deserializer.deserialize_str(Text($parse))
                } else {
                    $unpack(Deserialize::deserialize(deserializer)?)
                        .ok_or_else(|| Error::custom(concat!("not a valid ", stringify!($type))))
                }
            }
        }
    )*};
}

forms! {
    /// A line of OBF in a readable format, and the 17 bytes of `to_bytes` in a binary one.
    Position: Position::parse, Position::to_bytes, Position::from_bytes;
    /// `"e4"` in a readable format, and the index as a `u8` in a binary one.
    Square: Square::parse, |square| square as u8, |index: u8| Square::from_index(index.into());
    /// `"d3 c4"` in a readable format, and the bits as a `u64` in a binary one.
    SquareSet: str::parse, SquareSet::bits, |bits| Some(SquareSet(bits));
    /// `"Black"` in a readable format, and `b'B'` or `b'W'` in a binary one.
    Color: Color::parse, u8::from, Color::from_byte;
    /// `"Rotate90"` in a readable format, and its place in `ALL` as a `u8` in a binary one.
    Symmetry: str::parse, |it| it as u8, |index: u8| Symmetry::ALL.get(usize::from(index)).copied();
}

/// The text of `{}` in a readable format. In a binary one it is a pair of the start and the sequence
/// of squares, which are replayed when it is read.
impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            self.show(false, |text| serializer.serialize_str(text))
        } else {
            (self.start(), self.moves()).serialize(serializer)
        }
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if deserializer.is_human_readable() {
            return deserializer.deserialize_str(Text(Game::parse));
        }
        let (start, moves): (Position, Moves) = Deserialize::deserialize(deserializer)?;
        let mut game = Game::new(start);
        for &square in moves.squares.iter().take(moves.len) {
            game.play(square)
                .map_err(|_| Error::custom("not a valid Game: a move is illegal"))?;
        }
        Ok(game)
    }
}

/// The squares of a stored game, gathered with no allocation. It is its own visitor.
struct Moves {
    squares: [Square; 64],
    len: usize,
}

impl<'de> Deserialize<'de> for Moves {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(Moves {
            squares: Square::ALL,
            len: 0,
        })
    }
}

impl<'de> Visitor<'de> for Moves {
    type Value = Moves;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a sequence of squares")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut squares: A) -> Result<Moves, A::Error> {
        while let Some(square) = squares.next_element()? {
            let place = self.squares.get_mut(self.len);
            *place.ok_or_else(|| Error::custom("not a valid Game: too many moves"))? = square;
            self.len += 1;
        }
        Ok(self)
    }
}
