//! Which format has filled one of serde's buffers.
//!
//! No method of a buffer tells that, but the buffer keeps the format's error type, whose name starts with
//! that of its crate. Where a name is unknown, has changed or is that of a wrapper such as `erased-serde`, only
//! our text is asked for. That gives an error and never a wrong value, though serde makes `None` of any error in a
//! flattened `Option`.

use core::any::type_name;
use serde::Deserializer;

/// A format that stores one of our values as something other than a string.
#[derive(Clone, Copy)]
pub(super) enum Source {
    Binary,
    Xml,
}

/// The docs of `Deserialize` name the binary ones too.
const CRATES: &[(&str, Source)] = &[
    ("bson::", Source::Binary),
    ("cbor4ii::", Source::Binary),
    ("ciborium::", Source::Binary),
    ("flexbuffers::", Source::Binary),
    ("minicbor_serde::", Source::Binary),
    ("pot::", Source::Binary),
    ("rmp_serde::", Source::Binary),
    ("rmpv::", Source::Binary),
    ("serde_cbor::", Source::Binary),
    ("serde_cbor_2::", Source::Binary),
    ("serde_ipld_dagcbor::", Source::Binary),
    ("quick_xml::", Source::Xml),
];

impl Source {
    /// What has filled `D`, where that is a buffer and its format is known. A format itself is never asked
    /// for a value of any type, since some refuse that.
    pub(super) fn of<'de, D: Deserializer<'de>>() -> Option<Source> {
        let is_buffer = type_name::<D>().starts_with("serde::");
        let error = type_name::<D::Error>();
        let known = CRATES.iter().find(|(name, _)| error.starts_with(name));
        known.filter(|_| is_buffer).map(|(_, source)| *source)
    }
}
