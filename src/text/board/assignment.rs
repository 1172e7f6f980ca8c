//! `board = [` before a grid in brackets. The words and the `=` are a title, and the `[` is data.

use super::{
    grid::{Dashes, Grid},
    legend, line,
    row::ROW_LIKE,
};
use crate::text::token::{decode, ends_line, is_letter, next_line, skip, square, symbol};

/// Where the data starts, given its first `line` and the `title` above that. It is an assignment's `[` in
/// either of those, or else `line`.
pub(crate) const fn grid_start<'a>(
    grid: &mut Grid<'a>,
    title: Option<&'a [u8]>,
    line: &'a [u8],
) -> &'a [u8] {
    if let Some((words, bracket)) = assignment(line) {
        grid.sides.read_part(words, line);
        bracket
    } else if let Some(title) = title
        && let Some((_, bracket)) = assignment(title)
        && ends_line(after_brackets(bracket))
        && is_closed(bracket)
    {
        // Any empty rows were taken for frames, and will now be read again.
        grid.dashes = Dashes::NONE;
        bracket
    } else {
        line
    }
}

/// The title that `line` starts with, and the text from the first `[` after its `=`, unless that opens a list
/// of moves. The title may be a declaration, with brackets, dots and squares' names: `let b2: [[u8; 8]; 8] =`.
const fn assignment(line: &[u8]) -> Option<(&[u8], &[u8])> {
    let (mut bracket, mut cells) = (skip(line), 0);
    let (mut has_letter, mut has_equals, mut has_brace) = (false, false, false);
    loop {
        match bracket {
            [b'[', ..] if has_equals => break,
            [b'.', ..] if has_equals => return None,
            [] | [b'\n' | b'\r' | b'#' | b'%', ..] => return None,
            // A row is no title.
            _ if cells == ROW_LIKE => return None,
            [b'[' | b']', ..] => {}
            [mark, ..] => {
                has_letter |= is_letter(bracket);
                has_equals |= *mark == b'=';
                has_brace |= *mark == b'{';
                cells = if symbol(bracket) == 0 { 0 } else { cells + 1 };
            }
        }
        bracket = skip(decode(bracket).1);
    }
    let Some((words, _)) = line.split_at_checked(line.len() - bracket.len()) else {
        return None;
    };
    let inside = skip(next_line(after_brackets(bracket)));
    // A title that may have data in it is skipped only where a whole position takes the place of that. After a
    // `{` those cells may be in a comment on a move.
    let may_be_skipped =
        starts_cells(inside) && !has_brace || is_only_words(words) && square(inside).is_none();
    let is_title = has_letter && cells < ROW_LIKE && legend::swapped(words).is_none();
    if is_title && may_be_skipped {
        Some((words, bracket))
    } else {
        None
    }
}

const fn is_only_words(title: &[u8]) -> bool {
    matches!(line::words(title), Some(words) if !words.has_data)
}

/// Whether most of the first marks of `text` are cells. Some may be a row's label, or be mistyped.
const fn starts_cells(mut text: &[u8]) -> bool {
    const MARKS: usize = 10;
    let (mut marks, mut cells) = (0, 0);
    while marks < MARKS && !text.is_empty() {
        if !matches!(text, [b'[' | b']', ..]) {
            (marks, cells) = (marks + 1, cells + (symbol(text) != 0) as usize);
        }
        text = skip(next_line(decode(text).1));
    }
    cells >= ROW_LIKE
}

/// The text after each `[` that it starts with.
pub(crate) const fn after_brackets(mut text: &[u8]) -> &[u8] {
    while let [b'[', rest @ ..] = text {
        text = skip(rest);
    }
    text
}

/// Whether the `[` at `text` is ever closed. One that is not is part of its title.
const fn is_closed(mut text: &[u8]) -> bool {
    let mut depth = 0_usize;
    loop {
        let (mark, rest) = decode(skip(text));
        depth = match mark {
            '[' => depth + 1,
            ']' if depth <= 1 => return true,
            ']' => depth - 1,
            _ if rest.is_empty() => return false,
            _ => depth,
        };
        text = rest;
    }
}
