//! What stands above the entries of a pack, and where each of them starts.

use super::{
    fields::end_with_no_quote,
    line,
    table::{fit::Fit, header::Header, row::Row},
    unknown_header::UnknownHeader,
};
use crate::text::{
    board::{grid::Grid, line::frame},
    fault::{Cause, Fault},
    game::{ggf, pgn, starts_game},
    heading::{Heading, heading},
    notation::Notation,
    token::{self, Reading, ends_line, line_end, skip},
};

/// The most digits of a count on the first line. More could be a damaged row or column labels.
const COUNT_DIGITS: usize = 6;

#[derive(Clone, Copy)]
pub(super) enum Top<'a> {
    /// Nothing that bears on the entries.
    Plain,
    Unknown(UnknownHeader<'a>),
    Header(Header<'a>),
    /// A header that is at fault. It is itself the first entry, and the last.
    Faulty(Fault<'a>),
}

impl<'a> Top<'a> {
    /// That of the pack `text`, and the start of the first entry, below any count, title and header.
    pub(super) const fn of(text: &'a [u8]) -> (Self, &'a [u8]) {
        let below_count = below_count(text);
        let header = match Header::find(text) {
            None if below_count.len() < text.len() => Header::find(below_count),
            header => header,
        };
        let below_title = match &header {
            Some(header) => header.line,
            None => match heading(&mut Grid::new(), below_count, Reading::PackLine) {
                Heading {
                    data: data @ [_, ..],
                    has_title: true,
                } => data,
                _ => line::next(below_count),
            },
        };
        let (mut first, mut title): (_, &[u8]) = (line::next(text), &[]);
        while first.len() > below_title.len() && !line::is_entry_like_title(first) {
            if frame(first).is_none() {
                title = first;
            }
            first = line::next(line_end(first));
        }
        match (header, UnknownHeader::of(title)) {
            (Some(header), _) if first.len() <= below_title.len() => match header.repeated {
                Some(it) => (
                    Top::Faulty(Fault::new(it.start, it.end, Cause::TwoColumns)),
                    header.line,
                ),
                None => (Top::Header(header), header.first()),
            },
            (_, Some(header)) => (Top::Unknown(header), first),
            (_, None) => (Top::Plain, first),
        }
    }

    /// The start of the entry after the one that ends at `end`.
    pub(super) const fn after<'t>(&self, end: &'t [u8]) -> &'t [u8] {
        match self {
            Top::Plain | Top::Unknown(_) => line::next(end),
            Top::Header(header) => header.next(end),
            Top::Faulty(_) => &[],
        }
    }

    /// The start of the entry after the one at `text`, found without reading that one.
    pub(super) const fn skip<'t, const FAST: bool>(&self, text: &'t [u8]) -> &'t [u8] {
        // Most lines start like this, and no game does.
        let is_no_game =
            matches!(text, [b'-' | b'c'..=b'z' | b'A'..=b'Z', ..]) || !starts_game(text);
        self.after(match self {
            // A line with no quote is one entry whatever its fields are, so most need no splitting here.
            Top::Header(header) => match end_with_no_quote(text) {
                Some(end) if FAST && is_no_game => end,
                _ => match Row::split::<FAST>(header, text) {
                    row if matches!(Fit::of(header, &row), Fit::Plain(_)) => {
                        line_end(plain_end(text))
                    }
                    row => row.end,
                },
            },
            _ if FAST && is_no_game => line_end(text),
            _ => plain_end(text),
        })
    }
}

/// The text after any count on its first line.
const fn below_count(text: &[u8]) -> &[u8] {
    let top = skip(line::next(text));
    match token::digits(top) {
        Some(rest)
            if top.len() - rest.len() <= COUNT_DIGITS
                && ends_line(skip(rest))
                && !line::next(rest).is_empty() =>
        {
            rest
        }
        _ => text,
    }
}

/// The text from the end of the line or the game at `text`.
const fn plain_end(text: &[u8]) -> &[u8] {
    match Notation::of(text) {
        Notation::Pgn => pgn::end(text),
        Notation::Ggf(properties) => ggf::end(properties),
        Notation::Plain => line_end(text),
    }
}
