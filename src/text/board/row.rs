//! One row of eight cells.

use crate::text::token::{self, B, BLACK, DOT, Reading, Span, W, WHITE, separator, symbol};

/// So many cells together are taken for a row, perhaps a damaged one. Fewer may be letters of a word.
pub(crate) const ROW_LIKE: usize = 6;

/// Where cells stand, which decides what may come between them.
#[derive(Clone, Copy)]
pub(crate) struct Scope {
    pub(crate) reading: Reading,
    pub(crate) in_brackets: bool,
}

impl Scope {
    /// The scope inside `depth` pairs of brackets.
    pub(crate) const fn new(reading: Reading, depth: usize) -> Scope {
        Scope {
            reading,
            in_brackets: depth > 0,
        }
    }

    /// `text` from its next mark on. In brackets a row ends at its `]`, so a line end only
    /// separates. An entry `""` there is a mark, and so is a `#` that would hide the `]`.
    pub(crate) const fn skip(self, mut text: &[u8]) -> &[u8] {
        if !self.in_brackets {
            return token::skip(text);
        }
        loop {
            text = match *text {
                [b'\n' | b'\r', ref rest @ ..] if !matches!(self.reading, Reading::PackLine) => {
                    rest
                }
                [b'#' | b'%', ..] if closes_bracket(text) => return text,
                [open @ (b'"' | b'\''), ref rest @ ..] => match *rest {
                    [close, b',' | b']', ..] | [b' ', close, b',' | b']', ..] if open == close => {
                        return text;
                    }
                    _ => rest,
                },
                _ => match separator(text) {
                    Some(rest) => rest,
                    None => return text,
                },
            };
        }
    }

    /// The bits of the symbols that are cells here.
    pub(crate) const fn symbols(self) -> u8 {
        match self.reading {
            Reading::Board => DOT | B | W,
            _ => u8::MAX,
        }
    }
}

/// Whether the line at `text` closes a bracket that it did not open.
const fn closes_bracket(mut text: &[u8]) -> bool {
    loop {
        match text {
            [] | [b'\n' | b'\r' | b'[', ..] => return false,
            [b']', ..] => return true,
            [_, rest @ ..] => text = rest,
        }
    }
}

/// Eight cells, with a bit for each column in `black` and `white`.
pub(crate) struct RowOfCells<'a> {
    pub(crate) black: u8,
    pub(crate) white: u8,
    pub(crate) symbols: u8,
    /// The gap after the first cell, and whether all seven are the same.
    pub(crate) gap: Span<'a>,
    pub(crate) is_even: bool,
    pub(crate) rest: &'a [u8],
}

/// The row whose first cell starts `text`.
pub(crate) const fn row(mut text: &[u8], scope: Scope) -> Option<RowOfCells<'_>> {
    let (mut black, mut white, mut symbols, mut bit) = (0, 0, 0, 1_u8);
    let (mut gap, mut is_even, allowed) = (Span::new(text, text), true, scope.symbols());
    while let (cell @ 1.., [_, rest @ ..]) = (symbol(text) & allowed, text) {
        symbols |= cell;
        black |= if cell & BLACK == 0 { 0 } else { bit };
        white |= if cell & WHITE == 0 { 0 } else { bit };
        if bit == 0x80 {
            return Some(RowOfCells {
                black,
                white,
                symbols,
                gap,
                is_even,
                rest,
            });
        }
        if gap.len == 0 && matches!(rest, [b'.' | b'-' | b'A'..=b'Z', ..]) {
            // There is still no gap. This only spares the const interpreter the calls below.
            text = rest;
        } else {
            text = scope.skip(rest);
            if has_stray_letter(rest, text) {
                return None;
            } else if bit == 1 {
                gap = Span::new(rest, text);
            } else {
                is_even &= gap.equals(Span::new(rest, text));
            }
        }
        bit <<= 1;
    }
    None
}

/// Whether a letter touches a string from outside, in the `gap` after a cell or as the next `cell`. That may be a
/// suffix, as the last `B` of `".WB...."B` is: it follows the gap's only quote, and no quote of its own closes it. Or
/// it is a `b` that seems to open a byte string, and yet is joined to the cell before it.
pub(crate) const fn has_stray_letter(mut gap: &[u8], cell: &[u8]) -> bool {
    if gap.len() > cell.len() && matches!(gap, [b'b', b'"', ..]) {
        return true;
    }
    let (is_closed, mut is_apart) = (matches!(cell, [_, b'"' | b'\'', ..]), false);
    while let ([mark, rest @ ..], [b'A'..=b'z', ..]) = (gap, cell)
        && gap.len() > cell.len()
    {
        if let b'"' | b'\'' = mark {
            return rest.len() == cell.len() && !(is_apart && is_closed);
        }
        (gap, is_apart) = (rest, true);
    }
    false
}

/// The text after the cell that comes next on the line.
pub(crate) const fn after_cell(text: &[u8]) -> Option<&[u8]> {
    match token::skip(text) {
        at @ [_, rest @ ..] if symbol(at) != 0 => Some(rest),
        _ => None,
    }
}

/// Whether the line at `text` starts with enough cells to be a row.
pub(crate) const fn is_row_like(mut text: &[u8]) -> bool {
    let mut cells = 0;
    while cells < ROW_LIKE
        && let Some(rest) = after_cell(text)
    {
        (text, cells) = (rest, cells + 1);
    }
    cells == ROW_LIKE
}
