//! The smallest pieces of text: separators, comments, line ends and words.

use crate::{color::Color, square::Square};

/// What a text is being read as.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reading {
    /// Cells of `.`, `B` and `W`, and nothing after them.
    Board,
    /// A position, over any number of lines.
    Position,
    /// A position that ends with its line.
    PackLine,
}

#[derive(Clone, Copy)]
pub(super) enum Token {
    /// A separator or a comment, by its first byte.
    Gap(u8),
    LineEnd,
    Open,
    Close,
    /// Any other character, by its first byte.
    Mark(u8),
    End,
}

/// The token that `text` starts with, and the text after it.
#[inline]
pub(super) const fn next(text: &[u8]) -> (Token, &[u8]) {
    let [first, rest @ ..] = text else {
        return (Token::End, text);
    };
    let token = match *first {
        b' ' | b'\t' | b'\x0B' | b'\x0C' | b',' | b';' | b'|' | b'"' | b'\'' => Token::Gap(*first),
        b'\n' | b'\r' => Token::LineEnd,
        b'[' => Token::Open,
        b']' => Token::Close,
        b'#' | b'%' => return (Token::Gap(*first), line_end(rest)),
        // `//` is someone's comment. As two separators it would let what follows be read.
        b'/' if !matches!(rest, [b'/', ..]) => Token::Gap(b'/'),
        // The `b` of `b'W'`, but not that of `'b','W'`.
        b'b' if matches!(rest, [b'\'', mark, b'\'', ..] if mark.is_ascii_alphanumeric() || cell(*mark).is_some()) => {
            Token::Gap(b'b')
        }
        0x80.. => {
            let (c, rest) = decode(text);
            return (
                if is_wide_gap(c) {
                    Token::Gap(*first)
                } else {
                    Token::Mark(*first)
                },
                rest,
            );
        }
        _ => Token::Mark(*first),
    };
    (token, rest)
}

/// Spaces beyond ASCII, the byte-order mark, curly quotes and upright box lines.
#[inline]
const fn is_wide_gap(c: char) -> bool {
    matches!(
        c,
        '\u{A0}' | '\u{2000}'
            ..='\u{200A}'
                | '\u{202F}'
                | '\u{3000}'
                | '\u{FEFF}'
                | '‘'
                | '’'
                | '“'
                | '”'
                | '│'
                | '┃'
                | '║'
    )
}

/// The character that the UTF-8 `text` starts with, and the text after it.
#[inline]
pub(super) const fn decode(text: &[u8]) -> (char, &[u8]) {
    let (mut code, mut text) = match *text {
        [] => return ('\0', text),
        [first @ ..0x80, ref rest @ ..] => return (first as char, rest),
        [first @ ..0xE0, ref rest @ ..] => (first as u32 & 0x1F, rest),
        [first @ ..0xF0, ref rest @ ..] => (first as u32 & 0x0F, rest),
        [first, ref rest @ ..] => (first as u32 & 0x07, rest),
    };
    while let [byte @ 0x80..0xC0, ref rest @ ..] = *text {
        code = code << 6 | byte as u32 & 0x3F;
        text = rest;
    }
    match char::from_u32(code) {
        Some(c) => (c, text),
        None => (char::REPLACEMENT_CHARACTER, text),
    }
}

/// `text` from its first line end on.
#[inline]
#[rustfmt::skip]
pub(super) const fn line_end(mut text: &[u8]) -> &[u8] {
    // A pack is walked twice, and eight bytes at a time cost the const interpreter far less.
    // LF and CR are below 14.
    while let [
        14..=255, 14..=255, 14..=255, 14..=255, 14..=255, 14..=255, 14..=255, 14..=255, rest @ ..
    ] = text {
        text = rest;
    }
    loop {
        match text {
            [] | [b'\n' | b'\r', ..] => return text,
            [_, rest @ ..] => text = rest,
        }
    }
}

/// `text` without the separators, comments and line ends at its start. A pack's line keeps its end.
#[inline]
pub(super) const fn skip_blanks(mut text: &[u8], reading: Reading) -> &[u8] {
    loop {
        text = match *text {
            [b'\n' | b'\r', ref rest @ ..] => match reading {
                Reading::PackLine => return text,
                _ => rest,
            },
            // How a pack's lines start. The call below would cost the const interpreter more.
            [b'A'..=b'Z' | b'c'..=b'z' | b'-', ..] => return text,
            _ => match next(text) {
                (Token::Gap(_), rest) => rest,
                _ => return text,
            },
        };
    }
}

/// The text after `word`, which is in lower case, where `text` starts with it in either case.
#[inline]
pub(super) const fn word<'a>(mut text: &'a [u8], mut word: &[u8]) -> Option<&'a [u8]> {
    loop {
        match (text, word) {
            (_, []) => return Some(text),
            ([a, more @ ..], [b, letters @ ..]) if *a | 0x20 == *b => {
                (text, word) = (more, letters);
            }
            _ => return None,
        }
    }
}

/// The cell (`.`, `B` or `W`) that `mark` stands for in a position.
#[inline]
pub(super) const fn cell(mark: u8) -> Option<u8> {
    match mark {
        b'.' | b'-' => Some(b'.'),
        b'B' | b'b' | b'X' | b'x' | b'*' => Some(b'B'),
        b'W' | b'w' | b'O' | b'o' => Some(b'W'),
        _ => None,
    }
}

/// Whether `text` starts with a list's entry `""` or `" "`, in either kind of quotes.
#[inline]
pub(super) const fn is_blank_entry(text: &[u8]) -> bool {
    match *text {
        [open, close, b',' | b']', ..] | [open, b' ', close, b',' | b']', ..] => open == close,
        _ => false,
    }
}

/// The square whose name starts `text`.
#[inline]
pub(super) const fn square(text: &[u8]) -> Option<(Square, &[u8])> {
    match *text {
        [
            col @ (b'a'..=b'h' | b'A'..=b'H'),
            row @ b'1'..=b'8',
            ref rest @ ..,
        ] => Some((
            Square::at(((row - b'1') * 8 + (col | 0x20) - b'a') as usize),
            rest,
        )),
        _ => None,
    }
}

/// The side to move that `text` starts with, and the text after it and any `to move`.
#[inline]
pub(super) const fn side(text: &[u8]) -> Option<(Color, &[u8])> {
    let (color, rest) = if let Some(rest) = word(text, b"black") {
        (Color::Black, rest)
    } else if let Some(rest) = word(text, b"white") {
        (Color::White, rest)
    } else {
        match text {
            [_, b'.' | b'-' | b'*', ..] => return None,
            [b'B' | b'b' | b'X' | b'x' | b'*', rest @ ..] => (Color::Black, rest),
            [b'W' | b'w' | b'O' | b'o', rest @ ..] => (Color::White, rest),
            _ => return None,
        }
    };
    match after_to_move(rest) {
        [b'.' | b':', rest @ ..] => Some((color, rest)),
        [next, ..] if next.is_ascii_alphanumeric() => None,
        rest => Some((color, rest)),
    }
}

#[inline]
const fn after_to_move(text: &[u8]) -> &[u8] {
    let Some(rest) = word(skip_blanks(text, Reading::PackLine), b"to") else {
        return text;
    };
    let verb = skip_blanks(rest, Reading::PackLine);
    match (word(verb, b"move"), word(verb, b"play")) {
        (Some(rest), _) | (_, Some(rest)) => rest,
        _ => text,
    }
}
