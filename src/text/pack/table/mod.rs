//! Tables: packs with a header, whose fields each go to the reader that their column names.
//!
//! This file finds the lines that hold an entry. `row` gives each field of such a line its column, and `fit` says
//! whether that makes it a row. `start` finds a row's position, `pieces` puts its fields in order, and `entry` reads them.

pub(super) mod entry;
pub(super) mod fit;
pub(super) mod header;
pub(super) mod pieces;
pub(super) mod row;
pub(super) mod start;

use super::{apart::AnswerRisk, contents::Contents, fields::padding, line};
use crate::{
    play::Record,
    text::{
        fault::{Cause, Fault},
        game::moves::{Name, Read},
        token::{comment_end, ends_line, line_end, skip},
    },
};
use fit::Fit;
use header::{Column, Header, underline_end};
use row::Row;

impl<'a> Header<'a> {
    /// Reads the entry at `text`, and notes its start and its moves in any `record`.
    pub(super) const fn read<'t, const FAST: bool>(
        &self,
        text: &'t [u8],
        record: Option<&mut Record>,
    ) -> Result<Read<'t>, Fault<'t>> {
        let row = Row::split::<FAST>(self, text);
        let misfit = match Fit::of(self, &row) {
            Fit::Row => return entry::read::<FAST>(self, &row, record),
            Fit::Fault(fault) => return Err(fault),
            Fit::Plain(misfit) => misfit,
        };
        if self.has(Column::Answer) && AnswerRisk::of::<FAST>(text).may_be_cut_row() {
            return Err(Fault::to_line_end(text, Cause::AnswerOrMove));
        }
        match (line::read::<FAST>(text, record), misfit) {
            // Each entry below a header starts a line, which is split only once.
            (Ok(read), _) => match skip(read.rest) {
                rest if ends_line(rest) => Ok(Read { rest, ..read }),
                more => Err(Fault::to_line_end(more, Cause::SecondPosition)),
            },
            (Err(fault), Some(misfit)) if !fault.is_illegal() => Err(misfit),
            (Err(fault), _) => Err(fault),
        }
    }

    /// The start of the first line below the header that holds an entry.
    pub(super) const fn first(&self) -> &'a [u8] {
        self.next(match underline_end(self.end, self.delimiter) {
            Some(end) => end,
            None => self.end,
        })
    }

    /// The start of the first line from `line` on that holds an entry.
    pub(super) const fn next<'t>(&self, mut line: &'t [u8]) -> &'t [u8] {
        loop {
            let end = match line {
                // The first two arms only spare the const interpreter the call. Of the lines that start with a
                // letter, only the one from Zebra is skipped: `This file was…`.
                [b'\n' | b'\r', ..] => line,
                [b'-' | b'0'..=b'9' | b'A'..=b'Z' | b'a'..=b'z', ..]
                    if !matches!(line, [b'T' | b't', b'H' | b'h', ..]) =>
                {
                    return line;
                }
                _ => match self.skipped_end(line) {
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

    /// The text from the end of `line`, where that is a comment or holds nothing.
    const fn skipped_end<'t>(&self, line: &'t [u8]) -> Option<&'t [u8]> {
        let start = padding(line, self.delimiter);
        if let [b'/', b'/', ..] | [b'#' | b'%', b' ', ..] = start {
            let end = comment_end(start);
            return if ends_line(end) { Some(end) } else { None };
        }
        let (mut fields, mut has_delimiter) = (self.fields(line), false);
        while let Some(field) = fields.next() {
            has_delimiter |= field.delimiter != 0;
            if field.is_empty() {
                continue;
            }
            let end = line_end(start);
            let has_lost_its_delimiter = matches!(field.start, [b'#', b'0'..=b'9', ..])
                && Contents::of(Name { start, end }).has_data();
            let is_one_plain_line =
                !has_delimiter && fields.rest.len() == end.len() && !has_lost_its_delimiter;
            return if is_one_plain_line {
                line::skipped_end(line)
            } else {
                None
            };
        }
        Some(fields.rest)
    }
}
