//! Rows that Rust has joined, by a `\` at a line's end or by `concat!`.
//!
//! The reader then finds 64 cells in one run, and cannot see a short row beside a long one. The source of the macro's
//! argument still shows the pieces, and where there are eight, each has to be a row. [`uneven_row`] is that rule. It
//! takes several times as long as reading a position, so all else here finds the lines that can do without it.
//!
//! In brackets, also those of GGF, a run may go on in the next line. So there a line end parts two pieces as well.

use super::{
    ROOM,
    source::{Item, Source, indent},
    stop,
};
use crate::{message::Message, text::ParseError};

const CELLS: usize = 64;
/// The joins between eight pieces.
const JOINS: usize = 7;
/// The fewest bytes that the source has beside its text, if it has a join: in a string, and in anything else.
const QUOTES_AND_JOIN: usize = "\"\\\n\"".len();
const CALL_AND_JOIN: usize = r#"concat!("","")"#.len();

/// How far a board may reach.
#[derive(Clone, Copy)]
enum Reach {
    Line,
    Brackets,
}

/// Returns `None` unless each byte is one of the usual cells. As part of a slice pattern, this would take rustc a minute
/// to build.
macro_rules! require_cells {
    ($($byte:ident)*) => { $(let (b'.' | b'-' | b'B' | b'W' | b'X' | b'O' | b'*') = $byte else { return None };)* };
}

/// Fails where the `source` of `text` shows a board in eight pieces, of which one is no row.
#[track_caller]
pub(super) const fn check_rows(text: &[u8], source: &str) {
    let (source, len) = (source.as_bytes(), text.len());
    let has_no_join = match source {
        [b'"', ..] | [b'r', b'"', ..] => source.len() < len + QUOTES_AND_JOIN,
        [b'r', b'#', ..] => source.len() < len + QUOTES_AND_JOIN + "r##".len(),
        _ => source.len() < CELLS + CALL_AND_JOIN,
    };
    let is_plainly_good = match len / CELLS {
        0 => true,
        _ if has_no_join => true,
        // There is room for only one board.
        1 if starts_with_rows(source) => true,
        _ => has_only_opening_join(source, len),
    };
    if is_plainly_good {
        return;
    }
    let may_span_lines = has_two_rows_together(text);
    if !may_span_lines && !has_room_for_run(text) {
        return;
    }
    let (mut source, mut line) = (Source::new(source), 1);
    while !source.rest.is_empty() {
        if let Some(error) = check_line(&mut source, may_span_lines) {
            let mut buffer = [0; ROOM];
            let m = &mut Message::new(&mut buffer);
            m.text("line ").number(line).text(" of the literals: ");
            stop(error.describe_cause(m, true));
        }
        line += 1;
    }
}

/// Whether the only join in the `source` of `len` bytes of text is the `\` that often opens a string.
const fn has_only_opening_join(source: &[u8], len: usize) -> bool {
    match source {
        [b'"', b'\\', b'\n', rest @ ..] => "\"".len() + indent(rest).len() < len + QUOTES_AND_JOIN,
        _ => false,
    }
}

/// Whether the first string in `source` starts with seven good rows, which leave eight cells for the last.
const fn starts_with_rows(mut source: &[u8]) -> bool {
    loop {
        source = match source {
            [b'"', b'\\', b'\n', rest @ ..] | [b'"', rest @ ..] => {
                return matches!(after_seven_rows(rest), Some([_, ..]));
            }
            [_, rest @ ..] => rest,
            [] => return false,
        };
    }
}

/// The source after seven rows in a string, spaced or not, each with a join after it.
#[rustfmt::skip]
#[expect(clippy::many_single_char_names, reason = "they are the columns")]
const fn after_seven_rows(mut source: &[u8]) -> Option<&[u8]> {
    let mut rows = 0;
    while rows < JOINS {
        source = match *source {
            // These hold no cell. The first pattern only spares the const interpreter turns.
            [b' ', b' ', b' ', b' ', ref rest @ ..] | [b' ' | b'\t', ref rest @ ..] | [b'\\', b'\n', ref rest @ ..]
            | [b'"', b',', b' ' | b'\n', b'"', ref rest @ ..] => rest,
            [a, b' ', b, b' ', c, b' ', d, b' ', e, b' ', f, b' ', g, b' ', h, ref join @ ..]
            | [a, b, c, d, e, f, g, h, ref join @ ..] => {
                require_cells!(a b c d e f g h);
                rows += 1;
                match join {
                    [b'\\', b'\n', rest @ ..] | [b' ', b'\\', b'\n', rest @ ..]
                    | [b'"', b',', b' ' | b'\n', b'"', rest @ ..]
                    | [b' ', b'"', b',', b' ' | b'\n', b'"', rest @ ..] => rest,
                    _ => return None,
                }
            }
            _ => return None,
        };
    }
    Some(source)
}

/// Whether `text` has `width` bytes in a row that each pass the test. It looks at a stretch from its end, so that one byte
/// that fails rules out all of it. This is a macro because a `const fn` cannot call a closure.
macro_rules! has_stretch {
    ($text:ident, $width:expr, |$byte:ident| $passes:expr) => {{
        let (len, mut start) = ($text.len(), 0);
        'search: loop {
            if start + $width > len {
                break false;
            }
            let mut at = start + $width - 1;
            while let $byte = $text[at]
                && $passes
            {
                if at == start {
                    break 'search true;
                }
                at -= 1;
            }
            start = at + 1;
        }
    }};
}

/// Whether 64 bytes of `text` stand together with no line end, and no digit of a move or a label.
const fn has_room_for_run(text: &[u8]) -> bool {
    has_stretch!(text, CELLS, |byte| !matches!(byte, b'\n' | b'1'..=b'8'))
}

/// Whether 16 cells of `text` stand together. A board on several lines hides a fault only there.
const fn has_two_rows_together(text: &[u8]) -> bool {
    const TWO_ROWS: usize = 16;
    has_stretch!(text, TWO_ROWS, |byte| matches!(
        byte,
        b'.' | b'-' | b'*' | b'B' | b'W' | b'X' | b'O' | b'b' | b'w' | b'x' | b'o'
    ))
}

/// Passes a line of the text. Returns the error for a board on it, or in brackets that it opens.
const fn check_line(source: &mut Source<'_>, may_span_lines: bool) -> Option<ParseError> {
    if let Some(rest) = after_seven_rows(source.rest) {
        source.rest = rest;
    }
    let (start, mut joins) = (*source, 0);
    loop {
        source.skip_plain();
        match source.next() {
            Item::LineEnd if joins < JOINS => return None,
            Item::LineEnd => return uneven_row(start, Reach::Line),
            Item::Join => joins += 1,
            Item::Other(b'[') if may_span_lines => {
                if let Some(error) = uneven_row(*source, Reach::Brackets) {
                    return Some(error);
                }
            }
            Item::Cell | Item::Other(_) => {}
        }
    }
}

/// The error for the first of a board's eight pieces that is no row, from `source` on and within that `reach`.
///
/// A board is 64 cells in which the gap between two cells of a row is always the same. So it is told from a name or
/// another field before it, such as `Box,`, whose letters could be cells.
const fn uneven_row(mut source: Source<'_>, reach: Reach) -> Option<ParseError> {
    // The cells of the board so far, the pieces that it has ended, and the first of those that is no row.
    let (mut cells, mut row, mut error) = (0, 0, None);
    // The cells of the latest piece, and the source from its first cell, from its last one, and from after that.
    let (mut in_piece, mut first, mut last, mut end) = (0, source.rest, source.rest, source.rest);
    // What has come since the last cell, as a checksum, and what comes between the cells of a row.
    let (mut gap, mut usual_gap, mut is_after_join) = (0_u64, 0, false);
    loop {
        let at = source.rest;
        match (source.next(), reach) {
            // In brackets, the reader takes rows that run together only if nothing stands between their cells.
            (Item::LineEnd | Item::Other(_), Reach::Brackets) if cells % 8 != 0 => return None,
            (Item::LineEnd, Reach::Line) | (Item::Other(b'[' | b']'), Reach::Brackets) => {
                return None;
            }
            (Item::LineEnd, _) if at.is_empty() => return None,
            (Item::LineEnd | Item::Join, _) => is_after_join = true,
            (Item::Other(b'#' | b'%'), Reach::Brackets) => {
                while !matches!(source.next(), Item::LineEnd) {}
                is_after_join = true;
            }
            (Item::Other(c), _) => gap = gap << 5 ^ gap >> 59 ^ c as u64,
            (Item::Cell, _) => {
                if cells % CELLS == 0 {
                    (cells, row, error, in_piece, first) = (0, 0, None, 0, at);
                } else if cells % 8 != 0 && gap != usual_gap {
                    (cells, row, error, in_piece, first) = (1, 0, None, 1, last);
                    usual_gap = gap;
                }
                if is_after_join && in_piece > 0 {
                    if in_piece != 8 && error.is_none() {
                        error = Some(ParseError::row_length(first, end, row, in_piece));
                    }
                    (row, in_piece, first) = (row + 1, 0, at);
                }
                cells += 1;
                in_piece += 1;
                if cells == CELLS && row == JOINS && error.is_some() {
                    return error;
                }
                (last, end, gap, is_after_join) = (at, source.rest, 0, false);
            }
        }
    }
}
