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
    token::{skip, spaces},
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
    open: Option<Field<'a>>,
    /// A field with a board, in a table that has no column for one.
    stray_board: Option<Field<'a>>,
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
        let mut fields = Fields::of_row(line, header.delimiter);
        while let Some(field) = fields.next() {
            match field.quoting {
                Quoting::OverLines => row.spans_lines = true,
                Quoting::Open => row.open = Some(field),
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

    /// Whether it is no row, and is read as if it had no header. One that would be misread that way counts as a row,
    /// and so is refused for its [`fault`](Self::fault).
    pub(crate) const fn stands_alone(&self, header: &Header<'_>) -> bool {
        match self {
            Row { open: Some(_), .. }
            | Row {
                spans_lines: true, ..
            } => false,
            Row { width: 1, .. } => !self.has_numbered_name(header),
            _ => {
                self.misfit(header).is_some()
                    && self.commented_out(header).is_none()
                    && self.unheaded_side(header).is_none()
                    && !(header.has_more_than_a_plain_line() && self.has_more_after_data(header))
            }
        }
    }

    /// Why its fields cannot be read by their headings.
    pub(super) const fn fault(&self, header: &Header<'_>) -> Option<Fault<'a>> {
        if let fault @ Some(_) = self.quote_fault(header) {
            fault
        } else if let fault @ Some(_) = self.commented_out(header) {
            fault
        } else if let fault @ Some(_) = self.misfit(header) {
            fault
        } else if header.opens_with_bar && !matches!(spaces(self.line), [b'|', ..]) {
            Some(Fault::to_line_end(self.line, Cause::NoOpeningBar))
        } else {
            self.unheaded_side(header)
        }
    }

    /// The fault of several fields that the header has no columns for.
    pub(super) const fn misfit(&self, header: &Header<'_>) -> Option<Fault<'a>> {
        let (found, expected) = (self.width, header.width);
        match self.stray_board {
            _ if found > expected => Some(Fault::to_line_end(
                self.line,
                Cause::TooManyFields { found, expected },
            )),
            Some(board) if found > 1 => {
                Some(Fault::new(board.start, board.end, Cause::NoColumnForBoard))
            }
            _ => None,
        }
    }

    /// The fault of a side under a heading such as `winner`.
    const fn unheaded_side(&self, header: &Header<'_>) -> Option<Fault<'a>> {
        match &self.fields[Column::Side as usize] {
            Some(side) if !header.allows_side(side.index) => {
                Some(Fault::here(side.start, Cause::NoColumnForSide))
            }
            _ => None,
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

    /// Whether it starts as `#2 Corner` does.
    const fn has_numbered_name(&self, header: &Header<'_>) -> bool {
        matches!(
            padding(self.line, header.delimiter),
            [b'#', b'0'..=b'9', ..]
        )
    }

    /// The fault of a row that starts like a comment.
    const fn commented_out(&self, header: &Header<'_>) -> Option<Fault<'a>> {
        let start = padding(self.line, header.delimiter);
        let cause = match start {
            [b'#', ..] if spreadsheet::is_error_value(start) => Cause::Spreadsheet,
            [b'#' | b'%', ..] | [b'/', b'/', ..] if !self.has_numbered_name(header) => {
                Cause::CommentOrRow
            }
            _ => return None,
        };
        Some(Fault::to_line_end(start, cause))
    }

    /// Whether it has more after its board or its moves than a side, scores that count and one name. It may then be a
    /// row with a delimiter too many. Read with no header, its answer would be played, or its other fields be taken
    /// into its answer or its name.
    const fn has_more_after_data(&self, header: &Header<'_>) -> bool {
        let (mut fields, mut has_data, mut has_name) = (header.fields(self.line), false, false);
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
}
