//! Legends that give a colour the other one's symbol. Skipped as titles, they would swap the colours.

use super::{
    side::{self, Side, term},
    title::{has_both_colors, is_in_word, lone, quotes},
};
use crate::text::token::{B, W, decode, ends_line, skip, word};

/// Where the line at `text` ties a colour to the other one's symbol, as `O = Black` does.
pub(crate) const fn swapped(line: &[u8]) -> Option<&[u8]> {
    let mut text = line;
    while !ends_line(text) && !matches!(text, [b'#' | b'%', ..]) {
        text = match tie(text) {
            (Some(first), Some(second)) => {
                if is_swap(&first, &second) {
                    return Some(text);
                }
                second.rest
            }
            _ => after_token(text),
        };
    }
    if is_bare_swap(line) {
        Some(skip(line))
    } else {
        None
    }
}

const fn is_swap(first: &Side<'_>, second: &Side<'_>) -> bool {
    first.is_symbol() != second.is_symbol() && has_both_colors(first.symbols | second.symbols)
}

/// Whether the line at `text` is only pairs of a colour and a symbol, as `Black: O` is, and one of them is
/// a swap. Beside any other word, that `O` could be a player's initial.
const fn is_bare_swap(mut text: &[u8]) -> bool {
    let (mut first, mut has_swap) = (None, false);
    // A `*` that touches a word is Markdown's emphasis.
    let mut touches_word = false;
    while let at @ [mark, ..] = skip(text)
        && !ends_line(at)
    {
        let is_emphasis = *mark == b'*' && touches_word && at.len() == text.len();
        (text, touches_word) = match term(at) {
            Some(term) if !is_in_word(term.rest) && !is_emphasis => {
                first = match &first {
                    Some(first) => {
                        has_swap |= is_swap(first, &term);
                        None
                    }
                    None => Some(term),
                };
                (term.rest, true)
            }
            _ if is_in_word(at) => return false,
            _ => (after_token(at), false),
        };
    }
    has_swap
}

/// The two terms of `Black (X)`, `X = Black`, `Black to move is X` or `(X) Black`.
const fn tie(text: &[u8]) -> (Option<Side<'_>>, Option<Side<'_>>) {
    let (first, second) = match (in_parentheses(text), lone(text)) {
        // `(b)` may number a diagram, and the `x` of `(White) x Jones` is "against".
        (Some(first), _) if first.symbols & (B | W) == 0 => (first, lone(quotes(first.rest))),
        (_, Some(first)) => {
            let ((Some(rest), _) | (_, rest)) = (side::to_move(first.rest), first.rest);
            let link = quotes(rest);
            let second = match (link, word(link, b"is")) {
                ([b'=', rest @ ..], _) => lone(quotes(rest)),
                (_, Some(rest)) if !is_in_word(rest) => lone(quotes(rest)),
                _ => in_parentheses(link),
            };
            (first, second)
        }
        _ => return (None, None),
    };
    (Some(first), second)
}

const fn in_parentheses(text: &[u8]) -> Option<Side<'_>> {
    if let [b'(', inner @ ..] = text
        && let Some(mut term) = lone(quotes(inner))
        && let [b')', rest @ ..] = quotes(term.rest)
    {
        term.rest = rest;
        return Some(term);
    }
    None
}

/// The text after one word, one run of `*` or one other character.
const fn after_token(text: &[u8]) -> &[u8] {
    let mut rest = decode(text).1;
    while is_in_word(text) && is_in_word(rest) || matches!((text, rest), ([b'*', ..], [b'*', ..])) {
        rest = decode(rest).1;
    }
    rest
}
