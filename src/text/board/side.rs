//! The side to move.

use crate::{
    rule::Color,
    text::token::{self, BLACK, WHITE, ends_line, is_letter, is_word, skip, spaces, symbol, word},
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
    /// Either with `'s turn`, which may also be the subject of a sentence.
    Possessive,
}

#[derive(Clone, Copy)]
pub(crate) struct Side<'a> {
    /// The bits of its symbols. `Black (O)` has one of each colour.
    pub(crate) symbols: u8,
    form: Form,
    /// Whether it has neither Markdown nor the word `turn`.
    pub(crate) is_unadorned: bool,
    pub(crate) rest: &'a [u8],
}

impl Side<'_> {
    pub(crate) const fn is_symbol(&self) -> bool {
        matches!(self.form, Form::Symbol)
    }

    pub(crate) const fn is_phrase(&self) -> bool {
        matches!(self.form, Form::Phrase | Form::Possessive)
    }

    /// Whether it is `Black's turn` and then `is`, `was` or `has`, or one of those with `n't`.
    pub(crate) const fn is_described_turn(&self) -> bool {
        let next = spaces(self.rest);
        let ((Some(rest), ..) | (_, Some(rest), _) | (.., Some(rest))) =
            (word(next, b"is"), word(next, b"was"), word(next, b"has"))
        else {
            return false;
        };
        matches!(self.form, Form::Possessive) && (!is_letter(rest) || is_word(rest, b"n"))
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
        (side.is_unadorned, side.rest) = (false, after_stop(rest));
        return Some(side);
    }
    phrase(text, is_leading)
}

pub(crate) const fn leading(text: &[u8]) -> Option<Side<'_>> {
    side(text, true)
}

/// A colour, with any words that say that it is to move.
const fn phrase(text: &[u8], is_leading: bool) -> Option<Side<'_>> {
    let (text, has_turn_label) = match word(text, b"turn") {
        Some([b':', rest @ ..]) if is_leading => (spaces(rest), true),
        _ => (text, false),
    };
    let Some(mut side) = term_and_disc(text) else {
        return None;
    };
    if has_turn_label {
        (side.form, side.is_unadorned) = (Form::Phrase, false);
    }
    if is_leading && let Some(rest) = possessive_turn(side.rest) {
        (side.form, side.is_unadorned, side.rest) = (Form::Possessive, false, rest);
    }
    if let Some(rest) = to_move(side.rest) {
        (side.form, side.rest) = (Form::Phrase, rest);
    }
    if side.is_phrase() {
        side.rest = after_goal(side.rest);
    }
    if is_something_else(&side) {
        return None;
    }
    if let (Form::Possessive, [b'.' | b':', ..]) = (side.form, side.rest) {
        // The sentence has ended, so no verb of it follows.
        side.form = Form::Phrase;
    }
    side.rest = after_stop(side.rest);
    Some(side)
}

/// A colour with any disc in parentheses after it, as in `Black (X)`.
const fn term_and_disc(text: &[u8]) -> Option<Side<'_>> {
    let Some(mut side) = term(text) else {
        return None;
    };
    let starts_cells = side.is_symbol() && matches!(side.rest, [b'-' | b'*', ..]);
    if let [b'(', disc, b')', rest @ ..] = skip(side.rest) {
        (side.symbols, side.rest) = (side.symbols | symbol(&[*disc]), rest);
    }
    if starts_cells { None } else { Some(side) }
}

/// The text after `'s turn`.
const fn possessive_turn(text: &[u8]) -> Option<&[u8]> {
    match after_apostrophe(text) {
        Some(rest) => two_words(rest, b"s", b"turn", b"turn"),
        None => None,
    }
}

/// The text after any `and win` or `and draw`.
const fn after_goal(text: &[u8]) -> &[u8] {
    match two_words(text, b"and", b"win", b"draw") {
        Some(rest) if !starts_ascii_word(rest) => rest,
        _ => text,
    }
}

/// Whether what looks like a `side` is the start of a longer word, of a row or of a count of discs.
const fn is_something_else(side: &Side<'_>) -> bool {
    // `**X**` alone could be five cells.
    let may_be_cells = side.is_symbol() && !side.is_unadorned;
    let has_count = !side.is_phrase() && matches!(side.rest, [b':', count @ ..] if is_count(count));
    starts_ascii_word(side.rest) || may_be_cells || has_count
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
    let is_unadorned = inner.len() == text.len();
    let ((true, rest) | (false, [b'*', b'*', rest @ ..])) = (is_unadorned, rest) else {
        return None;
    };
    Some(Side {
        symbols,
        form,
        is_unadorned,
        rest,
    })
}

const fn after_stop(text: &[u8]) -> &[u8] {
    let ([b'.' | b':', rest @ ..] | rest) = text;
    rest
}

/// The text after `to move` or `to play`.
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

const fn starts_ascii_word(text: &[u8]) -> bool {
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
