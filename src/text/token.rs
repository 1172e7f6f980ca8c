//! The alphabet: cells, separators, comments, line ends and squares. Any other character is a mark.

use crate::rule::Square;

/// What a text is being read as.
#[derive(Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(crate) enum Reading {
    /// Cells of `.`, `B` and `W`, and nothing after them.
    Board,
    /// A position, over any number of lines.
    Position,
    /// A position that ends with its line.
    PackLine,
    /// Moves that end before the next tag.
    Pgn,
}

// Each symbol of a cell is a bit, so that a byte can hold all that a board has used.
pub(crate) const DOT: u8 = 1;
pub(crate) const DASH: u8 = 2;
pub(crate) const B: u8 = 4;
pub(crate) const X: u8 = 8;
pub(crate) const STAR: u8 = 16;
pub(crate) const W: u8 = 32;
pub(crate) const O: u8 = 64;
pub(crate) const BLACK: u8 = B | X | STAR;
pub(crate) const WHITE: u8 = W | O;

/// The pattern of each byte that has a [`symbol`]. For the const interpreter it is far cheaper than that call.
macro_rules! cell {
    () => {
        b'.' | b'-' | b'*' | b'B' | b'b' | b'X' | b'x' | b'W' | b'w' | b'O' | b'o'
    };
}
pub(crate) use cell;

/// The bit of the cell's symbol that `text` starts with, or 0.
pub(crate) const fn symbol(text: &[u8]) -> u8 {
    match *text {
        [b'.', ..] => DOT,
        [b'-', ..] => DASH,
        [b'b', b'\'', ..] if byte_literal(text).is_some() => 0,
        [b'b' | b'B', b'"', ref inside @ ..] if starts_with_cells(inside) => 0,
        [b'B' | b'b', ..] => B,
        [b'X' | b'x', ..] => X,
        [b'*', ..] => STAR,
        [b'W' | b'w', ..] => W,
        [b'O' | b'o', ..] => O,
        _ => 0,
    }
}

/// The mark of the byte literal that `text` starts with, such as the comma of `b','`. The same bytes stand in
/// `'b','w'`, where the last quote opens the next cell, or the next row with any label.
pub(crate) const fn byte_literal(text: &[u8]) -> Option<char> {
    let [b'b', b'\'', mark @ b' '..=b'~', b'\'', ref rest @ ..] = *text else {
        return None;
    };
    match (rest, spaces(rest)) {
        ([b'b' | b'0'..=b'9' | b'|', ..], _) => None,
        (_, [b'b', b'\'', ..]) => Some(mark as char),
        (_, [cell!(), ..]) => None,
        _ => Some(mark as char),
    }
}

/// Whether `text`, which follows `b"`, starts with cells, so that the two may open a byte string. In `"b","w"` and in
/// `"…b" W` that quote closes a string instead.
const fn starts_with_cells(mut text: &[u8]) -> bool {
    /// After a space it takes more cells than a side to move has.
    const SPACED: usize = 3;
    let needed = if let [b' ', ..] = text { SPACED } else { 1 };
    let mut cells = 0;
    while let [mark, rest @ ..] = text
        && cells < needed
        && (*mark == b' ' || symbol(&[*mark]) != 0)
    {
        (text, cells) = (rest, cells + (*mark != b' ') as usize);
    }
    cells == needed
}

/// Whether a `"` comes before the next comma or line end.
const fn closes_string(mut text: &[u8]) -> bool {
    loop {
        text = match text {
            [b'"', ..] => return true,
            [] | [b',' | b'\n' | b'\r', ..] => return false,
            [_, rest @ ..] => rest,
        };
    }
}

/// The text after the one separator or comment that `text` starts with.
#[rustfmt::skip]
pub(crate) const fn separator(text: &[u8]) -> Option<&[u8]> {
    match text {
        // `//` is someone's comment, and three backticks are a fence. As separators they would let what follows be read.
        // A backtick before a name such as `#2 Corner` would let that start a comment, and hide the entry.
        [b'/', b'/', ..] | [b'`', b'`', b'`', ..] | [b'`', b'#' | b'%', ..] => None,
        [b' ' | b'\t' | 0x0B | 0x0C | b',' | b';' | b'|' | b'/' | b'"' | b'\'' | b'`', rest @ ..] => Some(rest),
        // The `b` of `b'W'` and of `b".WB"`, but not that of `'b','W'`.
        [b'b', rest @ ..] => match rest {
            [b'"', inside @ ..] if starts_with_cells(inside) && closes_string(inside) => Some(rest),
            [b'\'', mark, b'\'', ..] if mark.is_ascii_alphanumeric() || symbol(&[*mark]) != 0 => Some(rest),
            _ => None,
        },
        [b'#' | b'%', ..] => {
            let end = comment_end(text);
            if ends_line(end) { Some(end) } else { None }
        }
        // Curly quotes, upright box lines and other spaces.
        [0xC2..=0xEF, ..] => match decode(text) {
            ('‘' | '’' | '“' | '”' | '│' | '┃' | '║', rest) => Some(rest),
            (c, rest) if is_space(c) => Some(rest),
            _ => None,
        },
        _ => None,
    }
}

/// `text` from its next mark or line end on.
pub(crate) const fn skip(mut text: &[u8]) -> &[u8] {
    loop {
        text = match text {
            // The first two arms only spare the const interpreter the call.
            [b' ', rest @ ..] => rest,
            [b'\n' | b'-' | b'.' | b'A'..=b'Z', ..] => return text,
            _ => match separator(text) {
                Some(rest) => rest,
                None => return text,
            },
        };
    }
}

/// The start of the first line that is not [blank](blank_line_end).
pub(crate) const fn next_line(mut line: &[u8]) -> &[u8] {
    loop {
        line = match line {
            // As in `skip`, the first two arms only spare a call.
            [b'\n', rest @ ..] => rest,
            [b'-' | b'c'..=b's' | b'A'..=b'S' | b'U'..=b'Z', ..] => return line,
            _ => match blank_line_end(line) {
                Some([_, rest @ ..]) => rest,
                Some(end) => return end,
                None => return line,
            },
        };
    }
}

/// The text from the end of `line`, where that has no more than separators, a comment, a Markdown fence
/// or the sentence with which Zebra, an Othello engine, ends a saved board.
pub(crate) const fn blank_line_end(line: &[u8]) -> Option<&[u8]> {
    let end = match skip(line) {
        text @ [b'`' | b'~', ..] => after_fence(text),
        text @ [b'T' | b't', b'H' | b'h', ..] => {
            match word(text, b"this file was automatically generated") {
                Some(rest) => skip(rest),
                None => return None,
            }
        }
        text => text,
    };
    if let [] | [b'\n' | b'\r', ..] = end {
        Some(end)
    } else {
        None
    }
}

/// The text from the end of `line`, where that starts with `//`. In a pack, such a line is a comment.
pub(crate) const fn slashes_line_end(line: &[u8]) -> Option<&[u8]> {
    match skip(line) {
        [b'/', b'/', comment @ ..] if ends_line(comment_end(comment)) => Some(line_end(comment)),
        _ => None,
    }
}

/// The text after any Markdown fence, with its language's name, that `text` starts with.
const fn after_fence(mut text: &[u8]) -> &[u8] {
    if let [b'`', b'`', b'`', ..] | [b'~', b'~', b'~', ..] = text {
        while let [
            b'`' | b'~' | b' ' | b'\t' | b'a'..=b'z' | b'A'..=b'Z',
            rest @ ..,
        ] = text
        {
            text = rest;
        }
    }
    text
}

pub(crate) const fn ends_line(text: &[u8]) -> bool {
    matches!(text, [] | [b'\n' | b'\r', ..])
}

/// Moves `$text` on by eight bytes for as long as none of them matches `$stop`. For the const
/// interpreter, that is far cheaper than a byte at a time.
macro_rules! skip_eights {
    ($text:ident, $stop:pat) => {
        loop {
            $text = match $text {
                [$stop, _, _, _, _, _, _, _, ..] | [_, $stop, _, _, _, _, _, _, ..] => break,
                [_, _, $stop, _, _, _, _, _, ..] | [_, _, _, $stop, _, _, _, _, ..] => break,
                [_, _, _, _, $stop, _, _, _, ..] | [_, _, _, _, _, $stop, _, _, ..] => break,
                [_, _, _, _, _, _, $stop, _, ..] | [_, _, _, _, _, _, _, $stop, ..] => break,
                [_, _, _, _, _, _, _, _, rest @ ..] => rest,
                _ => break,
            }
        }
    };
}
pub(crate) use skip_eights;

/// `text` from its first line end on.
pub(crate) const fn line_end(mut text: &[u8]) -> &[u8] {
    skip_eights!(text, b'\n' | b'\r');
    loop {
        match text {
            [] | [b'\n' | b'\r', ..] => return text,
            [_, rest @ ..] => text = rest,
        }
    }
}

/// Whether `text` starts with VT, FF, U+0085, U+2028 or U+2029. Some editors show a new line there.
pub(crate) const fn is_doubtful_line_end(text: &[u8]) -> bool {
    matches!(
        text,
        [0x0B | 0x0C, ..] | [0xC2, 0x85, ..] | [0xE2, 0x80, 0xA8 | 0xA9, ..]
    )
}

/// As [`line_end`], but stops at a [doubtful one](is_doubtful_line_end) with more than a comment behind it,
/// since it is unclear there whether a comment has ended.
pub(crate) const fn comment_end(mut text: &[u8]) -> &[u8] {
    skip_eights!(text, b'\n' | b'\r' | 0x0B | 0x0C | 0xC2 | 0xE2);
    loop {
        text = match text {
            [] | [b'\n' | b'\r', ..] => return text,
            [0x0B | 0x0C, rest @ ..]
            | [0xC2, 0x85, rest @ ..]
            | [0xE2, 0x80, 0xA8 | 0xA9, rest @ ..] => {
                let after = spaces(rest);
                if !matches!(after, [] | [b'\n' | b'\r' | b'#' | b'%', ..]) {
                    return text;
                }
                after
            }
            [_, rest @ ..] => rest,
        };
    }
}

/// The character that the UTF-8 `text` starts with, and the text after it.
pub(crate) const fn decode(text: &[u8]) -> (char, &[u8]) {
    let (mut code, mut text) = match *text {
        [] => return ('\0', text),
        [first @ ..0x80, ref rest @ ..] => return (first as char, rest),
        [first @ ..0xE0, ref rest @ ..] => (first as u32 & 0x1F, rest),
        [first, ref rest @ ..] => (first as u32 & 0x0F, rest),
    };
    while let [byte @ 0x80..0xC0, ref rest @ ..] = *text {
        code = code << 6 | byte as u32 & 0x3F;
        text = rest;
    }
    match char::from_u32(code) {
        Some(c) => (c, text),
        None => (char::REPLACEMENT_CHARACTER, text),
    }
}

/// The text after `word`, which is in lower case, where `text` starts with it in either case.
#[inline(never)] // One copy saves about 510 bytes on a Cortex-M0.
pub(crate) const fn word<'a>(mut text: &'a [u8], mut word: &[u8]) -> Option<&'a [u8]> {
    while let [letter, letters @ ..] = word {
        match text {
            [byte, rest @ ..] if *byte | 0x20 == *letter => text = rest,
            _ => return None,
        }
        word = letters;
    }
    Some(text)
}

/// Whether `text` starts with the `whole` word, and no letter follows it.
pub(crate) const fn is_word(text: &[u8], whole: &[u8]) -> bool {
    matches!(word(text, whole), Some(rest) if !is_letter(rest))
}

/// Whether the `whole` word stands in `text` before `end`, with no letter on either side.
pub(crate) const fn has_word(mut text: &[u8], end: &[u8], whole: &[u8]) -> bool {
    let mut is_in_word = false;
    while text.len() > end.len() && (is_in_word || !is_word(text, whole)) {
        (is_in_word, text) = (is_letter(text), decode(text).1);
    }
    text.len() > end.len()
}

/// The square whose name starts `text`.
#[rustfmt::skip]
pub(crate) const fn square(text: &[u8]) -> Option<(Square, &[u8])> {
    let [col @ (b'a'..=b'h' | b'A'..=b'H'), row @ b'1'..=b'8', ref rest @ ..] = *text else {
        return None;
    };
    Some((Square::at(((row - b'1') * 8 + (col | 0x20) - b'a') as usize), rest))
}

/// The pattern of a text that starts with what may be the first move of a game. Each is in the centre.
macro_rules! first_move {
    () => {
        [b'c'..=b'f' | b'C'..=b'F', b'3'..=b'6', ..] | [b'1', b'.', b' ', b'c'..=b'f' | b'C'..=b'F', b'3'..=b'6', ..]
    };
}
pub(crate) use first_move;

/// The text after one or more digits.
#[inline(never)] // One copy saves about 530 bytes on a Cortex-M0.
pub(crate) const fn digits(mut text: &[u8]) -> Option<&[u8]> {
    let mut after = None;
    while let [b'0'..=b'9', rest @ ..] = text {
        text = rest;
        after = Some(rest);
    }
    after
}

/// The text after a move number: `12.`, `12...` or `12)`. Its value is not checked, because some
/// writers count moves and others pairs of them.
pub(crate) const fn number(text: &[u8]) -> Option<&[u8]> {
    match digits(text) {
        Some([b'.', b'.', b'.', rest @ ..] | [b'.' | b')', rest @ ..]) => Some(rest),
        _ => None,
    }
}

/// The text after `pass`, `pa`, `ps` or `--`, but not after the start of a word such as `Parallel`.
pub(crate) const fn pass(text: &[u8]) -> Option<&[u8]> {
    match (word(text, b"pass"), text) {
        (_, [b'-', b'-', rest @ ..]) => Some(rest),
        (Some(rest), _) | (_, [b'p' | b'P', b'a' | b'A' | b's' | b'S', rest @ ..])
            if !is_letter(rest) || square(rest).is_some() =>
        {
            Some(rest)
        }
        _ => None,
    }
}

/// Whether `text` starts with a letter. Beyond ASCII that is any character outside the blocks of
/// punctuation, symbols and emoji.
#[inline(never)] // One copy saves about 360 bytes on a Cortex-M0.
pub(crate) const fn is_letter(text: &[u8]) -> bool {
    matches!(
        text,
        [b'A'..=b'Z' | b'a'..=b'z' | 0xC3..=0xE1 | 0xE3..=0xED, ..]
    )
}

/// Whether `c` is a space of any kind, a tab or the byte-order mark.
#[rustfmt::skip]
pub(crate) const fn is_space(c: char) -> bool {
    matches!(c, ' ' | '\t' | '\u{A0}' | '\u{1680}' | '\u{2000}'..='\u{200A}' | '\u{202F}' | '\u{205F}' | '\u{3000}' | '\u{FEFF}')
}

/// `text` without the spaces that it starts with.
pub(crate) const fn spaces(mut text: &[u8]) -> &[u8] {
    while let [b' ' | b'\t' | 0x80..=0xFF, ..] = text
        && let (c, rest) = decode(text)
        && is_space(c)
    {
        text = rest;
    }
    text
}

/// A piece of the text, such as the separators between two marks: the first `len` bytes of `from`.
#[derive(Clone, Copy)]
pub(crate) struct Span<'a> {
    from: &'a [u8],
    pub(crate) len: usize,
}

impl<'a> Span<'a> {
    pub(crate) const fn new(from: &'a [u8], to: &[u8]) -> Self {
        let len = from.len() - to.len();
        Span { from, len }
    }

    pub(crate) const fn equals(self, other: Span<'_>) -> bool {
        let (mut ours, mut theirs, mut same) = (self.from, other.from, 0);
        while same < self.len
            && let ([a, more @ ..], [b, rest @ ..]) = (ours, theirs)
            && *a == *b
        {
            (ours, theirs, same) = (more, rest, same + 1);
        }
        same == self.len && same == other.len
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_pattern_of_a_cell_has_just_the_symbols() {
        for byte in 0..=u8::MAX {
            assert_eq!(matches!(byte, cell!()), super::symbol(&[byte]) != 0);
        }
    }
}
