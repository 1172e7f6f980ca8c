//! A header that is not understood, because no heading of it names the board or the moves.
//!
//! It passes for the last line of a title, and all that gives it away is a line below that looks like its row. Such a
//! line is read as one with no header, unless that could play its answer.

use super::{
    fields::{EACH_OF_TABLES, Field, Fields},
    line, shape,
};
use crate::{
    play::Record,
    text::{
        board::{assignment::after_brackets, row::is_row_like},
        fault::{Cause, Fault, head},
        game::{
            item::{Item, item},
            moves::Read,
            remark::after_comment,
            starts_game,
        },
        token::{Reading, number, skip},
    },
};

#[derive(Clone, Copy)]
pub(super) struct UnknownHeader<'a> {
    line: &'a [u8],
    /// How many fields it has by each of [`EACH_OF_TABLES`].
    widths: [usize; 4],
}

/// A line that counts as a row of such a header.
pub(super) struct Row<'a> {
    is_short: bool,
    /// The first field with a board or moves, and the first after it that starts with a move that has no score.
    data: Option<Field<'a>>,
    later_move: Option<Field<'a>>,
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

    /// Reads the entry at `line`, unless it takes a header to tell what its fields are.
    pub(super) const fn read<const FAST: bool>(
        &self,
        line: &'a [u8],
        record: Option<&mut Record>,
    ) -> Result<Read<'a>, Fault<'a>> {
        let (read, plays_on_board) = line::read_with_care::<FAST>(line, record);
        let Some(row) = self.row(line, plays_on_board) else {
            return read;
        };
        let at = match (&read, row.later_move) {
            (_, Some(field)) => field.start,
            // It may have lost the delimiter before its answer.
            _ if row.is_short && plays_on_board => line,
            (Err(fault), _) if is_about_columns(fault, row.data) => fault.at,
            _ => return read,
        };
        Err(self.fault().at(at))
    }

    /// `line` as a row, where it has as many fields as this has headings, or has a board and fewer but at least two.
    /// The reader may have found that it `starts_with_board`, which the shape of its fields does not always show.
    pub(super) const fn row<'t>(&self, line: &'t [u8], starts_with_board: bool) -> Option<Row<'t>> {
        let (mut widths, mut delimiters) = (self.widths.as_slice(), EACH_OF_TABLES.as_slice());
        while let ([expected, more @ ..], [delimiter, others @ ..]) = (widths, delimiters) {
            // Many games may share a line, so to split that for each of them would not take linear time.
            if *expected > 1
                && !starts_game(line)
                && width(line, *delimiter) > 1
                && let row @ Some(_) = Row::of(line, *delimiter, *expected, starts_with_board)
            {
                return row;
            }
            (widths, delimiters) = (more, others);
        }
        None
    }
}

impl<'a> Row<'a> {
    /// `line` as a row below so many `headings`. A `delimiter` inside a comment starts no field.
    const fn of(
        line: &'a [u8],
        delimiter: u8,
        headings: usize,
        starts_with_board: bool,
    ) -> Option<Self> {
        let (mut fields, mut unseen) = (Fields::of_line(line, delimiter), Some(line));
        let (mut width, mut has_board, mut data, mut later_move) =
            (0, starts_with_board, None, None);
        while let (Some(field), Some(mut text)) = (fields.next(), unseen) {
            let is_in_braces = field.start.len() > text.len();
            let is_data = !is_in_braces && data.is_none() && shape::is_data(&field);
            if !is_in_braces {
                let follows_data = data.is_some() || starts_with_board && width > 0;
                if follows_data && later_move.is_none() && starts_with_move(&field) {
                    later_move = Some(field);
                } else if is_data {
                    data = Some(field);
                }
                // A board may have a field for each row or cell.
                has_board = has_board || is_row_like(after_brackets(head(field.start)));
                (width, text) = (width + 1, field.start);
            }
            unseen = past_comments(text, &field, !is_data);
        }
        let is_short = has_board && width > 1 && width < headings;
        if is_short || width == headings {
            Some(Row {
                is_short,
                data,
                later_move,
            })
        } else {
            None
        }
    }
}

const fn width(line: &[u8], delimiter: u8) -> usize {
    let mut fields = Fields::of_line(line, delimiter);
    while fields.next().is_some() {}
    fields.count
}

/// The text after `field` and any `{…}` that opens in it from `text` on. `None` where a comment takes the rest of
/// the line. In what `may_be_name`, the marks of `Puzzle #3` and `Wins 55%` start none.
const fn past_comments<'a>(
    mut text: &'a [u8],
    field: &Field<'_>,
    may_be_name: bool,
) -> Option<&'a [u8]> {
    while text.len() > field.end.len() && !field.is_quoted() {
        text = match text {
            [b'#', b'0'..=b'9', rest @ ..] | [b'0'..=b'9', b'%', rest @ ..] if may_be_name => rest,
            [b'#' | b'%', ..] | [] => return None,
            [b'{', ..] => match after_comment(text, Reading::PackLine) {
                Ok(rest) => rest,
                Err(_) => return None,
            },
            [_, rest @ ..] => rest,
        };
    }
    Some(text)
}

/// Whether `field` starts with a move that has no score. The `--` that starts a board is no pass.
const fn starts_with_move(field: &Field<'_>) -> bool {
    let text = skip(field.text());
    let ((Some(text), _) | (None, text)) = (number(text), text);
    matches!(item(skip(text), false).0, Item::Move(_)) && !is_row_like(text)
}

/// Whether `fault` asks for a header, or lies outside the field with the `data` and is no illegal move.
const fn is_about_columns(fault: &Fault<'_>, data: Option<Field<'_>>) -> bool {
    use Cause::{MovesAfterName, NotAFirstName, NotALastName, NumberColumn, TwoNames};
    match (fault.cause, data) {
        (Cause::Illegal { .. }, _) | (_, None) => false,
        (MovesAfterName | NotAFirstName | NotALastName | NumberColumn | TwoNames, _) => true,
        (_, Some(field)) => fault.at.len() > field.start.len() || fault.at.len() <= field.end.len(),
    }
}
