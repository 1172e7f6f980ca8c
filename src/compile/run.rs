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
use crate::text::{byte_literal, cell, square};

/// The cells of a row, and the rows of a board.
const EIGHT: usize = 8;
/// What stands in a gap for any character beyond ASCII.
const BEYOND_ASCII: u8 = 0x80;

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
    const fn slip(&self) -> Option<Slip<'a>> {
        let starts_alone = matches!(
            self.uneven,
            Some(Piece {
                index: 0,
                cells: 1,
                ..
            })
        );
        let ends_alone = self.last.cells == 1;
        let rows = self.last.index + 1 - starts_alone as usize - ends_alone as usize;
        let cells = self.cells_before + self.last.cells;
        if rows < 2 || cells.abs_diff(rows * EIGHT) > 1 {
            return None;
        }
        let is_whole_board = rows == EIGHT;
        let piece = match self.uneven {
            Some(piece) => piece,
            // The reader refuses these 63 cells too, but cannot say where one is lost.
            None if is_whole_board && cells < EIGHT * EIGHT => self.last,
            None => return None,
        };
        let source = piece.start.split_at(piece.start.len() - piece.end.len()).0;
        Some(if starts_alone {
            Slip::SideFirst(source)
        } else {
            Slip::RowLength {
                row: if is_whole_board {
                    Some(piece.index)
                } else {
                    None
                },
                cells: piece.cells,
                source,
            }
        })
    }
}

/// Passes the rest of a line, or else gives the first slip in it.
pub(super) const fn slip_in_line<'a>(source: &mut Source<'a>) -> Option<Slip<'a>> {
    const NO_GAP: Gap = Gap { len: 0, first: 0 };
    let mut open: Option<Run<'a>> = None;
    // The source from the latest cell, and what has come since.
    let (mut previous, mut gap, mut is_after_join) = (source.rest, NO_GAP, false);
    loop {
        let at = source.rest;
        let byte = match source.next() {
            Item::LineEnd => return close(&mut open),
            Item::Join | Item::Code(_) => {
                is_after_join = true;
                continue;
            }
            Item::Char(_) => BEYOND_ASCII,
            Item::Byte(byte) => byte,
        };
        // A label or a move ends a run. Otherwise the dots of `1. f5 d6 2. c3 d3` would be one.
        let ends_run = byte.is_ascii_digit() || gap.len > 0 && starts_move(at);
        if ends_run && let slip @ Some(_) = close(&mut open) {
            return slip;
        }
        let is_cell = match byte {
            b'b' => byte_literal(at).is_none(),
            _ => matches!(byte, cell!()),
        };
        if !is_cell {
            gap.first = if gap.len == 0 { byte } else { gap.first };
            gap.len += 1;
            continue;
        }
        if let Some(run) = &mut open {
            if gap.len != run.gap.len || gap.first != run.gap.first {
                if let slip @ Some(_) = run.slip() {
                    return slip;
                }
                // A run's spacing shows only at its second cell.
                *run = Run::new(previous, run.last.end, gap);
            }
            if is_after_join {
                run.cut(at);
            }
            run.last.cells += 1;
            run.last.end = source.rest;
        } else {
            open = Some(Run::new(at, source.rest, NO_GAP));
        }
        (previous, gap, is_after_join) = (at, NO_GAP, false);
    }
}

/// Ends any `open` run, and gives its slip.
const fn close<'a>(open: &mut Option<Run<'a>>) -> Option<Slip<'a>> {
    match open.take() {
        Some(run) => run.slip(),
        None => None,
    }
}

/// Whether `source` starts with a move whose first mark could pass for a cell, as that of `b4` or of the pass `--` could.
const fn starts_move(source: &[u8]) -> bool {
    matches!(source, [b'-', b'-', ..]) || square(source).is_some()
}
