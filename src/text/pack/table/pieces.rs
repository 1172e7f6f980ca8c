//! The order in which a row's fields are read: the position, the side and the moves, and then all that gives the answer.

use super::{
    header::{Column, Header},
    row::Row,
};
use crate::text::{
    fault::{Cause, Fault},
    pack::{
        fields::{Field, Fields},
        shape, spreadsheet,
    },
};

/// What is left to read of a field. Its `text` ends where the field does.
#[derive(Clone, Copy)]
pub(crate) struct Piece<'a> {
    pub(crate) field: Field<'a>,
    pub(crate) text: &'a [u8],
    /// What it is read as.
    pub(crate) column: Column,
}

impl<'a> Piece<'a> {
    /// The field of `column` in `row`, where that holds something.
    const fn of(row: &Row<'a>, column: Column) -> Option<Self> {
        match row.fields[column as usize] {
            Some(field) if !field.is_empty() => Some(Piece {
                field,
                text: field.text(),
                column,
            }),
            _ => None,
        }
    }

    /// A `fault` in this piece, at its place in the whole text.
    pub(crate) const fn place(&self, fault: Fault<'a>) -> Fault<'a> {
        let Field { start, end, .. } = self.field;
        if spreadsheet::is_error_value(start) {
            return Fault::new(start, end, Cause::Spreadsheet);
        }
        fault.at(self.field.place_of(fault.at))
    }
}

pub(crate) struct Pieces<'a> {
    /// The position, the side and the moves.
    pub(super) played: [Option<Piece<'a>>; 3],
    /// The fields that have yet to be searched for scored moves.
    others: Option<Fields<'a>>,
    /// The answer and the score.
    last: [Option<Piece<'a>>; 2],
}

impl<'a> Pieces<'a> {
    pub(crate) const fn of(header: &Header<'_>, row: &Row<'a>) -> Self {
        Pieces {
            played: [
                Piece::of(row, Column::Position),
                Piece::of(row, Column::Side),
                Piece::of(row, Column::Moves),
            ],
            others: if row.has_other_scores {
                Some(header.fields(row.line))
            } else {
                None
            },
            last: [
                Piece::of(row, Column::Answer),
                Piece::of(row, Column::Score),
            ],
        }
    }

    pub(crate) const fn next_played(&mut self) -> Option<Piece<'a>> {
        take_first(&mut self.played)
    }

    pub(crate) const fn next_of_answer<const FAST: bool>(
        &mut self,
        header: &Header<'_>,
    ) -> Option<Piece<'a>> {
        while let Some(fields) = &mut self.others
            && let Some(field) = fields.next()
        {
            let is_other = !matches!(header.column(field.index), Some(Column::Answer));
            if is_other && header.allows_scores(field.index) && shape::is_scored::<FAST>(&field) {
                return Some(Piece {
                    field,
                    text: field.text(),
                    column: Column::Answer,
                });
            }
        }
        take_first(&mut self.last)
    }
}

const fn take_first<'a>(mut pieces: &mut [Option<Piece<'a>>]) -> Option<Piece<'a>> {
    while let [piece, rest @ ..] = pieces {
        if piece.is_some() {
            return piece.take();
        }
        pieces = rest;
    }
    None
}
