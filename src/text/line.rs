//! Telling rows from the other lines of a diagram.

use super::token::{Token, cell, decode, next};

/// A line that may frame a board.
pub(super) enum Frame {
    /// A border, or the labels `a` to `h`.
    Sure,
    /// Nothing but `-`, about as many as a row or a board has cells.
    Dashes,
    /// Column labels other than `a` to `h` in order.
    WrongLabels,
}

/// What kind of frame the line at `text` is, if any, and the text from its end on.
#[inline]
pub(super) const fn frame(mut text: &[u8]) -> Option<(Frame, &[u8])> {
    let (mut dashes, mut other_border) = (0_usize, false);
    // The labels as a set, and the last eight in order.
    let (mut label_set, mut labels, mut label_count) = (0_u32, 0_u64, 0_usize);
    loop {
        let (token, rest) = next(text);
        match token {
            Token::LineEnd | Token::End => break,
            Token::Gap(_) => {}
            Token::Mark(b'-') => dashes += 1,
            Token::Mark(b'+' | b'=' | b'_' | b'~' | b':') => other_border = true,
            Token::Mark(0xE2) if matches!(decode(text).0, '–' | '—' | '─'..='╿') => {
                other_border = true;
            }
            Token::Mark(label @ (b'a'..=b'j' | b'A'..=b'J' | b'0'..=b'9')) => {
                label_set |= 1 << (label & 31);
                labels = labels << 8 | (label | 0x20) as u64;
                label_count += 1;
            }
            _ => return None,
        }
        text = rest;
    }
    // Letters are in the low half of the set and digits in the high half. Moves have both.
    let mixed = label_set & 0xFFFF != 0 && label_set > 0xFFFF;
    let frame = match label_count {
        0 if !other_border && matches!(dashes, 7..=9 | 64) => Frame::Dashes,
        0 => Frame::Sure,
        8 if labels == u64::from_be_bytes(*b"abcdefgh") => Frame::Sure,
        // `b` is a cell too, so it takes several different labels to make a line of them.
        ..=10 if label_set.count_ones() >= 6 && !mixed => Frame::WrongLabels,
        _ => return None,
    };
    Some((frame, text))
}

/// How many marks the line at `text` has.
#[inline]
pub(super) const fn marks(mut text: &[u8]) -> usize {
    let mut count = 0;
    loop {
        match next(text) {
            (Token::Gap(_), rest) => text = rest,
            (Token::Mark(_), rest) => (text, count) = (rest, count + 1),
            _ => return count,
        }
    }
}

/// Whether the line at `text` is words rather than a row with a bad cell: it is short, starts
/// with `//`, or has two different letters together that are not cells. This only chooses between
/// two errors.
#[inline]
pub(super) const fn is_prose(mut text: &[u8]) -> bool {
    if marks(text) < 7 || matches!(text, [b'/', ..]) {
        return true;
    }
    let mut previous = 0;
    loop {
        let (token, rest) = next(text);
        let letter = match token {
            Token::LineEnd | Token::End => return false,
            Token::Mark(mark) if mark.is_ascii_alphabetic() && cell(mark).is_none() => mark,
            _ => 0,
        };
        if letter != 0 && previous != 0 && letter != previous {
            return true;
        }
        (text, previous) = (rest, letter);
    }
}

/// Whether the line at `text` starts with most of a row, after any label.
#[inline]
pub(super) const fn is_row(text: &[u8]) -> bool {
    let ([b'0'..=b'9', text @ ..] | text) = text;
    let (mut text, mut cells) = (text, 0);
    while cells < 6 {
        match next(text) {
            (Token::Gap(_), rest) => text = rest,
            (Token::Mark(mark), rest) if cell(mark).is_some() => (text, cells) = (rest, cells + 1),
            _ => return false,
        }
    }
    true
}

/// Whether the line at `text` closes a bracket that it did not open. Then a `#` before it is a
/// bad cell, not a comment.
#[inline]
pub(super) const fn closes_bracket(mut text: &[u8]) -> bool {
    loop {
        match text {
            [] | [b'\n' | b'\r' | b'[', ..] => return false,
            [b']', ..] => return true,
            [_, rest @ ..] => text = rest,
        }
    }
}
