//! One line with no header: whether it holds an entry, and any name at either end.

use super::{
    diagnose,
    fields::{COMMENT, OF_TABLES, TWO_SPACES, bare_end, gap},
    name, shape, spreadsheet,
};
use crate::{
    play::Record,
    text::{
        error,
        fault::{Cause, Fault, attempt},
        game::{
            item::{Item, item},
            moves::{Name, Read, Tail, Unread},
            remark::blanks,
        },
        notation,
        token::{
            Reading, blank_line_end, ends_line, number, separator, skip, slashes_line_end, square,
        },
    },
};

/// The start of the first line that is neither blank nor a comment.
pub(super) const fn next(mut line: &[u8]) -> &[u8] {
    loop {
        let end = match line {
            // The first two arms only spare the const interpreter the calls.
            [b'\n', ..] => line,
            [
                b'-' | b'1'..=b'9' | b'c'..=b's' | b'A'..=b'S' | b'U'..=b'Z',
                ..,
            ] => return line,
            _ => match skipped_end(line) {
                Some(end) => end,
                None => return line,
            },
        };
        line = match end {
            [_, rest @ ..] => rest,
            [] => return end,
        };
    }
}

/// The text from the end of `line`, where that is blank or a comment.
pub(super) const fn skipped_end(line: &[u8]) -> Option<&[u8]> {
    match blank_line_end(line) {
        Some(_) if is_entry_like_comment(line) => None,
        None => slashes_line_end(line),
        end => end,
    }
}

/// Whether `line` may be an entry although it starts with `#` or `%`: one that a spreadsheet has spoilt, or
/// one with such a name as `#2 Corner`.
const fn is_entry_like_comment(line: &[u8]) -> bool {
    // This only spares the const interpreter the rest, for most comments.
    if let [b'\r', ..] | [b'#' | b'%', b' ', ..] = line {
        return false;
    }
    let start = gap(line, name::DELIMITERS).rest;
    // A quote of another kind only separates, so the name may start behind it.
    let data = match (start, separator(start)) {
        ([b'#', b'0'..=b'9', ..] | [b'"', b'#' | b'%', ..], _)
        | (_, Some([b'#', b'0'..=b'9', ..])) => shape::later_data(start, name::SURE_DELIMITERS),
        _ => None,
    };
    match (start, data) {
        // A spreadsheet may put a comment in quotes too, and that may mention a square: `"# old",d3`.
        ([b'"', _, b' ', ..], Some(data)) => !matches!(square(data.text()), Some((_, []))),
        (_, Some(_)) => true,
        (_, None) => spreadsheet::error_value(line).is_some(),
    }
}

/// Whether a `line` that reads as a title may be an entry, whose data only looks like a comment: one with a
/// `#` or `%` in its name, or one that a spreadsheet has spoilt.
pub(super) const fn is_entry_like_title(line: &[u8]) -> bool {
    // A comment that stands well apart may show an example: `Openings  # Tiger = f5d6c3`.
    let after_words = gap(bare_end(line, TWO_SPACES | COMMENT), TWO_SPACES);
    let is_set_apart =
        after_words.delimiters != 0 && matches!(after_words.rest, [b'#' | b'%', b' ', ..]);
    let delimiters = if is_set_apart {
        OF_TABLES
    } else {
        name::SURE_DELIMITERS
    };
    matches!(Line::of(line), Ok(Line { name: Some(_), .. }))
        || shape::later_data(line, delimiters).is_some()
        || spreadsheet::error_value(line).is_some()
        || blank_line_end(line).is_some() && is_entry_like_comment(line)
}

/// Reads the entry at `text`, and notes its start and its moves in any `record`.
pub(super) const fn read<'a, const FAST: bool>(
    text: &'a [u8],
    mut record: Option<&mut Record>,
) -> Result<Read<'a>, Fault<'a>> {
    // These are such as `c3 line` and `1. Tiger`.
    let goes_on_with_word = matches!(text, [_, _, b' ', b'A'..=b'z', b'a'..=b'z', ..]);
    // Few lines that start like data have a name there, so the search for one can wait until they fail.
    if FAST && !goes_on_with_word && name::starts_like_data(text) {
        let borrowed = match &mut record {
            Some(record) => Some(&mut **record),
            None => None,
        };
        let read = notation::position::<FAST>(text, Reading::PackLine, borrowed);
        if let Ok(Read {
            tail: Tail::LineEnd | Tail::Blanks(_) | Tail::Game,
            ..
        }) = read
        {
            return read;
        } else if let named @ Ok(_) = with_last_name(read) {
            return named;
        }
        if let Some(record) = &mut record {
            **record = Record::BLANK;
        }
    }
    let line = attempt!(Line::of(text));
    line.finish(notation::position::<FAST>(
        line.data,
        Reading::PackLine,
        record,
    ))
}

/// A line, split into any name that starts it and the text from its data.
pub(super) struct Line<'a> {
    whole: &'a [u8],
    name: Option<Name<'a>>,
    pub(super) data: &'a [u8],
    /// Whether a name stands before a board, and not before moves.
    names_board: bool,
}

impl<'a> Line<'a> {
    pub(super) const fn of(whole: &'a [u8]) -> Result<Self, Fault<'a>> {
        let mut line = Line {
            whole,
            name: None,
            data: whole,
            names_board: false,
        };
        if let Some((name, data)) = name::first(whole) {
            let start = skip(data);
            (line.name, line.data) = (Some(name), start);
            line.names_board = square(start).is_none() && number(start).is_none();
            if !line.names_board
                && let Some(more) = beyond_one_run(start)
            {
                let fault = Fault::to_line_end(more, Cause::MovesAfterName);
                return Err(diagnose::line(fault, whole));
            }
        }
        Ok(line)
    }

    /// The entry, given what was `read` of the data.
    pub(super) const fn finish(
        &self,
        read: Result<Read<'a>, Fault<'a>>,
    ) -> Result<Read<'a>, Fault<'a>> {
        let fault = match (with_last_name(read), self.name) {
            (Ok(read), None) => return Ok(read),
            (
                Ok(Read {
                    tail: Tail::Name(second),
                    ..
                }),
                Some(_),
            ) => Fault::new(second.start, second.end, Cause::TwoNames),
            (Ok(read), Some(name))
                if self.names_board && name::denies(name, read.position.turn) =>
            {
                Fault::new(name.start, name.end, Cause::TwoSides)
            }
            (Ok(read), Some(name)) => {
                return Ok(Read {
                    tail: Tail::Name(name),
                    ..read
                });
            }
            (Err(fault), _) => fault,
        };
        Err(diagnose::line(fault, self.whole))
    }
}

/// What was `read`, with any text that it has left unread as a name. The data has the same separators as the
/// fields do, so only its reader can tell where it ends.
const fn with_last_name<'a>(read: Result<Read<'a>, Fault<'a>>) -> Result<Read<'a>, Fault<'a>> {
    let Ok(
        read @ Read {
            tail: Tail::Unread(unread),
            ..
        },
    ) = read
    else {
        return read;
    };
    match last_name(&unread) {
        Some((name, _)) if unread.count == 0 && name::denies(name, read.position.turn) => {
            Err(Fault::to_line_end(name.start, Cause::TwoSides))
        }
        Some((name, rest)) => Ok(Read {
            tail: Tail::Name(name),
            rest,
            ..read
        }),
        None => Err(error::diagnose::game(unread.fault(read.rest))),
    }
}

/// The name that ends a line, and the text from the end of that line. Only a board, moves in one run and an
/// answer may stand before it.
const fn last_name<'a>(unread: &Unread<'a>) -> Option<(Name<'a>, &'a [u8])> {
    let (after_moves, in_run) = match unread.count {
        0 => (unread.moves, 0),
        _ => name::run(skip(unread.moves)),
    };
    match unread.after_answer {
        _ if in_run != unread.count => None,
        Some(after_answer) => name::last(after_answer),
        None => name::last(after_moves),
    }
}

/// What follows the first run of `moves`, unless that is the end of the line or an answer.
const fn beyond_one_run(moves: &[u8]) -> Option<&[u8]> {
    let (next, _) = blanks(name::run(moves).0, Reading::PackLine);
    let is_answer = matches!(next, [b'+' | b'-', b'0'..=b'9', ..]);
    if ends_line(next) || is_answer {
        return None;
    }
    match item(next, true).0 {
        Item::Entry(..) | Item::NoMove(_) | Item::Bare(_) => None,
        _ => Some(next),
    }
}
