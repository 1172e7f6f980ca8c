//! A name at either end of a line of a pack: `Tiger,f5d6c3` or `f5d6c3 | Tiger`.
//!
//! A name is a field of words, in quotes or not. It is skipped, so it may hold nothing that was meant
//! as data. The two ends differ in what that is: a square before the moves is only mentioned, and one
//! after them could be one more move.

use super::starts_game;
use crate::{
    rule::Color,
    text::{
        board::{assignment::after_brackets, line::is_foreign_data, row::is_row_like, side},
        fault::head,
        token::{self, ends_line, is_letter, skip},
    },
};

/// So many cells together are a row, which may not follow the data. Twice as many, before it, are a board
/// that has lost its start.
const ROW: usize = 8;

// Each separator is a bit, so that a byte can hold all that a gap has.
const COMMA: u8 = 1;
const SEMICOLON: u8 = 2;
const EQUALS: u8 = 4;
const TAB: u8 = 8;
const BAR: u8 = 16;
const TWO_SPACES: u8 = 32;

/// The text from the start of a name, and from its end.
#[derive(Clone, Copy)]
pub(crate) struct Name<'a> {
    pub(crate) start: &'a [u8],
    pub(crate) end: &'a [u8],
}

impl Name<'_> {
    /// Whether it is only the other colour than `turn`, or starts by saying that that one is to move.
    pub(crate) const fn denies(&self, turn: Color) -> bool {
        match side::leading(self.start) {
            Some(side) if side.is_phrase() || skip(side.rest).len() <= self.end.len() => {
                !matches!(side::color(side.symbols), Some(named) if named as u8 == turn as u8)
            }
            _ => false,
        }
    }
}

/// The name that starts `line`, and the text from the moves or the board after it. No line that reads
/// as data has one.
pub(crate) const fn first(line: &[u8], is_like_data: bool) -> Option<(Name<'_>, &[u8])> {
    let start = Gap::at(line).rest;
    let mut contents = Contents::NONE;
    let (name, gap) = if let Some((name, rest)) = contents.read_quoted(start) {
        (name, Gap::at(rest))
    } else {
        contents = Contents::NONE;
        match contents.read_up_to_data(start, is_like_data) {
            Some((end, gap)) => (Name { start, end }, gap),
            None => return None,
        }
    };
    let is_one_field =
        gap.separators & !TWO_SPACES != 0 && gap.separators & contents.separators == 0;
    let may_start_so = !is_like_data || gap.separators & EQUALS != 0 && !starts_game(line);
    if is_one_field && may_start_so && contents.may_precede_data() && starts_entry(gap.rest) {
        Some((name, gap.rest))
    } else {
        None
    }
}

/// The name after the data that ends at `text`, and the text from the end of its line.
pub(crate) const fn last(text: &[u8]) -> Option<(Name<'_>, &[u8])> {
    let ([b'"', text @ ..] | text) = text;
    let Gap {
        separators,
        rest: start,
    } = Gap::at(text);
    let line_end = token::comment_end(start);
    if separators == 0 || starts_like_move(skip(start)) || !ends_line(line_end) {
        return None;
    }
    let mut contents = Contents::NONE;
    if let Some((name, rest)) = contents.read_quoted(start)
        && contents.may_follow_data()
        && ends_line(skip(rest))
    {
        return Some((name, line_end));
    }
    contents = Contents::NONE;
    // In a list with commas or semicolons, the next one starts another field.
    let delimiter = match separators {
        SEMICOLON => b';',
        _ if separators & !(COMMA | SEMICOLON) == 0 => b',',
        _ => b'\n',
    };
    let mut text = start;
    let end = loop {
        text = match contents.read(text) {
            [] | [b'\n' | b'\r' | b'#' | b'%', ..] => break line_end,
            end @ [stop, ..] if *stop == delimiter => break end,
            [_, rest @ ..] => rest,
        };
    };
    if contents.may_follow_data() && ends_line(skip(end)) {
        Some((Name { start, end }, line_end))
    } else {
        None
    }
}

/// The text after the moves that stand in one run at `text`, and how many those are.
pub(crate) const fn run(mut text: &[u8]) -> (&[u8], usize) {
    let mut count = 0;
    loop {
        text = match text {
            [_, _, b':', ..] => return (text, count),
            [b'a'..=b'h' | b'A'..=b'H', b'1'..=b'8', rest @ ..] => rest,
            [b'p' | b'P' | b'-', ..] => match token::pass(text) {
                Some(rest) => rest,
                None => return (text, count),
            },
            _ => return (text, count),
        };
        count += 1;
    }
}

/// Whether `line` starts with a move, a move number, a row of cells or a game.
#[rustfmt::skip]
pub(crate) const fn starts_like_data(line: &[u8]) -> bool {
    macro_rules! cell { () => { b'.' | b'-' | b'*' | b'B' | b'X' | b'W' | b'O' | b'x' | b'o' }; }
    match line {
        // These arms only spare the const interpreter the calls below.
        [b'a'..=b'h' | b'A'..=b'H', b'1'..=b'8', ..] | [b'-', b'-', ..] | [b'1', b'.', ..]
        | [cell!(), cell!(), cell!(), cell!(), cell!(), cell!(), ..] => return true,
        [b'A' | b'C'..=b'N' | b'Q'..=b'V', b'a'..=b'z', ..] => return false,
        _ => {}
    }
    let text = skip(line);
    let ([b'[' | b'-', inner @ ..] | [0xE2, 0x80, 0x93, inner @ ..] | inner) = text;
    starts_entry(inner) || is_row_like(text) || token::pass(text).is_some() || starts_game(line)
}

/// Whether `text` starts with a move, a move number or a row of cells.
const fn starts_entry(text: &[u8]) -> bool {
    if let [b'a'..=b'h' | b'A'..=b'H', b'1'..=b'8', ..] = text {
        return true;
    }
    // This is asked at each separator of a line, so looking to its end would not take linear time.
    let text = after_brackets(skip(head(text)));
    let ([b'1', b':', cells @ ..] | [b'1', cells @ ..] | cells) = text;
    token::square(text).is_some() || token::number(text).is_some() || is_row_like(cells)
}

/// Whether `text` starts with what may be a mistyped move, with or without a score, or with a comment.
const fn starts_like_move(text: &[u8]) -> bool {
    match text {
        [b'a'..=b'z' | b'A'..=b'Z', b'0'..=b'9', ..] | [b'{', ..] => true,
        [_, b':', score @ ..] | [_, _, b':', score @ ..] | [_, _, _, b':', score @ ..] => {
            matches!(token::spaces(score), [b'0'..=b'9', ..])
                && !matches!(text, [b'0'..=b'9', b':', b' ', ..])
        }
        [b'p' | b'P' | b'-', ..] => token::pass(text).is_some(),
        _ => false,
    }
}

/// What stands between two fields, with any empty ones.
struct Gap<'a> {
    separators: u8,
    rest: &'a [u8],
}

impl Gap<'_> {
    const fn at(mut text: &[u8]) -> Gap<'_> {
        let mut separators = 0;
        loop {
            let (separator, rest) = match text {
                [b',', rest @ ..] => (COMMA, rest),
                [b';', rest @ ..] => (SEMICOLON, rest),
                [b'=', rest @ ..] => (EQUALS, rest),
                [b'\t', rest @ ..] => (TAB, rest),
                [b'|', rest @ ..] => (BAR, rest),
                [b' ', b' ', rest @ ..] => (TWO_SPACES, rest),
                // Other spaces, and the byte-order mark.
                [b' ', rest @ ..] | [0xC2, 0xA0, rest @ ..] | [0xEF, 0xBB, 0xBF, rest @ ..] => {
                    (0, rest)
                }
                [b'"', b'"', rest @ ..] if !matches!(rest, [b'"', ..]) => (0, rest),
                _ => {
                    return Gap {
                        separators,
                        rest: text,
                    };
                }
            };
            separators |= separator;
            text = rest;
        }
    }
}

/// What the text of a name holds.
struct Contents {
    /// Two letters together, or one beyond ASCII, apart from the letters of squares.
    has_word: bool,
    has_square: bool,
    /// A number with a sign that stands alone, or after a colon.
    has_score: bool,
    /// The longest run of cells, and the run that it ends in.
    most_cells: usize,
    cells: usize,
    /// The separators outside quotes.
    separators: u8,
}

impl Contents {
    const NONE: Contents = Contents {
        has_word: false,
        has_square: false,
        has_score: false,
        most_cells: 0,
        cells: 0,
        separators: 0,
    };

    const fn may_precede_data(&self) -> bool {
        self.has_word && self.most_cells < 2 * ROW
    }

    const fn may_follow_data(&self) -> bool {
        self.has_word && !self.has_square && !self.has_score && self.most_cells < ROW
    }

    /// Reads a name in double quotes. Returns the text after the closing one too.
    const fn read_quoted<'a>(&mut self, text: &'a [u8]) -> Option<(Name<'a>, &'a [u8])> {
        let [b'"', start @ ..] = text else {
            return None;
        };
        let mut text = start;
        loop {
            text = match self.read(text) {
                [b'"', b'"', rest @ ..] => rest,
                end @ [b'"', rest @ ..] => return Some((Name { start, end }, rest)),
                [] | [b'\n' | b'\r' | 0x0B | 0x0C | 0x80..=0xFF, ..] => return None,
                [_, rest @ ..] => rest,
            };
        }
    }

    /// Reads up to the first gap that data follows, or just the first gap where the text `is_like_data`
    /// itself. Returns the text from there, and that gap.
    const fn read_up_to_data<'a>(
        &mut self,
        mut text: &'a [u8],
        is_like_data: bool,
    ) -> Option<(&'a [u8], Gap<'a>)> {
        // A lone quote closes a field that began on the line above.
        let mut has_lone_quote = false;
        loop {
            text = match self.read(text) {
                end @ [b',' | b';' | b'=' | b'\t' | b'|' | b' ', ..] => {
                    let gap = Gap::at(end);
                    if is_like_data || starts_entry(gap.rest) {
                        return if has_lone_quote {
                            None
                        } else {
                            Some((end, gap))
                        };
                    }
                    self.separators |= gap.separators & !TWO_SPACES;
                    gap.rest
                }
                [b'"', rest @ ..] if !is_like_data => {
                    has_lone_quote = !has_lone_quote;
                    rest
                }
                // `Puzzle #3` and `Wins 55%` are names. Any other `#` or `%` starts a comment.
                [b'#', b'0'..=b'9', rest @ ..] | [b'0'..=b'9', b'%', rest @ ..]
                    if !is_like_data =>
                {
                    rest
                }
                _ => return None,
            };
        }
    }

    /// Reads up to a separator, a quote, a comment or anything that may end a line.
    #[rustfmt::skip]
    const fn read<'a>(&mut self, mut text: &'a [u8]) -> &'a [u8] {
        self.has_score |= matches!(text, [b'+' | b'-', b'0'..=b'9', ..]);
        let mut letters = 0_usize;
        loop {
            let (is_letter_of_word, is_cell, rest) = match text {
                [b'a'..=b'h' | b'A'..=b'H', b'1'..=b'8', rest @ ..] => {
                    self.has_square = true;
                    (false, false, rest)
                }
                [b'b' | b'B' | b'w' | b'W' | b'x' | b'X' | b'o' | b'O', rest @ ..] => (true, true, rest),
                [b'a'..=b'z' | b'A'..=b'Z', rest @ ..] => (true, false, rest),
                [b'.' | b'-' | b'*', rest @ ..] => (false, true, rest),
                [] | [b',' | b';' | b'=' | b'\t' | b'|' | b'"' | b'#' | b'%' | b'{' | b'\n' | b'\r' | 0x0B | 0x0C, ..]
                | [b' ', b' ', ..] | [b'0'..=b'9', b'%', ..] | [0xC2, 0x85, ..] | [0xE2, 0x80, 0xA8 | 0xA9, ..] => return text,
                [gap @ (b' ' | b':'), rest @ ..] => {
                    self.has_score |= matches!(rest, [b'+' | b'-', b'0'..=b'9', ..]);
                    if *gap == b' ' {
                        // Cells may be spaced.
                        (letters, text) = (0, rest);
                        continue;
                    }
                    (false, false, rest)
                }
                [_, rest @ ..] => {
                    let is_square = is_foreign_data(text);
                    self.has_square |= is_square;
                    self.has_word |= !is_square && is_letter(text);
                    (false, false, rest)
                }
            };
            letters = if is_letter_of_word { letters + 1 } else { 0 };
            self.cells = if is_cell { self.cells + 1 } else { 0 };
            self.has_word |= letters > 1;
            if self.cells > self.most_cells {
                self.most_cells = self.cells;
            }
            text = rest;
        }
    }
}
