//! What a transcript skips: separators, comments and the annotations of PGN. Each must have a sure
//! end, or it could swallow a move or a whole game.

use super::{answer::bare_score, tag};
use crate::text::{
    fault::{Cause, Fault},
    token::{self, Reading, ends_line, is_letter, skip},
};

/// The text after separators, comments and the line ends that `reading` crosses, and whether
/// there was a `;` among them. It stops at a comment whose end or meaning is in doubt.
pub(crate) const fn blanks(mut text: &[u8], reading: Reading) -> (&[u8], bool) {
    let mut semicolon = false;
    loop {
        text = match (text, reading) {
            ([b' ', rest @ ..], _) => rest,
            ([b';', rest @ ..], Reading::Pgn) if !is_separator(skip(rest)) => {
                match after_semicolon_comment(rest) {
                    Some(end) => end,
                    None => break,
                }
            }
            ([b';', rest @ ..], _) => {
                semicolon = true;
                match reading {
                    Reading::Pgn => skip(rest),
                    _ => rest,
                }
            }
            ([b'{', ..], _) => match after_comment(text, reading) {
                Ok(rest) => rest,
                Err(_) => break,
            },
            ([b'\n' | b'\r', ..], Reading::PackLine) => break,
            // This arm only spares the const interpreter the calls of the next.
            ([b'\n', line @ ..], _) if matches!(line, [b'0'..=b'9', ..]) => line,
            ([b'\n' | b'\r', ..], _) => match token::next_line(text) {
                line if !matches!(reading, Reading::Pgn) => line,
                line if tag::start(line).is_some() => break,
                // Games of PGN may make up a pack, which has such comments.
                line => match token::slashes_line_end(line) {
                    Some(end) => end,
                    None => line,
                },
            },
            _ => match token::separator(text) {
                Some(rest) => rest,
                None => break,
            },
        };
    }
    (text, semicolon)
}

/// The end of the line at `text`, which follows a `;` in PGN, unless that could hide a move.
pub(crate) const fn after_semicolon_comment(text: &[u8]) -> Option<&[u8]> {
    match token::comment_end(text) {
        end if !has_move(text) && ends_line(end) => Some(end),
        _ => None,
    }
}

/// Whether a `;` of PGN only separates, given the `next` mark. Before anything else it starts a comment.
pub(crate) const fn is_separator(next: &[u8]) -> bool {
    matches!(next, [] | [b'\n' | b'\r' | b']', ..])
        || tag::start(next).is_some()
        || bare_score(next).is_some()
}

/// Whether the line at `text` has a square's name, or a pass before any word.
const fn has_move(mut text: &[u8]) -> bool {
    let mut has_word = false;
    while let (false, [_, rest @ ..]) = (ends_line(text), text) {
        if token::square(text).is_some() || !has_word && token::pass(text).is_some() {
            return true;
        }
        (has_word, text) = (has_word || is_letter(text), rest);
    }
    false
}

/// The text after the `{…}` at `text`. It may span lines, except in a pack of lines.
///
/// It is never closed if a line in it starts with a tag and does not close it, or if a tag and another
/// `{` come before its `}`: that one belongs to a later game. The `Err` is then where that game starts.
pub(crate) const fn after_comment(mut text: &[u8], reading: Reading) -> Result<&[u8], &[u8]> {
    let mut first_tag = None;
    loop {
        text = match text {
            [b'}', rest @ ..] => return Ok(rest),
            [b'\n' | b'\r', line @ ..]
                if matches!(reading, Reading::PackLine) || starts_next_game(line) =>
            {
                break;
            }
            [b'[', rest @ ..] if first_tag.is_none() && tag::start(text).is_some() => {
                first_tag = Some(text);
                rest
            }
            [b'{', ..] if first_tag.is_some() => break,
            [_, rest @ ..] => rest,
            [] => break,
        };
    }
    Err(if let Some(tag) = first_tag { tag } else { text })
}

/// Whether `line`, which lies in an open comment, starts with a tag and has no `}` before any `{`.
const fn starts_next_game(line: &[u8]) -> bool {
    let Some(tag) = tag::start(line) else {
        return false;
    };
    let mut text = tag.at;
    loop {
        match text {
            [b'}', ..] => return false,
            [] | [b'\n' | b'\r' | b'{', ..] => return true,
            [_, rest @ ..] => text = rest,
        }
    }
}

/// The text after the annotation at `text`, which follows move `number` of a game in PGN: `!`, `?`,
/// `$1` or a variation, which is other moves in parentheses.
pub(crate) const fn after_annotation(text: &[u8], number: usize) -> Result<&[u8], Fault<'_>> {
    let after = match text {
        [b'!' | b'?', rest @ ..] => Some(rest),
        [b'$', code @ ..] => token::digits(code),
        // This starts a game of GGF.
        [b'(', b';', ..] => None,
        [b'(', ..] => return after_variation(text),
        _ => None,
    };
    match after {
        Some(rest) => Ok(rest),
        None => Err(Fault::not_a_move(text, number + 1)),
    }
}

const fn after_variation(open: &[u8]) -> Result<&[u8], Fault<'_>> {
    let (mut text, mut depth) = (open, 0_usize);
    loop {
        text = match blanks(text, Reading::Pgn).0 {
            [b')', rest @ ..] if depth == 1 => return Ok(rest),
            [b')', rest @ ..] => {
                depth -= 1;
                rest
            }
            [b'(', rest @ ..] => {
                depth += 1;
                rest
            }
            // `blanks` has stopped at a comment that is in doubt, and the diagnosis will say why.
            at @ [b'{' | b';' | b'#' | b'%', ..] => return Err(Fault::not_a_move(at, 0)),
            at @ [_, rest @ ..] if !ends_line(at) && tag::start(at).is_none() => rest,
            _ => return Err(Fault::here(open, Cause::Unclosed('('))),
        };
    }
}
