//! The pieces of a transcript.

use super::answer::{Score, bare_score, score};
use crate::{
    square::Square,
    text::token::{self, digits},
};

/// One piece of a transcript. A square of `None` is a pass.
#[derive(Clone, Copy)]
pub(crate) enum Item {
    Move(Option<Square>),
    /// A move with a score, which is checked and not played.
    Entry(Option<Square>, Score),
    /// The score of the position itself, after `--:` or bare.
    NoMove(Score),
    Bare(Score),
    Number,
    Hyphen,
    Result,
    Other,
}

/// The item that `text` starts with, and the text after it. A bare score needs a `semicolon`
/// before it.
pub(crate) const fn item(text: &[u8], semicolon: bool) -> (Item, &[u8]) {
    if semicolon && let Some((score, rest)) = bare_score(text) {
        return (Item::Bare(score), rest);
    }
    let (square, rest) = if let Some((square, rest)) = token::square(text) {
        (Some(square), rest)
    } else if let Some(rest) = token::number(text) {
        return (Item::Number, rest);
    } else if let Some(rest) = token::pass(text)
        // Four hyphens are a pass with a hyphen on each side.
        && !matches!(text, [b'-', b'-', b'-', b'-', ..])
    {
        (None, rest)
    } else if let Some([b'-', second @ ..]) = digits(text)
        && let Some(rest) = digits(second)
    {
        return (Item::Result, rest);
    } else {
        return match text {
            [b'-', rest @ ..] | [0xE2, 0x80, 0x93, rest @ ..] => (Item::Hyphen, rest),
            [b'*', rest @ ..] | [b'1', b'/', b'2', b'-', b'1', b'/', b'2', rest @ ..] => {
                (Item::Result, rest)
            }
            _ => (Item::Other, token::decode(text).1),
        };
    };
    match rest {
        [b':', b' ', after @ ..] | [b':', after @ ..] => match score(after) {
            Some((score, rest)) if matches!(text, [b'-', ..]) => (Item::NoMove(score), rest),
            Some((score, rest)) => (Item::Entry(square, score), rest),
            None => (Item::Other, rest),
        },
        [b'0'..=b'9', ..] if token::number(rest).is_none() => (Item::Other, rest),
        _ => (Item::Move(square), rest),
    }
}
