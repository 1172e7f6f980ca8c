//! The rule for rows that Rust has joined, by a `\` at a line's end or by `concat!`.
//!
//! A *run* is evenly spaced cells on one line, and joins cut it into *pieces*. Where a run has two or more pieces and
//! eight cells for each, give or take one cell in all, its pieces are rows. Then each piece before a join must have
//! eight cells. A lone symbol at either end, which may be the side to move, counts as a cell and not as a piece.
//!
//! | Pieces | Verdict |
//! |---|---|
//! | 8 8 7 9 8 8 8 8, or 8 8 7 8 8 8 8 8 with or without a 1 after them | Row 2 is short |
//! | 1 8 8 8 8 8 8 8 8 | The side stands before the rows |
//! | 7 9 | A row is short. The others come from a macro, or stand on other lines |
//! | 8 8 8 8 8 8 8 9 | Left to the reader, since the last piece may end with the side |
//! | 27 37, or 3 5 8 8 8 8 8 8 8 | Left to the reader, since these are only wrapped |

use super::source::{Item, Source};
use crate::text::{attempt, byte_literal, cell, square};

/// The cells of a row, and the rows of a board.
const EIGHT: usize = 8;
/// What stands in a gap for a character beyond ASCII, and for the `b` of `b'W'`.
const OTHER_MARK: u8 = b'?';
const NO_GAP: Gap = Gap { len: 0, first: 0 };

/// What is wrong with a run whose pieces are rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip<'a> {
    /// This lone symbol stands before the rows.
    SideFirst(&'a [u8]),
    /// A piece is no row.
    RowLength {
        /// Its number, where the run has all eight rows.
        row: Option<usize>,
        /// How many cells it has.
        cells: usize,
        /// Its source.
        source: &'a [u8],
    },
}

/// What stands between two cells. Its length and its first byte are enough to tell a row's spacing from any other.
#[derive(Clone, Copy)]
struct Gap {
    len: usize,
    first: u8,
}

#[derive(Clone, Copy)]
struct Piece<'a> {
    /// How many pieces of its run come before it.
    index: usize,
    cells: usize,
    /// The source from its first cell, and from after its last.
    start: &'a [u8],
    end: &'a [u8],
}

#[derive(Clone, Copy)]
struct Run<'a> {
    gap: Gap,
    /// The last piece so far, the cells before it, and the first piece among those that is no row.
    last: Piece<'a>,
    cells_before: usize,
    uneven: Option<Piece<'a>>,
}

impl<'a> Run<'a> {
    /// A run of the one cell whose source goes from `start` to `end`. Any others will follow at this `gap`.
    const fn new(start: &'a [u8], end: &'a [u8], gap: Gap) -> Self {
        Run {
            gap,
            last: Piece {
                index: 0,
                cells: 1,
                start,
                end,
            },
            cells_before: 0,
            uneven: None,
        }
    }

    /// Ends the last piece, since a join stands before the cell at `start`.
    const fn cut(&mut self, start: &'a [u8]) {
        if self.last.cells != EIGHT && self.uneven.is_none() {
            self.uneven = Some(self.last);
        }
        self.cells_before += self.last.cells;
        self.last = Piece {
            index: self.last.index + 1,
            cells: 0,
            start,
            end: start,
        };
    }

    /// The rule, for a run that has ended.
    const fn check(&self) -> Result<(), Slip<'a>> {
        let starts_alone =
            matches!(self.uneven, Some(piece) if piece.index == 0 && piece.cells == 1);
        let ends_alone = self.last.cells == 1;
        let rows = self.last.index + 1 - starts_alone as usize - ends_alone as usize;
        let cells = self.cells_before + self.last.cells;
        let are_rows = rows >= 2 && cells.abs_diff(rows * EIGHT) <= 1;
        let is_whole_board = rows == EIGHT;
        let piece = match self.uneven {
            _ if !are_rows => return Ok(()),
            Some(piece) => piece,
            // The reader refuses these 63 cells too, but cannot say that the last row has lost one.
            None if is_whole_board && cells < EIGHT * EIGHT => self.last,
            None => return Ok(()),
        };
        let source = piece.start.split_at(piece.start.len() - piece.end.len()).0;
        if starts_alone {
            return Err(Slip::SideFirst(source));
        }
        let row = if is_whole_board {
            Some(piece.index)
        } else {
            None
        };
        Err(Slip::RowLength {
            row,
            cells: piece.cells,
            source,
        })
    }
}

/// Passes the rest of a line, or else gives the first slip in it.
pub(super) const fn check_line<'a>(source: &mut Source<'a>) -> Result<(), Slip<'a>> {
    let mut open: Option<Run<'a>> = None;
    // The source from the latest cell, and what has come since.
    let (mut previous, mut gap, mut is_after_join) = (source.rest, NO_GAP, false);
    loop {
        let at = source.rest;
        let byte = match source.next() {
            Item::LineEnd => return check(open),
            Item::Join | Item::Code(_) => {
                is_after_join = true;
                continue;
            }
            Item::Byte(b'b') if byte_literal(at).is_some() => OTHER_MARK,
            Item::Byte(byte) => byte,
            Item::Char(_) => OTHER_MARK,
        };
        match (byte, &mut open) {
            (cell!(), Some(run)) if gap.len == 0 || !starts_move(at) => {
                // A run's spacing shows only at its second cell, so the cell before this one starts the next run.
                if gap.len != run.gap.len || gap.first != run.gap.first {
                    attempt!(run.check());
                    *run = Run::new(previous, run.last.end, gap);
                }
                if is_after_join {
                    run.cut(at);
                }
                run.last.cells += 1;
                run.last.end = source.rest;
            }
            (cell!(), _) => {
                attempt!(check(open));
                open = Some(Run::new(at, source.rest, NO_GAP));
            }
            (_, None) => continue,
            // A digit ends a run. Otherwise the dots of `1. f5 d6 2. c3 d3` would be one.
            (b'0'..=b'9', Some(run)) => {
                attempt!(run.check());
                open = None;
            }
            _ => {
                gap.first = if gap.len == 0 { byte } else { gap.first };
                gap.len += 1;
                continue;
            }
        }
        (previous, gap, is_after_join) = (at, NO_GAP, false);
    }
}

const fn check(open: Option<Run<'_>>) -> Result<(), Slip<'_>> {
    match open {
        Some(run) => run.check(),
        None => Ok(()),
    }
}

/// Whether `source` starts with a move whose first mark could pass for a cell, as that of `b4` or of the pass `--` could.
const fn starts_move(source: &[u8]) -> bool {
    matches!(source, [b'-', b'-', ..]) || square(source).is_some()
}
