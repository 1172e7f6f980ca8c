//! The pieces of a transcript.

use super::{
    answer::{Score, bare_score, score},
    remark::blanks,
};
use crate::{
    rule::Square,
    text::token::{self, Reading, digits, spaces},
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

/// A bare score that has a `{…}` comment after it, and would be one without that.
pub(crate) const fn commented_score(text: &[u8], reading: Reading) -> Option<(Score, &[u8])> {
    if let Some((score, rest)) = score(text)
        && let [b'{', ..] = spaces(rest)
    {
        let (next, has_semicolon) = blanks(rest, reading);
        if has_semicolon || matches!(text, [b'+' | b'-', ..]) && !matches!(next, [b'{', ..]) {
            return Some((score, rest));
        }
    }
    None
}

/// The text after the number of move `count` at `text`, as PGN may write it: digits, and any periods
/// with or without spaces between.
///
/// With no period, it may be what is left of a damaged move. So it must stand right before a move and,
/// where it could be the digit of a square, be the right number.
pub(crate) const fn pgn_number(text: &[u8], count: usize) -> Option<&[u8]> {
    let Some(after_digits) = digits(text) else {
        return None;
    };
    let mut rest = after_digits;
    while let [b'.', more @ ..] = white_space(rest) {
        rest = more;
    }
    let has_period = rest.len() < after_digits.len();
    let may_be_a_row = match *text {
        [digit @ b'1'..=b'8', ref more @ ..] if more.len() == after_digits.len() => {
            // Some writers count moves, and others pairs of them.
            let number = (digit - b'0') as usize;
            number != count && number != count.div_ceil(2)
        }
        _ => false,
    };
    if has_period || !may_be_a_row && matches!(item(white_space(rest), false).0, Item::Move(_)) {
        Some(rest)
    } else {
        None
    }
}

/// `text` without the spaces and line ends that it starts with. PGN may be wrapped at any space.
const fn white_space(mut text: &[u8]) -> &[u8] {
    while let [b'\n' | b'\r', rest @ ..] = spaces(text) {
        text = rest;
    }
    spaces(text)
}
