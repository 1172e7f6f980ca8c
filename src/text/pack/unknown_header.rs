//! A header that is not understood, because no heading of it names the board or the moves.
//!
//! It passes for the last line of a title, and all that gives it away is a line below with as many fields. Such a
//! line is read as one with no header, unless that could play its answer.

use super::{
    fields::{EACH_OF_TABLES, Field, Fields},
    shape,
};
use crate::text::{
    board::row::is_row_like,
    fault::{Cause, Fault, head},
    game::{
        item::{Item, item},
        moves::Read,
        starts_game,
    },
    token::{number, skip},
};

#[derive(Clone, Copy)]
pub(super) struct UnknownHeader<'a> {
    line: &'a [u8],
    /// How many fields it has by each of [`EACH_OF_TABLES`].
    widths: [usize; 4],
}

impl<'a> UnknownHeader<'a> {
    /// The last `line` of a title, where that has several fields.
    pub(super) const fn of(line: &'a [u8]) -> Option<Self> {
        let [a, b, c, d] = EACH_OF_TABLES;
        match [
            width(line, a),
            width(line, b),
            width(line, c),
            width(line, d),
        ] {
            [1, 1, 1, 1] => None,
            widths => Some(UnknownHeader { line, widths }),
        }
    }

    pub(super) const fn fault(&self) -> Fault<'a> {
        Fault::to_line_end(self.line, Cause::UnknownHeader)
    }

    /// The fields of `line`, where it has as many as this has headings.
    pub(super) const fn fields<'t>(&self, line: &'t [u8]) -> Option<Fields<'t>> {
        let (mut widths, mut delimiters) = (self.widths.as_slice(), EACH_OF_TABLES.as_slice());
        while let ([expected, more @ ..], [delimiter, others @ ..]) = (widths, delimiters) {
            // Many games may share a line, so to split that for each of them would not take linear time.
            if *expected > 1 && !starts_game(line) && width(line, *delimiter) == *expected {
                return Some(Fields::of_line(line, *delimiter));
            }
            (widths, delimiters) = (more, others);
        }
        None
    }

    /// What was `read` of `line`, unless it takes a header to tell what its fields are.
    pub(super) const fn check(
        &self,
        line: &'a [u8],
        read: Result<Read<'a>, Fault<'a>>,
    ) -> Result<Read<'a>, Fault<'a>> {
        let Some(fields) = self.fields(line) else {
            return read;
        };
        match (&read, move_after_data(fields)) {
            (Err(fault), _) if fault.is_illegal() => read,
            (_, Some(field)) => Err(self.fault().at(field.start)),
            (Err(fault), _) if is_about_columns(fault, fields) => Err(self.fault().at(fault.at)),
            _ => read,
        }
    }
}

const fn width(line: &[u8], delimiter: u8) -> usize {
    let mut fields = Fields::of_line(line, delimiter);
    while fields.next().is_some() {}
    fields.count
}

/// The first field after the board or the first moves that starts with a move that has no score.
const fn move_after_data(mut fields: Fields<'_>) -> Option<Field<'_>> {
    let mut has_data = false;
    while let Some(field) = fields.next() {
        let text = skip(field.text());
        let ((Some(text), _) | (None, text)) = (number(text), text);
        if has_data && matches!(item(skip(text), false).0, Item::Move(_)) {
            return Some(field);
        }
        // A board may have a field for each row or cell.
        has_data = has_data || shape::is_data(&field) || is_row_like(head(field.start));
    }
    None
}

/// Whether `fault` asks for a header, or lies outside the field with the board or the first moves.
const fn is_about_columns(fault: &Fault<'_>, mut fields: Fields<'_>) -> bool {
    use Cause::{MovesAfterName, NotAFirstName, NotALastName, NumberColumn, TwoNames};
    while let Some(field) = fields.next() {
        if shape::is_data(&field) {
            return fault.at.len() > field.start.len()
                || fault.at.len() <= field.end.len()
                || matches!(
                    fault.cause,
                    MovesAfterName | NotAFirstName | NotALastName | NumberColumn | TwoNames
                );
        }
    }
    false
}
