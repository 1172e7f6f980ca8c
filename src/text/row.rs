//! One row of eight cells, and the gaps between cells.

use super::token::{self, B, BLACK, DOT, Reading, W, WHITE, separator, symbol};

/// Where cells stand, which decides what may come between them.
#[derive(Clone, Copy)]
pub(super) struct Scope {
    pub(super) reading: Reading,
    pub(super) in_brackets: bool,
}

impl Scope {
    /// `text` from its next mark on. In brackets a row ends at its `]`, so a line end only
    /// separates. An entry `""` there is a mark, and so is a `#` that would hide the `]`.
    pub(super) const fn skip(self, mut text: &[u8]) -> &[u8] {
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
    pub(super) const fn symbols(self) -> u8 {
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

/// The separators between two marks: the first `len` bytes of `from`.
#[derive(Clone, Copy)]
pub(super) struct Gap<'a> {
    from: &'a [u8],
    pub(super) len: usize,
}

impl<'a> Gap<'a> {
    pub(super) const fn new(from: &'a [u8], to: &[u8]) -> Self {
        let len = from.len() - to.len();
        Gap { from, len }
    }

    pub(super) const fn equals(self, other: Gap<'_>) -> bool {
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

/// Eight cells, with a bit for each column in `black` and `white`.
pub(super) struct Row<'a> {
    pub(super) black: u8,
    pub(super) white: u8,
    pub(super) symbols: u8,
    /// The gap after the first cell, and whether all seven are the same.
    pub(super) gap: Gap<'a>,
    pub(super) is_even: bool,
    pub(super) rest: &'a [u8],
}

/// The row whose first cell starts `text`.
pub(super) const fn row(mut text: &[u8], scope: Scope) -> Option<Row<'_>> {
    let (mut black, mut white, mut symbols, mut bit) = (0, 0, 0, 1_u8);
    let (mut gap, mut is_even, allowed) = (Gap::new(text, text), true, scope.symbols());
    while let (cell @ 1.., [_, rest @ ..]) = (symbol(text) & allowed, text) {
        symbols |= cell;
        black |= if cell & BLACK == 0 { 0 } else { bit };
        white |= if cell & WHITE == 0 { 0 } else { bit };
        if bit == 0x80 {
            return Some(Row {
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
            if bit == 1 {
                gap = Gap::new(rest, text);
            } else {
                is_even &= gap.equals(Gap::new(rest, text));
            }
        }
        bit <<= 1;
    }
    None
}

/// How many cells the line at `text` starts with, counting no further than 10.
pub(super) const fn cells_ahead(mut text: &[u8]) -> usize {
    let mut cells = 0;
    while cells < 10
        && let at @ [_, rest @ ..] = token::skip(text)
        && symbol(at) != 0
    {
        (text, cells) = (rest, cells + 1);
    }
    cells
}
