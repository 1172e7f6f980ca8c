//! Why a line with no header was refused, where the cause is a name or the table that it was exported from.
//! Nothing here decides what is accepted.

use super::{
    contents::Contents,
    fields::{COMMENT, Field, Fields, SEMICOLON, bare_end, gap},
    name, shape, spreadsheet,
};
use crate::text::{
    board::row::is_row_like,
    fault::{Cause, Fault},
    game::{moves::Name, starts_game},
};

/// What lies behind a `fault` in the entry at `line`.
pub(super) const fn line<'a>(fault: Fault<'a>, line: &'a [u8]) -> Fault<'a> {
    // Many games may share a line, so to split that for each of them would not take linear time.
    if starts_game(line) {
        return fault;
    }
    let first = refused_first_name(line);
    if fault.is_illegal() && first.is_none() {
        fault
    } else if let Some(value) = spreadsheet::error_value(line) {
        Fault::to_line_end(value, Cause::Spreadsheet)
    } else if let Some(number) = number_beside_data(line) {
        Fault::new(number.start, number.end, Cause::NumberColumn)
    } else if let Some(name) = first {
        Fault::new(name.start, name.end, Cause::NotAFirstName)
    } else if let Cause::NotAMove { .. } | Cause::TextAfterScore = fault.cause
        && let [b'A'..=b'Z' | b'a'..=b'z', b'a'..=b'z', b'a'..=b'z', ..] = fault.at
    {
        Fault::to_line_end(fault.at, Cause::NotALastName)
    } else {
        fault
    }
}

/// The field of words that starts `line`, where data follows and yet it was not read as a name.
const fn refused_first_name(line: &[u8]) -> Option<Field<'_>> {
    let start = gap(line, name::DELIMITERS).rest;
    let Some(field) = Fields::of_line(start, name::SURE_DELIMITERS).next() else {
        return None;
    };
    let is_words = matches!(field.start, [b'#' | b'%', ..])
        || Contents::of(Name::new(field.start, field.end)).has_word;
    let is_data = shape::is_data(&field) || is_row_like(field.text());
    let has_data = shape::later_data(start, name::SURE_DELIMITERS).is_some();
    if is_words && !is_data && has_data && name::first(line).is_none() {
        Some(field)
    } else {
        None
    }
}

/// The first field of `line` that is only a number, where another is data, and before any comment.
const fn number_beside_data(line: &[u8]) -> Option<Field<'_>> {
    let comment = bare_end(line, COMMENT);
    let mut fields = Fields::of_line(line, name::SURE_DELIMITERS);
    let (mut number, mut has_data, mut before) = (None, false, 0);
    while let Some(field) = fields.next()
        && field.start.len() > comment.len()
    {
        let is_bare_score = before == SEMICOLON && field.delimiter == SEMICOLON;
        if number.is_none() && shape::is_number(&field) && !is_bare_score {
            number = Some(field);
        }
        has_data |= shape::is_data(&field);
        before = field.delimiter;
    }
    if has_data { number } else { None }
}
