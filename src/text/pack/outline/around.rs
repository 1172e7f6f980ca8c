//! The lines of a pack that hold no entry: its title, its header and its comments.

use super::{Column, FAST, Fit, Pack, Place, Row};
use crate::text::{
    ParseError,
    game::moves::Name,
    pack::{fields::padding, label, line, shape, table::header::Header, top::Top},
    token::line_end,
};
use core::{iter, ops::RangeInclusive};

impl<'a> Pack<'a> {
    pub(super) fn header(&self) -> Option<&Header<'a>> {
        match &self.top {
            Top::Header(header) => Some(header),
            _ => None,
        }
    }

    /// The lines that were skipped as a title, where this pack has not been read from yet.
    #[must_use]
    pub fn title(&self) -> Option<RangeInclusive<usize>> {
        let below = self.header().map_or(self.place.text, |it| it.line);
        let (mut place, mut lines) = (Place::start(self.whole.as_bytes()), None::<(usize, usize)>);
        let mut line = line::next(place.text);
        while line.len() > below.len() {
            place.advance(line);
            lines = Some((lines.map_or(place.line, |(first, _)| first), place.line));
            line = line::next(line_end(line));
        }
        lines.map(|(first, last)| first..=last)
    }

    /// Each field of a table's header, with the column that it names. An unlisted heading names none.
    pub fn headings(&self) -> impl Iterator<Item = (&'a str, Option<Column>)> {
        let mut split = self.header().map(|it| (it, it.fields(it.line)));
        iter::from_fn(move || {
            let (header, fields) = split.as_mut()?;
            let field = fields.next()?;
            let column = header
                .column(field.index)
                .filter(|_| !header.is_unlisted(field.index));
            Some((
                label::between(self.whole, Name::new(field.start, field.end)),
                column,
            ))
        })
    }

    /// The error for a header that is not understood, at its own line, where an entry that is left counts as its row.
    #[must_use]
    pub fn unknown_header(&self) -> Option<ParseError> {
        let Top::Unknown(header) = &self.top else {
            return None;
        };
        self.starts().find_map(|line| header.row::<FAST>(line))?;
        Some(Place::start(self.whole.as_bytes()).error(&header.fault()))
    }

    /// Shows `visit` the number of each line of a table that is skipped as a comment, and would fit as a row without
    /// its mark. This pack has not been read from yet.
    pub fn commented_rows(&self, mut visit: impl FnMut(usize)) {
        let Some(header) = self.header() else { return };
        let (mut place, mut end) = (Place::start(self.whole.as_bytes()), header.end);
        for next in self.starts().chain([&[][..]]) {
            while let [_, line @ ..] = end
                && line.len() > next.len()
            {
                end = line_end(line);
                if is_commented_row(header, &line[..line.len() - end.len()]) {
                    place.advance(line);
                    visit(place.line);
                }
            }
            end = Row::split::<FAST>(header, next).end;
        }
    }
}

/// Whether the skipped `line` is a row with a board or moves in their column, but for the mark that starts it.
fn is_commented_row(header: &Header<'_>, line: &[u8]) -> bool {
    let ([b'#' | b'%', text @ ..] | [b'/', b'/', text @ ..]) = padding(line, header.delimiter)
    else {
        return false;
    };
    let row = Row::split::<FAST>(header, text);
    let has_data = |column| row.field(column).is_some_and(|it| shape::is_data(&it));
    matches!(Fit::of(header, &row), Fit::Row)
        && (has_data(Column::Position) || has_data(Column::Moves))
}
