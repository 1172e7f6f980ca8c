//! The likeliest cause of a refusal. Nothing here decides what is accepted, so it is free to guess.

use super::{
    board::{Grid, Stop, Stored, after_label},
    error::{Cause, Fault},
    line::{self, Frame},
    notation::Notation,
    row::{Gap, Scope, cells_ahead},
    side::{Form, side},
    token::{self, B, O, Reading, STAR, WHITE, X, decode, ends_line, skip, symbol},
};
use crate::square::Square;

/// Why the rows in `grid`, which ended at `stop`, are not a board with what must follow it.
pub(super) const fn board<'a>(grid: &Grid<'a>, stop: &Stop<'a>) -> Fault<'a> {
    let (scope, dashes) = (stop.scope, &grid.dashes);
    let reading = scope.reading;
    let (rows, has_borders) = (grid.height(reading), grid.has_borders(reading));
    let is_symbol =
        stop.run.rows != 1 && matches!(side(stop.at), Some(side) if cells_ahead(side.rest) == 0);
    let is_short = rows < 8 && (ends_line(stop.at) || rows > 0 && (is_symbol || is_name(stop.at)));
    if let (Some(odd), false) = (dashes.odd, has_borders)
        && (matches!(odd.cells, 7 | 9) || is_short)
    {
        return Fault::to_line_end(odd.at, length(odd.above, odd.cells));
    } else if let Some(fault) = in_rows(grid, reading) {
        return fault;
    }
    let row = grid.rows[grid.count.wrapping_sub(1) & 7].seen;
    let last = match dashes.whole {
        Some(line) if has_borders || grid.count == 0 || line.above > row.above => line,
        _ => row,
    };
    let fault = Fault::new(last.at, marks(last.at, scope, 8).0, Cause::Border { rows });
    if rows > 8 {
        fault.because(Cause::TooManyRows { dashes: true })
    } else if scope.in_brackets && ends_line(stop.at) {
        Fault::new(stop.bracket, stop.bracket, Cause::Unclosed('['))
    } else if !is_short {
        run(grid, stop)
    } else if !has_borders || dashes.rows == 0 {
        fault
            .because(Cause::TooFewRows { rows, reading })
            .at(stop.end)
    } else if matches!(reading, Reading::Board) && rows + dashes.rows == 8 {
        fault.because(cell(last.at, last.above * 8, reading))
    } else {
        fault
    }
}

/// A fault that shows only when the rows are compared: a colour with two symbols, or a `1.` that
/// is a label on some rows and a cell on others.
const fn in_rows<'a>(grid: &Grid<'a>, reading: Reading) -> Option<Fault<'a>> {
    let (suspect, other) = match grid.symbols {
        used if used & WHITE == WHITE => (O, 'W'),
        used if used & STAR != 0 && used & (B | X) != 0 => {
            (STAR, if used & B == 0 { 'X' } else { 'B' })
        }
        used if used & (B | X) == B | X => (X, 'B'),
        _ => (0, ' '),
    };
    let (dotted, mut index) = (grid.labels.dotted, 0);
    let mostly_dotted = dotted.count_ones() as usize * 2 > grid.count;
    while index < grid.count * 8 {
        let Stored {
            seen, in_brackets, ..
        } = grid.rows[index >> 3 & 7];
        let (from, scope) = (
            seen.at,
            Scope {
                reading,
                in_brackets,
            },
        );
        let row = if grid.has_borders(reading) {
            index / 8
        } else {
            seen.above
        };
        let (at, end) = (
            scope.skip(marks(from, scope, index % 8).0),
            marks(from, scope, 8).0,
        );
        if (dotted >> (index >> 3 & 7) & 1 == 1) != mostly_dotted {
            return Some(Fault::new(
                from,
                end,
                length(row, if mostly_dotted { 7 } else { 9 }),
            ));
        } else if symbol(at) == suspect {
            let (square, found) = (Square::at(row * 8 + index % 8), decode(at).0);
            return Some(
                Fault::new(
                    from,
                    end,
                    Cause::TwoSymbols {
                        square,
                        found,
                        other,
                    },
                )
                .at(at),
            );
        }
        index += 1;
    }
    None
}

/// What is wrong in the run of cells where the reader stopped.
const fn run<'a>(grid: &Grid<'a>, stop: &Stop<'a>) -> Fault<'a> {
    let (start, scope) = (stop.run.at, stop.scope);
    let mut row = grid.height(scope.reading) - stop.run.rows;
    let (end, count, symbols) = marks(start, scope, 20);
    let ([b']', end @ ..] | end) = scope.skip(marks(end, scope, 40).0);
    let whole = Fault::new(stop.line, end, Cause::ColumnLabels).at(start);
    if matches!(line::frame(start), Some((Frame::WrongLabels, _))) {
        return whole;
    } else if row == 8 {
        return after_rows(start, stop);
    } else if symbols >= 16 {
        return several_rows(start, row * 8, stop);
    }
    // A digit may also be a first cell, written `0` or `1`.
    let (mut text, label) = (start, after_label(start, grid.count - stop.run.rows + 1));
    let is_labelled = matches!(start, [b'0'..=b'9', rest @ ..] if token::digits(rest).is_none()
        && (count > 8 || count > 5 && label.is_some() && symbol(rest) == 0));
    if is_labelled {
        row = grid.count - stop.run.rows;
        text = match label {
            Some([b'.', rest @ ..]) if grid.labels.dotted != 0 => scope.skip(rest),
            Some([b':' | b')', rest @ ..] | rest) => scope.skip(rest),
            None => return whole.because(row_label(start, row)),
        };
    }
    let mut cells = 0;
    while is_cell(text, scope) && !(cells == 8 && is_prose(text)) {
        (text, cells) = (scope.skip(decode(text).1), cells + 1);
    }
    let (found, left) = (decode(text).0, marks(text, scope, 9).1);
    let is_label = found.is_ascii_digit() && (is_labelled || left == 1 && cells != 7);
    match cells {
        8 if is_label => whole.because(row_label(text, row)).at(text),
        8 if scope.in_brackets => whole.because(Cause::ExtraCell {
            row,
            cells: 8 + left,
            found,
        }),
        8 if row == 7 => after_rows(text, stop),
        8 => Fault::to_line_end(text, Cause::OtherText),
        0 if left == 0 && scope.in_brackets => whole.because(length(row, 0)).at(stop.line),
        1.. if cells > 8 || left == 0 || is_label || is_name(text) => {
            whole.because(length(row, cells))
        }
        _ if !scope.in_brackets && (count < 7 || is_prose(start)) => {
            Fault::to_line_end(start, Cause::OtherText)
        }
        _ => whole
            .because(cell(text, row * 8 + cells, scope.reading))
            .at(text),
    }
}

/// What is wrong with rows that share a line, from cell `index` on. A gap unlike the first one
/// starts a new group, which should be one row.
const fn several_rows<'a>(mut text: &'a [u8], mut index: usize, stop: &Stop<'a>) -> Fault<'a> {
    let scope = stop.scope;
    let (mut group, mut row, mut cells, mut usual) = (text, text, 0, None);
    while is_cell(text, scope) {
        let rest = decode(text).1;
        (text, index, cells) = (scope.skip(rest), index + 1, cells + 1);
        row = if index.is_multiple_of(8) { text } else { row };
        match usual {
            None => usual = Some(Gap::new(rest, text)),
            Some(gap) if gap.equals(Gap::new(rest, text)) || scope.in_brackets && gap.len > 0 => {}
            _ if index == 64 && cells % 8 == 0 => return after_rows(text, stop),
            _ if cells == 8 => (group, cells) = (text, 0),
            _ => {
                text = &[];
                break;
            }
        }
    }
    if marks(text, scope, 1).1 == 0 || is_name(text) || index > 64 {
        Fault::new(
            group,
            marks(group, scope, cells).0,
            length((index - cells) / 8, cells),
        )
    } else if index == 64 {
        after_rows(text, stop)
    } else {
        Fault::new(
            row,
            marks(row, scope, 8).0,
            cell(text, index, scope.reading),
        )
        .at(text)
    }
}

/// What is wrong with the text `at`, which follows eight rows.
const fn after_rows<'a>(at: &'a [u8], stop: &Stop<'a>) -> Fault<'a> {
    let ([b'0'..=b'9', cells @ ..] | cells) = at;
    match stop.scope.reading {
        _ if stop.scope.in_brackets || cells_ahead(cells) >= 6 => {
            let from = if stop.run.rows == 0 { stop.line } else { at };
            let ([b']', end @ ..] | end) = marks(cells, stop.scope, 8).0;
            Fault::new(from, end, Cause::TooManyRows { dashes: false }).at(at)
        }
        Reading::Board => Fault::to_line_end(at, Cause::OtherText),
        _ if ends_line(at) => Fault::new(stop.end, stop.end, Cause::NoSide),
        _ => Fault::to_line_end(at, Cause::NoSide),
    }
}

/// Passes up to `limit` marks of a line or a bracket. Returns the text after them, how many there
/// were, and how many of those are symbols of cells.
const fn marks(mut text: &[u8], scope: Scope, limit: usize) -> (&[u8], usize, usize) {
    let (mut count, mut symbols) = (0, 0);
    while count < limit
        && let at = scope.skip(text)
        && !matches!(at, [] | [b'\n' | b'\r' | b'[' | b']', ..])
    {
        symbols += (symbol(at) != 0) as usize;
        (text, count) = (decode(at).1, count + 1);
    }
    (text, count, symbols)
}

const fn is_cell(text: &[u8], scope: Scope) -> bool {
    symbol(text) & scope.symbols() != 0 && !is_name(text)
}

/// Whether `text` starts with a side to move that no one would take for a cell.
const fn is_name(text: &[u8]) -> bool {
    matches!(side(text), Some(side) if !matches!(side.form, Form::Symbol))
}

/// Whether the line at `text` is words, or someone's `//` comment, rather than a damaged row.
const fn is_prose(text: &[u8]) -> bool {
    match (line::words(text), text) {
        (_, [b'/', ..]) | (Some(_), [b'A'..=b'z', b'a'..=b'z', b'a'..=b'z', ..]) => true,
        (words, _) => matches!(words, Some(words) if !words.has_data),
    }
}

const fn length(row: usize, cells: usize) -> Cause {
    Cause::RowLength { row, cells }
}

const fn row_label(at: &[u8], row: usize) -> Cause {
    Cause::RowLabel {
        row,
        found: decode(at).0,
    }
}

const fn cell(at: &[u8], index: usize, reading: Reading) -> Cause {
    match (Square::at(index), decode(at).0) {
        (square, '"' | '\'') => Cause::BlankCell(square),
        (square, found) => Cause::Cell {
            square,
            found,
            reading,
        },
    }
}

/// `fault`, unless it is at a doubtful line end or the `data` that it is in is FEN.
pub(super) const fn foreign<'a>(fault: Fault<'a>, data: &'a [u8]) -> Fault<'a> {
    match token::comment_end(fault.at) {
        _ if line::is_fen(data) => Fault::to_line_end(skip(data), Cause::Fen),
        at if !ends_line(at)
            && (at.len() == fault.at.len() || matches!(fault.at, [b'#' | b'%', ..])) =>
        {
            Fault::new(at, at, Cause::LineBreak(decode(at).0))
        }
        _ => fault,
    }
}

/// Why the word `at` is not move `number`.
pub(super) const fn not_a_move(at: &[u8], number: usize) -> Fault<'_> {
    let mut end = at;
    while at.len() - end.len() < 60 && !ends_line(end) && token::separator(end).is_none() {
        end = decode(end).1;
    }
    let ([b'0'..=b'9', cells @ ..] | cells) = at;
    let cause = match at {
        [b'{', ..] => Cause::Unclosed('{'),
        _ if cells_ahead(cells) >= 6 || !matches!(Notation::of(at), Notation::Plain) => {
            Cause::SecondPosition
        }
        _ => Cause::NotAMove { number },
    };
    foreign(Fault::new(at, end, cause), at)
}

/// The fault for the illegal move `at`. An OBF line may start with what looks like a pass.
pub(super) const fn illegal(at: &[u8], cause: Cause) -> Fault<'_> {
    match (token::pass(at), token::square(at)) {
        _ if cells_ahead(at) >= 6 => Fault::to_line_end(at, Cause::SecondPosition),
        (Some(rest), _) | (_, Some((_, rest))) => Fault::new(at, rest, cause),
        _ => Fault::new(at, at, cause),
    }
}
