//! Reading and playing transcripts, and the scored entries of OBF.

use super::{
    answer::Answer,
    item::{Item, item},
    name,
    remark::{self, blanks},
    tag,
};
use crate::{
    game::Game,
    move_error::MoveError,
    position::Position,
    square::Square,
    square_set::SquareSet,
    text::{
        fast,
        fault::{Cause, Fault, attempt},
        token::Reading,
    },
};

/// A position, with the answer that its scored entries give.
pub(crate) struct Read<'a> {
    pub(crate) position: Position,
    pub(crate) best: SquareSet,
    pub(crate) score: Option<i8>,
    pub(crate) tail: Tail<'a>,
    pub(crate) rest: &'a [u8],
}

/// What follows the last move or entry, which is where a pack's line has its name.
#[derive(Clone, Copy)]
pub(crate) enum Tail<'a> {
    /// Separators and remarks, and perhaps a comment.
    Blanks(&'a [u8]),
    /// The end of the line.
    LineEnd,
    /// The name of an opening.
    Name(&'a [u8]),
    /// Nothing that counts, since this is a game of PGN or GGF.
    Game,
}

impl<'a> Read<'a> {
    /// A position with no answer.
    pub(crate) const fn bare(position: Position, tail: Tail<'a>, rest: &'a [u8]) -> Self {
        Read {
            position,
            best: SquareSet(0),
            score: None,
            tail,
            rest,
        }
    }
}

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

/// Plays the moves at `start`, up to the end of what `reading` takes in, and notes them in any
/// `record`.
pub(crate) const fn play<'a, const FAST: bool>(
    start: &'a [u8],
    mut position: Position,
    mut last: Last,
    reading: Reading,
    mut record: Option<&mut Game>,
) -> Result<Read<'a>, Fault<'a>> {
    if let Some(record) = &mut record {
        record.start = position;
    }
    let (mut rest, mut count) = (start, 0);
    if FAST {
        if !matches!(start, [b'\n', ..]) {
            (rest, count) = fast::moves(start, &mut position, &mut record);
        }
        if let (Reading::PackLine, [b'\n' | b'\r', ..]) = (reading, rest) {
            return Ok(Read::bare(position, Tail::LineEnd, rest));
        }
    }
    let (mut text, mut semicolon) = blanks(rest, reading);
    let (mut bracket, mut answer, mut tail) = (None, Answer::new(), rest);
    if count > 0 {
        last = Last::Move;
    } else if let [b'[', rest @ ..] = text
        && !is_end(text, reading)
    {
        (bracket, text) = (Some(text), blanks(rest, reading).0);
    }
    while !is_end(text, reading) {
        if FAST
            && (semicolon || !matches!(last, Last::Entry))
            && let (rest, played @ 1..) = fast::moves(text, &mut position, &mut record)
        {
            (count, last, tail) = (count + played, Last::Move, rest);
            (text, semicolon) = blanks(rest, reading);
            continue;
        }
        let (found, rest) = item(text, semicolon);
        let (next, semicolon_next) = blanks(rest, reading);
        match found {
            Item::Move(_) if !semicolon && matches!(last, Last::Entry) => {
                return Err(Fault::new(text, rest, Cause::MoveAfterScore));
            }
            Item::Move(square) => {
                count += 1;
                position = attempt!(step(position, square, true, count, text));
                if let (Some(record), Some(square)) = (&mut record, square) {
                    record.note(square);
                }
                (last, semicolon) = (Last::Move, false);
            }
            Item::Entry(..) | Item::NoMove(_) | Item::Bare(_) => {
                if !semicolon && !is_obf(last, next, semicolon_next) {
                    return Err(Fault::new(text, rest, Cause::ScoreOnMove));
                } else if let [b'%', end @ ..] = rest {
                    return Err(Fault::new(text, end, Cause::Percentage));
                } else if let Item::Entry(square, _) = found {
                    attempt!(step(position, square, false, count + 1, text));
                }
                if !matches!(last, Last::Entry) {
                    answer.clear();
                }
                if !add(&mut answer, &found) {
                    return Err(Fault::new(text, rest, Cause::TwoScores));
                }
                (last, semicolon) = (Last::Entry, false);
            }
            Item::Number => {}
            Item::Hyphen if is_hyphenated(&item(next, false).0) => {}
            Item::Result
                if is_end(next, reading)
                    && matches!((last, reading), (Last::Move, _) | (_, Reading::Pgn)) => {}
            _ if bracket.is_some() && matches!(text, [b']', ..]) && is_end(next, reading) => {
                bracket = None;
            }
            _ => match (last, reading) {
                (Last::Move, Reading::Pgn) => {
                    let rest = attempt!(remark::after_annotation(text, count));
                    (text, semicolon) = blanks(rest, reading);
                    continue;
                }
                (Last::Move, Reading::PackLine) => {
                    return match name::after_moves(start, count) {
                        Some((name, rest)) => Ok(Read::bare(position, Tail::Name(name), rest)),
                        None => Err(Fault::not_a_move(text, count + 1)),
                    };
                }
                (Last::Entry, _) => return Err(Fault::here(text, Cause::TextAfterScore)),
                _ => return Err(Fault::not_a_move(text, count + 1)),
            },
        }
        (text, semicolon, tail) = (next, semicolon | semicolon_next, rest);
    }
    let mut read = match reading {
        Reading::Pgn => Read::bare(position, Tail::Game, text),
        _ => Read::bare(position, Tail::Blanks(tail), text),
    };
    if let Some(open) = bracket {
        return Err(Fault::here(open, Cause::Unclosed('[')));
    } else if let Last::Entry = last {
        (read.best, read.score) = (answer.best, answer.score());
    }
    Ok(read)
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

/// Whether a hyphen may stand before `item`.
const fn is_hyphenated(item: &Item) -> bool {
    matches!(item, Item::Move(_) | Item::Entry(..) | Item::Number)
}

/// Adds the score in `item` to `answer`, and says whether it agrees with those before it.
const fn add(answer: &mut Answer, item: &Item) -> bool {
    match *item {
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

/// Makes move `number`, which is written at `at`: plays `square`, after a pass where one is due
/// and `may_pass`, or passes for `None`.
pub(crate) const fn step(
    mut position: Position,
    square: Option<Square>,
    may_pass: bool,
    number: usize,
    at: &[u8],
) -> Result<Position, Fault<'_>> {
    // Most moves are legal, so the dearer test for a pass comes second.
    let why = match square {
        Some(square) => match position.play(square) {
            Ok(after) => return Ok(after),
            Err(why) => why,
        },
        None => MoveError::MustPlay,
    };
    let why = match (position.pass(), square) {
        (Ok(passed), None) => return Ok(passed),
        (Ok(passed), Some(square)) if may_pass => {
            position = passed;
            match passed.play(square) {
                Ok(after) => return Ok(after),
                Err(why) => why,
            }
        }
        (Err(MoveError::GameOver), _) => MoveError::GameOver,
        _ => why,
    };
    let cause = Cause::Illegal {
        number,
        square,
        why,
        position,
    };
    Err(Fault::here(at, cause))
}
