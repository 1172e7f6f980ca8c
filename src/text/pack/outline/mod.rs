//! What the command-line tool asks of the reader, since it edits a text in place. The reader decides what is
//! accepted, and these files then go over a good entry again to find its parts. So neither the macros nor
//! firmware pay for that.

mod parts;
mod room;

pub use super::table::header::Column;
pub use parts::Part;
pub use room::Room;

use super::{
    Pack, label, line,
    table::{entry, row::Row},
    top::Top,
};
use crate::{
    message::Message,
    play::{Entry, origin},
    rule::SquareSet,
    text::{
        LINE_OF_PLAY, ParseError,
        error::{Place, quote},
        fault::Cause,
        game::moves::Name,
        heading::starts_moves,
        notation::{self, Notation},
        read::SHORT_CUTS,
        token::{Reading, line_end},
    },
};
use core::{
    fmt, iter,
    ops::{Range, RangeInclusive},
};
use parts::Visitor;

/// Reads `text` as one position with its answer, and shows each of its parts to `visit`.
///
/// # Errors
///
/// Those of `Position::parse`.
pub fn position(
    text: &str,
    visit: impl FnMut(Part, Range<usize>),
) -> Result<Entry<'static>, ParseError> {
    let bytes = text.as_bytes();
    let placed = |fault| Place::start(bytes).error(&fault);
    let read = notation::position::<SHORT_CUTS>(bytes, Reading::Position, None).map_err(placed)?;
    Visitor { whole: text, visit }
        .position(bytes, Reading::Position)
        .map_err(placed)?;
    Ok(Entry {
        position: read.position,
        best: read.best,
        score: read.score,
        ..Entry::BLANK
    })
}

/// Shows `text` as the reader's messages do, apart from the characters that are `kept`.
#[derive(Clone, Copy)]
pub struct Escaped<'a> {
    /// What a user wrote.
    pub text: &'a str,
    /// The characters that get no escape in any case.
    pub kept: &'a [char],
}

impl fmt::Display for Escaped<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.text.chars().try_for_each(|c| {
            let mut buffer = [0; r"\u{FFFF}".len()];
            let m = &mut Message::new(&mut buffer);
            let m = if self.kept.contains(&c) {
                m.char(c)
            } else {
                quote::escape(m, c)
            };
            f.write_str(m.as_str())
        })
    }
}

/// Whether `error` says that a whole position was followed by another.
#[must_use]
pub fn is_second_position(error: &ParseError) -> bool {
    error.cause == Cause::SecondPosition
}

/// Whether `error` says that the side to move is contradicted.
#[must_use]
pub fn is_about_side(error: &ParseError) -> bool {
    error.cause == Cause::TwoSides
}

/// Whether `error` says that no heading names the board or the moves.
#[must_use]
pub fn is_about_headings(error: &ParseError) -> bool {
    error.cause == Cause::UnknownHeader
}

/// Whether the name of `entry` has two quotes for each one that is meant.
#[must_use]
pub fn has_doubled_quotes(entry: &Entry<'_>) -> bool {
    entry.origin & origin::QUOTED_NAME != 0
}

/// The words for an answer that may be a line of play, where that of `entry` is one. `best` is the truth.
#[must_use]
pub fn as_line_of_play(entry: &Entry<'_>, best: SquareSet) -> Option<&'static str> {
    entry.may_give_line_of_play(best).then_some(LINE_OF_PLAY)
}

/// What an entry is written as.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// A row of a table.
    Row,
    /// A line below a header that does not fit it.
    NoRow,
    /// A game of PGN or GGF.
    Game,
    /// A line that starts with a move, so that it could also go on from the line above.
    Moves,
    /// A line that starts with a board, or anything else.
    Other,
}

impl<'a> Pack<'a> {
    /// The lines that were skipped as a title, where this pack has not been read from yet.
    #[must_use]
    pub fn title(&self) -> Option<RangeInclusive<usize>> {
        let below = match &self.top {
            Top::Header(header) => header.line,
            _ => self.place.text,
        };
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
        let mut split = match self.top {
            Top::Header(header) => Some((header, header.fields(header.line))),
            _ => None,
        };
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

    /// Whether the next entry stands below a header that is not understood.
    #[must_use]
    pub fn is_below_unknown_header(&self) -> bool {
        matches!(&self.top, Top::Unknown(header) if header.fields(self.place.text).is_some())
    }

    /// The error for such a header, at its own line.
    #[must_use]
    pub fn unknown_header(&self) -> Option<ParseError> {
        let Top::Unknown(header) = &self.top else {
            return None;
        };
        Some(Place::start(self.whole.as_bytes()).error(&header.fault()))
    }

    /// The pack of just these `lines`, below any header that this one has.
    #[must_use]
    pub fn with_lines(&self, lines: &'a str) -> Self {
        Pack {
            whole: lines,
            place: Place::start(lines.as_bytes()),
            top: self.top,
        }
    }

    /// Whether more than `most` entries are left, good or bad. This reads none of them.
    #[must_use]
    pub fn has_more_than(&self, most: usize) -> bool {
        let starts = iter::successors(Some(self.place.text), |text| {
            Some(self.top.skip::<SHORT_CUTS>(text))
        });
        starts
            .take_while(|text| !text.is_empty())
            .nth(most)
            .is_some()
    }

    /// What the next entry is written as.
    #[must_use]
    pub fn kind(&self) -> Kind {
        let text = self.place.text;
        match Notation::of(text) {
            _ if self.row().is_some() => Kind::Row,
            Notation::Pgn | Notation::Ggf(_) => Kind::Game,
            _ if self.is_table() => Kind::NoRow,
            _ if starts_moves(text, Reading::PackLine) => Kind::Moves,
            Notation::Plain => Kind::Other,
        }
    }

    /// The next entry as a row. A line with no delimiter counts as one where it reads as the first field of one,
    /// since that is what a CSV reader takes it for.
    fn row(&self) -> Option<Row<'a>> {
        let Top::Header(header) = &self.top else {
            return None;
        };
        let row = Row::split::<SHORT_CUTS>(header, self.place.text);
        let is_row =
            !row.stands_alone(header) || entry::read::<SHORT_CUTS>(header, &row, None).is_ok();
        is_row.then_some(row)
    }

    /// Reads the next entry, and shows each of its parts to `visit`. Returns the range
    /// of bytes from its start to that of the entry after it too.
    ///
    /// # Errors
    ///
    /// Where that line or game is bad.
    pub fn outline(
        &mut self,
        visit: impl FnMut(Part, Range<usize>),
    ) -> Result<(Entry<'a>, Range<usize>), ParseError> {
        let (place, whole, row) = (self.place, self.whole, self.row());
        let entry = self.entry::<SHORT_CUTS>()?;
        let mut visitor = Visitor { whole, visit };
        let shown = match (&self.top, row) {
            (Top::Header(header), Some(row)) => visitor.row(header, &row),
            _ => visitor.line(place.text),
        };
        shown.map_err(|fault| place.error(&fault))?;
        Ok((entry, visitor.range(place.text, self.place.text)))
    }
}
