//! `Serialize` and `Deserialize`. Users store both forms, so neither ever changes.
//!
//! A format says at compile time whether it is readable, so a binary one leaves the text reader
//! out of the program.

use crate::{Color, ParseError, Position, Square, SquareSet, Symmetry, display::Show};
use core::fmt;
use serde::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{Error, Visitor},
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
    SquareSet: parse_set, SquareSet::bits, |bits| Some(SquareSet(bits));
    /// `"Black"` in a readable format, and `b'B'` or `b'W'` in a binary one.
    Color: Color::parse, u8::from, Color::from_byte;
    /// `"Rotate90"` in a readable format, and its place in `ALL` as a `u8` in a binary one.
    Symmetry: parse_symmetry, |it| it as u8, |index: u8| Symmetry::ALL.get(usize::from(index)).copied();
}

fn parse_set(text: &str) -> Result<SquareSet, ParseError> {
    let names = text.split(|c: char| c == ',' || c.is_whitespace());
    names
        .filter(|name| !name.is_empty())
        .map(Square::parse)
        .collect()
}

fn parse_symmetry(text: &str) -> Result<Symmetry, &'static str> {
    let is_named =
        |symmetry: &Symmetry| symmetry.show(false, |name| name.eq_ignore_ascii_case(text.trim()));
    let found = Symmetry::ALL.into_iter().find(is_named);
    found.ok_or("expected the name of a symmetry, such as `Rotate90` or `FlipVertical`")
}

impl Show for Symmetry {
    fn show<T>(&self, _: bool, out: impl FnOnce(&str) -> T) -> T {
        out(match self {
            Symmetry::Identity => "Identity",
            Symmetry::Rotate90 => "Rotate90",
            Symmetry::Rotate180 => "Rotate180",
            Symmetry::Rotate270 => "Rotate270",
            Symmetry::FlipVertical => "FlipVertical",
            Symmetry::FlipHorizontal => "FlipHorizontal",
            Symmetry::FlipDiagonal => "FlipDiagonal",
            Symmetry::FlipAntiDiagonal => "FlipAntiDiagonal",
        })
    }
}
