//! Reading and playing transcripts.

use super::{
    error::{Cause, ParseError},
    plain,
    token::{self, Reading, Token, next, skip_blanks, word},
};
use crate::{move_error::MoveError, position::Position, square::Square};

/// Whether `text` starts like a transcript rather than a board.
#[inline]
pub(super) const fn starts(text: &[u8], reading: Reading) -> bool {
    let text = match after_number(text) {
        Some(rest) => skip_blanks(rest, reading),
        None => text,
    };
    match text {
        [b'W' | b'w' | b'X' | b'x' | b'O' | b'o' | b'-', ..] | [b'B' | b'b', b'0', ..] => false,
        [b'a'..=b'z' | b'A'..=b'Z', b'0'..=b'9', ..] => true,
        _ => match after_pass(text) {
            Some([letter, ..]) => !letter.is_ascii_alphabetic(),
            rest => rest.is_some(),
        },
    }
}

/// Plays the moves at `text`, a tail of `whole`, and returns the text from a pack line's end on.
#[inline]
pub(super) const fn replay<'a>(
    whole: &'a [u8],
    mut text: &'a [u8],
    mut position: Position,
    reading: Reading,
) -> Result<(Position, &'a [u8]), ParseError> {
    let mut number = 1;
    loop {
        text = skip_blanks(text, reading);
        let (square, rest) = if let [] | [b'\n' | b'\r', ..] = text {
            return Ok((position, text));
        } else if let [b'0'..=b'9', ..] = text
            // The pattern only spares the const interpreter this call.
            && let Some(rest) = after_number(text)
        {
            text = rest;
            continue;
        } else if let (rest, played @ 1..) = plain::moves(text, &mut position) {
            (text, number) = (rest, number + played);
            continue;
        } else if let Some((square, rest)) = token::square(text) {
            (Some(square), rest)
        } else if let Some(rest) = after_pass(text) {
            (None, rest)
        } else if let [b'-', rest @ ..] = text
            && token::square(rest).is_some()
        {
            // The hyphen of `f5-d6`.
            text = rest;
            continue;
        } else {
            return Err(not_a_move(whole, text, number));
        };
        let scored = after_score(rest);
        if let [b'0'..=b'9' | b':', ..] = rest
            && scored.is_none()
            && after_number(rest).is_none()
        {
            return Err(not_a_move(whole, text, number));
        }
        let after = match step(position, square, scored.is_none()) {
            Ok(after) => after,
            Err((position, why)) => {
                let cause = Cause::Illegal {
                    number,
                    square,
                    why,
                    position,
                };
                return Err(ParseError::new(whole, text, text.len() - rest.len(), cause));
            }
        };
        (position, text) = match scored {
            Some(rest) => (position, rest),
            None => (after, rest),
        };
        number += 1;
    }
}

/// Plays `square`, after a pass where one is due and `may_pass`, or passes for `None`. An error
/// comes with the position that refused the move.
#[inline]
const fn step(
    position: Position,
    square: Option<Square>,
    may_pass: bool,
) -> Result<Position, (Position, MoveError)> {
    let Some(square) = square else {
        return match position.pass() {
            Ok(passed) => Ok(passed),
            Err(why) => Err((position, why)),
        };
    };
    let why = match position.play(square) {
        Ok(after) => return Ok(after),
        Err(why) => why,
    };
    match position.pass() {
        Ok(passed) if may_pass => match passed.play(square) {
            Ok(after) => Ok(after),
            Err(why) => Err((passed, why)),
        },
        Err(MoveError::GameOver) => Err((position, MoveError::GameOver)),
        _ => Err((position, why)),
    }
}

/// The error for the word at `text`.
#[inline]
const fn not_a_move(whole: &[u8], text: &[u8], number: usize) -> ParseError {
    let mut end = text;
    while let (Token::Mark(_) | Token::Open | Token::Close, rest) = next(end) {
        end = rest;
    }
    ParseError::new(
        whole,
        text,
        text.len() - end.len(),
        Cause::NotAMove { number },
    )
}

/// The text after `pass`, `pa`, `ps` or `--`.
#[inline]
const fn after_pass(text: &[u8]) -> Option<&[u8]> {
    match (word(text, b"pass"), text) {
        (Some(rest), _)
        | (None, [b'p' | b'P', b'a' | b'A' | b's' | b'S', rest @ ..] | [b'-', b'-', rest @ ..]) => {
            Some(rest)
        }
        _ => None,
    }
}

/// The text after a move number: `12.`, `12...` or `12)`. Its value is not checked, because some
/// writers count moves and others pairs of them.
#[inline]
const fn after_number(text: &[u8]) -> Option<&[u8]> {
    match after_digits(text) {
        Some([b'.', b'.', b'.', rest @ ..] | [b'.' | b')', rest @ ..]) => Some(rest),
        _ => None,
    }
}

/// The text after an OBF score: `:+38`, `:-4` or `:0.5`.
#[inline]
const fn after_score(text: &[u8]) -> Option<&[u8]> {
    let ([b':', b' ', score @ ..] | [b':', score @ ..]) = text else {
        return None;
    };
    let ([b'+' | b'-', digits @ ..] | digits) = score;
    match after_digits(digits) {
        Some([b'.', fraction @ ..]) => after_digits(fraction),
        rest => rest,
    }
}

/// The text after one or more digits.
#[inline]
const fn after_digits(mut text: &[u8]) -> Option<&[u8]> {
    let mut after = None;
    while let [b'0'..=b'9', rest @ ..] = text {
        text = rest;
        after = Some(rest);
    }
    after
}
