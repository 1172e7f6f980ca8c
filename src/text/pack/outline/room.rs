//! The field where an answer or a score belongs.

use super::Column;
use crate::text::{
    pack::{
        fields::{BAR, COMMA, Field, Fields, OF_TABLES, SEMICOLON, bare_end, delimiter, padding},
        table::{header::Header, row::Row},
    },
    token::{ends_line, spaces},
};

/// What it takes to write into a field that is empty or left out.
#[derive(Clone, Copy)]
pub struct Room {
    /// How many delimiters have to come first.
    pub missing: usize,
    /// Whether a space belongs on each side of a delimiter, as in Markdown.
    pub is_padded: bool,
}

impl Room {
    /// The field of `column` in `row`, and the text from the start and from the end of what it holds. `None`
    /// where there is no such column, or its field serves another purpose.
    pub(super) fn in_row<'a>(
        header: &Header<'_>,
        row: &Row<'a>,
        column: Column,
    ) -> Option<(Room, &'a [u8], &'a [u8])> {
        let index = header.places[column as usize]?;
        let room = |missing, is_padded| Room { missing, is_padded };
        if index >= row.width {
            return Some((room(index + 1 - row.width, false), row.end, row.end));
        }
        let field = row.field(column)?;
        if !field.is_empty() || field.is_quoted() {
            return Some((room(0, false), field.start, field.end));
        }
        let mut fields = header.fields(row.line);
        while fields.count < index && fields.next().is_some() {}
        let is_padded = fields.rest.len() > field.start.len();
        Some((room(0, is_padded), fields.rest, fields.rest))
    }

    /// With no header: the empty field after the data that ends at `text`, or else a new field there. Returns
    /// the text from that place too.
    pub(super) fn after(text: &[u8], delimiters: u8) -> (Room, &[u8]) {
        let ([b'"', end @ ..] | end) = text;
        let is_padded = delimiters == BAR;
        let (found, rest) = delimiter(padding(end, delimiters));
        // The `|` that ends a row of Markdown has no field after it.
        let closes_row = is_padded && ends_line(spaces(rest));
        let (missing, at) = match Fields::of_line(rest, delimiters)
            .next()
            .filter(Field::is_empty)
        {
            Some(next) if found == delimiters && !closes_row => {
                (0, if next.is_quoted() { next.start } else { rest })
            }
            _ => (1, end),
        };
        (Room { missing, is_padded }, at)
    }
}

/// The first delimiter of a table from `start` up to `end`.
pub(super) fn delimiter_between(start: &[u8], end: &[u8]) -> Option<u8> {
    let at = bare_end(start, OF_TABLES);
    (at.len() > end.len() && !ends_line(at)).then(|| delimiter(at).0)
}

pub(super) fn as_char(delimiter: u8) -> char {
    match delimiter {
        COMMA => ',',
        SEMICOLON => ';',
        BAR => '|',
        _ => '\t',
    }
}
