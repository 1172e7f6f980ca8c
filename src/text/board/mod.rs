//! Boards as text. The files in `board/` gather the rows and the words around them, and this one
//! decides whether they make a position.

pub(crate) mod assignment;
pub(crate) mod grid;
pub(crate) mod legend;
pub(crate) mod line;
pub(crate) mod row;
pub(crate) mod rows;
pub(crate) mod side;
pub(crate) mod title;

use super::{
    fault::attempt,
    token::{BLACK, Reading, Span, WHITE, next_line, skip},
};
use crate::rule::{Color, Position};
use grid::{Grid, Seen};
use rows::Stop;
use side::{Side, color, side};

/// Why the rows are not a board. Where several reasons hold, it is the first of these.
#[derive(Clone, Copy)]
pub(crate) enum Refusal<'a> {
    /// Seven or nine `-` stand where eight would be a row.
    DashesOffByOne(Seen<'a>),
    /// One colour is written with two symbols.
    TwoSymbols,
    /// The dot of `1.` belongs to the label on some rows and is a cell on others.
    SomeLabelsDotted,
    TooManyRows,
    OpenBracket,
    /// Rows share a line, and nothing shows where each ends.
    RowsRunTogether,
    TooFewRows,
    TextAfterRows,
    NoSide,
    DoubtfulSide,
}

impl<'a> Grid<'a> {
    /// The cells of the rows that ended at `stop`. Black is to move in the result.
    pub(crate) const fn cells(&self, stop: &Stop<'a>) -> Result<Position, Refusal<'a>> {
        if let Some(refusal) = self.refusal(stop) {
            return Err(refusal);
        }
        let has_borders = self.has_borders(stop.scope.reading);
        let (mut black, mut white, mut index) = ([0; 8], [0; 8], 0);
        while index < self.count {
            let row = &self.rows[index & 7];
            let place = if has_borders { index } else { row.seen.above } & 7;
            (black[place], white[place], index) = (row.black, row.white, index + 1);
        }
        let (black, white) = (u64::from_le_bytes(black), u64::from_le_bytes(white));
        Ok(Position::new(black, white, Color::Black))
    }

    const fn refusal(&self, stop: &Stop<'a>) -> Option<Refusal<'a>> {
        let (reading, dotted) = (stop.scope.reading, self.labels.dotted);
        let rows = self.height(reading);
        Some(match self.dashes.odd {
            Some(line @ Seen { cells: 7 | 9, .. }) if !self.has_borders(reading) => {
                Refusal::DashesOffByOne(line)
            }
            _ if (self.symbols & BLACK).count_ones() > 1 || self.symbols & WHITE == WHITE => {
                Refusal::TwoSymbols
            }
            _ if dotted != 0 && dotted.count_ones() as usize != self.count => {
                Refusal::SomeLabelsDotted
            }
            _ if rows > 8 => Refusal::TooManyRows,
            _ if stop.scope.in_brackets => Refusal::OpenBracket,
            _ if !stop.run.is_sound(stop.scope) => Refusal::RowsRunTogether,
            _ if rows < 8 => Refusal::TooFewRows,
            _ if matches!(reading, Reading::Board) && !stop.at.is_empty() => Refusal::TextAfterRows,
            _ => return None,
        })
    }

    /// Those cells with their side to move, and the text after any side that follows them.
    pub(crate) const fn position(
        &mut self,
        stop: &Stop<'a>,
    ) -> Result<(Position, &'a [u8]), Refusal<'a>> {
        let cells = attempt!(self.cells(stop));
        let is_apart = stop.run.rows == 0;
        let rest = match side(stop.at, is_apart) {
            _ if row::is_row_like(stop.at) => return Err(Refusal::NoSide),
            Some(side) if !self.may_be_cell(&side, stop) => {
                self.sides.add(&side, stop.at);
                side.rest
            }
            None if self.sides.symbols != 0 && is_apart => stop.at,
            _ => return Err(Refusal::NoSide),
        };
        match (self.sides.doubt, color(self.sides.symbols)) {
            (None, Some(turn)) => Ok((Position::new(cells.own, cells.other, turn), rest)),
            _ => Err(Refusal::DoubtfulSide),
        }
    }

    /// Whether a symbol on the last row's line could as well be one cell too many.
    const fn may_be_cell(&self, found: &Side<'_>, stop: &Stop<'_>) -> bool {
        let (run, gap) = (&stop.run, Span::new(stop.end, stop.at));
        if run.rows == 0 || !found.is_symbol() {
            return false;
        }
        let next = match stop.scope.reading {
            Reading::PackLine => found.rest,
            _ => next_line(found.rest),
        };
        let has_other = self.sides.doubts_joined_symbol || side(skip(next), false).is_some();
        if gap.len == 0 {
            has_other || !run.is_unbroken_board() || matches!(stop.at, [_, b'.', ..])
        } else {
            has_other && (run.rows == 1 || gap.equals(run.gap))
        }
    }
}
