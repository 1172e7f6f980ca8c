//! PGN (Portable Game Notation): lines of tags such as `[Event "Open"]`, then a transcript.

use super::{
    error::{Cause, Fault},
    moves::{self, Last, Read},
    row::Gap,
    token::{self, Reading, decode, ends_line, next_line, skip, symbol},
};
use crate::position::Position;

/// Whether the line at `text` is a tag.
pub(super) const fn starts(text: &[u8]) -> bool {
    !matches!(text, [b'0'..=b'9', ..]) && name(text).is_some()
}

/// The name of the tag at `text`. One that is all cells, as in `[B "W" …]`, starts a row instead.
const fn name(text: &[u8]) -> Option<Gap<'_>> {
    let [b'[', name @ ..] = skip(text) else {
        return None;
    };
    let (mut end, mut is_word) = (name, false);
    while let [
        byte @ (b'a'..=b'z' | b'A'..=b'Z' | b'0'..=b'9' | b'_'),
        rest @ ..,
    ] = end
    {
        is_word |= byte.is_ascii_alphabetic() && symbol(end) == 0;
        end = rest;
    }
    let mut value = end;
    while let [b' ' | b'\t', rest @ ..] | [0xC2, 0xA0, rest @ ..] = value {
        value = rest;
    }
    match decode(value).0 {
        '"' | '“' if is_word => Some(Gap::new(name, end)),
        _ => None,
    }
}

/// Where the moves start after the tags at `text`, and any `FEN` tag among those.
///
/// Published values hold stray quotes and brackets, so a tag runs to the last `"]` of its line,
/// or to the line's end if it has none. Where the first tag comes again, the game had no moves.
#[rustfmt::skip]
const fn tags(mut text: &[u8]) -> (&[u8], Option<&[u8]>) {
    let (first, mut fen) = (name(text), None);
    loop {
        let mut close = None;
        while !ends_line(text) {
            text = match text {
                [b'[', b'F' | b'f', b'E' | b'e', b'N' | b'n', b' ' | b'\t' | b'"' | 0xC2, rest @ ..] => {
                    fen = Some(text);
                    rest
                }
                [b'"', b']', rest @ ..] | [0xE2, 0x80, 0x9D, b']', rest @ ..] => {
                    close = Some(rest);
                    rest
                }
                // The upper bound keeps the bytes above out, and spares the const interpreter steps.
                [_, b'\\'..0x80, b'\\'..0x80, b'\\'..0x80, rest @ ..] | [_, rest @ ..] | rest => rest,
            };
        }
        if let Some(moves) = close && !ends_line(skip(moves)) {
            return (moves, fen);
        }
        let line = next_line(text);
        match (name(line), first) {
            (Some(name), Some(first)) if !name.equals(first) => text = line,
            _ => return (text, fen),
        }
    }
}

/// Reads the game whose first tag is at `text`.
pub(super) const fn read<const FAST: bool>(text: &[u8]) -> Result<Read<'_>, Fault<'_>> {
    match tags(text) {
        (_, Some(fen)) => Err(Fault::to_line_end(fen, Cause::Fen)),
        (text, None) => match moves::play::<FAST>(text, Position::START, Last::Start, Reading::Pgn)
        {
            Ok(read) => Ok(Read {
                after_moves: &[],
                ..read
            }),
            fault => fault,
        },
    }
}

/// The text after the game at `text`, whether or not that is a good one.
pub(super) const fn end(text: &[u8]) -> &[u8] {
    let mut text = tags(text).0;
    loop {
        text = match text {
            // Most of a game is these bytes, which need no closer look.
            [
                b' ' | b'.' | b'0'..=b'z',
                b' ' | b'.' | b'0'..=b'z',
                rest @ ..,
            ] => rest,
            _ => match moves::blanks(text, Reading::Pgn).0 {
                end @ ([] | [b'\n' | b'\r', ..]) => return end,
                // A comment that is never closed takes the rest of the text.
                [b'{', ..] => return &[],
                at @ [b'#' | b'%', ..] => token::line_end(at),
                [_, rest @ ..] => rest,
            },
        };
    }
}

/// The text after the `{…}` at `text`. It may span lines, except in a pack of lines.
pub(super) const fn after_comment(mut text: &[u8], reading: Reading) -> Option<&[u8]> {
    loop {
        match text {
            [b'}', rest @ ..] => return Some(rest),
            [b'\n' | b'\r', ..] if matches!(reading, Reading::PackLine) => return None,
            [_, rest @ ..] => text = rest,
            [] => return None,
        }
    }
}
