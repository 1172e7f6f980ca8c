//! Whether a line below a header is a row, a plain line or a fault.

use super::{
    header::{Column, Header},
    row::Row,
};
use crate::text::{
    board::side,
    fault::{Cause, Fault},
    game::item::{Item, item},
    pack::{
        fields::{Quoting, padding},
        shape, spreadsheet,
    },
    token::{skip, spaces},
};

pub(crate) enum Fit<'a> {
    /// Its fields are read as their headings say.
    Row,
    /// It is read as if it had no header. Where that fails, any fault given here is the likelier cause.
    Plain(Option<Fault<'a>>),
    /// It would be misread in both ways.
    Fault(Fault<'a>),
}

impl<'a> Fit<'a> {
    pub(crate) const fn of(header: &Header<'_>, row: &Row<'a>) -> Self {
        let start = padding(row.line, header.delimiter);
        let is_numbered = matches!(start, [b'#', b'0'..=b'9', ..]);
        if let Some(open) = unclosed_quote(header, row) {
            Fit::Fault(Fault::here(open, Cause::Unclosed('"')))
        } else if row.width == 1 && !row.spans_lines && !is_numbered {
            Fit::Plain(None)
        } else if matches!(start, [b'#', ..]) && spreadsheet::is_error_value(start) {
            Fit::Fault(Fault::to_line_end(start, Cause::Spreadsheet))
        } else if !is_numbered && let [b'#' | b'%', ..] | [b'/', b'/', ..] = start {
            Fit::Fault(Fault::to_line_end(start, Cause::CommentOrRow))
        } else if let Some(fault) = field_with_no_column(header, row) {
            if may_be_plain(header, row) {
                Fit::Plain(Some(fault))
            } else {
                Fit::Fault(fault)
            }
        } else if header.opens_with_bar && !matches!(spaces(row.line), [b'|', ..]) {
            Fit::Fault(Fault::to_line_end(row.line, Cause::NoOpeningBar))
        } else if let Some(side) = unheaded_side(header, row) {
            Fit::Fault(Fault::here(side, Cause::NoColumnForSide))
        } else {
            Fit::Row
        }
    }
}

/// Whether a `row` that does not fit would lose nothing if it were read with no header.
const fn may_be_plain(header: &Header<'_>, row: &Row<'_>) -> bool {
    !row.spans_lines && unheaded_side(header, row).is_none() && !has_more_after_data(header, row)
}

/// The text from a side that follows the board, under a heading that does not name the mover.
const fn unheaded_side<'a>(header: &Header<'_>, row: &Row<'a>) -> Option<&'a [u8]> {
    match row.field(Column::Side) {
        Some(side) if !header.allows_side(side.index) => Some(side.start),
        _ => None,
    }
}

/// The fault of too many fields, or of a board among several where no column is for one.
const fn field_with_no_column<'a>(header: &Header<'_>, row: &Row<'a>) -> Option<Fault<'a>> {
    let (found, expected) = (row.width, header.width);
    match row.stray_board {
        _ if found > expected => Some(Fault::to_line_end(
            row.line,
            Cause::TooManyFields { found, expected },
        )),
        Some(board) if found > 1 => {
            Some(Fault::new(board.start, board.end, Cause::NoColumnForBoard))
        }
        _ => None,
    }
}

/// The text from a quote that never closes. In a row of several lines that may also be one which has
/// swallowed the rows up to another's opening quote, and has left that one's closing quote alone.
const fn unclosed_quote<'a>(header: &Header<'_>, row: &Row<'a>) -> Option<&'a [u8]> {
    if let Some(open) = row.open {
        return Some(open.start);
    }
    let (mut fields, mut opened) = (header.fields(row.line), None);
    while row.spans_lines
        && let Some(field) = fields.next()
    {
        match (field.quoting, opened) {
            (Quoting::OverLines, _) => opened = Some(field.start),
            (Quoting::Bare, Some(_)) if matches!(field.text(), [.., b'"']) => return opened,
            _ => {}
        }
    }
    None
}

/// Whether `row` has more after its board or its moves than a side, scores that count and one name, in a table whose
/// rows may. It may then be a row with a delimiter too many. Read with no header, its answer would be played, or its
/// other fields be taken into its answer or its name.
const fn has_more_after_data(header: &Header<'_>, row: &Row<'_>) -> bool {
    if !header.has_more_than_a_plain_line() {
        return false;
    }
    let (mut fields, mut has_data, mut has_name) = (header.fields(row.line), false, false);
    while let Some(field) = fields.next() {
        let text = skip(field.text());
        if !has_data {
            has_data = shape::is_data(&field);
        } else if !field.is_empty() {
            match item(text, true).0 {
                _ if has_name => return true,
                Item::Entry(..) | Item::NoMove(_) | Item::Bare(_)
                    if header.allows_scores(field.index) => {}
                Item::Entry(..)
                | Item::NoMove(_)
                | Item::Bare(_)
                | Item::Move(_)
                | Item::Number => return true,
                // The rest of the line is a comment.
                _ if matches!(field.start, [b'#' | b'%', b' ', ..]) => return false,
                _ => has_name = side::leading(text).is_none(),
            }
        }
    }
    false
}
