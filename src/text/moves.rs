//! Reading and playing transcripts, and the scored entries of OBF.

use super::{
    answer::{Answer, Score, score},
    attempt, diagnose,
    error::{Cause, Fault},
    fast, pgn,
    token::{self, Reading, digits, ends_line},
};
use crate::{move_error::MoveError, position::Position, square::Square};

/// A position, with the answer that its scored entries give.
pub(super) struct Read<'a> {
    pub(super) position: Position,
    pub(super) answer: Answer,
    /// The text from the end of the last move or entry, where a name may follow.
    pub(super) after_moves: &'a [u8],
    pub(super) rest: &'a [u8],
}

impl<'a> Read<'a> {
    /// A position with no answer and no name.
    pub(super) const fn bare(position: Position, rest: &'a [u8]) -> Self {
        Read {
            position,
            answer: Answer::NONE,
            after_moves: &[],
            rest,
        }
    }
}

/// What came last, which decides whether a scored entry or a result may follow.
#[derive(Clone, Copy)]
pub(super) enum Last {
    /// The start of a game.
    Start,
    /// A position that the caller gave.
    Position,
    /// A board's side to move.
    Side,
    Move,
    Entry,
}

/// One piece of a transcript. A square of `None` is a pass.
enum Item {
    Move(Option<Square>),
    /// A move with a score, which is checked and not played.
    Entry(Option<Square>, Score),
    /// The score of the position itself.
    Value(Score),
    Number,
    Hyphen,
    Result,
    Other,
}

/// Plays the moves at `text`, up to the end of what `reading` takes in.
pub(super) const fn play<const FAST: bool>(
    text: &[u8],
    mut position: Position,
    mut last: Last,
    reading: Reading,
) -> Result<Read<'_>, Fault<'_>> {
    let (rest, mut count) = if FAST {
        fast::moves(text, &mut position)
    } else {
        (text, 0)
    };
    if FAST && let ([b'\n' | b'\r', ..], Reading::PackLine) = (rest, reading) {
        return Ok(Read::bare(position, rest));
    }
    let (mut text, mut semicolon) = blanks(rest, reading);
    let (mut bracket, mut answer, mut after_moves) = (None, Answer::NONE, rest);
    if count > 0 {
        last = Last::Move;
    } else if let [b'[', rest @ ..] = text {
        (bracket, text) = (Some(text), blanks(rest, reading).0);
    }
    while !ends_line(text) {
        if FAST
            && (semicolon || !matches!(last, Last::Entry))
            && let (rest, played @ 1..) = fast::moves(text, &mut position)
        {
            (count, last, answer, after_moves) = (count + played, Last::Move, Answer::NONE, rest);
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
                (last, semicolon, answer) = (Last::Move, false, Answer::NONE);
            }
            Item::Entry(_, score) | Item::Value(score) => {
                // Without one of these signs, the score may be a remark on a played move.
                let is_obf = match last {
                    Last::Side | Last::Entry => true,
                    Last::Position => semicolon_next,
                    _ => semicolon_next && matches!(item(next, true).0, Item::Entry(..)),
                };
                if !semicolon && !is_obf {
                    return Err(Fault::new(text, rest, Cause::ScoreOnMove));
                }
                count += 1;
                if let Item::Entry(square, _) = found {
                    attempt!(step(position, square, false, count, text));
                    answer.list(square, score);
                } else {
                    answer.bare = score;
                }
                (last, semicolon) = (Last::Entry, false);
            }
            Item::Number => {}
            Item::Hyphen
                if matches!(
                    item(next, false).0,
                    Item::Move(_) | Item::Entry(..) | Item::Number
                ) => {}
            Item::Result
                if ends_line(next)
                    && matches!((last, reading), (Last::Move, _) | (_, Reading::Pgn)) => {}
            Item::Other if bracket.is_some() && matches!(text, [b']', ..]) && ends_line(next) => {
                bracket = None;
            }
            _ => return Err(diagnose::not_a_move(text, count + 1)),
        }
        (text, semicolon, after_moves) = (next, semicolon | semicolon_next, rest);
    }
    match bracket {
        Some(open) => Err(Fault::new(open, open, Cause::Unclosed('['))),
        None => Ok(Read {
            position,
            answer,
            after_moves,
            rest: text,
        }),
    }
}

/// The text after separators, comments and the line ends that `reading` crosses, and whether
/// there was a `;` among them.
pub(super) const fn blanks(mut text: &[u8], reading: Reading) -> (&[u8], bool) {
    let mut semicolon = false;
    loop {
        let after = match text {
            [b' ', rest @ ..] => Some(rest),
            [b';', rest @ ..] => {
                semicolon = true;
                Some(rest)
            }
            [b'{', ..] => pgn::after_comment(text, reading),
            [b'\n' | b'\r', ..] if matches!(reading, Reading::PackLine) => None,
            [b'\n' | b'\r', ..] => match token::next_line(text) {
                line if matches!(reading, Reading::Pgn) && pgn::starts(line) => None,
                line => Some(line),
            },
            _ => token::separator(text),
        };
        match after {
            Some(rest) => text = rest,
            None => return (text, semicolon),
        }
    }
}

/// The item that `text` starts with, and the text after it. A bare score needs a `semicolon`
/// before it, and either a sign or another `;` after it.
const fn item(text: &[u8], semicolon: bool) -> (Item, &[u8]) {
    if semicolon && let Some((score, rest)) = score(text) {
        let is_last = matches!(text, [b'+' | b'-', ..]) && ends_line(token::skip(rest));
        if is_last || matches!(rest, [b';', ..] | [b' ', b';', ..]) {
            return (Item::Value(score), rest);
        }
    }
    let (square, rest) = if let Some((square, rest)) = token::square(text) {
        (Some(square), rest)
    } else if let Some(rest) = token::number(text) {
        return (Item::Number, rest);
    } else if let Some(rest) = token::pass(text)
        // Four hyphens are a pass with a hyphen on each side.
        && !matches!(text, [b'-', b'-', b'-', b'-', ..])
    {
        (None, rest)
    } else if let Some([b'-', second @ ..]) = digits(text)
        && let Some(rest) = digits(second)
    {
        return (Item::Result, rest);
    } else {
        return match text {
            [b'-', rest @ ..] | [0xE2, 0x80, 0x93, rest @ ..] => (Item::Hyphen, rest),
            [b'*', rest @ ..] | [b'1', b'/', b'2', b'-', b'1', b'/', b'2', rest @ ..] => {
                (Item::Result, rest)
            }
            _ => (Item::Other, token::decode(text).1),
        };
    };
    match rest {
        [b':', b' ', after @ ..] | [b':', after @ ..] => match score(after) {
            Some((score, rest)) if matches!(text, [b'-', ..]) => (Item::Value(score), rest),
            Some((score, rest)) => (Item::Entry(square, score), rest),
            None => (Item::Other, rest),
        },
        [b'0'..=b'9', ..] if token::number(rest).is_none() => (Item::Other, rest),
        _ => (Item::Move(square), rest),
    }
}

/// Makes move `number`, which is written at `at`: plays `square`, after a pass where one is due
/// and `may_pass`, or passes for `None`.
pub(super) const fn step(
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
    Err(diagnose::illegal(
        at,
        Cause::Illegal {
            number,
            square,
            why,
            position,
        },
    ))
}
