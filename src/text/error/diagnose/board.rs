//! Why rows of cells were refused as a board.

use super::{foreign, one_word};

use crate::{
    rule::Square,
    text::{
        board::{
            Refusal,
            grid::{Grid, Stored},
            legend,
            line::{self, Frame},
            row::{Scope, after_cell, has_stray_letter, is_row_like},
            rows::{Stop, after_label},
            side::leading,
            title::Sides,
        },
        fault::{Cause, Fault, head},
        token::{self, B, O, Reading, STAR, Span, WHITE, X, decode, ends_line, symbol},
    },
};

/// How many marks are looked at to judge a line, and how many of those must be cells for the line
/// to hold several rows: two rows' worth, with room for labels and a few bad cells.
const SAMPLE: usize = 20;
const TWO_ROWS: usize = 16;
/// More marks than a quote has room for.
const QUOTED_MARKS: usize = 40;
/// The marks of a row that has lost one cell. A line with fewer, and no label, is not taken for a row.
const SHORT_ROW: usize = 7;

/// What lies behind the `refusal` of the rows in `grid`, which started at `data` and ended at `stop`.
pub(crate) const fn board<'a>(
    refusal: Refusal<'a>,
    grid: &Grid<'a>,
    stop: &Stop<'a>,
    data: &'a [u8],
) -> Fault<'a> {
    let (scope, reading) = (stop.scope, stop.scope.reading);
    if let Some(fault) = not_a_title(grid, stop) {
        return fault;
    }
    let fault = match refusal {
        Refusal::DashesOffByOne(line) => {
            Fault::to_line_end(line.at, length(line.above, line.cells))
        }
        Refusal::TwoSymbols => second_symbol(grid, reading),
        Refusal::SomeLabelsDotted => odd_label(grid),
        Refusal::TooManyRows => last_row(grid, scope, Cause::TooManyRows { dashes: true }),
        Refusal::OpenBracket if ends_line(stop.at) => {
            Fault::here(stop.bracket, Cause::Unclosed('['))
        }
        Refusal::OpenBracket | Refusal::TooFewRows if has_ended(grid, stop) => {
            too_few_rows(grid, stop)
        }
        Refusal::OpenBracket
        | Refusal::TooFewRows
        | Refusal::RowsRunTogether
        | Refusal::TextAfterRows
        | Refusal::NoSide => run(grid, stop),
        Refusal::DoubtfulSide => return side(&grid.sides),
    };
    foreign(fault, data)
}

/// Why the `sides` that a text names were not believed.
pub(crate) const fn side<'a>(sides: &Sides<'a>) -> Fault<'a> {
    match sides.doubt {
        Some(line) => Fault::to_line_end(line, Cause::UnsureSide),
        None => Fault::to_line_end(sides.at, Cause::TwoSides),
    }
}

/// Why the line where the rows stopped was not skipped as a title or a margin, if it may seem one.
const fn not_a_title<'a>(grid: &Grid<'a>, stop: &Stop<'a>) -> Option<Fault<'a>> {
    if let Some(legend) = legend::swapped(stop.at) {
        return Some(Fault::to_line_end(legend, Cause::Legend));
    }
    if let Some(brace) = row_in_braces(stop.at) {
        return Some(Fault::to_line_end(brace, Cause::Braces));
    }
    if grid.count == 0 && are_numbered_squares(head(stop.at)) {
        return Some(Fault::to_line_end(stop.at, Cause::NumberedSquares));
    }
    let mut text = stop.at;
    while grid.count == 0 && !ends_line(text) && !matches!(text, [b'#' | b'%', ..]) {
        match decode(text) {
            (_, rest) if !line::is_foreign_data(text) => text = rest,
            ('0', _) => return Some(one_word(text, Cause::Hexadecimal)),
            (letter, _) => return Some(one_word(text, Cause::ForeignLetter(letter))),
        }
    }
    None
}

/// Whether `text` starts with two numbers of two digits each. However squares are counted, a game starts so.
const fn are_numbered_squares(text: &[u8]) -> bool {
    let [b'1'..=b'9', b'0'..=b'9', rest @ ..] = text else {
        return false;
    };
    token::separator(rest).is_some() && matches!(token::skip(rest), [b'1'..=b'9', b'0'..=b'9', ..])
}

/// The text from a `{` that opens a row near the start of the line at `text`.
const fn row_in_braces(mut text: &[u8]) -> Option<&[u8]> {
    /// Room for a declaration such as `char[][] board = new char[][] {`.
    const NEAR: usize = 80;
    let mut passed = 0;
    while let [byte, rest @ ..] = text
        && passed < NEAR
        && !matches!(*byte, b'\n' | b'\r' | b'#' | b'%')
    {
        if symbol(text) != 0 && matches!(rest, [b'{', ..]) {
            // This is a stray mark among cells.
            return None;
        } else if *byte == b'{' && is_row_like(after_brace(token::next_line(rest))) {
            return Some(text);
        }
        (text, passed) = (rest, passed + 1);
    }
    None
}

const fn after_brace(line: &[u8]) -> &[u8] {
    match token::spaces(line) {
        [b'{', rest @ ..] => rest,
        _ => line,
    }
}

/// Whether the writer meant the board to end at `stop`, although it lacks a row.
const fn has_ended(grid: &Grid<'_>, stop: &Stop<'_>) -> bool {
    let rows = grid.height(stop.scope.reading);
    let is_symbol = stop.run.rows != 1
        && matches!(leading(stop.at), Some(side) if after_cell(side.rest).is_none());
    rows < 8 && (ends_line(stop.at) || rows > 0 && (is_symbol || is_name(stop.at)))
}

/// Why a board has ended early. A line of dashes may have been meant as one of its rows.
const fn too_few_rows<'a>(grid: &Grid<'a>, stop: &Stop<'a>) -> Fault<'a> {
    let (scope, reading, dashes) = (stop.scope, stop.scope.reading, &grid.dashes);
    let (rows, has_borders) = (grid.height(reading), grid.has_borders(reading));
    match (dashes.odd, dashes.whole) {
        (Some(odd), _) if !has_borders => Fault::to_line_end(odd.at, length(odd.above, odd.cells)),
        (_, Some(line)) if matches!(reading, Reading::Board) && rows + dashes.rows == 8 => {
            let cause = cell(line.at, line.above * 8, reading, false);
            Fault::new(line.at, marks(line.at, scope, 8).0, cause)
        }
        (_, Some(_)) if has_borders => last_row(grid, scope, Cause::Border { rows }),
        _ => last_row(grid, scope, Cause::TooFewRows { rows, reading }).at(stop.end),
    }
}

/// A fault that quotes the last row, or the line of dashes that is most likely to be taken for one.
const fn last_row<'a>(grid: &Grid<'a>, scope: Scope, cause: Cause) -> Fault<'a> {
    let row = grid.rows[grid.count.wrapping_sub(1) & 7].seen;
    let last = match grid.dashes.whole {
        Some(line)
            if grid.has_borders(scope.reading) || grid.count == 0 || line.above > row.above =>
        {
            line
        }
        _ => row,
    };
    Fault::new(last.at, marks(last.at, scope, 8).0, cause)
}

/// The first cell with the less usual of the two symbols that `grid` has for one colour.
const fn second_symbol<'a>(grid: &Grid<'a>, reading: Reading) -> Fault<'a> {
    let (suspect, other) = match grid.symbols {
        used if used & WHITE == WHITE => (O, 'W'),
        used if used & STAR == 0 => (X, 'B'),
        used if used & B == 0 => (STAR, 'X'),
        _ => (STAR, 'B'),
    };
    let mut index = 0;
    while index < 63 && symbol(stored_cell(grid, index)) != suspect {
        index += 1;
    }
    let (stored, at) = (&grid.rows[index >> 3 & 7], stored_cell(grid, index));
    let row = if grid.has_borders(reading) {
        index / 8
    } else {
        stored.seen.above
    };
    let cause = Cause::TwoSymbols {
        square: Square::at(row * 8 + index % 8),
        found: decode(at).0,
        other,
    };
    whole_row(stored, cause).at(at)
}

/// The text from cell `index` of the rows that `grid` has stored.
const fn stored_cell<'a>(grid: &Grid<'a>, index: usize) -> &'a [u8] {
    let Stored { seen, scope, .. } = grid.rows[index >> 3 & 7];
    scope.skip(marks(seen.at, scope, index % 8).0)
}

/// The first row whose `1.` is read unlike most. Where the dot mostly belongs to the label, this row
/// needs it as a cell and so is one short. Otherwise it has one cell too many.
const fn odd_label<'a>(grid: &Grid<'a>) -> Fault<'a> {
    let dotted = grid.labels.dotted;
    let is_mostly_dotted = dotted.count_ones() as usize * 2 > grid.count;
    let (odd_rows, cells) = if is_mostly_dotted {
        (!dotted, 7)
    } else {
        (dotted, 9)
    };
    let row = odd_rows.trailing_zeros() as usize & 7;
    whole_row(&grid.rows[row], length(row, cells))
}

const fn whole_row<'a>(row: &Stored<'a>, cause: Cause) -> Fault<'a> {
    Fault::new(row.seen.at, marks(row.seen.at, row.scope, 8).0, cause)
}

/// What is wrong in the run of cells where the reader stopped. This only decides what kind of line
/// that is meant to be.
const fn run<'a>(grid: &Grid<'a>, stop: &Stop<'a>) -> Fault<'a> {
    let (start, scope) = (stop.run.at, stop.scope);
    let row = grid.height(scope.reading) - stop.run.rows;
    let (end, count, symbols) = marks(start, scope, SAMPLE);
    let ([b']', end @ ..] | end) = scope.skip(marks(end, scope, QUOTED_MARKS).0);
    let whole = Fault::new(stop.line, end, Cause::ColumnLabels).at(start);
    if matches!(line::frame(start), Some((Frame::WrongLabels, _))) {
        return whole;
    } else if row == 8 {
        return after_rows(start, stop);
    } else if symbols >= TWO_ROWS {
        return several_rows(start, row * 8, stop);
    }
    // Beside labels, lines of dashes are borders and do not count as rows.
    let labelled_row = grid.count - stop.run.rows;
    let label = after_label(start, labelled_row + 1);
    let is_labelled = starts_with_label(start, count, labelled_row, grid.labels.any);
    let (row, cells) = match label {
        _ if !is_labelled => (row, start),
        Some([b'.', rest @ ..]) if grid.labels.dotted != 0 => (labelled_row, scope.skip(rest)),
        Some([b':' | b')', rest @ ..] | rest) => (labelled_row, scope.skip(rest)),
        None => return whole.because(row_label(start, labelled_row)),
    };
    one_row(whole, cells, row, is_labelled, stop)
}

/// Whether the line at `text`, which has `count` marks, starts with a row's label. A digit may also be
/// a first cell written as `0` or `1`, so in a short line it has to be the label that is due for `row`: set apart from
/// the cells, or beside other labels.
const fn starts_with_label(text: &[u8], count: usize, row: usize, has_labels: bool) -> bool {
    let [b'0'..=b'9', rest @ ..] = text else {
        return false;
    };
    let below = token::skip(token::next_line(token::line_end(head(text))));
    let is_like_label = symbol(rest) == 0 || has_labels || after_label(below, row + 2).is_some();
    let is_short_row = after_label(text, row + 1).is_some() && is_like_label && !is_prose(text);
    token::digits(rest).is_none() && (count > 8 || is_short_row)
}

/// What is wrong with `row`, whose cells start at `text`. `whole` is a fault that quotes its line.
const fn one_row<'a>(
    whole: Fault<'a>,
    mut text: &'a [u8],
    row: usize,
    is_labelled: bool,
    stop: &Stop<'a>,
) -> Fault<'a> {
    let (start, scope) = (stop.run.at, stop.scope);
    let mut cells = 0;
    while is_cell(text, scope) && !(cells == 8 && is_prose(text)) {
        let gap = decode(text).1;
        (text, cells) = (scope.skip(gap), cells + 1);
        if cells < 8 && is_cell(text, scope) && has_stray_letter(gap, text) {
            return whole.because(length(row, cells));
        }
    }
    let (found, left) = (decode(text).0, marks(text, scope, 9).1);
    let is_label = found.is_ascii_digit() && (is_labelled || left == 1 && cells != 7);
    let is_surely_row = is_labelled || scope.in_brackets;
    match cells {
        ..8 if matches!(text, [b'[', _, b']', ..]) && !scope.in_brackets => {
            Fault::to_line_end(start, Cause::MarkedCell).at(text)
        }
        8 if is_label => whole.because(row_label(text, row)).at(text),
        8 if scope.in_brackets => whole.because(Cause::ExtraCell {
            row,
            cells: 8 + left,
            found,
        }),
        8 if row == 7 => after_rows(text, stop),
        8 => Fault::to_line_end(text, Cause::OtherText),
        0 if is_surely_row && (left == 0 || left == 1 && is_label) => {
            whole.because(length(row, 0)).at(stop.line)
        }
        1.. if cells > 8 || left == 0 || is_label || is_name(text) => {
            whole.because(length(row, cells))
        }
        _ if !is_surely_row && !may_be_row(start, scope) => {
            Fault::to_line_end(start, Cause::OtherText)
        }
        _ => {
            let may_be_title = row == 0 && !is_surely_row;
            let cause = cell(text, row * 8 + cells, scope.reading, may_be_title);
            whole.because(cause).at(text)
        }
    }
}

const fn may_be_row(line: &[u8], scope: Scope) -> bool {
    marks(line, scope, SHORT_ROW).1 == SHORT_ROW && !is_prose(line)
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
            None => usual = Some(Span::new(rest, text)),
            Some(gap) if gap.equals(Span::new(rest, text)) || scope.in_brackets && gap.len > 0 => {}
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
            cell(text, index, scope.reading, false),
        )
        .at(text)
    }
}

/// What is wrong with the text `at`, which follows eight rows.
const fn after_rows<'a>(at: &'a [u8], stop: &Stop<'a>) -> Fault<'a> {
    let ([b'0'..=b'9', cells @ ..] | cells) = at;
    match stop.scope.reading {
        _ if stop.scope.in_brackets || is_row_like(cells) => {
            let from = if stop.run.rows == 0 { stop.line } else { at };
            let ([b']', end @ ..] | end) = marks(cells, stop.scope, 8).0;
            Fault::new(from, end, Cause::TooManyRows { dashes: false }).at(at)
        }
        Reading::Board => Fault::to_line_end(at, Cause::OtherText),
        _ if ends_line(at) => Fault::here(stop.end, Cause::NoSide),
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
    matches!(leading(text), Some(side) if !side.is_symbol())
}

/// Whether the line at `text` is words, or someone's `//` comment, rather than a damaged row.
const fn is_prose(text: &[u8]) -> bool {
    match (line::words(text), text) {
        _ if line::is_row_of_letters(text) => false,
        (_, [b'/', ..]) | (Some(_), [b'A'..=b'z', b'a'..=b'z', b'a'..=b'z', ..]) => true,
        (words, _) => matches!(words, Some(words) if !words.has_data),
    }
}

#[inline(never)] // One copy saves about 220 bytes on a Cortex-M0.
const fn length(row: usize, cells: usize) -> Cause {
    if row == 0 && cells > TWO_ROWS && cells != 64 {
        Cause::RunLength { cells }
    } else {
        Cause::RowLength { row, cells }
    }
}

const fn row_label(at: &[u8], row: usize) -> Cause {
    Cause::RowLabel {
        row,
        found: decode(at).0,
    }
}

/// What is wrong with the mark `at` the place of cell `index`, in a line that perhaps `may_be_title`.
pub(super) const fn cell(at: &[u8], index: usize, reading: Reading, may_be_title: bool) -> Cause {
    let found = match token::byte_literal(at) {
        Some(mark) => mark,
        None => decode(at).0,
    };
    match (Square::at(index), found) {
        (square, '"' | '\'' | ' ') => Cause::BlankCell(square),
        (square, found) => Cause::Cell {
            square,
            found,
            reading,
            may_be_title,
        },
    }
}
