//! A line below a header: which column each of its fields belongs to.

use super::header::{Column, Header};
use crate::text::{
    board::side,
    pack::{
        fields::{Field, Quoting, is_ditto_mark, quoted},
        shape,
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
    pub(super) spans_lines: bool,
    /// A field whose quote never closes.
    pub(super) open: Option<Field<'a>>,
    /// A field with a board, in a table that has no column for one.
    pub(super) stray_board: Option<Field<'a>>,
}

impl<'a> Row<'a> {
    pub(crate) const fn split<const FAST: bool>(header: &Header<'_>, line: &'a [u8]) -> Self {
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
        let mut fields = header.fields(line);
        while let Some(field) = fields.next() {
            match field.quoting {
                Quoting::OverLines => row.spans_lines = true,
                Quoting::Open => row.open = Some(field),
                // In Markdown, a ditto mark is text. Among data it would be passed over, as if the field were empty.
                Quoting::Bare
                    if matches!(field.start, [b'"', ..])
                        && (is_ditto_mark(field.start) || quoted(field.start, false).is_none())
                        && !matches!(header.column(field.index), None | Some(Column::Name)) =>
                {
                    row.open = Some(field);
                }
                Quoting::Bare | Quoting::Quoted => {}
            }
            row.add::<FAST>(header, field);
            if let None = header.places[Column::Position as usize]
                && shape::has_board::<FAST>(&field)
            {
                row.stray_board = Some(field);
            }
        }
        (row.end, row.width) = (fields.rest, fields.count);
        row
    }

    /// Gives `field` its column. That is the one that its heading names, unless it holds a side or scores.
    const fn add<const FAST: bool>(&mut self, header: &Header<'_>, field: Field<'a>) {
        let column = match header.column(field.index) {
            _ if self.is_side_of_board(header, &field) => Column::Side,
            Some(Column::Answer) => Column::Answer,
            _ if shape::is_scored::<FAST>(&field) => return self.has_other_scores = true,
            Some(column) => column,
            None if self.has_lost_name(header, field.index) => Column::Name,
            None => return,
        };
        self.fields[column as usize] = Some(field);
    }

    /// Whether `field` is the side to move of a board right before it, in a table with no column for that.
    const fn is_side_of_board(&self, header: &Header<'_>, field: &Field<'_>) -> bool {
        let (None, (Some(board), _) | (_, Some(board))) = (
            header.places[Column::Side as usize],
            (&self.fields[Column::Position as usize], &self.stray_board),
        ) else {
            return false;
        };
        board.index + 1 == field.index
            && side::leading(skip(field.text())).is_some()
            && shape::lacks_side(board)
    }

    /// Whether a side or scores have taken the name's field, before `index`. The name is then in the next free one.
    const fn has_lost_name(&self, header: &Header<'_>, index: usize) -> bool {
        let name = Column::Name as usize;
        matches!((header.places[name], &self.fields[name]), (Some(place), None) if place < index)
    }

    /// The field of `column`, even an empty one.
    pub(crate) const fn field(&self, column: Column) -> Option<Field<'a>> {
        self.fields[column as usize]
    }

    /// Whether its fields stand under the headings, so that an error can name one.
    pub(crate) const fn has_columns(&self, header: &Header<'_>) -> bool {
        self.width > 1 && self.width <= header.width || self.open.is_some()
    }
}
