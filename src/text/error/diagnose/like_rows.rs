//! Boards that have a mark of their own for an empty cell. The reader skips a row of `_` as a border and a row of `N`
//! as a title, so where it stopped says little. This looks at the whole text again.

use super::board::cell;
use crate::text::{
    board::{line, row::Scope, rows::after_label, side::leading},
    fault::{Cause, Fault},
    token::{self, Reading, decode, ends_line, line_end, spaces, symbol},
};

/// How many different marks a row may have: for an empty cell, for each colour and for a hint. Words have more.
const MOST_KINDS: u32 = 4;

/// The first mark that is no cell, where `text` has eight rows of eight marks. Otherwise the `fault` that was found.
pub(crate) const fn like_rows<'a>(fault: Fault<'a>, text: &'a [u8], reading: Reading) -> Fault<'a> {
    if let Cause::Fen = fault.cause {
        return fault;
    }
    match (
        bad_mark(text, reading, None),
        bad_mark(text, reading, Some(decode(fault.at).0)),
    ) {
        (Some(bad), _) | (_, Some(bad)) => bad,
        _ => fault,
    }
}

/// That mark. A line that could be a border counts as a row, unless the mark for an `empty` cell is given and is another.
const fn bad_mark(mut text: &[u8], reading: Reading, empty: Option<char>) -> Option<Fault<'_>> {
    let (mut cells, mut first) = (0, None);
    while let [_, rest @ ..] = text {
        let is_border = line::frame(text).is_some()
            && matches!(empty, Some(empty) if empty != decode(token::skip(text)).0);
        if !is_border && let (marks @ (8 | 64), bad) = marks(text, cells, reading) {
            cells += marks;
            first = if first.is_some() { first } else { bad };
        }
        text = if ends_line(text) {
            rest
        } else {
            line_end(text)
        };
    }
    if cells == 64 { first } else { None }
}

/// How many marks `line` has between its labels, or 0 for words, and the first that is no cell. So many cells come `before` it.
const fn marks(line: &[u8], before: usize, reading: Reading) -> (usize, Option<Fault<'_>>) {
    let label = before / 8 + 1;
    let mut text = match after_label(token::skip(line), label) {
        Some([b':' | b')', rest @ ..] | [b'.', b' ', rest @ ..] | rest) => rest,
        None => line,
    };
    let (mut index, mut kinds, mut row, mut bad) = (before, 0_u32, line, None);
    while let (at, rest) = next_mark(text)
        && !ends_line(at)
        && after_label(at, label).is_none()
        && !(index == 64 && before < 64 && leading(at).is_some())
    {
        if index > before && index % 8 == 0 {
            row = at;
        }
        if bad.is_none() && symbol(at) & Scope::new(reading, 0).symbols() == 0 {
            bad = Some(Fault::here(row, cell(at, index, reading, false)).at(at));
        }
        // The quote runs to the end of the bad mark's row.
        if let Some(bad) = &mut bad
            && bad.from.len() == row.len()
        {
            let (([b']', end @ ..], _) | (_, end)) = (token::skip(rest), rest);
            bad.len = row.len() - end.len();
        }
        kinds |= 1 << (decode(at).0 as u32 & 31);
        (text, index) = (rest, index + 1);
    }
    let is_words = kinds.count_ones() > MOST_KINDS;
    (if is_words { 0 } else { index - before }, bad)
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
