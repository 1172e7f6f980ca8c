//! The side to move.

use crate::{
    color::Color,
    text::token::{self, BLACK, WHITE, ends_line, is_letter, skip, spaces, symbol, word},
};

/// How firmly a side is named.
#[derive(Clone, Copy)]
enum Form {
    /// `X`, which could also be a cell.
    Symbol,
    /// `Black`, which could also be a word of a title.
    Name,
    /// Either with words such as `to move`.
    Phrase,
}

#[derive(Clone, Copy)]
pub(crate) struct Side<'a> {
    /// The bits of its symbols. `Black (O)` has one of each colour.
    pub(crate) symbols: u8,
    form: Form,
    /// Whether it has neither Markdown nor the word `turn`.
    pub(crate) is_plain: bool,
    pub(crate) rest: &'a [u8],
}

impl Side<'_> {
    pub(crate) const fn is_symbol(&self) -> bool {
        matches!(self.form, Form::Symbol)
    }

    pub(crate) const fn is_phrase(&self) -> bool {
        matches!(self.form, Form::Phrase)
    }
}

/// The side to move that `text` starts with. It `is_leading` at the start of a line or a margin,
/// where `Black's turn` and `Turn: Black` count too.
pub(crate) const fn side(text: &[u8], is_leading: bool) -> Option<Side<'_>> {
    if let [b'*', b'*', inner @ ..] = text
        && let Some(mut side) = phrase(inner, is_leading)
        && let [b'*', b'*', rest @ ..] = side.rest
        && side.is_phrase()
        && !is_letter(after_stop(rest))
    {
        (side.is_plain, side.rest) = (false, after_stop(rest));
        return Some(side);
    }
    phrase(text, is_leading)
}

pub(crate) const fn leading(text: &[u8]) -> Option<Side<'_>> {
    side(text, true)
}

/// A colour, with any words that say that it is to move.
const fn phrase(text: &[u8], is_leading: bool) -> Option<Side<'_>> {
    let (text, mut is_turn) = match word(text, b"turn") {
        Some([b':', rest @ ..]) if is_leading => (spaces(rest), true),
        _ => (text, false),
    };
    let mut side = match term(text) {
        Some(side) if !(side.is_symbol() && matches!(side.rest, [b'-' | b'*', ..])) => side,
        _ => return None,
    };
    if let [b'(', disc, b')', rest @ ..] = skip(side.rest) {
        (side.symbols, side.rest) = (side.symbols | symbol(&[*disc]), rest);
    }
    if let (Some(rest), true) = (after_apostrophe(side.rest), is_leading)
        && let Some(rest) = two_words(rest, b"s", b"turn", b"turn")
    {
        (side.rest, is_turn) = (rest, true);
    }
    if is_turn {
        (side.form, side.is_plain) = (Form::Phrase, false);
    }
    if let Some(rest) = to_move(side.rest) {
        (side.form, side.rest) = (Form::Phrase, rest);
    }
    let rest = match (
        side.form,
        two_words(side.rest, b"and", b"win", b"draw"),
        side.rest,
    ) {
        (Form::Phrase, Some(rest), _) if !is_in_word(rest) => rest,
        // Five cells in a row are not taken for a symbol in bold.
        (Form::Symbol, ..) if !side.is_plain => return None,
        (Form::Symbol | Form::Name, _, [b':', count @ ..]) if is_count(count) => return None,
        (.., rest) if is_in_word(rest) => return None,
        (.., rest) => rest,
    };
    side.rest = after_stop(rest);
    Some(side)
}

/// The colour's name or symbol that `text` starts with, in bold or not, whatever follows it.
pub(crate) const fn term(text: &[u8]) -> Option<Side<'_>> {
    let ([b'*', b'*', inner @ ..] | inner) = text;
    let (symbols @ 1.., [_, after @ ..]) = (symbol(inner) & (BLACK | WHITE), inner) else {
        return None;
    };
    let (form, rest) = match word(
        inner,
        if symbols & BLACK == 0 {
            b"white"
        } else {
            b"black"
        },
    ) {
        Some(rest) => (Form::Name, rest),
        None => (Form::Symbol, after),
    };
    let is_plain = inner.len() == text.len();
    let ((true, rest) | (false, [b'*', b'*', rest @ ..])) = (is_plain, rest) else {
        return None;
    };
    Some(Side {
        symbols,
        form,
        is_plain,
        rest,
    })
}

#[inline(never)]
const fn after_stop(text: &[u8]) -> &[u8] {
    let ([b'.' | b':', rest @ ..] | rest) = text;
    rest
}

/// The text after `to move` or `to play`.
#[inline(never)]
pub(crate) const fn to_move(text: &[u8]) -> Option<&[u8]> {
    two_words(text, b"to", b"move", b"play")
}

/// The text after the word `first` and then `either` word `or` the other.
const fn two_words<'a>(text: &'a [u8], first: &[u8], either: &[u8], or: &[u8]) -> Option<&'a [u8]> {
    let Some(rest) = word(skip(text), first) else {
        return None;
    };
    match word(skip(rest), either) {
        None => word(skip(rest), or),
        found => found,
    }
}

/// The text after a straight or a curly apostrophe.
pub(crate) const fn after_apostrophe(text: &[u8]) -> Option<&[u8]> {
    match text {
        [b'\'', rest @ ..] | [0xE2, 0x80, 0x99, rest @ ..] => Some(rest),
        _ => None,
    }
}

const fn is_in_word(text: &[u8]) -> bool {
    matches!(text, [next, ..] if next.is_ascii_alphanumeric())
}

/// The colour that `symbols` name, unless they name both.
pub(crate) const fn color(symbols: u8) -> Option<Color> {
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
