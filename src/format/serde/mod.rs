//! `Serialize` and `Deserialize`. Users store both forms, so neither ever changes.
//!
//! A format says at compile time whether it is readable, so a binary one leaves the text reader
//! out of the program. But inside `#[serde(flatten)]` and tagged or untagged enums, serde first reads
//! the value into a buffer, which says that it is readable whatever filled it. So a buffer may hold
//! either form, and `buffer.rs` finds out which format that was.

mod buffer;

use crate::format::display::Show;
use crate::{
    play::{Game, Symmetry},
    rule::{Color, Position, Square, SquareSet},
    text::ParseError,
};
use buffer::Source;
use core::{fmt, marker::PhantomData, str::FromStr};
use serde::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{
        DeserializeSeed, Error, IgnoredAny, IntoDeserializer, MapAccess, SeqAccess, Unexpected,
        Visitor, value::SeqAccessDeserializer,
    },
};

/// A type with a binary form beside its text.
trait Forms: FromStr<Err = ParseError> {
    const NAME: &str;

    fn from_binary<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error>;
}

fn deserialize<'de, T: Forms, D: Deserializer<'de>>(deserializer: D) -> Result<T, D::Error> {
    if !deserializer.is_human_readable() {
        return T::from_binary(deserializer);
    }
    match Source::of::<D>() {
        Some(Source::Binary) => deserializer.deserialize_any(EitherForm(PhantomData)),
        Some(Source::Xml) => deserializer.deserialize_any(Element(PhantomData)),
        None => Text(PhantomData).deserialize(deserializer),
    }
}

/// Reads the text of a `T`.
struct Text<T>(PhantomData<T>);

impl<'de, T: Forms> DeserializeSeed<'de> for Text<T> {
    type Value = T;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<T, D::Error> {
        deserializer.deserialize_str(self)
    }
}

impl<T: Forms> Visitor<'_> for Text<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a {} as a string", T::NAME)
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<T, E> {
        text.parse().map_err(E::custom)
    }
}

/// Reads a `T` from a buffer that a binary format has filled. One that was set to be readable has
/// stored the text.
struct EitherForm<T>(PhantomData<T>);

impl<'de, T: Forms> Visitor<'de> for EitherForm<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Text(self.0).expecting(f)
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<T, E> {
        Text(self.0).visit_str(text)
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<T, E> {
        T::from_binary(number.into_deserializer())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<T, A::Error> {
        let value = T::from_binary(SeqAccessDeserializer::new(&mut items))?;
        match items.next_element::<IgnoredAny>()? {
            None => Ok(value),
            Some(_) => Err(invalid::<T, _>()),
        }
    }
}

/// Reads a `T` from a buffer that XML has filled.
struct Element<T>(PhantomData<T>);

impl<'de, T: Forms> Visitor<'de> for Element<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Text(self.0).expecting(f)
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<T, E> {
        Text(self.0).visit_str(text)
    }

    /// An element is a map of its attributes and its text, which an empty one lacks.
    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<T, A::Error> {
        let mut value = None;
        while let Some(key) = map.next_key()? {
            match (key, &value) {
                (XmlKey::Attribute, _) => _ = map.next_value::<IgnoredAny>()?,
                (XmlKey::Text, None) => value = Some(map.next_value_seed(Text(self.0))?),
                _ => return Err(Error::invalid_type(Unexpected::Map, &self)),
            }
        }
        value.map_or_else(|| self.visit_str(""), Ok)
    }
}

/// A key of such a map: `@name`, `$text` or any other. It is its own visitor.
enum XmlKey {
    Attribute,
    Text,
    Other,
}

impl<'de> Deserialize<'de> for XmlKey {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_identifier(XmlKey::Other)
    }
}

impl Visitor<'_> for XmlKey {
    type Value = XmlKey;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a string")
    }

    fn visit_str<E: Error>(self, key: &str) -> Result<XmlKey, E> {
        Ok(match key.as_bytes() {
            [b'@', ..] => XmlKey::Attribute,
            [b'$', ..] => XmlKey::Text,
            _ => XmlKey::Other,
        })
    }
}

fn invalid<T: Forms, E: Error>() -> E {
    E::custom(format_args!("not a valid {}", T::NAME))
}

macro_rules! forms {
    ($($(#[doc = $doc:literal])+ $type:ty: $pack:expr, $unpack:expr;)*) => {$(
        $(#[doc = $doc])+
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                if serializer.is_human_readable() {
                    self.show(false, |text| serializer.serialize_str(text))
                } else {
                    $pack(self).serialize(serializer)
                }
            }
        }

        /// In a text format such as JSON, only the text is read, however it is nested.
        ///
        /// Inside `#[serde(flatten)]` and tagged or untagged enums, serde hides whether the format is
        /// binary. There the binary form is read only from these crates, and is an error from any other:
        ///
        /// - CBOR: `ciborium`, `cbor4ii`, `minicbor-serde`, `serde_cbor`, `serde_cbor_2`, `serde_ipld_dagcbor`
        /// - `MessagePack`: `rmp-serde`, `rmpv`
        /// - `flexbuffers` and `pot`, and `bson` for a `Position`
        ///
        /// A wrapper with an error type of its own, such as `erased-serde`, hides the format, so it counts as
        /// another crate. And in a flattened `Option` serde makes `None` of any error, so there the value is lost
        /// in silence: flatten the struct itself, and make its fields optional.
        ///
        /// In a binary format a `Square` is a plain number, as are a `SquareSet`, a `Color` and a
        /// `Symmetry`. An untagged enum cannot tell that from another number, so give such an enum a tag.
        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                deserialize(deserializer)
            }
        }

        impl Forms for $type {
            const NAME: &str = stringify!($type);

            fn from_binary<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                $unpack(Deserialize::deserialize(deserializer)?).ok_or_else(invalid::<Self, _>)
            }
        }
    )*};
}

forms! {
    /// A line of OBF in a readable format, and the bytes of `to_bytes` in a binary one. In postcard that
    /// takes 17 bytes. CBOR and `MessagePack` take more, since they write each byte as a number.
    Position: |it: &Position| it.to_bytes(), Position::from_bytes;
    /// `"e4"` in a readable format, and the index as a `u8` in a binary one.
    Square: |it: &Square| *it as u8, |index: u8| Square::from_index(index.into());
    /// `"d3 c4"` in a readable format, and the bits as a `u64` in a binary one.
    SquareSet: |it: &SquareSet| it.bits(), |bits| Some(SquareSet(bits));
    /// `"Black"` in a readable format, and `b'B'` or `b'W'` in a binary one.
    Color: |it: &Color| *it as u8, Color::from_byte;
    /// `"Rotate90"` in a readable format, and its place in `ALL` as a `u8` in a binary one.
    Symmetry: |it: &Symmetry| *it as u8, |index: u8| Symmetry::ALL.get(usize::from(index)).copied();
    /// The text of `{}` in a readable format. In a binary one it is a pair of the start and the sequence
    /// of squares, which are replayed when it is read.
    Game: start_and_moves, replayed;
}

fn start_and_moves(game: &Game) -> (Position, &[Square]) {
    (game.start(), game.moves())
}

/// `None` where a move is illegal.
fn replayed((start, moves): (Position, Moves)) -> Option<Game> {
    let mut game = Game::new(start);
    for &square in moves.squares.iter().take(moves.len) {
        game.play(square).ok()?;
    }
    Some(game)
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
