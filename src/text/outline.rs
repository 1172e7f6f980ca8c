//! Where the parts of a text stand, for the command-line tool, which edits them in place. It takes
//! the reader's own steps and watches them, so neither the macros nor firmware pay for it.

use super::{
    ParseError,
    board::{grid::Grid, row},
    error::{Place, diagnose, quote},
    fault::{Cause, Fault},
    game::{
        answer::{Answer, EDAX_NO_SCORE, as_lead},
        item::Item,
        moves::{Read, Tail},
        transcript::{Start, Transcript, is_end},
    },
    heading::starts_moves,
    notation::{self, Body, Notation},
    pack::{
        Pack, count_up_to,
        line::{self, Line},
    },
    read::SHORT_CUTS,
    token::{Reading, line_end},
};
use crate::{
    message::Message,
    play::Entry,
    rule::{Position, Square},
};
use core::{
    fmt,
    ops::{Range, RangeInclusive},
};

/// A part of an entry. Each comes with the range of bytes where it stands in the whole text.
#[derive(Clone, Copy)]
pub enum Part {
    /// All from the last cell of a board to the end of its side to move.
    Side,
    /// The place where the moves start, with the position there. Its range is empty.
    Start(Position),
    /// A move that is played, or `None` for a pass. Any scores before it were those of an earlier
    /// position.
    Move(Option<Square>),
    /// A score, with the move that it is for.
    Score {
        /// The position that it is a score of.
        position: Position,
        /// `None` where the score is that of a pass, or of the position itself.
        square: Option<Square>,
        /// `None` unless it is a whole number from -64 to 64.
        lead: Option<i8>,
    },
    /// A result after the moves, such as `33-31`.
    Result,
    /// The data of a pack's line, without any name at either end.
    Data,
}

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
    let read = read(text, bytes, Reading::Position, visit)
        .map_err(|fault| Place::start(bytes).error(&fault))?;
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

/// How an entry starts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// As a game of PGN or GGF.
    Game,
    /// With a move, so that it could also go on from the line above.
    Moves,
    /// With a board, or anything else.
    Other,
}

impl<'a> Pack<'a> {
    /// The lines that were skipped as a title, where this pack has not been read from yet.
    #[must_use]
    pub fn title(&self) -> Option<RangeInclusive<usize>> {
        let (mut place, mut lines) = (Place::start(self.whole.as_bytes()), None::<(usize, usize)>);
        let mut line = line::next(place.text);
        while line.len() > self.place.text.len() {
            place.advance(line);
            lines = Some((lines.map_or(place.line, |(first, _)| first), place.line));
            line = line::next(line_end(line));
        }
        lines.map(|(first, last)| first..=last)
    }

    /// Whether more than `most` entries are left, good or bad. This reads none of them.
    #[must_use]
    pub fn has_more_than(&self, most: usize) -> bool {
        count_up_to(self.place.text, most + 1) > most
    }

    /// How the next entry starts.
    #[must_use]
    pub fn kind(&self) -> Kind {
        match Notation::of(self.place.text) {
            Notation::Plain if starts_moves(self.place.text, Reading::PackLine) => Kind::Moves,
            Notation::Plain => Kind::Other,
            Notation::Pgn | Notation::Ggf(_) => Kind::Game,
        }
    }

    /// Reads the next entry, and shows each of its parts to `visit`. Returns the range
    /// of bytes from its start to that of the entry after it too.
    ///
    /// # Errors
    ///
    /// Where that line or game is bad.
    pub fn outline(
        &mut self,
        mut visit: impl FnMut(Part, Range<usize>),
    ) -> Result<(Entry<'a>, Range<usize>), ParseError> {
        let text = self.place.text;
        let read = Line::of(text).and_then(|line| {
            let read = read(self.whole, line.data, Reading::PackLine, &mut visit);
            if let Ok(Read { tail, rest, .. }) = read {
                let end = if let Tail::Name(name) = tail {
                    name.start
                } else {
                    rest
                };
                visit(Part::Data, range(self.whole, line.data, end));
            }
            line.finish(read)
        });
        let entry = self.accept::<SHORT_CUTS>(&read)?;
        Ok((entry, range(self.whole, text, self.place.text)))
    }
}

/// Reads the position at `text` as `notation::position` does, and shows its parts on the way. A game of
/// GGF has none, since it has no answer.
fn read<'a>(
    whole: &str,
    text: &'a [u8],
    reading: Reading,
    mut visit: impl FnMut(Part, Range<usize>),
) -> Result<Read<'a>, Fault<'a>> {
    let mut grid = Grid::new();
    let read = notation::body(&mut grid, text, reading).and_then(|body| match body {
        Body::Ggf(properties) => notation::ggf_game(properties, grid.sides, reading, None),
        Body::Transcript(start) => {
            if let Some(end) = after_cells(&grid) {
                visit(Part::Side, range(whole, end, start.text));
            }
            notation::after_transcript(play(whole, start, visit)?, &start, grid.sides, reading)
        }
    });
    read.map_err(diagnose::game)
}

/// The text after the last cell of `grid`, where it has read any.
fn after_cells<'a>(grid: &Grid<'a>) -> Option<&'a [u8]> {
    let last = grid.rows.get(grid.count.checked_sub(1)?)?;
    Some(row::row(last.seen.at, last.scope)?.rest)
}

/// Plays the transcript at `start` an item at a time.
fn play<'a>(
    whole: &str,
    start: Start<'a>,
    mut visit: impl FnMut(Part, Range<usize>),
) -> Result<Read<'a>, Fault<'a>> {
    visit(
        Part::Start(start.position),
        range(whole, start.text, start.text),
    );
    let mut answer = Answer::new();
    let mut transcript = Transcript::new(start, start.text, 0, &mut answer, None);
    while !is_end(transcript.text, start.reading) {
        let (at, (item, rest)) = (transcript.text, transcript.next_item());
        transcript.take((item, rest))?;
        let score = |square, score| Part::Score {
            position: transcript.position,
            square,
            lead: as_lead(score),
        };
        let part = match (item, transcript.tail) {
            (_, Tail::Name(_)) => break,
            (Item::Move(square), _) => Part::Move(square),
            (Item::Entry(square, value), _) => score(square, value),
            (Item::NoMove(EDAX_NO_SCORE) | Item::Number | Item::Hyphen | Item::Other, _) => {
                continue;
            }
            (Item::NoMove(value) | Item::Bare(value), _) => score(None, value),
            (Item::Result, _) => Part::Result,
        };
        visit(part, range(whole, at, rest));
    }
    transcript.finish()
}

/// The bytes of `whole` from where `start` does to where `end` does. Both run to its end.
fn range(whole: &str, start: &[u8], end: &[u8]) -> Range<usize> {
    whole.len() - start.len()..whole.len() - end.len()
}
