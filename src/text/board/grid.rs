//! The rows of a board, gathered from lines and brackets with their labels, frames and margins.

use super::{
    line::{self, Frame},
    row::{self, Scope, after_cell},
    title::{self, Sides},
};
use crate::text::token::{DASH, DOT, Reading, Span, ends_line, next_line, separator, skip};

/// The bits of rows 1 to 7, in a byte with a bit for each row.
const ALL_BUT_THE_LAST: u8 = 0x7F;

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
    any: bool,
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

/// Rows that follow each other with only separators between them.
#[derive(Clone, Copy)]
pub(crate) struct Run<'a> {
    pub(crate) at: &'a [u8],
    pub(crate) rows: usize,
    /// The gap between its first two cells, and whether each row has that gap throughout.
    pub(crate) gap: Span<'a>,
    is_even: bool,
    /// How many rows stand at that same gap from the row before.
    joined: usize,
}

/// Where the rows ended.
pub(crate) struct Stop<'a> {
    /// The run that `at` is in. It may have no rows.
    pub(crate) run: Run<'a>,
    pub(crate) at: &'a [u8],
    pub(crate) scope: Scope,
    /// The text from the start of the line or bracket, from the outermost `[` that is open, and
    /// from the end of the last row.
    pub(crate) line: &'a [u8],
    pub(crate) bracket: &'a [u8],
    pub(crate) end: &'a [u8],
}

impl<'a> Seen<'a> {
    const fn new(at: &'a [u8], above: usize, cells: usize) -> Self {
        Seen { at, above, cells }
    }
}

impl<'a> Run<'a> {
    const fn new(at: &'a [u8]) -> Self {
        Run {
            at,
            rows: 0,
            gap: Span::new(at, at),
            is_even: true,
            joined: 0,
        }
    }

    /// Rows that share a line must show where each ends, or else be the whole board. Spaced cells
    /// in brackets must always show it: they may have stood on lines that a macro cannot see.
    pub(crate) const fn is_sound(&self, scope: Scope) -> bool {
        let is_whole = self.rows == 8 && (!scope.in_brackets || self.gap.len == 0);
        self.rows < 2 || self.is_even && (self.joined == 0 || is_whole)
    }

    /// Whether these are all 64 cells with no gap anywhere: each row but the first is joined to the
    /// one before.
    pub(crate) const fn is_unbroken_board(&self) -> bool {
        self.gap.len == 0 && self.joined == 7
    }

    const fn is_one_labelled_row(&self) -> bool {
        self.rows == 1 && matches!(self.at, [b'1'..=b'8', ..])
    }
}

impl<'a> Grid<'a> {
    #[inline(never)]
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
            dashes: Dashes {
                rows: 0,
                whole: None,
                odd: None,
            },
            sides: Sides::NONE,
        }
    }

    /// Whether lines of dashes are borders. They are where the other rows look different.
    #[inline(never)]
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

    /// Reads rows from the line at `text` on, up to the first thing that does not belong.
    pub(crate) const fn read_rows(&mut self, mut text: &'a [u8], reading: Reading) -> Stop<'a> {
        let (mut line, mut bracket, mut end) = (text, text, text);
        // `is_empty` is for the innermost `[`, and `open` is the run that nothing has closed yet.
        let (mut depth, mut is_empty, mut open) = (0_usize, false, None);
        loop {
            let scope = Scope::new(reading, depth);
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
                    (text, open) = match self.right_side(rest, &run, scope) {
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
                if self.labels.dotted == ALL_BUT_THE_LAST
                    || self.count < 7 && has_nine_cells(cells) =>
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
            } else if run.gap.equals(Span::new(end, text)) {
                run.joined += 1;
            }
            run.is_even &= row.is_even && run.gap.equals(row.gap);
            let seen = Seen::new(text, self.count + self.dashes.rows, 8);
            self.rows[self.count & 7] = Stored {
                seen,
                scope,
                black: row.black,
                white: row.white,
            };
            self.symbols |= row.symbols;
            (self.count, run.rows, end) = (self.count + 1, run.rows + 1, row.rest);
        }
        (run, end)
    }

    /// The text after what closes the `run` that ends at `text`: a label, a margin of words, or both.
    const fn right_side(
        &mut self,
        text: &'a [u8],
        run: &Run<'_>,
        scope: Scope,
    ) -> Option<&'a [u8]> {
        let may_have_margin = self.count < 8 && !scope.in_brackets;
        let rest = match after_label(scope.skip(text), self.count) {
            Some(rest @ ([] | [b'\n' | b'\r' | b'[' | b']', ..])) => rest,
            Some(rest) if separator(rest).is_some() => rest,
            _ if may_have_margin && run.is_one_labelled_row() && title::is_set_apart(text) => text,
            _ => return None,
        };
        self.labels.any = true;
        if may_have_margin
            && let Some(margin) = line::words(rest)
            && title::legend(rest).is_none()
        {
            self.sides.read(rest);
            return Some(margin.rest);
        }
        Some(rest)
    }
}

/// Whether the row at `text` has exactly nine cells, up to any margin.
const fn has_nine_cells(mut text: &[u8]) -> bool {
    let mut cells = 0;
    while cells < 10
        && !(cells >= 8 && title::is_set_apart(text))
        && let Some(rest) = after_cell(text)
    {
        (text, cells) = (rest, cells + 1);
    }
    cells == 9
}

/// The text after the digit `number`.
pub(crate) const fn after_label(text: &[u8], number: usize) -> Option<&[u8]> {
    match text {
        [digit, rest @ ..] if *digit as usize == b'0' as usize + number => Some(rest),
        _ => None,
    }
}
