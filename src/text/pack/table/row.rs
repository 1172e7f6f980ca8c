//! A line below a header: whether it is a row, and which column each of its fields belongs to.

use super::header::{Column, Header};
use crate::text::{
    board::side,
    fault::{Cause, Fault},
    game::item::{Item, item},
    pack::{
        fields::{Field, Fields, Quoting, padding},
        shape, spreadsheet,
    },
    token::skip,
};

pub(crate) struct Row<'a> {
    /// The text from its start, and from its end.
    pub(crate) line: &'a [u8],
    pub(crate) end: &'a [u8],
    /// How many fields it has.
    pub(crate) width: usize,
    /// The field of each [`Column`], unless that is left out or serves another purpose.
    pub(super) fields: [Option<Field<'a>>; 6],
    /// Whether scored moves fill a field other than the answer.
    pub(super) has_other_scores: bool,
    pub(crate) spans_lines: bool,
    /// A field whose quote never closes.
    open: Option<Field<'a>>,
    /// A field with a board, in a table that has no column for one.
    stray_board: Option<Field<'a>>,
}

/// How a line is to be read.
pub(crate) enum Verdict<'a> {
    Row,
    /// As a line with no header. Where that fails, this is the likelier cause, if there is one.
    Plain(Option<Fault<'a>>),
    Refused(Fault<'a>),
}

impl<'a> Row<'a> {
    pub(crate) const fn split(header: &Header<'_>, line: &'a [u8]) -> Self {
        let mut row = Row {
            line,
            end: line,
            width: 0,
            fields: [None; 6],
            has_other_scores: false,
            spans_lines: false,
            open: None,
            stray_board: None,
        };
        let mut fields = Fields::of_row(line, header.delimiter);
        let (mut last, mut is_name_displaced) = (None, false);
        while let Some(field) = fields.next() {
            match field.quoting {
                Quoting::OverLines => row.spans_lines = true,
                Quoting::Open => row.open = Some(field),
                Quoting::Bare | Quoting::Quoted => {}
            }
            if let None = header.places[Column::Position as usize]
                && shape::has_board(&field)
            {
                row.stray_board = Some(field);
            }
            let expected = match header.column(row.width) {
                // Where a side or scores have taken the name's field, it is in the next one that is free.
                None if is_name_displaced => Some(Column::Name),
                expected => expected,
            };
            let column =
                if matches!(last, Some(Column::Position)) && row.is_missing_side(header, &field) {
                    Some(Column::Side)
                } else if !matches!(expected, Some(Column::Answer)) && shape::is_scored(&field) {
                    row.has_other_scores = true;
                    None
                } else {
                    expected
                };
            if let Some(Column::Name) = expected {
                is_name_displaced = !matches!(column, Some(Column::Name));
            }
            if let Some(column) = column {
                row.fields[column as usize] = Some(field);
            }
            (last, row.width) = (column, row.width + 1);
        }
        row.end = fields.rest;
        row
    }

    /// Whether the `next` field after the position is its side to move, which has no column.
    const fn is_missing_side(&self, header: &Header<'_>, next: &Field<'_>) -> bool {
        !header.has(Column::Side)
            && side::leading(skip(next.text())).is_some()
            && matches!(&self.field(Column::Position), Some(board) if shape::lacks_side(board))
    }

    /// The field of `column`, even an empty one.
    pub(crate) const fn field(&self, column: Column) -> Option<Field<'a>> {
        self.fields[column as usize]
    }

    /// The field of `column`, where that holds something.
    pub(crate) const fn filled(&self, column: Column) -> Option<Field<'a>> {
        match self.fields[column as usize] {
            Some(field) if !field.is_empty() => Some(field),
            _ => None,
        }
    }

    /// Whether its fields stand under the headings, so that an error can name one.
    pub(crate) const fn has_columns(&self, header: &Header<'_>) -> bool {
        self.width > 1 && self.width <= header.width || self.open.is_some()
    }

    pub(crate) const fn verdict(&self, header: &Header<'a>) -> Verdict<'a> {
        // This only spares the const interpreter the calls below, for most rows.
        if let Row {
            line: [b'-' | b'0'..=b'z', ..],
            open: None,
            stray_board: None,
            spans_lines: false,
            width: 2..,
            ..
        } = self
            && let (None, true) = (&header.repeated, self.width <= header.width)
        {
            return Verdict::Row;
        } else if let Some(fault) = header.fault() {
            return Verdict::Refused(fault);
        }
        let has_numbered_name = matches!(
            padding(self.line, header.delimiter),
            [b'#', b'0'..=b'9', ..]
        );
        if let Some(fault) = self.quote_fault(header) {
            return Verdict::Refused(fault);
        } else if self.width == 1 && !self.spans_lines && !has_numbered_name {
            return Verdict::Plain(None);
        } else if !has_numbered_name && let Some(fault) = self.commented_out(header) {
            return Verdict::Refused(fault);
        }
        let why_no_row = match self.stray_board {
            _ if self.width > header.width => Fault::to_line_end(
                self.line,
                Cause::TooManyFields {
                    found: self.width,
                    expected: header.width,
                },
            ),
            Some(board) => Fault::new(board.start, board.end, Cause::NoColumnForBoard),
            None => return Verdict::Row,
        };
        let would_be_misread =
            header.has_more_than_a_plain_line() && has_more_after_data(header.fields(self.line));
        if self.spans_lines || would_be_misread {
            Verdict::Refused(why_no_row)
        } else {
            Verdict::Plain(Some(why_no_row))
        }
    }

    /// The fault of a quote that never closes. In a row of several lines that may also be one which has
    /// swallowed the rows up to another's opening quote, and has left that one's closing quote alone.
    const fn quote_fault(&self, header: &Header<'_>) -> Option<Fault<'a>> {
        if let Some(open) = self.open {
            return Some(Fault::here(open.start, Cause::Unclosed('"')));
        } else if !self.spans_lines {
            return None;
        }
        let (mut fields, mut opened) = (header.fields(self.line), None);
        while let Some(field) = fields.next() {
            match (field.quoting, opened) {
                (Quoting::OverLines, _) => opened = Some(field.start),
                (Quoting::Bare, Some(start)) if matches!(field.text(), [.., b'"']) => {
                    return Some(Fault::here(start, Cause::Unclosed('"')));
                }
                _ => {}
            }
        }
        None
    }

    /// The fault of a row that starts like a comment.
    const fn commented_out(&self, header: &Header<'_>) -> Option<Fault<'a>> {
        match padding(self.line, header.delimiter) {
            start @ [b'#', ..] if spreadsheet::is_error_value(start) => {
                Some(Fault::to_line_end(start, Cause::Spreadsheet))
            }
            start @ ([b'#' | b'%', ..] | [b'/', b'/', ..]) => {
                Some(Fault::to_line_end(start, Cause::CommentOrRow))
            }
            _ => None,
        }
    }
}

/// Whether the `fields` of a line have more after its board or its moves than a side, scores and one name. It
/// may then be a row with a delimiter too many. Read with no header, its answer would be played, or its other
/// fields be taken into its name.
const fn has_more_after_data(mut fields: Fields<'_>) -> bool {
    let (mut has_data, mut has_name) = (false, false);
    while let Some(field) = fields.next() {
        let text = skip(field.text());
        if !has_data {
            has_data = shape::is_data(&field);
        } else if !field.is_empty() {
            match item(text, true).0 {
                _ if has_name => return true,
                Item::Move(_) | Item::Number => return true,
                Item::Entry(..) | Item::NoMove(_) | Item::Bare(_) => {}
                _ if matches!(field.start, [b'#' | b'%', b' ', ..]) => return false,
                _ => has_name = side::leading(text).is_none(),
            }
        }
    }
    false
}
