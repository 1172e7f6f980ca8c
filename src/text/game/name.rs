//! The name in a list of openings, such as `f5d6c3d3c4 | Tiger`.

use crate::text::{
    board::line::is_foreign_data,
    token::{self, ends_line, is_letter, skip, spaces, symbol},
};

/// The text from the name, and from the end of its line, where `line` is `count` moves in one run,
/// a wide gap and a name.
pub(crate) const fn after_moves(line: &[u8], mut count: usize) -> Option<(&[u8], &[u8])> {
    let mut text = skip(line);
    while count > 0 {
        text = match text {
            [b'a'..=b'h' | b'A'..=b'H', b'1'..=b'8', rest @ ..] => rest,
            _ => match token::pass(text) {
                Some(rest) => rest,
                None => return None,
            },
        };
        count -= 1;
    }
    let name = match (text, spaces(text)) {
        (_, [b'|', name @ ..]) => spaces(name),
        ([b'\t', ..] | [b' ', b' ' | b'\t', ..], name) => name,
        _ => return None,
    };
    let end = token::comment_end(name);
    if is_name(name) && ends_line(end) {
        Some((name, end))
    } else {
        None
    }
}

/// Whether the line at `text` is words that could not hide a move or a board.
const fn is_name(mut text: &[u8]) -> bool {
    let first = skip(text);
    let is_mistyped_move = matches!(first, [b'a'..=b'z' | b'A'..=b'Z', b'0'..=b'9', ..]);
    if is_mistyped_move || token::pass(first).is_some() || matches!(first, [b'{', ..]) {
        return false;
    }
    let (mut has_word, mut cells) = (false, 0);
    loop {
        match text {
            [] | [b'\n' | b'\r' | b'#' | b'%', ..] => return has_word,
            [b'a'..=b'h' | b'A'..=b'H', b'1'..=b'8', ..] => return false,
            [b'0' | 0x80..=0xFF, ..] if is_foreign_data(text) => return false,
            [b' ', rest @ ..] => text = rest,
            [first, rest @ ..] => {
                has_word = has_word || is_letter(text) && (*first > 0x7F || is_letter(rest));
                cells = if symbol(text) == 0 { 0 } else { cells + 1 };
                if cells == 8 {
                    return false;
                }
                text = rest;
            }
        }
    }
}
