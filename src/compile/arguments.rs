//! The error for an assertion that is given a message, as `assert!` may be.
//!
//! `position, square, "why"` has as many arguments as `board, square, colour`, so no arm of a macro can tell
//! it, and rustc would speak of mismatched types. The macros therefore name their struct through [`Checked`],
//! with a constant that looks at the arguments as text. Where that fails, the struct has no type, and rustc says
//! nothing more.

use super::{ROOM, stop};
use crate::message::Message;

/// The struct `T`, where `OK` could be evaluated.
pub type Checked<T, const OK: bool> = <Gate<OK> as Open<T>>::Struct;

/// See [`Checked`].
pub struct Gate<const OK: bool>;

/// See [`Checked`].
pub trait Open<T> {
    /// `T`.
    type Struct;
}

impl<T> Open<T> for Gate<true> {
    type Struct = T;
}

/// Fails where the source text of a column or a colour shows that a message follows the real arguments.
#[must_use]
#[track_caller]
pub const fn has_no_message(col: &str, color: &str) -> bool {
    let is_message = match (col.as_bytes(), color.as_bytes()) {
        // `position, square, "case {}", index`
        ([b'"', .., b'"'], _)
        // `board, square, b'B', "corner"`
        | ([b'b', b'\'', ..] | [b'\'', ..] | [b'C', b'o', b'l', b'o', b'r', b':', ..], [b'"', _, _, .., b'"']) => true,
        // One word may be a misspelt colour, which has an error of its own.
        (_, [b'"', text @ .., b'"']) => is_more_than_a_word(text),
        _ => false,
    };
    if is_message {
        stop(Message::new(&mut [0; ROOM]).text(
            "an assertion takes no message: expected `position, square`, `board, square, colour` or \
             `board, row, column, colour`",
        ));
    }
    true
}

const fn is_more_than_a_word(mut text: &[u8]) -> bool {
    while let [byte, rest @ ..] = text {
        if let b' ' | b'{' = byte {
            return true;
        }
        text = rest;
    }
    false
}
