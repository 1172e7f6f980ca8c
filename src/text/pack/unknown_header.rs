//! A header that is not understood, because no heading of it names the board or the moves.
//!
//! It passes for the last line of a title, and all that gives it away is a word for an answer, or a line below that looks
//! like its row. Each line below it is read as one with no header, unless that could play its answer.

use super::{
    apart::{AnswerRisk, Apart},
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
        token::{Reading, has_word, line_end, number, skip},
    },
};

#[derive(Clone, Copy)]
pub(super) struct UnknownHeader<'a> {
    line: &'a [u8],
    /// How many fields it has by each of [`EACH_OF_TABLES`].
    widths: [usize; 4],
    names_answer: bool,
}

/// A line, split at each delimiter that is not inside a comment.
pub(super) struct Split<'a> {
    width: usize,
    /// Whether it has as many fields as the header.
    is_whole: bool,
    has_board: bool,
    /// The first field with a board or moves, and the first after it that starts with a move that has no score.
    data: Option<Field<'a>>,
    later_move: Option<Field<'a>>,
}

impl<'a> UnknownHeader<'a> {
    /// The last `line` of a title, where that has several fields or names an answer.
    pub(super) const fn of(line: &'a [u8]) -> Option<Self> {
        let ([a, b, c, d], end) = (EACH_OF_TABLES, line_end(line));
        let header = UnknownHeader {
            line,
            widths: [
                width(line, a),
                width(line, b),
                width(line, c),
                width(line, d),
            ],
            names_answer: has_word(line, end, b"answer") || has_word(line, end, b"solution"),
        };
        if header.has_fields() || header.names_answer {
            Some(header)
        } else {
            None
        }
    }

    const fn has_fields(&self) -> bool {
        !matches!(self.widths, [1, 1, 1, 1])
    }

    pub(super) const fn fault(&self) -> Fault<'a> {
        let cause = if self.has_fields() {
            Cause::UnknownHeader
        } else {
            Cause::NoDelimiter
        };
        Fault::to_line_end(self.line, cause)
    }

    /// Reads the entry at `line`, unless it takes a header to tell what its fields are.
    pub(super) const fn read<const FAST: bool>(
        &self,
        line: &'a [u8],
        record: Option<&mut Record>,
    ) -> Result<Read<'a>, Fault<'a>> {
        let read = line::read::<FAST>(line, record);
        let at = match self.row::<FAST>(line) {
            Some((row, risk)) => match (row.later_move, &read) {
                (Some(field), _) => field.start,
                _ if !row.is_whole && risk.may_be_cut_row() => line,
                (_, Err(fault)) if is_about_columns(fault, row.data) => fault.at,
                _ => return read,
            },
            None if self.names_answer && AnswerRisk::of::<FAST>(line).may_play_answer() => line,
            None => return read,
        };
        Err(self.fault().at(at))
    }

    /// `line` as a row, and how it plays. A row has as many fields as this has headings or, with a board or a run of
    /// moves, any number from two.
    pub(super) const fn row<'t, const FAST: bool>(
        &self,
        line: &'t [u8],
    ) -> Option<(Split<'t>, AnswerRisk)> {
        let (mut widths, mut delimiters) = (self.widths.as_slice(), EACH_OF_TABLES.as_slice());
        while let ([expected, more @ ..], [delimiter, others @ ..]) = (widths, delimiters) {
            // Many games may share a line, so to split that for each of them would not take linear time.
            if *expected > 1 && !starts_game(line) && width(line, *delimiter) > 1 {
                let risk = AnswerRisk::of::<FAST>(line);
                let row = Split::of(line, *delimiter, *expected, risk.apart);
                if row.is_whole || row.width > 1 && (row.has_board || risk.has_run) {
                    return Some((row, risk));
                }
            }
            (widths, delimiters) = (more, others);
        }
        None
    }
}

impl<'a> Split<'a> {
    /// A line that plays [`Apart::AfterBoard`] has a board, which the shape of its fields does not always show.
    const fn of(line: &'a [u8], delimiter: u8, expected: usize, apart: Apart) -> Self {
        let plays_after_board = matches!(apart, Apart::AfterBoard);
        let mut it = Split {
            width: 0,
            is_whole: false,
            has_board: plays_after_board,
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
            let follows_data = it.data.is_some() || plays_after_board && it.width > 0;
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
        it.is_whole = it.width == expected;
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
