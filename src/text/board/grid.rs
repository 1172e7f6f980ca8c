//! What has been read of a board: its rows, its labels, and the frames around them.

use super::{
    line::{self, Frame},
    row::Scope,
    title::Sides,
};
use crate::text::token::{DASH, DOT, Reading, next_line, skip};

/// A row, with a bit for each column in `black` and `white`.
#[derive(Clone, Copy)]
pub(crate) struct Stored<'a> {
    pub(crate) seen: Seen<'a>,
    pub(crate) scope: Scope,
    pub(crate) black: u8,
    pub(crate) white: u8,
}

/// Where a row or a line of dashes stood, and how many cells it had.
#[derive(Clone, Copy)]
pub(crate) struct Seen<'a> {
    pub(crate) at: &'a [u8],
    /// How many rows are above it, if lines of dashes count as rows.
    pub(crate) above: usize,
    pub(crate) cells: usize,
}

/// What has been read of a board.
pub(crate) struct Grid<'a> {
    /// The rows other than lines of dashes.
    pub(crate) rows: [Stored<'a>; 8],
    pub(crate) count: usize,
    /// The symbols that those rows use.
    pub(crate) symbols: u8,
    pub(crate) labels: Labels,
    pub(crate) dashes: Dashes<'a>,
    pub(crate) sides: Sides<'a>,
}

pub(crate) struct Labels {
    pub(crate) any: bool,
    /// A bit for each row whose label is written `1.`.
    pub(crate) dotted: u8,
}

/// Lines of nothing but `-`. Whether they are borders or empty rows is known only at the end.
pub(crate) struct Dashes<'a> {
    /// How many rows they would fill, and the line most likely to be taken for one: the last
    /// below a row, or else the first.
    pub(crate) rows: usize,
    pub(crate) whole: Option<Seen<'a>>,
    /// Of the others, the one that is nearest to a row in length.
    pub(crate) odd: Option<Seen<'a>>,
}

impl Dashes<'_> {
    pub(crate) const NONE: Self = Dashes {
        rows: 0,
        whole: None,
        odd: None,
    };
}

impl<'a> Seen<'a> {
    pub(crate) const fn new(at: &'a [u8], above: usize, cells: usize) -> Self {
        Seen { at, above, cells }
    }
}

impl<'a> Grid<'a> {
    pub(crate) const fn new() -> Self {
        let seen = Seen::new(&[], 0, 0);
        Grid {
            rows: [Stored {
                seen,
                scope: Scope::new(Reading::Board, 0),
                black: 0,
                white: 0,
            }; 8],
            count: 0,
            symbols: 0,
            labels: Labels {
                any: false,
                dotted: 0,
            },
            dashes: Dashes::NONE,
            sides: Sides::NONE,
        }
    }

    /// Whether lines of dashes are borders. They are where the other rows look different.
    pub(crate) const fn has_borders(&self, reading: Reading) -> bool {
        matches!(reading, Reading::Board) || self.labels.any || self.symbols & (DOT | DASH) == DOT
    }

    pub(crate) const fn height(&self, reading: Reading) -> usize {
        let has_borders = self.has_borders(reading);
        self.count + if has_borders { 0 } else { self.dashes.rows }
    }

    /// Reads blank lines and frames, and returns the start of the next other line.
    pub(crate) const fn frames(&mut self, mut text: &'a [u8]) -> &'a [u8] {
        loop {
            let at = next_line(text);
            text = match line::frame(at) {
                Some((Frame::Sure, rest)) => rest,
                // Once the side to move is known, `--` below the rows is a pass.
                Some((Frame::Dashes(2), _)) if self.sides.symbols != 0 && self.count > 0 => {
                    return at;
                }
                Some((Frame::Dashes(cells @ 1..), rest)) => {
                    let above = self.count + self.dashes.rows;
                    let seen = Some(Seen::new(skip(at), above, cells));
                    match self.dashes.odd {
                        _ if cells == 8 || cells == 64 => {
                            self.dashes.rows += cells / 8;
                            if self.dashes.whole.is_none() || self.count > 0 && above <= 8 {
                                self.dashes.whole = seen;
                            }
                        }
                        Some(odd) if odd.cells.abs_diff(8) <= cells.abs_diff(8) => {}
                        _ => self.dashes.odd = seen,
                    }
                    rest
                }
                _ => return at,
            };
        }
    }
}
