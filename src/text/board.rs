//! Eight rows and a side to move, gathered from lines and brackets.

use super::{
    attempt, diagnose,
    error::{Cause, Fault},
    line::{self, Frame},
    row::{self, Gap, Scope, cells_ahead},
    side::{Form, Side, color, side},
    token::{BLACK, DASH, DOT, Reading, WHITE, ends_line, next_line, separator, skip},
};
use crate::{color::Color, position::Position};

/// A row, with a bit for each column in `black` and `white`.
#[derive(Clone, Copy)]
pub(super) struct Stored<'a> {
    pub(super) seen: Seen<'a>,
    pub(super) in_brackets: bool,
    black: u8,
    white: u8,
}

/// Where a row or a line of dashes stood, and how many cells it had.
#[derive(Clone, Copy)]
pub(super) struct Seen<'a> {
    pub(super) at: &'a [u8],
    /// How many rows are above it, if lines of dashes count as rows.
    pub(super) above: usize,
    pub(super) cells: usize,
}

/// What has been read of a board.
pub(super) struct Grid<'a> {
    /// The rows other than lines of dashes.
    pub(super) rows: [Stored<'a>; 8],
    pub(super) count: usize,
    /// The symbols that those rows use.
    pub(super) symbols: u8,
    pub(super) labels: Labels,
    pub(super) dashes: Dashes<'a>,
    /// The symbols of each side named so far, and where the latest was named.
    pub(super) sides: (u8, &'a [u8]),
}

pub(super) struct Labels {
    any: bool,
    /// A bit for each row whose label is written `1.`.
    pub(super) dotted: u8,
}

/// Lines of nothing but `-`. Whether they are borders or empty rows is known only at the end.
pub(super) struct Dashes<'a> {
    /// How many rows they would fill, and the line most likely to be taken for one: the last
    /// below a row, or else the first.
    pub(super) rows: usize,
    pub(super) whole: Option<Seen<'a>>,
    /// Of the others, the one that is nearest to a row in length.
    pub(super) odd: Option<Seen<'a>>,
}

/// Rows that follow each other with only separators between them.
#[derive(Clone, Copy)]
pub(super) struct Run<'a> {
    pub(super) at: &'a [u8],
    pub(super) rows: usize,
    /// The gap between its first two cells, and whether each row has that gap throughout.
    gap: Gap<'a>,
    is_even: bool,
    /// How many rows stand at that same gap from the row before.
    joined: usize,
}

/// Where the rows ended.
pub(super) struct Stop<'a> {
    /// The run that `at` is in. It may have no rows.
    pub(super) run: Run<'a>,
    pub(super) at: &'a [u8],
    pub(super) scope: Scope,
    /// The text from the start of the line or bracket, from the outermost `[` that is open, and
    /// from the end of the last row.
    pub(super) line: &'a [u8],
    pub(super) bracket: &'a [u8],
    pub(super) end: &'a [u8],
}

impl<'a> Run<'a> {
    const fn new(at: &'a [u8]) -> Self {
        Run {
            at,
            rows: 0,
            gap: Gap::new(at, at),
            is_even: true,
            joined: 0,
        }
    }

    /// Rows that share a line must show where each ends, or else be the whole board. Spaced cells
    /// in brackets must always show it: they may have stood on lines that a macro cannot see.
    const fn is_sound(&self, scope: Scope) -> bool {
        let is_whole = self.rows == 8 && (!scope.in_brackets || self.gap.len == 0);
        self.rows < 2 || self.is_even && (self.joined == 0 || is_whole)
    }
}

impl<'a> Grid<'a> {
    #[inline(never)]
    pub(super) const fn new() -> Self {
        let seen = Seen {
            at: &[],
            above: 0,
            cells: 0,
        };
        Grid {
            rows: [Stored {
                seen,
                in_brackets: false,
                black: 0,
                white: 0,
            }; 8],
            count: 0,
            symbols: 0,
            labels: Labels {
                any: false,
                dotted: 0,
            },
            dashes: Dashes {
                rows: 0,
                whole: None,
                odd: None,
            },
            sides: (0, &[]),
        }
    }

    /// Whether lines of dashes are borders. They are where the other rows look different.
    #[inline(never)]
    pub(super) const fn has_borders(&self, reading: Reading) -> bool {
        matches!(reading, Reading::Board) || self.labels.any || self.symbols & (DOT | DASH) == DOT
    }

    pub(super) const fn height(&self, reading: Reading) -> usize {
        self.count
            + if self.has_borders(reading) {
                0
            } else {
                self.dashes.rows
            }
    }

    pub(super) const fn name_side(&mut self, symbols: u8, at: &'a [u8]) {
        if symbols != 0 {
            self.sides = (self.sides.0 | symbols, skip(at));
        }
    }

    /// Reads blank lines and frames, and returns the start of the next other line.
    pub(super) const fn frames(&mut self, mut text: &'a [u8]) -> &'a [u8] {
        loop {
            let at = next_line(text);
            text = match line::frame(at) {
                Some((Frame::Sure, rest)) => rest,
                // Once the side to move is known, `--` below the rows is a pass.
                Some((Frame::Dashes(2), _)) if self.sides.0 != 0 && self.count > 0 => return at,
                Some((Frame::Dashes(cells @ 1..), rest)) => {
                    let above = self.count + self.dashes.rows;
                    let seen = Some(Seen {
                        at: skip(at),
                        above,
                        cells,
                    });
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

    /// Reads rows from the line at `text` on, up to the first thing that does not belong.
    const fn read_rows(&mut self, mut text: &'a [u8], reading: Reading) -> Stop<'a> {
        let (mut line, mut bracket, mut end) = (text, text, text);
        // `is_empty` is for the innermost `[`, and `open` is the run that nothing has closed yet.
        let (mut depth, mut is_empty, mut open) = (0_usize, false, None);
        loop {
            let scope = Scope {
                reading,
                in_brackets: depth > 0,
            };
            let at = scope.skip(text);
            let before = open.take();
            match at {
                [b'\n' | b'\r', ..] if !matches!(reading, Reading::PackLine) => {
                    line = self.frames(at);
                    text = line;
                }
                [b'[', rest @ ..] => {
                    bracket = if depth == 0 { at } else { bracket };
                    (text, line, depth, is_empty) = (rest, at, depth + 1, true);
                }
                [b']', rest @ ..] if depth > 0 && !is_empty => {
                    (text, line, end, depth) = (rest, rest, rest, depth - 1);
                }
                _ => {
                    let (run, rest) = self.read_run(at, scope);
                    if run.rows == 0 || !run.is_sound(scope) {
                        let run = match before {
                            Some(before) if run.rows == 0 && !ends_line(at) => before,
                            _ => run,
                        };
                        return Stop {
                            run,
                            at,
                            scope,
                            line,
                            bracket,
                            end,
                        };
                    }
                    (text, open) = match self.right_label(scope.skip(rest), scope) {
                        Some(rest) => (rest, None),
                        None => (rest, Some(run)),
                    };
                    (end, is_empty) = (text, false);
                }
            }
        }
    }

    /// Reads any label at `at` and the rows after it. Returns the text after the last cell too.
    const fn read_run(&mut self, at: &'a [u8], scope: Scope) -> (Run<'a>, &'a [u8]) {
        let (mut run, mut dot) = (Run::new(at), 0);
        let mut end = match after_label(at, self.count + 1) {
            // The side to move may follow the last row, so that row is read as the others were.
            Some(cells @ [b'.', rest @ ..])
                if self.labels.dotted == 0x7F || self.count < 7 && cells_ahead(cells) == 9 =>
            {
                dot = 1 << (self.count & 7);
                rest
            }
            Some([b':' | b')', rest @ ..] | rest) => rest,
            None => at,
        };
        let is_labelled = end.len() < at.len();
        while self.count < 8
            && let text = scope.skip(end)
            && let Some(row) = row::row(text, scope)
        {
            if run.rows == 0 {
                run.gap = row.gap;
                self.labels.any |= is_labelled;
                self.labels.dotted |= dot;
            } else if run.gap.equals(Gap::new(end, text)) {
                run.joined += 1;
            }
            run.is_even &= row.is_even && run.gap.equals(row.gap);
            let seen = Seen {
                at: text,
                above: self.count + self.dashes.rows,
                cells: 8,
            };
            self.rows[self.count & 7] = Stored {
                seen,
                in_brackets: scope.in_brackets,
                black: row.black,
                white: row.white,
            };
            self.symbols |= row.symbols;
            (self.count, run.rows, end) = (self.count + 1, run.rows + 1, row.rest);
        }
        (run, end)
    }

    /// The text after the label of the row just read, and after any margin of words.
    const fn right_label(&mut self, text: &'a [u8], scope: Scope) -> Option<&'a [u8]> {
        let Some(rest) = after_label(text, self.count) else {
            return None;
        };
        if !ends_line(rest) && !matches!(rest, [b'[' | b']', ..]) && separator(rest).is_none() {
            return None;
        }
        self.labels.any = true;
        if self.count < 8
            && !scope.in_brackets
            && let Some(margin) = line::words(rest)
        {
            self.name_side(margin.sides, rest);
            return Some(margin.rest);
        }
        Some(rest)
    }

    /// Reads the rows at `text` and settles the lines of dashes. Black is to move in the result.
    pub(super) const fn read(
        &mut self,
        text: &'a [u8],
        reading: Reading,
    ) -> Result<(Position, Stop<'a>), Fault<'a>> {
        let stop = self.read_rows(text, reading);
        let has_borders = self.has_borders(reading);
        let (black, white) = (self.symbols & BLACK, self.symbols & WHITE);
        if self.height(reading) != 8
            || stop.scope.in_brackets
            || !stop.run.is_sound(stop.scope)
            || !has_borders && matches!(self.dashes.odd, Some(Seen { cells: 7 | 9, .. }))
            || !matches!(self.labels.dotted, 0 | 0xFF)
            || black.count_ones() > 1
            || white == WHITE
            || matches!(reading, Reading::Board) && !stop.at.is_empty()
        {
            return Err(diagnose::board(self, &stop));
        }
        let (mut black, mut white, mut index) = ([0; 8], [0; 8], 0);
        while index < self.count {
            let row = &self.rows[index & 7];
            let place = if has_borders { index } else { row.seen.above } & 7;
            (black[place], white[place], index) = (row.black, row.white, index + 1);
        }
        let (black, white) = (u64::from_le_bytes(black), u64::from_le_bytes(white));
        Ok((Position::new(black, white, Color::Black), stop))
    }

    /// Reads the rows at `text` and any side to move after them, and returns the text after that.
    pub(super) const fn read_with_side(
        &mut self,
        text: &'a [u8],
        reading: Reading,
    ) -> Result<(Position, &'a [u8]), Fault<'a>> {
        let (cells, stop) = attempt!(self.read(text, reading));
        let is_row = cells_ahead(stop.at) >= 6;
        let rest = match side(stop.at) {
            Some(side) if !is_row && !self.may_be_cell(&side, &stop) => {
                self.name_side(side.symbols, stop.at);
                side.rest
            }
            None if self.sides.0 != 0 && stop.run.rows == 0 && !is_row => stop.at,
            _ => return Err(diagnose::board(self, &stop)),
        };
        match color(self.sides.0) {
            Some(turn) => Ok((Position::new(cells.own, cells.other, turn), rest)),
            None => Err(Fault::to_line_end(self.sides.1, Cause::TwoSides)),
        }
    }

    /// Whether a symbol on the last row's line could as well be one cell too many.
    const fn may_be_cell(&self, found: &Side<'_>, stop: &Stop<'_>) -> bool {
        let (run, gap) = (&stop.run, Gap::new(stop.end, stop.at));
        if run.rows == 0 || !matches!(found.form, Form::Symbol) {
            return false;
        }
        let next = match stop.scope.reading {
            Reading::PackLine => found.rest,
            _ => next_line(found.rest),
        };
        let has_other = self.sides.0 != 0 || side(skip(next)).is_some();
        if gap.len == 0 {
            has_other || run.joined < 7 || run.gap.len > 0 || matches!(stop.at, [_, b'.', ..])
        } else {
            has_other && (run.rows == 1 || gap.equals(run.gap))
        }
    }
}

/// The text after the digit `number`.
#[inline(never)]
pub(super) const fn after_label(text: &[u8], number: usize) -> Option<&[u8]> {
    match text {
        [digit, rest @ ..] if *digit as usize == b'0' as usize + number => Some(rest),
        _ => None,
    }
}
