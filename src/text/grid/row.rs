//! The cells of one line or one pair of brackets: a row, or several rows side by side.

use super::{Dashes, Scanner};
use crate::{
    square::Square,
    text::{
        attempt,
        error::{Cause, ParseError},
        line,
        token::{self, Reading, Token, skip_blanks},
    },
};

/// From this many cells on, a line holds several rows rather than one that is too long.
pub(super) const SHARED: usize = 16;

/// Where a cell stands.
#[derive(Clone, Copy)]
pub(super) struct Place<'a> {
    square: Square,
    at: &'a [u8],
    /// The text from the start of its row.
    row: &'a [u8],
}

/// Cells that belong together.
#[derive(Clone, Copy)]
struct Group<'a> {
    at: &'a [u8],
    /// How many cells of the line come before it.
    before: usize,
    cells: usize,
}

/// The cells of a line, as far as they go.
///
/// The separator between the first two cells, which may be none, is the line's usual one. Any
/// other starts a new group. That is how `....... .........` is told from two good rows.
struct Run<'a> {
    cells: usize,
    /// The last four separators of the usual gap, a byte each.
    usual_gap: u32,
    group: Group<'a>,
    /// The first finished group that is not a row.
    bad_group: Option<Group<'a>>,
    /// The text from the start of the row in hand.
    row: &'a [u8],
}

impl<'a> Scanner<'a> {
    /// Reads the row or rows at `first` with their labels, and returns the text after them.
    #[inline]
    pub(super) const fn read_rows(&mut self, first: &'a [u8]) -> Result<&'a [u8], ParseError> {
        let label = self.leading_label(first);
        let mut text = match label {
            Some(_) => attempt!(self.check_label(first)),
            None => first,
        };
        let group = Group {
            at: text,
            before: 0,
            cells: 0,
        };
        let mut run = Run {
            cells: 0,
            usual_gap: 0,
            group,
            bad_group: None,
            row: self.start,
        };
        let mut gap = 0;
        loop {
            let (mark, rest) = match self.next(text) {
                (Token::Gap(byte), rest) => {
                    (text, gap) = (rest, gap << 8 | byte as u32);
                    continue;
                }
                (Token::Mark(mark), rest) => (mark, rest),
                _ => break,
            };
            let index = self.rows * 8 + run.cells;
            // Spaced cells in brackets are one row, however the spaces vary.
            let splits =
                run.cells > 1 && gap != run.usual_gap && (self.depth == 0 || run.usual_gap == 0);
            if index == 64
                && gap != 0
                && token::cell(mark).is_some()
                && (splits || self.is_side(text))
            {
                self.start = text;
                break;
            }
            if run.cells.is_multiple_of(8) && run.cells > 0 {
                run.row = text;
            }
            let Some(cell) = self.cell(mark, rest, label.is_some()) else {
                text = attempt!(self.stop(&run, first, text));
                break;
            };
            if run.cells == 1 {
                run.usual_gap = gap;
            } else if splits {
                if run.group.cells != 8 && run.bad_group.is_none() {
                    run.bad_group = Some(run.group);
                }
                run.group = Group {
                    at: text,
                    before: run.cells,
                    cells: 0,
                };
            }
            if mark == b'*' && self.star.is_none() {
                self.star = Some(Place {
                    square: Square::at(index),
                    at: text,
                    row: run.row,
                });
            }
            self.board[index >> 3 & 7][index & 7] = cell;
            run.cells += 1;
            run.group.cells += 1;
            (text, gap) = (rest, 0);
        }
        attempt!(self.check_length(&run, first));
        if let (Some(star), true) = (self.star, self.saw_black_letter) {
            return Err(self.cell_error(star, Cause::Hint(star.square)));
        }
        self.rows += run.cells / 8;
        self.last_row = run.row;
        Ok(text)
    }

    /// The cell that `mark` stands for here, if any.
    #[inline]
    const fn cell(&mut self, mark: u8, rest: &[u8], labelled: bool) -> Option<u8> {
        match (mark, self.reading) {
            (b'.', _) => {
                self.needs_no_dashes = true;
                Some(b'.')
            }
            // The start of `Black` or `White`.
            (b'B' | b'b', _) if matches!(rest, [b'l' | b'L', b'a' | b'A', ..]) => None,
            (b'W' | b'w', _) if matches!(rest, [b'h' | b'H', b'i' | b'I', ..]) => None,
            (b'B' | b'b' | b'W' | b'w', Reading::Board) => {
                self.needs_no_dashes = true;
                Some(mark & !0x20)
            }
            (_, Reading::Board) => None,
            (b'-', _) if matches!(self.dashes, Dashes::Borders) && !labelled => None,
            (b'B' | b'b' | b'X' | b'x', _) => {
                self.saw_black_letter = true;
                Some(b'B')
            }
            _ => token::cell(mark),
        }
    }

    /// Whether `text`, after the 64th cell, is the side to move rather than one cell too many.
    #[inline]
    const fn is_side(&self, text: &[u8]) -> bool {
        !matches!(self.reading, Reading::Board)
            && self.depth == 0
            && matches!(token::side(text), Some((_, rest)) if token::side(skip_blanks(rest, self.reading)).is_none())
    }

    /// The digit at `text`, if it is a row's label rather than a first cell written `0` or `1`.
    #[inline]
    const fn leading_label(&self, text: &[u8]) -> Option<u8> {
        let [digit @ b'0'..=b'9', next, ..] = *text else {
            return None;
        };
        let is_label = match line::marks(text) {
            ..6 | SHARED.. => false,
            8 => digit as usize - b'0' as usize == self.rows + 1 && token::cell(next).is_none(),
            _ => true,
        };
        if is_label && !next.is_ascii_digit() {
            Some(digit)
        } else {
            None
        }
    }

    /// The text after the label at `text`, which must be that of the row in hand.
    #[inline]
    const fn check_label(&mut self, text: &'a [u8]) -> Result<&'a [u8], ParseError> {
        let ([found, b':' | b')', rest @ ..] | [found, rest @ ..]) = text else {
            return Ok(text);
        };
        if *found as usize != b'1' as usize + self.rows {
            let cause = Cause::RowLabel {
                row: self.rows,
                found: *found,
            };
            return Err(self.error(text, self.start, usize::MAX, cause));
        }
        self.needs_no_dashes = true;
        Ok(rest)
    }

    /// Deals with the mark at `text`, which is not a cell. Where the cells may end there, it
    /// returns the text to go on with.
    #[inline]
    const fn stop(
        &mut self,
        run: &Run<'a>,
        first: &'a [u8],
        text: &'a [u8],
    ) -> Result<&'a [u8], ParseError> {
        if let [digit @ b'0'..=b'9', ref rest @ ..] = *text
            && !matches!(token::next(rest).0, Token::Mark(_))
            && match run.cells {
                8 => true,
                // With no label on the left, the digit stands where the last cell should.
                7 if self.leading_label(first).is_none() => false,
                1..SHARED => digit as usize == b'1' as usize + self.rows && line::marks(rest) == 0,
                _ => false,
            }
        {
            return self.check_label(text);
        }
        let index = self.rows * 8 + run.cells;
        let shared = line::marks(first) >= SHARED;
        let prose = self.depth == 0 && line::is_prose(if run.cells < 8 { first } else { text });
        if run.cells >= 8 && self.depth > 0 && !shared {
            return Err(self.bad_length(
                self.rows,
                run.cells + line::marks(text),
                first,
                self.start,
            ));
        }
        let row_is_over =
            run.cells >= 8 && (!shared || index >= 64 || prose && run.cells.is_multiple_of(8));
        let is_earlier_fault = run.cells >= SHARED && run.bad_group.is_some();
        if row_is_over || is_earlier_fault || run.cells > 0 && self.is_side(text) {
            return Ok(text);
        }
        if prose && run.cells < 8 {
            return Err(self.other_text(first));
        }
        let place = Place {
            square: Square::at(index),
            at: text,
            row: run.row,
        };
        let cause = match token::decode(text).0 {
            '"' | '\'' => Cause::BlankCell(place.square),
            found => Cause::Cell {
                square: place.square,
                found,
                reading: self.reading,
            },
        };
        Err(self.cell_error(place, cause))
    }

    #[inline]
    const fn cell_error(&self, place: Place<'a>, cause: Cause) -> ParseError {
        let marks = if line::marks(place.row) >= SHARED {
            8
        } else {
            usize::MAX
        };
        self.error(place.at, place.row, marks, cause)
    }

    /// Checks that `run` is one row, or whole rows in groups, or all 64 cells together.
    #[inline]
    const fn check_length(&self, run: &Run<'a>, first: &'a [u8]) -> Result<(), ParseError> {
        if run.cells < SHARED {
            return match run.cells {
                8 => Ok(()),
                cells => Err(self.bad_length(self.rows, cells, first, self.start)),
            };
        }
        let group = match run.bad_group {
            Some(group) => group,
            None => run.group,
        };
        let row = self.rows + group.before / 8;
        match group.cells {
            8 if row < 8 => Ok(()),
            // Spaced cells in one pair of brackets may have stood on lines that a macro cannot see.
            64 if row == 0 && run.cells == 64 && (self.depth == 0 || run.usual_gap == 0) => Ok(()),
            cells => Err(self.bad_length(row, cells, group.at, group.at)),
        }
    }
}
