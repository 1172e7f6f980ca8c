//! The side to move.

use super::token::{self, BLACK, WHITE, ends_line, skip, symbol, word};
use crate::color::Color;

/// How firmly a side is named.
#[derive(Clone, Copy)]
pub(super) enum Form {
    /// `X`, which could also be a cell.
    Symbol,
    /// `Black`, which could also be a word of a title.
    Name,
    /// Either with `to move` or `to play`.
    Phrase,
}

pub(super) struct Side<'a> {
    /// The bits of its symbols. `Black (O)` has one of each colour.
    pub(super) symbols: u8,
    pub(super) form: Form,
    pub(super) rest: &'a [u8],
}

/// The side to move that `text` starts with.
pub(super) const fn side(text: &[u8]) -> Option<Side<'_>> {
    let mut symbols = symbol(text) & (BLACK | WHITE);
    let (mut form, mut rest) = match (word(text, b"black"), word(text, b"white"), text) {
        (Some(rest), ..) | (_, Some(rest), _) => (Form::Name, rest),
        (.., [_, rest @ ..]) if symbols != 0 && !matches!(rest, [b'-' | b'*', ..]) => {
            (Form::Symbol, rest)
        }
        _ => return None,
    };
    if let [b'(', disc, b')', after @ ..] = skip(rest) {
        (symbols, rest) = (symbols | symbol(&[*disc]), after);
    }
    if let Some(verb) = word(skip(rest), b"to")
        && let (Some(after), _) | (_, Some(after)) =
            (word(skip(verb), b"move"), word(skip(verb), b"play"))
    {
        (form, rest) = (Form::Phrase, after);
    }
    let rest = match rest {
        [b':', after @ ..] if !matches!(form, Form::Phrase) && is_count(after) => return None,
        [next, ..] if next.is_ascii_alphanumeric() => return None,
        [b'.' | b':', rest @ ..] | rest => rest,
    };
    Some(Side {
        symbols,
        form,
        rest,
    })
}

/// The colour that `symbols` name, unless they name both.
pub(super) const fn color(symbols: u8) -> Option<Color> {
    match (symbols & BLACK, symbols & WHITE) {
        (_, 0) => Some(Color::Black),
        (0, _) => Some(Color::White),
        _ => None,
    }
}

/// Whether `text`, which follows `Black:`, is a count of discs or a comment that may hide one.
const fn is_count(mut text: &[u8]) -> bool {
    while !matches!(text, [b'#' | b'%', ..]) {
        text = match (token::separator(text), token::number(text)) {
            (Some(rest), _) => rest,
            (_, Some(rest)) => return ends_line(token::next_line(rest)),
            _ => return token::digits(text).is_some(),
        };
    }
    true
}
