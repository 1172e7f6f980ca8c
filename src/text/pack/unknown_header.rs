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

/// A line, split at each delimiter that is not inside a comment.
pub(super) struct Split<'a> {
    width: usize,
    has_board: bool,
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
        let Some((row, is_short)) = self.row(line, plays_on_board) else {
            return read;
        };
        let at = match (&read, row.later_move) {
            (_, Some(field)) => field.start,
            // It may have lost the delimiter before its answer.
            _ if is_short && plays_on_board => line,
            (Err(fault), _) if is_about_columns(fault, row.data) => fault.at,
            _ => return read,
        };
        Err(self.fault().at(at))
    }

    /// `line` as a row, where it has as many fields as this has headings, or has a board and is short, with at least two.
    /// Says which. The reader may have found that it `starts_with_board`, which the shape of its fields does not always show.
    pub(super) const fn row<'t>(
        &self,
        line: &'t [u8],
        starts_with_board: bool,
    ) -> Option<(Split<'t>, bool)> {
        let (mut widths, mut delimiters) = (self.widths.as_slice(), EACH_OF_TABLES.as_slice());
        while let ([expected, more @ ..], [delimiter, others @ ..]) = (widths, delimiters) {
            // Many games may share a line, so to split that for each of them would not take linear time.
            if *expected > 1 && !starts_game(line) && width(line, *delimiter) > 1 {
                let row = Split::of(line, *delimiter, starts_with_board);
                let is_short = row.has_board && row.width > 1 && row.width < *expected;
                if is_short || row.width == *expected {
                    return Some((row, is_short));
                }
            }
            (widths, delimiters) = (more, others);
        }
        None
    }
}

impl<'a> Split<'a> {
    const fn of(line: &'a [u8], delimiter: u8, starts_with_board: bool) -> Self {
        let mut it = Split {
            width: 0,
            has_board: starts_with_board,
            data: None,
            later_move: None,
        };
        let (mut fields, mut unseen) = (Fields::of_line(line, delimiter), Some(line));
        while let (Some(field), Some(text)) = (fields.next(), unseen) {
            if field.start.len() > text.len() {
                // It starts inside braces.
                unseen = past_comments(text, &field, false);
                continue;
            }
            let is_data = it.data.is_none() && shape::is_data(&field);
            let follows_data = it.data.is_some() || starts_with_board && it.width > 0;
            if follows_data && it.later_move.is_none() && starts_with_move(&field) {
                it.later_move = Some(field);
            } else if is_data {
                it.data = Some(field);
            }
            // A board may have a field for each row or cell.
            it.has_board |= is_row_like(after_brackets(head(field.start)));
            it.width += 1;
            unseen = past_comments(field.start, &field, !is_data);
        }
        it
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
