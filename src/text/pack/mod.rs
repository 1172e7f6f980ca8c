//! Packs: a position on each line that is not blank, or in each game of PGN or GGF.

pub(super) mod line;

use super::{
    board::grid::Grid,
    error::{ParseError, Place},
    fast,
    fault::{Fault, attempt},
    game::{
        ggf,
        moves::{Read, Tail},
        name::Name,
        pgn,
        remark::after_comment,
    },
    heading::{Heading, heading},
    notation::Notation,
    token::{self, Reading, ends_line, line_end, separator, skip},
};
use crate::{
    play::{Entry, Game, Record, Symmetry},
    rule::Position,
};

/// The most digits of a count on the first line. More could be a damaged row or column labels.
const COUNT_DIGITS: usize = 6;

/// What is left of a pack.
#[derive(Clone)]
pub struct Pack<'a> {
    pub(super) whole: &'a str,
    /// The start of the next position.
    pub(super) place: Place<'a>,
}

impl<'a> Pack<'a> {
    /// All of the pack `whole`, below any title.
    #[must_use]
    pub const fn new(whole: &'a str) -> Self {
        let mut place = Place::start(whole.as_bytes());
        place.advance(first(whole.as_bytes()));
        Pack { whole, place }
    }

    /// Whether no position is left.
    #[must_use]
    pub const fn is_empty(&self) -> bool {
        self.place.text.is_empty()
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
        let read = line::read::<FAST>(self.place.text, record);
        self.accept::<FAST>(&read)
    }

    /// Moves past the next entry, given what the reader has made of it.
    pub(super) const fn accept<const FAST: bool>(
        &mut self,
        read: &Result<Read<'a>, Fault<'a>>,
    ) -> Result<Entry<'a>, ParseError> {
        let Place { text, line, .. } = self.place;
        let read = match read {
            Ok(read) => read,
            Err(fault) => {
                let error = self.place.error(fault);
                self.place.advance(next(text));
                return Err(error);
            }
        };
        let next = line::next(read.rest);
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
                Tail::LineEnd | Tail::Game => "",
                Tail::Blanks(text) => between(self.whole, comment(text, read.rest), read.rest),
                Tail::Name(Name {
                    start,
                    end: end @ ([] | [b'\n' | b'\r', ..]),
                }) => without_bar(between(self.whole, start, end)),
                Tail::Name(Name { start, end }) => between(self.whole, start, end),
            },
            best: read.best,
            score: read.score,
            line,
            turned: Symmetry::Identity,
        })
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

/// The start of the first position, below any count and title.
const fn first(text: &[u8]) -> &[u8] {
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
    let data = match heading(&mut Grid::new(), below_count, Reading::PackLine) {
        Heading {
            data: data @ [_, ..],
            has_title: true,
        } => data,
        _ => line::next(below_count),
    };
    let mut skipped = top;
    while skipped.len() > data.len() && !line::is_hidden_entry(skipped) {
        skipped = line::next(line_end(skipped));
    }
    skipped
}

/// The start of the position after the one at `text`, found without reading that one.
const fn next(text: &[u8]) -> &[u8] {
    line::next(match text {
        // Most lines start like this, and no game does.
        [b'-' | b'c'..=b'z' | b'A'..=b'Z', ..] => line_end(text),
        _ => match Notation::of(text) {
            Notation::Pgn => pgn::end(text),
            Notation::Ggf(properties) => ggf::end(properties),
            Notation::Plain => line_end(text),
        },
    })
}

/// The part of `whole` from where `start` does to where `end` does, trimmed.
const fn between<'a>(whole: &'a str, start: &[u8], end: &[u8]) -> &'a str {
    let len = whole.len();
    if let Some((line, _)) = whole.split_at_checked(len - end.len())
        && let Some((_, part)) = line.split_at_checked(len - start.len())
    {
        return part.trim_ascii();
    }
    ""
}

/// `name` without the `|` that ends a row of a Markdown table.
const fn without_bar(name: &str) -> &str {
    if let [cell @ .., b'|'] = name.as_bytes()
        && let Some((cell, _)) = name.split_at_checked(cell.len())
    {
        return cell.trim_ascii();
    }
    name
}

/// The text after the `#` or `%` among the blanks at `text`, or else `end`.
const fn comment<'a>(mut text: &'a [u8], end: &'a [u8]) -> &'a [u8] {
    loop {
        text = match text {
            [b'#' | b'%', name @ ..] => return name,
            [b'{', ..] => match after_comment(text, Reading::PackLine) {
                Ok(rest) => rest,
                Err(_) => return end,
            },
            _ => match separator(text) {
                Some(rest) => rest,
                None => return end,
            },
        };
    }
}

/// How many positions a pack has, good or bad.
#[must_use]
pub const fn count(text: &str) -> usize {
    count_up_to(first(text.as_bytes()), usize::MAX)
}

pub(super) const fn count_up_to(mut text: &[u8], most: usize) -> usize {
    let mut count = 0;
    while let [_, ..] = text
        && count < most
    {
        text = next(text);
        count += 1;
    }
    count
}

/// The first `N` positions of a pack, where `N` is at most its [`count`]. A good pack needs no line
/// numbers here, so this is quicker than [`Pack`].
pub(crate) const fn positions<const N: usize>(whole: &str) -> Result<[Position; N], ParseError> {
    let mut text = first(whole.as_bytes());
    let (mut pack, mut index) = ([Position::START; N], 0);
    while index < N {
        match line::read::<true>(text, None) {
            Ok(read) => (pack[index], text) = (read.position, line::next(read.rest)),
            Err(fault) => return Err(Place::start(whole.as_bytes()).error(&fault)),
        }
        index += 1;
    }
    Ok(pack)
}
