//! Why a line of a pack was refused, where the cause is a name or the table that it was exported from.

use super::one_word;
use crate::text::{
    fault::{Cause, Fault},
    game::starts_game,
    spreadsheet,
    token::{digits, square, symbol},
};

/// So many cells in one run show that a field is a board, and not one of its rows.
const TWO_ROWS: usize = 16;

/// What lies behind a `fault` in the entry at `line`.
pub(crate) const fn pack_line<'a>(fault: Fault<'a>, line: &'a [u8]) -> Fault<'a> {
    if starts_game(line) || matches!(fault.cause, Cause::Illegal { .. }) {
        fault
    } else if let Some(value) = spreadsheet::error_value(line) {
        Fault::to_line_end(value, Cause::Spreadsheet)
    } else if let Some(number) = number_beside_data(line) {
        one_word(number, Cause::NumberColumn)
    } else if let Cause::NotAMove { .. } | Cause::TextAfterScore = fault.cause
        && let [b'A'..=b'Z' | b'a'..=b'z', b'a'..=b'z', b'a'..=b'z', ..] = fault.at
    {
        Fault::to_line_end(fault.at, Cause::NotAName)
    } else {
        fault
    }
}

/// The first field of `line` that is only a number, where another starts with moves or a board.
const fn number_beside_data(mut line: &[u8]) -> Option<&[u8]> {
    let (mut number, mut has_data, mut before) = (None, false, b'\n');
    loop {
        let field = unpadded(line);
        has_data |= square(field).is_some() || starts_board(field);
        let after_number = match digits(field) {
            Some([b'.', decimals @ ..]) => digits(decimals),
            other => other,
        };
        if let (None, Some(rest)) = (number, after_number) {
            number = match (before, unpadded(rest)) {
                // This is a bare score.
                (b';', [b';', ..]) => None,
                (_, [] | [b'\n' | b'\r' | b'\t' | b',' | b';' | b'|', ..]) => Some(field),
                _ => None,
            };
        }
        (before, line) = loop {
            line = match line {
                [] | [b'\n' | b'\r' | b'#' | b'%', ..] => {
                    return if has_data { number } else { None };
                }
                [separator @ (b'\t' | b',' | b';' | b'|'), rest @ ..] => break (*separator, rest),
                [_, rest @ ..] => rest,
            };
        };
    }
}

/// `text` without the spaces, quotes and byte-order mark that it starts with.
const fn unpadded(mut text: &[u8]) -> &[u8] {
    while let [b' ' | b'"', rest @ ..] | [0xEF, 0xBB, 0xBF, rest @ ..] = text {
        text = rest;
    }
    text
}

const fn starts_board(mut text: &[u8]) -> bool {
    let mut cells = 0;
    while let (1.., [_, rest @ ..]) = (symbol(text), text) {
        (text, cells) = (rest, cells + 1);
    }
    cells >= TWO_ROWS
}
