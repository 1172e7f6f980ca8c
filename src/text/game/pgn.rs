//! PGN (Portable Game Notation): tags such as `[Event "Open"]`, then a transcript.

use super::{
    remark::{after_comment, blanks},
    tag::{self, Tag},
    transcript::Start,
};
use crate::text::{
    fault::{Cause, Fault},
    token::{self, Reading, ends_line, next_line},
};

/// Where the moves start after the tags at `text`, and the fault of any tag that is refused. Where
/// the first tag comes again on a new line, the game had no moves.
const fn tags(mut text: &[u8]) -> (&[u8], Option<Fault<'_>>) {
    let (mut next, mut fault): (_, Option<Fault<'_>>) = (tag::start(text), None);
    let first = next;
    while let (Some(tag), Some(first)) = (&next, &first) {
        let end = tag.end();
        let (Ok(rest) | Err(rest)) = end;
        // `SetUp` comes with `FEN`, whose message says more.
        let is_settled = matches!(&fault, Some(fault) if !matches!(fault.cause, Cause::SetUp));
        if !is_settled && let Some(cause) = refusal(tag, end) {
            fault = Some(Fault::new(tag.at, rest, cause));
        }
        let gap = blanks(rest, Reading::Pgn).0;
        next = match tag::start(next_line(gap)) {
            Some(tag) if ends_line(gap) && tag.name().equals(first.name()) => None,
            next => next,
        };
        text = rest;
    }
    (text, fault)
}

/// Why `tag`, which has this `end`, may not be skipped.
const fn refusal(tag: &Tag<'_>, end: Result<&[u8], &[u8]>) -> Option<Cause> {
    if tag.is_named(b"fen") {
        return Some(Cause::Fen);
    } else if matches!(tag.value, [b'1', ..]) && tag.is_named(b"setup") {
        return Some(Cause::SetUp);
    }
    let mut text = tag.at;
    while let (Err(end), [_, rest @ ..]) = (end, text)
        && text.len() > end.len()
    {
        if token::square(text).is_some() {
            return Some(Cause::BrokenTag);
        }
        text = rest;
    }
    None
}

/// Where the moves start in the game whose first tag is at `text`.
pub(crate) const fn start(text: &[u8]) -> Result<Start<'_>, Fault<'_>> {
    match tags(text) {
        (_, Some(fault)) => Err(fault),
        (text, _) => Ok(Start::usual(text, Reading::Pgn)),
    }
}

/// The text after the game at `text`, whether or not that is a good one.
#[rustfmt::skip]
pub(crate) const fn end(text: &[u8]) -> &[u8] {
    let mut text = tags(text).0;
    loop {
        text = match text {
            // Most of a game is these bytes, which need no closer look.
            [b' ' | b'.' | b'0'..=b'9' | b'A'..=b'Z' | b'a'..=b'z',
             b' ' | b'.' | b'0'..=b'9' | b'A'..=b'Z' | b'a'..=b'z', rest @ ..] => rest,
            _ => match blanks(text, Reading::Pgn).0 {
                end @ ([] | [b'\n' | b'\r', ..]) => return end,
                end @ [b'[', ..] if tag::start(end).is_some() => return end,
                open @ [b'{', ..] => match after_comment(open, Reading::Pgn) {
                    Ok(end) | Err(end) => return end,
                },
                at @ [b'#' | b'%' | b';', ..] => token::line_end(at),
                [_, rest @ ..] => rest,
            },
        };
    }
}
