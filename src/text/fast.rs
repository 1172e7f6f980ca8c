//! Short cuts through the commonest layouts, because the const interpreter pays for each byte that
//! is looked at alone. They only recognise: at anything unexpected they hand over to the general
//! readers, which alone decide what is an error.

use super::{
    board::{
        line::{Frame, frame},
        row::is_row_like,
        side::{color, side},
    },
    token::{B, BLACK, O, STAR, W, WHITE, X, ends_line, skip},
};
use crate::{
    play::Record,
    rule::{Board, Position, Square, bitboard::walking::flips_from, board::is_clean},
};

/// Returns the board if `$text` is eight lines of one shape, each cell followed by `$gap`s, the last by `$end`s.
macro_rules! eight_lines {
    ($text:ident, [$($start:pat),*], [$($gap:pat),*], [$($end:pat),*]) => {{
        let mut board = [[0; 8]; 8];
        let mut text = $text;
        let mut row = 0;
        while let [
            $($start,)*
            a, $($gap,)* b, $($gap,)* c, $($gap,)* d, $($gap,)*
            e, $($gap,)* f, $($gap,)* g, $($gap,)* h,
            $($end,)* ref rest @ ..
        ] = *text
        {
            let cells = [a, b, c, d, e, f, g, h];
            if !is_clean!(cells) {
                break;
            }
            board[row & 7] = cells;
            match (row, rest) {
                (7, []) => return Some(board),
                (7, _) => break,
                _ => (row, text) = (row + 1, rest),
            }
        }
    }};
}

/// A text that is one board with a row on each line: as `board!` joins its rows in brackets, or as a file has them.
#[rustfmt::skip]
pub(crate) const fn board_in_lines(text: &[u8]) -> Option<Board> {
    match text {
        [b'[', b'"', ..] => eight_lines!(text, [b'[', b'"'], [b'"', b',', b' ', b'"'], [b'"', b']', b'\n' | b'\r']),
        [b'[', b'\'', ..] => eight_lines!(text, [b'[', b'\''], [b'\'', b',', b' ', b'\''], [b'\'', b']', b'\n' | b'\r']),
        [b'[', b'b', ..] => eight_lines!(text, [b'[', b'b', b'\''], [b'\'', b',', b' ', b'b', b'\''], [b'\'', b']', b'\n' | b'\r']),
        [b'[', ..] => eight_lines!(text, [b'['], [b' '], [b']', b'\n' | b'\r']),
        _ => eight_lines!(text, [], [], [b'\n']),
    }
    if let Some((board, [])) = board(text) { Some(board) } else { None }
}

/// A board from the source of eight literals, each with a comma after it.
#[rustfmt::skip]
pub(crate) const fn quoted_rows(source: &[u8]) -> Option<Board> {
    match source {
        [b'b', ..] => eight_lines!(source, [b'b', b'"'], [], [b'"', b',', b' ' | b'\n']),
        [_, _, b' ', ..] => eight_lines!(source, [b'"'], [b' '], [b'"', b',', b' ' | b'\n']),
        _ => eight_lines!(source, [b'"'], [], [b'"', b',', b' ' | b'\n']),
    }
    None
}

/// A board of one row a line, spaced or not, with any labels, borders and comments. Returns the
/// text from the first other line below it too.
#[rustfmt::skip]
const fn board(mut text: &[u8]) -> Option<(Board, &[u8])> {
    let (mut board, mut label) = ([[0; 8]; 8], b'1');
    loop {
        let line = match *text {
            [b'.' | b'B' | b'W', ..] => text,
            _ => match *skip(text) {
                [] if label == b'9' => return Some((board, &[])),
                [b'\n' | b'\r', ref rest @ ..] => { text = rest; continue }
                [digit, b' ', ref rest @ ..] if digit == label => skip(rest),
                ref line => line,
            },
        };
        if let [a, b' ', b, b' ', c, b' ', d, b' ', e, b' ', f, b' ', g, b' ', h, ref rest @ ..]
            | [a, b, c, d, e, f, g, h, ref rest @ ..] = *line
            && let cells = [a, b, c, d, e, f, g, h]
            && is_clean!(cells)
            && label < b'9'
        {
            board[(label - b'1') as usize & 7] = cells;
            text = match *rest {
                [b'\n', ref rest @ ..] | [b'\r', b'\n', ref rest @ ..] => rest,
                _ => match *skip(rest) {
                    [digit, ref end @ ..] if digit == label && ends_line(end) => end,
                    ref end if ends_line(end) => end,
                    _ => return None,
                },
            };
            label += 1;
        } else if let Some((Frame::Sure, rest)) = frame(text) {
            text = rest;
        } else {
            return if label == b'9' { Some((board, text)) } else { None };
        }
    }
}

/// A board on one line, as 64 cells with at most a space between two rows.
pub(crate) const fn one_line(text: &[u8]) -> Option<Board> {
    let (mut board, mut row, mut text) = ([[0; 8]; 8], 0, text.trim_ascii());
    while let [b' ', a, b, c, d, e, f, g, h, ref rest @ ..]
    | [a, b, c, d, e, f, g, h, ref rest @ ..] = *text
        && let cells = [a, b, c, d, e, f, g, h]
        && is_clean!(cells)
        && row < 8
    {
        board[row & 7] = cells;
        (row, text) = (row + 1, rest);
    }
    if let (8, []) = (row, text) {
        Some(board)
    } else {
        None
    }
}

/// A [`board`] and then its side to move, as `{:#}` writes them, and the text after that.
pub(crate) const fn diagram(text: &[u8]) -> Option<(Position, &[u8])> {
    if let Some((board, rest)) = board(text)
        && let Some(side) = side(skip(rest), false)
        && let (Some(turn), true) = (color(side.symbols), side.is_phrase())
        && let Ok(position) = Position::from_board(&board, turn)
    {
        return Some((position, side.rest));
    }
    None
}

/// 64 cells in one run and the side to move on their line, as in OBF, and the text after them. Where the
/// text ends with the cells, the side is the one whose symbols are `given`, if any are.
#[expect(clippy::many_single_char_names, reason = "they are the columns")]
pub(crate) const fn obf(mut text: &[u8], given: u8) -> Option<(Position, &[u8])> {
    let (mut black, mut white, mut seen) = (0, 0, 0);
    let mut shift = 0;
    while shift < 64 {
        let [a, b, c, d, e, f, g, h, ref rest @ ..] = *text else {
            return None;
        };
        // A byte of black discs, a byte of white ones, and one of the symbols used.
        let mut row = 0;
        macro_rules! cells {
            ($($cell:ident $bit:literal)*) => {$(
                match $cell {
                    b'-' | b'.' => {}
                    b'X' | b'x' => row |= const { $bit | (X as u32) << 16 },
                    b'*' => row |= const { $bit | (STAR as u32) << 16 },
                    b'B' | b'b' => row |= const { $bit | (B as u32) << 16 },
                    b'O' | b'o' => row |= const { $bit << 8 | (O as u32) << 16 },
                    b'W' | b'w' => row |= const { $bit << 8 | (W as u32) << 16 },
                    _ => return None,
                }
            )*};
        }
        cells!(a 1 b 2 c 4 d 8 e 16 f 32 g 64 h 128);
        black |= ((row & 0xFF) as u64) << shift;
        white |= ((row >> 8 & 0xFF) as u64) << shift;
        seen |= row;
        shift += 8;
        text = rest;
    }
    let (symbols, rest) = match text {
        [b' ', b'X', rest @ ..] if ends_line(rest) => (X, rest),
        [b' ', b'O', rest @ ..] if ends_line(rest) => (O, rest),
        [b' ' | b'\t' | b',' | b';', after @ ..] => match side(skip(after), false) {
            Some(side) if !is_row_like(after) => (side.symbols, side.rest),
            _ => return None,
        },
        [] if given != 0 => (given, text),
        _ => return None,
    };
    // Each colour has one symbol at most.
    let used = (seen >> 16 & 0xFF) as u8;
    match (used & BLACK, used & WHITE, color(symbols)) {
        (0 | B | X | STAR, 0 | W | O, Some(turn)) => {
            Some((Position::new(black, white, turn), rest))
        }
        _ => None,
    }
}

/// Plays bare legal moves, `f5d6` or `1. F5 D6 2. C3`, for as long as `text` has them. Returns the
/// text that is left and how many were played, and notes them in any `record`.
pub(crate) const fn moves<'a>(
    mut text: &'a [u8],
    position: &mut Position,
    record: &mut Option<&mut Record>,
) -> (&'a [u8], usize) {
    const SQUARES: &[Square; 64] = &Square::ALL;
    // Plain statements, because the interpreter pays for building a tuple.
    let mut own = position.own;
    let mut other = position.other;
    let (mut played, mut at) = (0, text);
    if let [b'1'..=b'9', b'.', b' ', rest @ ..]
    | [b'1'..=b'9', b'0'..=b'9', b'.', b' ', rest @ ..] = text
    {
        at = rest;
    }
    while let [
        col @ (b'a'..=b'h' | b'A'..=b'H'),
        row @ b'1'..=b'8',
        ref rest @ ..,
    ] = *at
    {
        at = match rest {
            // In PGN more periods may follow, so the number is passed only where a letter does.
            [b' ', b'1'..=b'9', b'.', b' ', rest @ ..] if matches!(rest, [b'A'..=b'z', ..]) => rest,
            [b' ', rest @ ..] => rest,
            [b'0'..=b':', ..] => break,
            _ => rest,
        };
        let index = (row - b'1') * 8 + (col | 0x20) - b'a';
        let bit = 1 << index;
        let flips = flips_from(own, other, bit);
        if flips == 0 || (own | other) & bit != 0 {
            break;
        }
        if let Some(record) = record {
            // `Record::push`, without the cost of two calls.
            record.moves[record.len as usize & 63] = SQUARES[index as usize & 63];
            record.len += 1;
        }
        text = at;
        let movers = own | flips | bit;
        own = other ^ flips;
        other = movers;
        played += 1;
    }
    position.own = own;
    position.other = other;
    if played & 1 == 1 {
        position.turn = position.turn.opponent();
    }
    (text, played)
}

/// Whether a move flips a lone disc in a row or a column. That is true of most positions, and shows
/// that no pass is due far more cheaply than listing the moves does.
pub(crate) const fn has_move(&Position { own, other, .. }: &Position) -> bool {
    let inner = other & 0x7E7E_7E7E_7E7E_7E7E;
    let across = (own << 1 & inner) << 1 | (own >> 1 & inner) >> 1;
    (across | (own << 8 & other) << 8 | (own >> 8 & other) >> 8) & !(own | other) != 0
}
