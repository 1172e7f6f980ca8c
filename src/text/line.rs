//! Lines that are not rows: the frame around a board, and words. Each function leaves a row at
//! its first few cells.

use super::{
    side::{Form, side},
    token::{decode, ends_line, skip, square, symbol},
};

/// A line that may frame a board.
pub(super) enum Frame {
    /// A border, or the labels `a` to `h`.
    Sure,
    /// This many `-` and nothing else: a border, or empty cells.
    Dashes(usize),
    /// Column labels other than `a` to `h` in order.
    WrongLabels,
}

/// What kind of frame the line at `text` is, if any, and the text from its end on.
pub(super) const fn frame(mut text: &[u8]) -> Option<(Frame, &[u8])> {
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
                if let Some(rest) = super::token::separator(text) {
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
    let frame = match count {
        0 if !other_border => Frame::Dashes(dashes),
        0 | 8 if in_order => Frame::Sure,
        // `b` is a cell too, so it takes several different labels. Moves mix letters and digits.
        ..=10 if set.count_ones() >= 6 && (set <= 0xFFFF || set << 16 == 0) => Frame::WrongLabels,
        _ => return None,
    };
    Some((frame, text))
}

/// The rest of a line that has a word in it.
pub(super) struct Words<'a> {
    /// The symbols of the sides that it says are to move.
    pub(super) sides: u8,
    /// Whether it also has a square's name, a run of cells or column labels, so is no title.
    pub(super) has_data: bool,
    pub(super) rest: &'a [u8],
}

/// The words from `text` to the end of its line, unless a run of cells comes first. A word is two
/// letters together that are not both cells, or a letter beyond ASCII.
pub(super) const fn words(mut text: &[u8]) -> Option<Words<'_>> {
    let (mut has_word, mut has_data, mut sides, mut previous) = (false, false, 0, b' ');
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
        let after_gap = previous == b' ' || at.len() < text.len();
        if (after_gap || !previous.is_ascii_alphanumeric() && mark != b'*')
            && let Some(side) = side(at)
            && let Form::Phrase = side.form
        {
            sides |= side.symbols;
        }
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
            [0xC3..=0xE1 | 0xE3..=0xED, ..] => true,
            [a, b, ..] if a.is_ascii_alphabetic() && b.is_ascii_alphabetic() => {
                run == 0 || symbol(rest) == 0
            }
            _ => false,
        };
        has_data |= run >= 6 || labels.count_ones() >= 7 || square(at).is_some();
        if run >= 6 && !has_word {
            return None;
        }
        (text, previous) = (decode(at).1, mark);
    }
    // A row with a bad cell or two has no long run, but is still mostly cells.
    has_data |= cells >= 6 && cells >= others.saturating_mul(3);
    let rest = skip(text);
    if has_word {
        Some(Words {
            sides,
            has_data,
            rest,
        })
    } else {
        None
    }
}

/// Whether the line at `text` has a word of eight parts between slashes, with counts of empty
/// cells or the letter `p` in them.
pub(super) const fn is_fen(mut text: &[u8]) -> bool {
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
