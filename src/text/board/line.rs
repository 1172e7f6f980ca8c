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

/// Counts of a line's marks, which show whether they may be cells or column labels.
struct Tally {
    cells: usize,
    others: usize,
    /// The cells since the last other mark.
    run: usize,
    /// The set of the latest marks, for as long as they are different letters from `a` to `h`.
    labels: u32,
}

impl Tally {
    /// Counts `mark`, which is the first byte of a character.
    const fn add(&mut self, mark: u8) {
        if symbol(&[mark]) == 0 {
            (self.others, self.run) = (self.others + 1, 0);
        } else {
            (self.cells, self.run) = (self.cells + 1, self.run + 1);
        }
        let label = 1 << (mark & 31);
        self.labels = match mark {
            b'a'..=b'h' | b'A'..=b'H' if self.labels & label == 0 => self.labels | label,
            _ => 0,
        };
    }

    const fn ends_in_row(&self) -> bool {
        self.run >= ROW_LIKE
    }

    const fn ends_in_labels(&self) -> bool {
        self.labels.count_ones() >= LABELS_AMONG_WORDS
    }

    const fn is_mostly_cells(&self) -> bool {
        self.cells >= ROW_LIKE && self.cells >= self.others.saturating_mul(CELLS_PER_MARK)
    }
}

/// The words from `text` to the end of its line, unless a run of cells comes first.
pub(crate) const fn words(mut text: &[u8]) -> Option<Words<'_>> {
    let (mut has_word, mut has_data, mut is_in_number) = (false, false, false);
    let mut tally = Tally {
        cells: 0,
        others: 0,
        run: 0,
        labels: 0,
    };
    let rest = loop {
        let at = skip(text);
        match *at {
            [] | [b'\n' | b'\r', ..] => break at,
            // `skip` leaves a comment only where it is unclear where that ends.
            [b'#' | b'%', ..] => return None,
            [mark, ..] => tally.add(mark),
        }
        has_word = has_word || starts_word(at);
        if tally.ends_in_row() && !has_word {
            return None;
        }
        has_data |= tally.ends_in_row()
            || tally.ends_in_labels()
            || square(at).is_some()
            || !is_in_number && is_foreign_data(at);
        // The `0x1` of `10x10` is no number of its own.
        is_in_number = matches!(at, [b'0'..=b'9', b'0', ..]);
        text = decode(at).1;
    };
    has_data |= tally.is_mostly_cells();
    if has_word {
        Some(Words { has_data, rest })
    } else {
        None
    }
}

/// Whether `text` starts with two letters that are not both cells, or with a letter beyond ASCII.
const fn starts_word(text: &[u8]) -> bool {
    match text {
        [0x80..=0xFF, ..] => is_letter(text),
        [first, second, ..] if first.is_ascii_alphabetic() && second.is_ascii_alphabetic() => {
            symbol(&[*first]) == 0 || symbol(&[*second]) == 0
        }
        _ => false,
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

/// Whether the line at `text` may be rows that have a letter for an empty cell, as `NNNWBNNN` is. It has eight letters
/// or more, and those that are no cells are all the same.
pub(crate) const fn is_row_of_letters(mut text: &[u8]) -> bool {
    let (mut letters, mut empty) = (0_usize, None);
    while let at = skip(text)
        && !ends_line(at)
    {
        let (mark, rest) = decode(at);
        if is_letter(at) {
            letters += 1;
            match empty {
                _ if symbol(at) != 0 => {}
                Some(empty) if empty != mark => return false,
                _ => empty = Some(mark),
            }
        }
        text = rest;
    }
    letters >= 8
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
