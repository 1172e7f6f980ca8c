//! What a field looks like, where no heading says what it is.

use super::fields::{Field, Fields};
use crate::text::{
    board::assignment::after_brackets,
    fault::head,
    game::{
        item::{Item, item},
        remark::blanks,
    },
    token::{self, Reading, digits, is_letter, separator, skip, spaces, symbol},
};

/// So many cells together are a board, perhaps a damaged one, and not one of its rows or a word.
pub(super) const TWO_ROWS: usize = 16;

/// The cells that a field starts with.
struct Cells<'a> {
    count: usize,
    /// Whether the last is set apart, and the one before it is not. Such a cell is the side to move.
    ends_in_side: bool,
    rest: &'a [u8],
}

/// A side to move and the start of an answer may add a few letters that are cells too.
const MOST_CELLS: usize = 64 + 3;

/// Counts no further than one more than [`MOST_CELLS`].
const fn cells<'a>(field: &Field<'a>) -> Cells<'a> {
    let mut cells = Cells {
        count: 0,
        ends_in_side: false,
        rest: field.start,
    };
    let (mut is_apart, mut was_apart) = (false, false);
    while cells.count <= MOST_CELLS && cells.rest.len() > field.end.len() {
        cells.rest = match (cells.rest, symbol(cells.rest)) {
            ([_, rest @ ..], 1..) => {
                cells.count += 1;
                cells.ends_in_side = is_apart && !was_apart;
                (was_apart, is_apart) = (is_apart, false);
                rest
            }
            ([b'[' | b']', rest @ ..], _) => rest,
            ([b'#' | b'%', ..], _) => break,
            (text, _) => match separator(text) {
                Some(rest) => {
                    is_apart = true;
                    rest
                }
                None => break,
            },
        };
    }
    cells
}

/// Whether `field` starts with a whole board.
pub(super) const fn has_board<const FAST: bool>(field: &Field<'_>) -> bool {
    // Most names and moves start with one of these, which only spares the const interpreter the call.
    if FAST && let [b'0'..=b'9' | b'c'..=b'n' | b'C'..=b'N' | b'P'..=b'V', ..] = field.start {
        return false;
    }
    matches!(cells(field).count, 64..=MOST_CELLS)
}

/// Whether `field` is nothing but cells, with no side to move after them.
pub(super) const fn lacks_side(field: &Field<'_>) -> bool {
    let cells = cells(field);
    cells.count >= TWO_ROWS && cells.rest.len() == field.end.len() && !cells.ends_in_side
}

/// Whether `field` starts with a board or with moves, even damaged ones. `f5 is best` does not.
pub(super) const fn is_data(field: &Field<'_>) -> bool {
    let text = after_brackets(skip(head(field.text())));
    let text = match token::number(text) {
        Some(rest) => spaces(rest),
        None => text,
    };
    match token::square(text) {
        Some((_, [b'_', ..])) => false,
        Some((_, rest)) => !starts_word(spaces(rest)),
        None => cells(field).count >= TWO_ROWS,
    }
}

const fn starts_word(text: &[u8]) -> bool {
    matches!(text, [_, rest @ ..] if is_letter(text) && digits(rest).is_none())
        && token::pass(text).is_none()
}

/// The first field of `line`, other than its very first, that [`is_data`].
pub(super) const fn later_data(line: &[u8], delimiters: u8) -> Option<Field<'_>> {
    let mut fields = Fields::of_line(line, delimiters);
    fields.next();
    while let Some(field) = fields.next() {
        if is_data(&field) {
            return Some(field);
        }
    }
    None
}

/// Whether `field` is only a number with no sign, such as `6` or `0.5`.
pub(super) const fn is_number(field: &Field<'_>) -> bool {
    let rest = match digits(field.text()) {
        Some([b'.' | b',', decimals @ ..]) => digits(decimals),
        whole => whole,
    };
    matches!(rest, Some(rest) if spaces(rest).is_empty())
}

/// Whether `field` is nothing but scored moves, such as `A1:+2; G7:-18`.
pub(super) const fn is_scored<const FAST: bool>(field: &Field<'_>) -> bool {
    // This only spares the const interpreter the rest, for most names and moves.
    if FAST
        && let [b'A'..=b'Z' | b'a'..=b'z', b'0'..=b'z', third, _, fifth, ..] = *field.start
        && third != b':'
        && fifth != b':'
    {
        return false;
    }
    let (mut text, mut has_move) = (skip(field.text()), false);
    while !text.is_empty() {
        let (Item::Entry(..) | Item::NoMove(_) | Item::Bare(_), rest) = item(text, has_move) else {
            return false;
        };
        (text, has_move) = (blanks(rest, Reading::Position).0, true);
    }
    has_move
}
