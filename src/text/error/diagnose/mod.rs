//! The likeliest cause of a refusal. Nothing here decides what is accepted, so it is free to guess.

mod board;
mod foreign_mark;

pub(crate) use board::{board, side};
pub(crate) use foreign_mark::foreign_mark;

use crate::text::{
    board::{line, row::is_row_like},
    fault::{Cause, Fault, head},
    game::starts_game,
    token::{self, decode, ends_line, skip},
};

/// More bytes than a quote has room for.
const QUOTED_BYTES: usize = 60;

/// `fault`, unless it is at a doubtful line end or the `data` that it is in has a form that is not
/// read.
const fn foreign<'a>(fault: Fault<'a>, data: &'a [u8]) -> Fault<'a> {
    let end = match fault.at {
        [b'#' | b'%' | b';', ..] => token::comment_end(fault.at),
        at => at,
    };
    match decode(end).0 {
        _ if line::is_fen(head(data)) => Fault::to_line_end(skip(data), Cause::Fen),
        found @ ('\x0B' | '\x0C' | '\u{85}' | '\u{2028}' | '\u{2029}') => {
            Fault::here(end, Cause::LineBreak(found))
        }
        _ => fault,
    }
}

/// What lies behind a `fault` in the moves of a game.
pub(crate) const fn game(fault: Fault<'_>) -> Fault<'_> {
    let at = fault.at;
    let ([b'0'..=b'9', cells @ ..] | cells) = at;
    match fault.cause {
        // A line of OBF may start with what looks like a pass.
        Cause::Illegal { .. } if is_row_like(at) => Fault::to_line_end(at, Cause::SecondPosition),
        cause @ Cause::Illegal { .. } => match (token::pass(at), token::square(at)) {
            (Some(rest), _) | (_, Some((_, rest))) => Fault::new(at, rest, cause),
            _ => fault,
        },
        cause @ (Cause::NotAMove { .. } | Cause::TextAfterScore) => {
            let fault = match at {
                [b'{', ..] => Fault::here(at, Cause::Unclosed('{')),
                [b';', ..] => Fault::to_line_end(at, Cause::Semicolon),
                _ if is_row_like(cells) || starts_game(at) => one_word(at, Cause::SecondPosition),
                // This is meant as a scored move, so it has no number among those played.
                [
                    b'A'..=b'z',
                    b'0'..=b'9',
                    b':',
                    b'+' | b'-' | b'0'..=b'9',
                    ..,
                ] => one_word(at, Cause::TextAfterScore),
                _ => one_word(at, cause),
            };
            foreign(fault, at)
        }
        _ => fault,
    }
}

/// The same for moves that are replayed, where no position may stand.
pub(crate) const fn replay(fault: Fault<'_>) -> Fault<'_> {
    let fault = game(fault);
    match fault.cause {
        Cause::SecondPosition => fault.because(Cause::OnlyMoves),
        _ => fault,
    }
}

/// A fault that quotes the word `at`.
const fn one_word(at: &[u8], cause: Cause) -> Fault<'_> {
    let mut end = at;
    while at.len() - end.len() < QUOTED_BYTES && !ends_line(end) && token::separator(end).is_none()
    {
        end = decode(end).1;
    }
    Fault::new(at, end, cause)
}
