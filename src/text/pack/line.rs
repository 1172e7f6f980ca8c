//! One line of a pack: whether it holds an entry, and any name that starts it.

use crate::{
    play::Record,
    text::{
        error::diagnose,
        fault::{Cause, Fault, attempt},
        game::{
            item::{Item, item},
            moves::{Read, Tail},
            name::{self, Name},
            remark::blanks,
        },
        notation, spreadsheet,
        token::{Reading, blank_line_end, ends_line, number, skip, slashes_line_end, square},
    },
};

/// The start of the first line that is neither blank nor a comment.
pub(crate) const fn next(mut line: &[u8]) -> &[u8] {
    loop {
        let end = match line {
            // The first two arms only spare the const interpreter the calls.
            [b'\n', ..] => line,
            [
                b'-' | b'1'..=b'9' | b'c'..=b's' | b'A'..=b'S' | b'U'..=b'Z',
                ..,
            ] => return line,
            _ => match blank_line_end(line) {
                Some(_) if spreadsheet::error_value(line).is_some() => return line,
                Some(end) => end,
                None => match slashes_line_end(line) {
                    Some(end) => end,
                    None => return line,
                },
            },
        };
        line = match end {
            [_, rest @ ..] => rest,
            [] => return end,
        };
    }
}

/// Whether a `line` that reads as a title is an entry, whose data only looks like a comment: one with a
/// `#` in its name, or one that a spreadsheet has spoilt.
pub(super) const fn is_hidden_entry(line: &[u8]) -> bool {
    matches!(Line::of(line), Ok(Line { name: Some(_), .. }))
        || spreadsheet::error_value(line).is_some()
}

/// Reads the entry at `text`, and notes its start and its moves in any `record`.
pub(super) const fn read<'a, const FAST: bool>(
    text: &'a [u8],
    mut record: Option<&mut Record>,
) -> Result<Read<'a>, Fault<'a>> {
    // Few lines that start like data have a name, so the search for one can wait until they fail.
    let is_like_data = name::starts_like_data(text);
    // These are such as `c3 line` and `1. Tiger`.
    let goes_on_with_word = matches!(text, [_, _, b' ', b'A'..=b'z', b'a'..=b'z', ..]);
    if FAST && is_like_data && !goes_on_with_word {
        let borrowed = match &mut record {
            Some(record) => Some(&mut **record),
            None => None,
        };
        if let read @ Ok(_) = notation::position::<FAST>(text, Reading::PackLine, borrowed) {
            return read;
        } else if let Some(record) = &mut record {
            **record = Record::BLANK;
        }
    }
    let line = attempt!(Line::split(text, is_like_data));
    line.finish(notation::position::<FAST>(
        line.data,
        Reading::PackLine,
        record,
    ))
}

/// A line, split into any name that starts it and the text from its data.
pub(crate) struct Line<'a> {
    whole: &'a [u8],
    name: Option<Name<'a>>,
    pub(crate) data: &'a [u8],
    /// Whether a name stands before a board, and not before moves.
    names_board: bool,
}

impl<'a> Line<'a> {
    pub(crate) const fn of(text: &'a [u8]) -> Result<Self, Fault<'a>> {
        Line::split(text, name::starts_like_data(text))
    }

    const fn split(whole: &'a [u8], is_like_data: bool) -> Result<Self, Fault<'a>> {
        let mut line = Line {
            whole,
            name: None,
            data: whole,
            names_board: false,
        };
        if let Some((name, data)) = name::first(whole, is_like_data) {
            let start = skip(data);
            (line.name, line.data) = (Some(name), start);
            line.names_board = square(start).is_none() && number(start).is_none();
            if !line.names_board
                && let Some(more) = beyond_one_run(start)
            {
                let fault = Fault::to_line_end(more, Cause::MovesAfterName);
                return Err(diagnose::pack_line(fault, whole));
            }
        }
        Ok(line)
    }

    /// The entry, given what was `read` of the data.
    pub(crate) const fn finish(
        &self,
        read: Result<Read<'a>, Fault<'a>>,
    ) -> Result<Read<'a>, Fault<'a>> {
        let fault = match (read, self.name) {
            (Ok(read), None) => return Ok(read),
            (
                Ok(Read {
                    tail: Tail::Name(second),
                    ..
                }),
                Some(_),
            ) => Fault::new(second.start, second.end, Cause::TwoNames),
            (Ok(read), Some(name)) if self.names_board && name.denies(read.position.turn) => {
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
        Err(diagnose::pack_line(fault, self.whole))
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
