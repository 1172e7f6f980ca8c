//! Packs: a position on each line that is not blank, in each row of a table, or in each game of PGN or GGF.
//!
//! Each part imports only those below it in this table.
//!
//! | Part | Job |
//! |---|---|
//! | `outline/` | Tells the command-line tool where each move, score and field stands |
//! | `table/` | Reads a pack that has a header |
//! | `line`, `label` | Read a line that has none, and cut a name out of the text |
//! | `diagnose` | Finds why such a line was refused |
//! | `name`, `contents` | Find the name at either end of such a line, and judge it |
//! | `shape`, `spreadsheet` | Say what a field looks like |
//! | `fields` | Splits a line into fields |

mod contents;
mod diagnose;
mod fields;
mod label;
mod line;
mod name;
#[cfg(feature = "cli")]
pub mod outline;
mod shape;
mod spreadsheet;
mod table;

use super::{
    board::grid::Grid,
    error::{ParseError, Place},
    fast,
    fault::{Cause, Fault, attempt},
    game::{
        ggf,
        moves::{Name, Tail},
        pgn,
    },
    heading::{Heading, heading},
    notation::Notation,
    token::{self, Reading, ends_line, line_end, skip},
};
use crate::{
    play::{Entry, Game, Origin, Record, Symmetry},
    rule::Position,
};
use table::{
    entry::{self, Said},
    header::Header,
    row::{Row, Verdict},
};

/// The most digits of a count on the first line. More could be a damaged row or column labels.
const COUNT_DIGITS: usize = 6;

/// What is left of a pack.
#[derive(Clone)]
pub struct Pack<'a> {
    whole: &'a str,
    /// The start of the next position.
    place: Place<'a>,
    header: Option<Header<'a>>,
}

impl<'a> Pack<'a> {
    /// All of the pack `whole`, below any title and header.
    #[must_use]
    pub const fn new(whole: &'a str) -> Self {
        let (first, header) = first(whole.as_bytes());
        let mut place = Place::start(whole.as_bytes());
        place.advance(first);
        Pack {
            whole,
            place,
            header,
        }
    }

    /// Whether no position is left.
    #[must_use]
    pub const fn is_empty(&self) -> bool {
        self.place.text.is_empty()
    }

    /// Whether it has a header.
    #[must_use]
    pub const fn is_table(&self) -> bool {
        self.header.is_some()
    }

    /// Reads the next entry, and moves past it whether or not it is good.
    ///
    /// # Errors
    ///
    /// Where that line or game is bad.
    pub const fn entry<const FAST: bool>(&mut self) -> Result<Entry<'a>, ParseError> {
        self.read::<FAST>(None)
    }

    /// The same, and notes the entry's start and its moves in any `record`.
    pub(crate) const fn read<const FAST: bool>(
        &mut self,
        record: Option<&mut Record>,
    ) -> Result<Entry<'a>, ParseError> {
        match self.header {
            None => self.read_line::<FAST>(record, None),
            Some(header) => self.read_below::<FAST>(&header, record),
        }
    }

    /// Reads a line as if it had no header. Where it has one, `why_no_row` may be the better error.
    const fn read_line<const FAST: bool>(
        &mut self,
        record: Option<&mut Record>,
        why_no_row: Option<Fault<'a>>,
    ) -> Result<Entry<'a>, ParseError> {
        let Place { text, line, .. } = self.place;
        let read = match (line::read::<FAST>(text, record), why_no_row) {
            (Ok(read), _) => read,
            (
                Err(
                    fault @ Fault {
                        cause: Cause::Illegal { .. },
                        ..
                    },
                ),
                _,
            )
            | (Err(fault), None)
            | (Err(_), Some(fault)) => return Err(self.refuse(&fault)),
        };
        let next = match &self.header {
            None => line::next(read.rest),
            Some(header) if ends_line(skip(read.rest)) => header.next(skip(read.rest)),
            // Each entry below a header starts a line, which is split only once.
            Some(_) => {
                return Err(
                    self.refuse(&Fault::to_line_end(skip(read.rest), Cause::SecondPosition))
                );
            }
        };
        match (read.tail, read.rest) {
            // Most entries are one line with the next right below, and then no lines need counting.
            (
                Tail::LineEnd | Tail::Blanks(_) | Tail::Name(_),
                [b'\n', text @ ..] | [b'\r', b'\n', text @ ..],
            ) if FAST && text.len() == next.len() => {
                self.place = Place {
                    text,
                    line: line + 1,
                    column: 1,
                };
            }
            _ => self.place.advance(next),
        }
        Ok(Entry {
            position: read.position,
            name: match read.tail {
                // This arm only spares the const interpreter the call.
                Tail::LineEnd => "",
                _ => label::of_line(self.whole, &read),
            },
            best: read.best,
            score: read.score,
            line,
            turned: Symmetry::Identity,
            origin: Origin::Line,
        })
    }

    const fn read_below<const FAST: bool>(
        &mut self,
        header: &Header<'a>,
        record: Option<&mut Record>,
    ) -> Result<Entry<'a>, ParseError> {
        if let Some(fault) = header.fault() {
            return Err(self.refuse(&fault));
        }
        let Place { text, line, .. } = self.place;
        let row = Row::split(header, text);
        let Said {
            position,
            best,
            score,
            name,
        } = match row.verdict(header) {
            Verdict::Plain(why_no_row) => return self.read_line::<FAST>(record, why_no_row),
            Verdict::Refused(fault) => return Err(self.refuse(&fault)),
            Verdict::Row => match entry::read::<FAST>(header, &row, record) {
                Ok(said) => said,
                Err(fault) => return Err(self.refuse(&fault)),
            },
        };
        let next = header.next(row.end);
        match row.end {
            // As in `read_line`, no lines need counting here.
            [b'\n', text @ ..] | [b'\r', b'\n', text @ ..]
                if FAST && !row.spans_lines && text.len() == next.len() =>
            {
                self.place = Place {
                    text,
                    line: line + 1,
                    column: 1,
                };
            }
            _ => self.place.advance(next),
        }
        let (name, origin) = match name {
            Some(field) => (
                label::of_field(self.whole, Name::new(field.start, field.end)),
                if field.is_quoted() {
                    Origin::QuotedRow
                } else {
                    Origin::Row
                },
            ),
            None => ("", Origin::Row),
        };
        Ok(Entry {
            position,
            name,
            best,
            score,
            line,
            turned: Symmetry::Identity,
            origin,
        })
    }

    /// The error for a `fault` in the next entry, which this moves past.
    const fn refuse(&mut self, fault: &Fault<'a>) -> ParseError {
        let (text, mut error) = (self.place.text, self.place.error(fault));
        if let Some(header) = &self.header
            && header.fault().is_none()
            && let row = Row::split(header, text)
            && row.has_columns(header)
        {
            error = error.under(header.heading_above(text, fault.at));
        }
        self.place.advance(next(text, self.header.as_ref()));
        error
    }

    /// The next position with the moves that lead to it.
    ///
    /// # Errors
    ///
    /// Where that line or game is bad.
    pub const fn game<const FAST: bool>(&mut self) -> Result<Game, ParseError> {
        let mut record = Record::BLANK;
        let position = attempt!(self.read::<FAST>(Some(&mut record))).position;
        if FAST && fast::has_move(&position) {
            return Ok(Game { record, position });
        }
        Ok(Game::of(&record, position))
    }
}

/// The start of the first position, below any count and title, and any header above it. A header that is at
/// fault is itself the first, and the last.
const fn first(text: &[u8]) -> (&[u8], Option<Header<'_>>) {
    let top = line::next(text);
    let below_count = match token::digits(skip(top)) {
        Some(rest)
            if skip(top).len() - rest.len() <= COUNT_DIGITS
                && ends_line(skip(rest))
                && !line::next(rest).is_empty() =>
        {
            rest
        }
        _ => text,
    };
    let header = Header::find(below_count);
    let data = match &header {
        Some(header) => header.line,
        None => match heading(&mut Grid::new(), below_count, Reading::PackLine) {
            Heading {
                data: data @ [_, ..],
                has_title: true,
            } => data,
            _ => line::next(below_count),
        },
    };
    let mut skipped = top;
    while skipped.len() > data.len() {
        if line::is_entry_like_title(skipped) {
            return (skipped, None);
        }
        skipped = line::next(line_end(skipped));
    }
    match header {
        Some(found) if found.fault().is_some() => (found.line, header),
        Some(found) => (found.first(), header),
        None => (skipped, None),
    }
}

/// The start of the position after the one at `text`, found without reading that one.
const fn next<'a>(text: &'a [u8], header: Option<&Header<'_>>) -> &'a [u8] {
    let Some(header) = header else {
        return line::next(match text {
            // Most lines start like this, and no game does.
            [b'-' | b'c'..=b'z' | b'A'..=b'Z', ..] => line_end(text),
            _ => plain_end(text),
        });
    };
    if header.fault().is_some() {
        return &[];
    }
    let row = Row::split(header, text);
    header.next(match row.verdict(header) {
        Verdict::Plain(_) => line_end(plain_end(text)),
        Verdict::Row | Verdict::Refused(_) => row.end,
    })
}

/// The text from the end of the line or the game at `text`.
const fn plain_end(text: &[u8]) -> &[u8] {
    match Notation::of(text) {
        Notation::Pgn => pgn::end(text),
        Notation::Ggf(properties) => ggf::end(properties),
        Notation::Plain => line_end(text),
    }
}

/// How many positions a pack has, good or bad.
#[must_use]
pub const fn count(text: &str) -> usize {
    let (text, header) = first(text.as_bytes());
    count_up_to(text, header.as_ref(), usize::MAX)
}

const fn count_up_to(mut text: &[u8], header: Option<&Header<'_>>, most: usize) -> usize {
    let mut count = 0;
    while let [_, ..] = text
        && count < most
    {
        text = next(text, header);
        count += 1;
    }
    count
}

/// The first `N` positions of a pack, where `N` is at most its [`count`]. Good lines with no header need no
/// numbers or names here, so for those this is quicker than [`Pack::read`].
pub(crate) const fn positions<const N: usize>(whole: &str) -> Result<[Position; N], ParseError> {
    let (mut pack, mut positions, mut index) = (Pack::new(whole), [Position::START; N], 0);
    let mut text = pack.place.text;
    while index < N {
        positions[index] = match pack.header {
            Some(_) => attempt!(pack.read::<true>(None)).position,
            None => match line::read::<true>(text, None) {
                Ok(read) => {
                    text = line::next(read.rest);
                    read.position
                }
                Err(fault) => return Err(pack.place.error(&fault)),
            },
        };
        index += 1;
    }
    Ok(positions)
}
