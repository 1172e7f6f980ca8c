//! Lines that are not rows: the frame around a board, and words. Each function leaves a row at
//! its first few cells.

use super::row::ROW_LIKE;
use crate::text::token::{decode, ends_line, is_letter, separator, skip, square, symbol};

/// How many marks a line of wrong labels may have, and how many of them must differ. `b` is a cell
/// too, so it takes several.
const MOST_LABELS: usize = 10;
const FEWEST_LABELS: u32 = 6;
/// So many different letters from `a` to `h` in a row are column labels. Words have fewer.
const LABELS_AMONG_WORDS: u32 = 7;
/// A row with a bad cell or two has no long run, but still so many cells for each other mark.
const CELLS_PER_MARK: usize = 3;

/// A line that may frame a board.
pub(crate) enum Frame {
    /// A border, or the labels `a` to `h`.
    Sure,
    /// This many `-` and nothing else: a border, or empty cells.
    Dashes(usize),
    /// Column labels other than `a` to `h` in order.
    WrongLabels,
}

/// What kind of frame the line at `text` is, if any, and the text from its end on.
pub(crate) const fn frame(mut text: &[u8]) -> Option<(Frame, &[u8])> {
    let (mut dashes, mut other_border) = (0, false);
    // The labels as a set, with letters in its low half and digits in its high half.
    let (mut set, mut count, mut in_order) = (0_u32, 0, true);
    while let [mark, ref rest @ ..] = *text {
        match mark {
            b'\n' | b'\r' => break,
            b' ' => {}
            b'-' => dashes += 1,
            b'+' | b'=' | b'_' | b'~' | b':' => other_border = true,
            _ => {
                if let Some(rest) = separator(text) {
                    text = rest;
                    continue;
                } else if let b'a'..=b'j' | b'A'..=b'J' | b'0'..=b'9' = mark {
                    in_order &= (mark | 0x20) as usize == b'a' as usize + count;
                    set |= 1 << (mark & 31);
                    count += 1;
                } else if let ('–' | '—' | '─'..='╿', rest) = decode(text) {
                    (text, other_border) = (rest, true);
                    continue;
                } else {
                    return None;
                }
            }
        }
        text = rest;
    }
    // Moves mix letters and digits, and labels do not.
    let is_one_kind = set >> 16 == 0 || set << 16 == 0;
    let frame = match count {
        0 if !other_border => Frame::Dashes(dashes),
        0 | 8 if in_order => Frame::Sure,
        ..=MOST_LABELS if set.count_ones() >= FEWEST_LABELS && is_one_kind => Frame::WrongLabels,
        _ => return None,
    };
    Some((frame, text))
}

/// The rest of a line that has a word in it.
pub(crate) struct Words<'a> {
    /// Whether it also has a square's name, a run of cells, column labels or what
    /// [`is_foreign_data`], so is no title.
    pub(crate) has_data: bool,
    pub(crate) rest: &'a [u8],
}

/// The words from `text` to the end of its line, unless a run of cells comes first. A word is two
/// letters together that are not both cells, or a letter beyond ASCII.
pub(crate) const fn words(mut text: &[u8]) -> Option<Words<'_>> {
    let (mut has_word, mut has_data, mut in_number) = (false, false, false);
    // `run` counts the cells since the last other mark. `labels` is the set of the latest marks,
    // for as long as they are different letters from `a` to `h`.
    let (mut cells, mut others, mut run, mut labels) = (0_usize, 0_usize, 0_usize, 0_u32);
    loop {
        let at = skip(text);
        let (mark, rest) = match *at {
            // `skip` leaves a comment only where it is unclear where that ends.
            [b'#' | b'%', ..] => return None,
            [mark, ref rest @ ..] if !ends_line(at) => (mark, rest),
            _ => break,
        };
        if symbol(at) == 0 {
            (others, run) = (others + 1, 0);
        } else {
            (cells, run) = (cells + 1, run + 1);
        }
        labels = match mark | 0x20 {
            letter @ b'a'..=b'h' if labels >> (letter & 31) & 1 == 0 => labels | 1 << (letter & 31),
            _ => 0,
        };
        has_word |= match *at {
            [0x80..=0xFF, ..] => is_letter(at),
            [a, b, ..] if a.is_ascii_alphabetic() && b.is_ascii_alphabetic() => {
                run == 0 || symbol(rest) == 0
            }
            _ => false,
        };
        has_data |= run >= ROW_LIKE
            || labels.count_ones() >= LABELS_AMONG_WORDS
            || square(at).is_some()
            || !in_number && is_foreign_data(at);
        if run >= ROW_LIKE && !has_word {
            return None;
        }
        // The `0x1` of `10x10` is no number of its own.
        in_number = mark.is_ascii_digit() && matches!(rest, [b'0', ..]);
        text = decode(at).1;
    }
    has_data |= cells >= ROW_LIKE && cells >= others.saturating_mul(CELLS_PER_MARK);
    let rest = skip(text);
    if has_word {
        Some(Words { has_data, rest })
    } else {
        None
    }
}

/// Whether `text` starts with data in a form that is not read: a bitboard written as a `0x` number,
/// or a square's name typed with a Greek or Cyrillic letter.
pub(crate) const fn is_foreign_data(text: &[u8]) -> bool {
    match text {
        [b'0', b'x' | b'X', digit, ..] => digit.is_ascii_hexdigit(),
        [0xCE..=0xD3, _, b'1'..=b'8', ..] => true,
        _ => false,
    }
}

/// Whether the line at `text` has a word of eight parts between slashes, with counts of empty
/// cells or the letter `p` in them.
pub(crate) const fn is_fen(mut text: &[u8]) -> bool {
    let (mut slashes, mut typical) = (0_usize, false);
    loop {
        match *text {
            [b'/', ..] => slashes += 1,
            [b'1'..=b'8' | b'p' | b'P', ..] => typical = true,
            [b'B' | b'b' | b'W' | b'w' | b'X' | b'x' | b'O' | b'o', ..] => {}
            _ if slashes == 7 && typical => return true,
            [] | [b'\n' | b'\r' | b'#' | b'%', ..] => return false,
            _ => (slashes, typical) = (0, false),
        }
        text = decode(text).1;
    }
}
