//! Gathering the rows of a board from lines and brackets, with their labels and margins.

use super::{
    grid::{Grid, Seen, Stored},
    legend, line,
    row::{self, Scope, after_cell},
    title,
};
use crate::text::token::{Reading, Span, ends_line, separator};

/// The bits of rows 1 to 7, in a byte with a bit for each row.
const ALL_BUT_THE_LAST: u8 = 0x7F;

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

/// The way through the rows.
struct Walk<'a> {
    text: &'a [u8],
    /// As in [`Stop`].
    line: &'a [u8],
    bracket: &'a [u8],
    end: &'a [u8],
    /// How many `[` are open, and whether the innermost has no row yet.
    depth: usize,
    is_bracket_empty: bool,
}

impl<'a> Walk<'a> {
    const fn new(text: &'a [u8]) -> Self {
        Walk {
            text,
            line: text,
            bracket: text,
            end: text,
            depth: 0,
            is_bracket_empty: false,
        }
    }

    const fn start_line(&mut self, line: &'a [u8]) {
        (self.text, self.line) = (line, line);
    }

    /// Passes the `[` that stands `at` the place before `rest`.
    const fn open_bracket(&mut self, at: &'a [u8], rest: &'a [u8]) {
        if self.depth == 0 {
            self.bracket = at;
        }
        self.depth += 1;
        self.is_bracket_empty = true;
        (self.text, self.line) = (rest, at);
    }

    const fn may_close_bracket(&self) -> bool {
        self.depth > 0 && !self.is_bracket_empty
    }

    const fn close_bracket(&mut self, rest: &'a [u8]) {
        self.depth -= 1;
        (self.text, self.line, self.end) = (rest, rest, rest);
    }

    const fn pass_rows(&mut self, rest: &'a [u8]) {
        self.is_bracket_empty = false;
        (self.text, self.end) = (rest, rest);
    }

    const fn stop(&self, run: Run<'a>, at: &'a [u8], scope: Scope) -> Stop<'a> {
        Stop {
            run,
            at,
            scope,
            line: self.line,
            bracket: self.bracket,
            end: self.end,
        }
    }
}

impl<'a> Grid<'a> {
    /// Reads rows from the line at `text` on, up to the first thing that does not belong.
    pub(crate) const fn read_rows(&mut self, text: &'a [u8], reading: Reading) -> Stop<'a> {
        let spans_lines = !matches!(reading, Reading::PackLine);
        let mut walk = Walk::new(text);
        // The latest run, until a line end, a bracket, a label or a margin closes it.
        let mut open_run = None;
        loop {
            let scope = Scope::new(reading, walk.depth);
            let at = scope.skip(walk.text);
            let run_before = open_run.take();
            match at {
                [b'\n' | b'\r', ..] if spans_lines => walk.start_line(self.frames(at)),
                [b'[', rest @ ..] => walk.open_bracket(at, rest),
                [b']', rest @ ..] if walk.may_close_bracket() => walk.close_bracket(rest),
                _ => {
                    let (run, rest) = self.read_run(at, scope);
                    if run.rows == 0 {
                        // What is no row belongs to the run that it follows on its line.
                        return match run_before {
                            Some(before) if !ends_line(at) => walk.stop(before, at, scope),
                            _ => walk.stop(run, at, scope),
                        };
                    } else if !run.is_sound(scope) {
                        return walk.stop(run, at, scope);
                    } else if let Some(rest) = self.right_side(rest, &run, scope) {
                        walk.pass_rows(rest);
                    } else {
                        walk.pass_rows(rest);
                        open_run = Some(run);
                    }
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
            && legend::swapped(rest).is_none()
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
