//! Packs: a position on each line that is not blank, in each row of a table, or in each game of PGN or GGF.
//!
//! Each part imports only those below it in this table.
//!
//! | Part | Job |
//! |---|---|
//! | `outline/` | Tells the command-line tool where each move, score and field stands |
//! | This file | Finds the first entry and each next one |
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
    game::{ggf, moves::Tail, pgn, starts_game},
    heading::{Heading, heading},
    notation::Notation,
    token::{self, Reading, ends_line, line_end, skip},
};
use crate::{
    play::{Entry, Game, Origin, Record, Symmetry},
    rule::Position,
};
use fields::end_with_no_quote;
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
        mut record: Option<&mut Record>,
    ) -> Result<Entry<'a>, ParseError> {
        let Place { text, line, .. } = self.place;
        let mut why_no_row = None;
        if let Some(header) = &self.header {
            let row = Row::split(header, text);
            why_no_row = match row.verdict(header) {
                Verdict::Plain(why) => why,
                Verdict::Refused(fault) => return Err(self.refuse(&fault)),
                Verdict::Row => {
                    return match entry::read::<FAST>(header, &row, &mut record) {
                        Ok(said) => Ok(self.accept_row::<FAST>(&row, header.next(row.end), &said)),
                        Err(fault) => Err(self.refuse(&fault)),
                    };
                }
            };
        }
        let read = match line::read::<FAST>(text, record) {
            Ok(read) => read,
            Err(fault) => {
                let is_illegal = matches!(fault.cause, Cause::Illegal { .. });
                return Err(self.refuse(match &why_no_row {
                    Some(why) if !is_illegal => why,
                    _ => &fault,
                }));
            }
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
        match read.rest {
            // Most entries are one line with the next right below, and then no lines need counting.
            [b'\n', text @ ..] | [b'\r', b'\n', text @ ..]
                if FAST && !matches!(read.tail, Tail::Game) && text.len() == next.len() =>
            {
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

    /// The entry that `row` has `said`. Moves on to the `next`.
    const fn accept_row<const FAST: bool>(
        &mut self,
        row: &Row<'a>,
        next: &'a [u8],
        said: &Said<'a>,
    ) -> Entry<'a> {
        let line = self.place.line;
        match row.end {
            // As in `read`, no lines need counting here.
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
        Entry {
            position: said.position,
            name: match &said.name {
                Some(field) => label::of_field(self.whole, field),
                None => "",
            },
            best: said.best,
            score: said.score,
            line,
            turned: Symmetry::Identity,
            origin: match &said.name {
                Some(field) if field.is_quoted() => Origin::QuotedRow,
                _ => Origin::Row,
            },
        }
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
    let header = match Header::find(text) {
        None if below_count.len() < text.len() => Header::find(below_count),
        header => header,
    };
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
    if let Header {
        repeated: Some(_), ..
    } = header
    {
        return &[];
    }
    // A line with no quote is one entry whatever its fields are, so most need no splitting here.
    if let Some(end) = end_with_no_quote(text)
        && (matches!(text, [b'-' | b'c'..=b'z' | b'A'..=b'Z', ..]) || !starts_game(text))
    {
        return header.next(end);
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
    let ((mut text, header), mut count) = (first(text.as_bytes()), 0);
    let header = header.as_ref();
    while let [_, ..] = text {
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
