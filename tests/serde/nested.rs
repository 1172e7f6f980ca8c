//! Each type in each format, also where serde buffers a value before it knows the type.

use crate::common::stored::stored;
use const_reversi::{Color, Game, Position, Square, SquareSet, Symmetry, game};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use std::{collections::BTreeMap, fmt::Debug};

trait Value: Serialize + DeserializeOwned + PartialEq + Debug + Copy {}
impl<T: Serialize + DeserializeOwned + PartialEq + Debug + Copy> Value for T {}

#[derive(Serialize, Deserialize, PartialEq, Debug, Clone, Copy)]
struct Plain<T> {
    value: T,
}

#[derive(Serialize, Deserialize, PartialEq, Debug, Clone, Copy)]
struct Flattened<T> {
    #[serde(flatten)]
    inner: Plain<T>,
}

#[derive(Serialize, Deserialize, PartialEq, Debug, Clone, Copy)]
#[serde(tag = "kind")]
enum Tagged<T> {
    One { value: T },
}

#[derive(Serialize, Deserialize, PartialEq, Debug, Clone, Copy)]
#[serde(untagged)]
enum Untagged<T> {
    One(Plain<T>),
}

/// Calls the generic function `$check` with values of each of the six types.
macro_rules! each_value {
    ($check:ident) => {
        let game = game!("d3c3b3b2f5a3a1c1e3");
        $check(game.position());
        [game, Game::default(), Game::new(game.position())]
            .into_iter()
            .for_each($check);
        Square::ALL.into_iter().for_each($check);
        [SquareSet::EMPTY, Square::E1.into(), SquareSet::ALL]
            .into_iter()
            .for_each($check);
        [Color::Black, Color::White].into_iter().for_each($check);
        Symmetry::ALL.into_iter().for_each($check);
    };
}

fn cbor(value: &impl Serialize) -> Vec<u8> {
    let mut bytes = Vec::new();
    ciborium::into_writer(value, &mut bytes).unwrap();
    bytes
}

#[test]
fn cbor_messagepack_and_json_read_back_in_every_place() {
    fn comes_back<T: Value>(value: T) {
        assert_eq!(
            ciborium::from_reader::<T, _>(&cbor(&value)[..]).unwrap(),
            value
        );
        let named = rmp_serde::to_vec_named(&value).unwrap();
        assert_eq!(rmp_serde::from_slice::<T>(&named).unwrap(), value);
        let json = serde_json::to_string(&value).unwrap();
        assert_eq!(serde_json::from_str::<T>(&json).unwrap(), value);
    }
    fn check<T: Value>(value: T) {
        comes_back(value);
        comes_back(Flattened {
            inner: Plain { value },
        });
        comes_back(Tagged::One { value });
        comes_back(Untagged::One(Plain { value }));
    }
    each_value!(check);
}

#[test]
fn each_other_binary_format_that_the_docs_name_reads_back() {
    fn check<T: Value>(value: T) {
        let inner = Plain { value };
        let flat = Flattened { inner };
        let (cbor, pack) = (&cbor(&flat), rmp_serde::to_vec(&flat).unwrap());
        let tree = rmpv::decode::read_value(&mut &pack[..]).unwrap();
        let read: [Flattened<T>; _] = [
            cbor4ii::serde::from_slice(cbor).unwrap(),
            minicbor_serde::from_slice(cbor).unwrap(),
            serde_cbor::from_slice(cbor).unwrap(),
            serde_cbor_2::from_slice(cbor).unwrap(),
            serde_ipld_dagcbor::from_slice(&serde_ipld_dagcbor::to_vec(&flat).unwrap()).unwrap(),
            rmpv::ext::from_value(tree).unwrap(),
            flexbuffers::from_slice(&flexbuffers::to_vec(flat).unwrap()).unwrap(),
            pot::from_slice(&pot::to_vec(&flat).unwrap()).unwrap(),
        ];
        assert_eq!(read, [flat; _]);
    }
    each_value!(check);
    let tagged = Tagged::One {
        value: Position::START,
    };
    let read = bson::from_slice(&bson::to_vec(&tagged).unwrap());
    assert_eq!(tagged, read.unwrap());
}

#[test]
fn a_wrapper_with_its_own_error_hides_the_format() {
    #[derive(Deserialize)]
    struct Optional {
        #[serde(flatten)]
        inner: Option<Plain<Square>>,
    }
    fn erased<T: DeserializeOwned>() -> Result<T, erased_serde::Error> {
        let pack = rmp_serde::to_vec_named(&Plain { value: Square::F5 }).unwrap();
        let mut format = rmp_serde::Deserializer::new(&pack[..]);
        erased_serde::deserialize(&mut <dyn erased_serde::Deserializer>::erase(&mut format))
    }
    assert_eq!(erased::<Plain<Square>>().unwrap().value, Square::F5);
    assert!(erased::<Flattened<Square>>().is_err());
    assert_eq!(erased::<Optional>().unwrap().inner, None);
    let remedy = erased::<Flattened<u8>>().unwrap().inner.value;
    assert_eq!(Square::from_index(remedy.into()), Some(Square::F5));
}

#[test]
fn a_wrapper_around_the_format_changes_nothing() {
    fn comes_back<T: Value>(value: T) {
        let pack = rmp_serde::to_vec_named(&value).unwrap();
        let read = serde_path_to_error::deserialize(&mut rmp_serde::Deserializer::new(&pack[..]));
        assert_eq!(value, read.unwrap());
        let json = serde_json::to_string(&value).unwrap();
        let read = serde_path_to_error::deserialize(&mut serde_json::Deserializer::from_str(&json));
        assert_eq!(value, read.unwrap());
    }
    fn check<T: Value>(value: T) {
        comes_back(Plain { value });
        comes_back(Tagged::One { value });
    }
    each_value!(check);
}

/// `value` written and read as a `T` in JSON, YAML, TOML and RON. `None` is an error in reading.
fn through_text_formats<T: Value>(value: &impl Serialize) -> [Option<T>; 4] {
    [
        serde_json::from_str(&serde_json::to_string(value).unwrap()).ok(),
        serde_norway::from_str(&serde_norway::to_string(value).unwrap()).ok(),
        toml::from_str(&toml::to_string(value).unwrap()).ok(),
        ron::from_str(&ron::to_string(value).unwrap()).ok(),
    ]
}

#[test]
fn in_a_text_format_only_our_text_is_our_value() {
    fn assert_read<T: Value>(value: &impl Serialize, expected: Option<T>) {
        let flat = |inner| Flattened { inner };
        let (inner, plain) = (Plain { value }, expected.map(|value| Plain { value }));
        assert_eq!(through_text_formats(&inner), [plain; 4]);
        let read = through_text_formats(&Flattened { inner });
        assert_eq!(read, [plain.map(flat); 4]);
        let read = through_text_formats(&Tagged::One { value });
        assert_eq!(read, [expected.map(|value| Tagged::One { value }); 4]);
        assert_eq!(through_text_formats(&inner), [plain.map(Untagged::One); 4]);
    }
    fn check<T: Value>(value: T) {
        assert_read(&value, Some(value));
        let (start, text) = (Position::START.to_bytes(), serde_json::json!(value));
        for other in [
            serde_json::json!([0, 1, 37, 56, b'B', start, [start, [37]], {}]),
            serde_json::json!([{"$ref": text}, {"$text": text}, {"#text": text}, {"@id": 1}]),
        ] {
            for other in other.as_array().unwrap() {
                assert_read::<T>(other, None);
            }
        }
    }
    each_value!(check);

    let mut table = csv::Reader::from_reader(&b"value\n37\n"[..]);
    let read = table.deserialize::<Flattened<Square>>().next().unwrap();
    assert!(read.is_err());
}

#[test]
fn a_number_beside_a_square_in_an_untagged_enum_stays_a_number() {
    #[derive(Serialize, Deserialize, PartialEq, Debug, Clone, Copy)]
    #[serde(untagged)]
    enum Event {
        Move(Square),
        Seconds(u32),
    }
    for value in [Event::Move(Square::F5), Event::Seconds(37)] {
        let plain = Plain { value };
        assert_eq!(through_text_formats(&plain), [Some(plain); 4]);
    }
}

#[test]
fn other_readable_formats_read_what_they_write() {
    fn check<T: Value>(value: T) {
        let plain = Plain { value };
        assert_eq!(toml::from_str(&toml::to_string(&plain).unwrap()), Ok(plain));

        let mut writer = csv::Writer::from_writer(Vec::new());
        writer.serialize(plain).unwrap();
        let table = writer.into_inner().unwrap();
        let mut reader = csv::Reader::from_reader(&table[..]);
        assert_eq!(
            reader.deserialize::<Plain<T>>().next().unwrap().unwrap(),
            plain
        );

        let xml = quick_xml::se::to_string(&plain).unwrap();
        assert_eq!(quick_xml::de::from_str::<Plain<T>>(&xml).unwrap(), plain);

        // These two refuse `deserialize_any`.
        let xml = serde_xml_rs::to_string(&plain).unwrap();
        assert_eq!(serde_xml_rs::from_str::<Plain<T>>(&xml).unwrap(), plain);
        let json = serde_json::to_string(&plain).unwrap();
        assert_eq!(
            serde_json_core::from_str::<Plain<T>>(&json).unwrap().0,
            plain
        );
    }
    each_value!(check);
    let keyed = BTreeMap::from([(Square::E4, Color::White)]);
    assert_eq!(
        serde_json::from_str::<BTreeMap<_, _>>(r#"{"e4":"White"}"#).unwrap(),
        keyed
    );
}

/// Some programs write d3 as 34, which is also the index of c5.
#[test]
fn a_number_in_a_readable_format_is_not_taken_for_the_binary_form() {
    let mut table = csv::Reader::from_reader(&b"value\n34\n"[..]);
    let error = table.deserialize::<Plain<Square>>().next().unwrap();
    let error = error.unwrap_err().to_string();
    assert!(error.contains("`34` is not a square"), "{error}");
    assert!(serde_json::from_str::<Square>("34").is_err());
    assert!(serde_json::from_str::<SquareSet>("34").is_err());
    assert!(serde_json::from_str::<Symmetry>("1").is_err());
}

#[test]
fn flattened_xml_reads_what_it_writes() {
    fn check<T: Value>(value: T) {
        let inner = Plain { value };
        let xml = quick_xml::se::to_string_with_root("root", &Flattened { inner }).unwrap();
        assert_eq!(
            quick_xml::de::from_str::<Flattened<T>>(&xml).unwrap(),
            Flattened { inner }
        );
    }
    each_value!(check);
    let read = quick_xml::de::from_str::<Flattened<Square>>;
    let marked = read("<root><value by='x'>e4</value></root>").unwrap();
    assert_eq!(marked.inner.value, Square::E4);
    assert!(read("<root><value>e4<also>d3</also></value></root>").is_err());
}

#[test]
fn xml_in_attributes_in_lists_and_as_the_root() {
    #[derive(Serialize, Deserialize, PartialEq, Debug)]
    struct Puzzle {
        #[serde(rename = "@turn")]
        turn: Color,
        moves: Vec<Square>,
        hint: Option<Square>,
        #[serde(rename = "$text")]
        start: Position,
    }
    let puzzle = Puzzle {
        turn: Color::White,
        moves: vec![Square::F5, Square::D6],
        hint: Some(Square::C3),
        start: Position::START,
    };
    let xml = quick_xml::se::to_string(&puzzle).unwrap();
    assert_eq!(quick_xml::de::from_str::<Puzzle>(&xml).unwrap(), puzzle);
    assert_eq!(
        quick_xml::de::from_str::<Square>("<move>e4</move>").unwrap(),
        Square::E4
    );
    assert_eq!(
        quick_xml::de::from_str::<Square>("<move by='x'>e4</move>").unwrap(),
        Square::E4
    );
}

#[test]
fn what_a_release_wrote_in_each_place_is_read_and_written_alike() {
    fn check<W: Value, T: Debug>(kind: &str, value: impl Fn(W) -> T) {
        for (expected, hex) in stored(&format!("{kind} cbor")) {
            let read: W = ciborium::from_reader(&hex::decode(hex).unwrap()[..]).unwrap();
            assert_eq!(
                [format!("{:?}", value(read)), hex::encode(cbor(&read))],
                [expected, hex]
            );
        }
        for (expected, hex) in stored(&format!("{kind} msgpack")) {
            let read: W = rmp_serde::from_slice(&hex::decode(hex).unwrap()).unwrap();
            let written = hex::encode(rmp_serde::to_vec(&read).unwrap());
            assert_eq!([format!("{:?}", value(read)), written], [expected, hex]);
        }
        for (expected, hex) in stored(&format!("{kind} readable msgpack")) {
            let bytes = hex::decode(hex).unwrap();
            let mut reader = rmp_serde::Deserializer::new(&bytes[..]).with_human_readable();
            let read = W::deserialize(&mut reader).unwrap();
            assert_eq!(format!("{:?}", value(read)), expected);
        }
        for (expected, json) in stored(&format!("{kind} json")) {
            let read: W = serde_json::from_str(json).unwrap();
            let written = serde_json::to_string(&read).unwrap();
            assert_eq!([format!("{:?}", value(read)), written], [expected, json]);
        }
        for (expected, xml) in stored(&format!("{kind} xml")) {
            let read: W = quick_xml::de::from_str(xml).unwrap();
            let written = quick_xml::se::to_string_with_root("root", &read).unwrap();
            assert_eq!([format!("{:?}", value(read)), written], [expected, xml]);
        }
    }
    fn in_each_place<T: Value>(name: &str) {
        check(&format!("{name} plain"), |it: Plain<T>| it.value);
        check(&format!("{name} flattened"), |it: Flattened<T>| {
            it.inner.value
        });
        check(&format!("{name} tagged"), |Tagged::<T>::One { value }| {
            value
        });
        check(&format!("{name} untagged"), |Untagged::<T>::One(it)| {
            it.value
        });
    }
    in_each_place::<Position>("Position");
    in_each_place::<Game>("Game");
    in_each_place::<Square>("Square");
    in_each_place::<SquareSet>("SquareSet");
    in_each_place::<Color>("Color");
    in_each_place::<Symmetry>("Symmetry");
}

#[test]
fn a_wrong_value_is_an_error_there_too() {
    fn is_refused<T: Value>(value: impl Serialize) -> bool {
        ciborium::from_reader::<Flattened<T>, _>(&cbor(&Plain { value })[..]).is_err()
    }
    let start = Position::START.to_bytes();
    assert!(!is_refused::<Position>(start) && !is_refused::<Game>((start, [37])));
    assert!(is_refused::<Position>([b'B'; 17]) && is_refused::<Position>(&start[1..]));
    assert!(is_refused::<Position>([&start[..], &[0]].concat()) && is_refused::<Position>(3));
    assert!(is_refused::<Game>((start, [0])) && is_refused::<Game>((start, [37], 0)));
    assert!(is_refused::<Square>(64) && is_refused::<Square>(256) && is_refused::<Square>([1]));
    assert!(is_refused::<SquareSet>(-1) && is_refused::<SquareSet>(1.5));
    assert!(is_refused::<Color>(b'.') && is_refused::<Symmetry>(8));
    assert!(is_refused::<Square>(Plain { value: "e4" }));
}
