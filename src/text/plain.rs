//! Short cuts through the commonest layouts, because the const interpreter pays for each byte that
//! is looked at alone. They only recognise: at anything unexpected they hand over to the general
//! readers, which alone decide what is an error.

use super::{
    line::is_row,
    token::{Reading, side, skip_blanks},
};
use crate::{
    bitboard::narrow::flips_from,
    board::{Board, is_clean},
    position::Position,
};

/// Reads `$text` as eight lines of one shape, each cell followed by `$gap`s, the last by `$end`s.
macro_rules! eight_lines {
    ($text:ident, [$($start:pat),*], [$($gap:pat),*], [$($end:pat),*]) => {{
        let mut board = [[0; 8]; 8];
        let mut text = $text;
        let mut row = 0;
        while let [
            $($start,)*
            a, $($gap,)* b, $($gap,)* c, $($gap,)* d, $($gap,)*
            e, $($gap,)* f, $($gap,)* g, $($gap,)* h,
            $($end,)* b'\n', ref rest @ ..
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
        None
    }};
}

/// A board as `board!` joins its rows.
#[inline]
pub(super) const fn board(text: &[u8]) -> Option<Board> {
    match text {
        [b'[', b'"', ..] => {
            eight_lines!(text, [b'[', b'"'], [b'"', b',', b' ', b'"'], [b'"', b']'])
        }
        [b'[', b'\'', ..] => eight_lines!(
            text,
            [b'[', b'\''],
            [b'\'', b',', b' ', b'\''],
            [b'\'', b']']
        ),
        [b'[', b'b', ..] => eight_lines!(
            text,
            [b'[', b'b', b'\''],
            [b'\'', b',', b' ', b'b', b'\''],
            [b'\'', b']']
        ),
        [b'[', ..] => eight_lines!(text, [b'['], [b' '], [b']']),
        _ => eight_lines!(text, [], [], []),
    }
}

/// 64 cells in one run with the side to move on their line, as in OBF, and the text after that.
#[inline]
#[expect(clippy::many_single_char_names, reason = "they are the columns")]
pub(super) const fn obf(mut text: &[u8]) -> Option<(Position, &[u8])> {
    const LETTER: u32 = 1 << 16;
    const STAR: u32 = 1 << 17;
    let (mut black, mut white, mut seen) = (0, 0, 0);
    let mut shift = 0;
    while shift < 64 {
        let [a, b, c, d, e, f, g, h, ref rest @ ..] = *text else {
            return None;
        };
        // A byte of black discs, a byte of white ones, and how the black ones are written.
        let mut row = 0;
        macro_rules! cells {
            ($($cell:ident $bit:literal)*) => {$(
                match $cell {
                    b'-' | b'.' => {}
                    b'X' | b'x' | b'B' | b'b' => row |= const { $bit | LETTER },
                    b'*' => row |= const { $bit | STAR },
                    b'O' | b'o' | b'W' | b'w' => row |= const { $bit << 8 },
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
    if seen < LETTER | STAR
        && let [b' ' | b'\t' | b',' | b';', text @ ..] = text
        && let text = skip_blanks(text, Reading::PackLine)
        && let Some((turn, rest)) = side(text)
        && !is_row(text)
    {
        return Some((Position::new(black, white, turn), rest));
    }
    None
}

/// Plays bare legal moves, `f5d6` or `F5 D6`, for as long as `text` has them. Returns the text
/// that is left and how many were played.
#[inline]
pub(super) const fn moves<'a>(mut text: &'a [u8], position: &mut Position) -> (&'a [u8], usize) {
    let Position {
        mut own,
        mut other,
        turn,
    } = *position;
    let mut played = 0;
    while let [
        col @ (b'a'..=b'h' | b'A'..=b'H'),
        row @ b'1'..=b'8',
        ref rest @ ..,
    ] = *text
    {
        let bit = 1 << ((row - b'1') * 8 + (col | 0x20) - b'a');
        let flips = flips_from(own, other, bit);
        if flips == 0 || (own | other) & bit != 0 {
            break;
        }
        text = match rest {
            [b' ', rest @ ..] => rest,
            [b'0'..=b':', ..] => break,
            _ => rest,
        };
        (own, other) = (other ^ flips, own | flips | bit);
        played += 1;
    }
    *position = Position {
        own,
        other,
        turn: if played & 1 == 0 {
            turn
        } else {
            turn.opponent()
        },
    };
    (text, played)
}
