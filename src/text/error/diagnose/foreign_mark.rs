//! Boards that have a mark of their own for an empty cell. The reader skips a row of `_` as a border and takes a row
//! of `N` for words, so where it stopped says little. This looks at the whole text again.

use super::board::cell;
use crate::text::{
    board::{line, row::Scope, rows::after_label, side::leading},
    fault::{Cause, Fault},
    token::{self, Reading, decode, ends_line, line_end, spaces, symbol},
};

/// How many different marks a row may have: for an empty cell, for each colour and for a hint. Words have more.
const MOST_KINDS: u32 = 4;

/// The first mark that is no cell, where `text` has eight rows of eight marks. Otherwise the `fault` that was found.
pub(crate) const fn foreign_mark<'a>(
    fault: Fault<'a>,
    text: &'a [u8],
    reading: Reading,
) -> Fault<'a> {
    let bad = match bad_mark(text, reading, None) {
        None => bad_mark(text, reading, Some(decode(fault.at).0)),
        bad => bad,
    };
    match bad {
        Some(bad) if !matches!(fault.cause, Cause::Fen) => bad,
        _ => fault,
    }
}

/// That mark. A line that could be a border counts as a row, unless the mark for an `empty` cell is given and is another.
#[inline(never)]
const fn bad_mark(mut text: &[u8], reading: Reading, empty: Option<char>) -> Option<Fault<'_>> {
    let (mut cells, mut first) = (0, None);
    while !text.is_empty() {
        let is_border = line::frame(text).is_some()
            && matches!(empty, Some(empty) if empty != decode(token::skip(text)).0);
        let mut bad = None;
        if !is_border && let marks @ (8 | 64) = marks(text, cells, reading, &mut bad) {
            cells += marks;
            first = if first.is_some() { first } else { bad };
        }
        text = decode(line_end(text)).1;
    }
    if cells == 64 { first } else { None }
}

/// How many marks `line` has between its labels, or 0 for words. So many cells come `before` it. Notes the first mark
/// that is no cell in `bad`.
const fn marks<'a>(
    line: &'a [u8],
    before: usize,
    reading: Reading,
    bad: &mut Option<Fault<'a>>,
) -> usize {
    let label = before / 8 + 1;
    let mut text = match after_label(token::skip(line), label) {
        Some([b':' | b')', rest @ ..] | [b'.', b' ', rest @ ..] | rest) => rest,
        None => line,
    };
    let (mut count, mut kinds, mut row) = (0, 0_u32, line);
    while let (at, rest) = next_mark(text)
        && !ends_line(at)
        && after_label(at, label).is_none()
        && !(count > 0 && before + count == 64 && leading(at).is_some())
    {
        row = if count > 0 && count % 8 == 0 { at } else { row };
        if bad.is_none() && symbol(at) & Scope::new(reading, 0).symbols() == 0 {
            *bad = Some(Fault::here(row, cell(at, before + count, reading, false)).at(at));
        }
        // The quote runs to the end of the bad mark's row.
        if let Some(bad) = bad
            && bad.from.len() == row.len()
        {
            let (([b']', end @ ..], _) | (_, end)) = (token::skip(rest), rest);
            bad.len = row.len() - end.len();
        }
        kinds |= 1 << (decode(at).0 as u32 & 31);
        (text, count) = (rest, count + 1);
    }
    if kinds.count_ones() > MOST_KINDS {
        0
    } else {
        count
    }
}

/// The text from the next mark on, and from after it. Spaces between two bars are a mark here, and brackets are none.
const fn next_mark(mut text: &[u8]) -> (&[u8], &[u8]) {
    loop {
        text = match (decode(text), token::separator(text)) {
            (('|' | '│', blank @ [b' ', ..]), _)
                if matches!(decode(spaces(blank)).0, '|' | '│') =>
            {
                return (blank, spaces(blank));
            }
            (('[' | ']', rest), _) | (_, Some(rest)) => rest,
            ((_, rest), None) => return (text, rest),
        };
    }
}
