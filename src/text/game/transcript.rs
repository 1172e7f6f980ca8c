//! Reading and playing transcripts, and the scored entries of OBF.

use super::{
    answer::{Answer, EDAX_NO_SCORE},
    item::{Item, commented_score, item, pgn_number},
    moves::{Read, Tail, Unread, step},
    remark::{self, blanks},
    tag,
};
use crate::{
    play::Record,
    rule::{Position, Square, SquareSet},
    text::{
        fast,
        fault::{Cause, Fault, LISTED, attempt},
        token::Reading,
    },
};

/// What came last, which decides whether a scored entry or a result may follow.
#[derive(Clone, Copy)]
pub(crate) enum Last {
    /// The start of a game.
    Start,
    /// A position that the caller gave.
    Position,
    /// A board's side to move.
    Side,
    Move,
    Entry,
}

/// Where a transcript starts: its text, the position that it is played from, and what came before it.
#[derive(Clone, Copy)]
pub(crate) struct Start<'a> {
    pub(crate) text: &'a [u8],
    pub(crate) position: Position,
    pub(crate) last: Last,
    pub(crate) reading: Reading,
}

impl<'a> Start<'a> {
    /// Moves from the usual start of a game.
    pub(crate) const fn usual(text: &'a [u8], reading: Reading) -> Self {
        Start {
            text,
            position: Position::START,
            last: Last::Start,
            reading,
        }
    }

    /// Moves after a board and its side, which give `position`.
    pub(crate) const fn after_side(text: &'a [u8], position: Position, reading: Reading) -> Self {
        Start {
            text,
            position,
            last: Last::Side,
            reading,
        }
    }
}

/// Plays the moves at `start`, up to the end of what its reading takes in, and notes them in any
/// `record`.
pub(crate) const fn play<'a, const FAST: bool>(
    mut start: Start<'a>,
    mut record: Option<&mut Record>,
) -> Result<Read<'a>, Fault<'a>> {
    if let Some(record) = &mut record {
        record.start = start.position;
    }
    let (mut rest, mut count) = (start.text, 0);
    if FAST {
        if !matches!(rest, [b'\n', ..]) {
            (rest, count) = fast::moves(rest, &mut start.position, &mut record);
        }
        if let (Reading::PackLine, [b'\n' | b'\r', ..]) = (start.reading, rest) {
            return Ok(Read::bare(start.position, Tail::LineEnd, rest));
        }
    }
    let mut answer = Answer::new();
    let mut transcript = Transcript::new(start, rest, count, &mut answer, record);
    attempt!(transcript.take_all::<FAST>());
    transcript.finish()
}

/// A transcript that has been read up to `text`.
pub(crate) struct Transcript<'a, 'r> {
    whole: &'a [u8],
    reading: Reading,
    /// The text from the next item on, and whether a `;` stands before that.
    pub(crate) text: &'a [u8],
    semicolon: bool,
    /// The latest item that matters, and what follows the latest of any kind.
    last: Last,
    pub(crate) tail: Tail<'a>,
    /// The `[` around the moves, until its `]` comes.
    bracket: Option<&'a [u8]>,
    /// The position so far, and how many moves have been written.
    pub(crate) position: Position,
    pub(crate) count: usize,
    /// This is borrowed because it is large, and moving it would double the stack that it takes.
    answer: &'r mut Answer,
    /// The text after the latest score.
    answer_end: &'a [u8],
    record: Option<&'r mut Record>,
}

impl<'a, 'r> Transcript<'a, 'r> {
    /// The transcript at `start`, whose position is that after the `count` moves up to `rest`.
    pub(crate) const fn new(
        start: Start<'a>,
        rest: &'a [u8],
        count: usize,
        answer: &'r mut Answer,
        record: Option<&'r mut Record>,
    ) -> Self {
        let (text, semicolon) = blanks(rest, start.reading);
        let mut transcript = Transcript {
            whole: start.text,
            reading: start.reading,
            text,
            semicolon,
            last: if count == 0 { start.last } else { Last::Move },
            tail: Tail::Blanks(rest),
            bracket: None,
            position: start.position,
            count,
            answer,
            answer_end: rest,
            record,
        };
        if let (0, [b'[', ..]) = (count, text) {
            transcript.open_bracket();
        }
        transcript
    }

    /// Passes any `[` that opens a list of moves.
    pub(crate) const fn open_bracket(&mut self) {
        if let [b'[', inside @ ..] = self.text
            && !is_end(self.text, self.reading)
        {
            (self.bracket, self.text) = (Some(self.text), blanks(inside, self.reading).0);
        }
    }

    /// Goes on with `text`, as if a `;` led to it.
    pub(crate) const fn resume(&mut self, text: &'a [u8]) {
        (self.text, self.semicolon) = (blanks(text, self.reading).0, true);
        self.tail = Tail::Blanks(text);
    }

    /// Whether no item is left.
    pub(crate) const fn is_done(&self) -> bool {
        matches!(self.tail, Tail::Unread(_)) || is_end(self.text, self.reading)
    }

    /// Takes in all the items that are left.
    pub(crate) const fn take_all<const FAST: bool>(&mut self) -> Result<(), Fault<'a>> {
        while !self.is_done() {
            if !(FAST && self.take_plain_moves()) {
                attempt!(self.take(self.next_item()));
            }
        }
        Ok(())
    }

    /// Plays any moves that the short cut recognises, and says whether there were any.
    const fn take_plain_moves(&mut self) -> bool {
        // A scored move is not played, and a move right after one is an error.
        if let ([_, _, b':', ..], ..) | (_, Last::Entry, false) =
            (self.text, self.last, self.semicolon)
        {
            return false;
        }
        let (rest, played @ 1..) = fast::moves(self.text, &mut self.position, &mut self.record)
        else {
            return false;
        };
        self.count += played;
        self.last = Last::Move;
        self.tail = Tail::Blanks(rest);
        (self.text, self.semicolon) = blanks(rest, self.reading);
        true
    }

    /// The next item, and the text after it.
    pub(crate) const fn next_item(&self) -> (Item, &'a [u8]) {
        let found = item(self.text, self.semicolon);
        if let (true, Item::Hyphen | Item::Other) = (self.semicolon, &found.0)
            && let Some((score, rest)) = commented_score(self.text, self.reading)
        {
            return (Item::Bare(score), rest);
        }
        if let (Reading::Pgn, Item::Number | Item::Other) = (self.reading, &found.0)
            && let Some(rest) = pgn_number(self.text, self.count + 1)
        {
            return (Item::Number, rest);
        }
        found
    }

    /// Takes in the [next item](Self::next_item), and moves on to the one after it.
    pub(crate) const fn take(&mut self, (found, rest): (Item, &'a [u8])) -> Result<(), Fault<'a>> {
        let (next, semicolon_next) = blanks(rest, self.reading);
        match found {
            Item::Move(square) => attempt!(self.take_move(square, rest)),
            Item::Entry(..) | Item::NoMove(_) | Item::Bare(_) => {
                if !self.semicolon && !is_obf(self.last, next, semicolon_next) {
                    return Err(Fault::new(self.text, rest, Cause::ScoreOnMove));
                }
                attempt!(self.take_score(&found, rest));
            }
            Item::Number => {}
            Item::Hyphen if is_hyphenated(&item(next, false).0) => {}
            Item::Result if self.may_have_result() && is_end(next, self.reading) => {}
            _ if self.is_at_closing_bracket() && is_end(next, self.reading) => self.bracket = None,
            _ => return self.take_remark(),
        }
        self.text = next;
        self.semicolon |= semicolon_next;
        self.tail = Tail::Blanks(rest);
        Ok(())
    }

    /// Plays `square`, or passes for `None`. The move's text ends at `rest`.
    const fn take_move(&mut self, square: Option<Square>, rest: &[u8]) -> Result<(), Fault<'a>> {
        if let (Last::Entry, false) = (self.last, self.semicolon) {
            return Err(Fault::new(self.text, rest, Cause::MoveAfterScore));
        }
        self.count += 1;
        self.position = attempt!(step(self.position, square, true, self.count, self.text));
        if let (Some(record), Some(square)) = (&mut self.record, square) {
            record.push(square);
        }
        self.last = Last::Move;
        self.semicolon = false;
        Ok(())
    }

    /// Adds the scored `item`, whose text ends at `rest`, to the answer.
    const fn take_score(&mut self, item: &Item, rest: &'a [u8]) -> Result<(), Fault<'a>> {
        if let [b'%', end @ ..] = rest {
            return Err(Fault::new(self.text, end, Cause::Percentage));
        } else if let Item::Entry(square, _) = *item {
            _ = attempt!(step(self.position, square, false, LISTED, self.text));
        }
        if !matches!(self.last, Last::Entry) {
            self.answer.clear();
        }
        if !add(self.answer, item) {
            return Err(Fault::new(self.text, rest, Cause::TwoScores));
        }
        (self.last, self.answer_end) = (Last::Entry, rest);
        self.semicolon = false;
        Ok(())
    }

    /// Passes what may follow a move and is no item: hyphens at the end, or an annotation in PGN. In a pack
    /// it leaves any other text after the data unread, since that may be a name.
    const fn take_remark(&mut self) -> Result<(), Fault<'a>> {
        if let (Last::Move, [b'-' | 0xE2, ..]) = (self.last, self.text)
            && let Some(rest) = after_idle_turns(self.text, self.reading)
        {
            (self.tail, self.text) = (Tail::Blanks(rest), blanks(rest, self.reading).0);
        } else if let (Last::Move, Reading::Pgn) = (self.last, self.reading) {
            let rest = attempt!(remark::after_annotation(self.text, self.count));
            (self.text, self.semicolon) = blanks(rest, self.reading);
        } else {
            let unread = Unread {
                moves: self.whole,
                count: self.count,
                after_answer: if self.has_answer() {
                    Some(self.answer_end)
                } else {
                    None
                },
            };
            match (self.reading, self.bracket, self.last) {
                (Reading::PackLine, None, Last::Side | Last::Move | Last::Entry) => {
                    self.tail = Tail::Unread(unread);
                }
                _ => return Err(unread.fault(self.text)),
            }
        }
        Ok(())
    }

    /// Whether the present position has been given a score.
    pub(crate) const fn has_answer(&self) -> bool {
        matches!(self.last, Last::Entry)
    }

    /// The best moves and their score, where a table may have the former as `plain` squares too. `None` where
    /// the scores say otherwise.
    pub(crate) const fn answer_with(
        &mut self,
        plain: Option<SquareSet>,
    ) -> Option<(SquareSet, Option<i8>)> {
        if !self.has_answer() {
            self.answer.clear();
        }
        match plain {
            Some(best) if !best.is_empty() => self.answer.with_best(best),
            _ => Some((self.answer.best, self.answer.score())),
        }
    }

    const fn may_have_result(&self) -> bool {
        matches!(
            (self.last, self.reading),
            (Last::Move, _) | (_, Reading::Pgn)
        )
    }

    const fn is_at_closing_bracket(&self) -> bool {
        matches!((self.bracket, self.text), (Some(_), [b']', ..]))
    }

    /// The result, once the moves have ended.
    pub(crate) const fn finish(&self) -> Result<Read<'a>, Fault<'a>> {
        if let Some(open) = self.bracket {
            return Err(Fault::here(open, Cause::Unclosed('[')));
        }
        let mut read = Read::bare(self.position, self.tail, self.text);
        if let Reading::Pgn = self.reading {
            read.tail = Tail::Game;
        }
        if let Last::Entry = self.last {
            (read.best, read.score) = (self.answer.best, self.answer.score());
        }
        Ok(read)
    }
}

/// Whether the moves end at `text`, which is past any blanks.
const fn is_end(text: &[u8], reading: Reading) -> bool {
    match text {
        [] | [b'\n' | b'\r', ..] => true,
        [b'[', ..] => matches!(reading, Reading::Pgn) && tag::start(text).is_some(),
        _ => false,
    }
}

/// Whether a scored move with no `;` before it is an entry, given what came `last`, the `next` text and
/// whether a `semicolon` leads to that. Otherwise the score may be a remark on a played move.
const fn is_obf(last: Last, next: &[u8], semicolon: bool) -> bool {
    match last {
        Last::Side | Last::Entry => true,
        Last::Position => semicolon,
        _ => semicolon && matches!(item(next, true).0, Item::Entry(..)),
    }
}

/// The text after the hyphens and move numbers at `text`, where the moves end with those. Zebra, an
/// Othello engine, writes a hyphen for each side that has not moved in the last turns.
const fn after_idle_turns(mut text: &[u8], reading: Reading) -> Option<&[u8]> {
    while let (Item::Hyphen | Item::Number, rest) = item(text, false) {
        text = blanks(rest, reading).0;
        if is_end(text, reading) {
            return Some(rest);
        }
    }
    None
}

/// Whether a hyphen may stand before `item`.
const fn is_hyphenated(item: &Item) -> bool {
    matches!(item, Item::Move(_) | Item::Entry(..) | Item::Number)
}

/// Adds the score in `item` to `answer`, and says whether it agrees with those before it.
const fn add(answer: &mut Answer, item: &Item) -> bool {
    match *item {
        Item::NoMove(EDAX_NO_SCORE) | Item::Bare(EDAX_NO_SCORE) => true,
        Item::Entry(square, score) => {
            answer.list(square, score);
            !answer.contradicts(square, score)
        }
        Item::NoMove(score) | Item::Bare(score) => {
            answer.bare = score;
            matches!(item, Item::Bare(_)) || !answer.contradicts(None, score)
        }
        _ => true,
    }
}
