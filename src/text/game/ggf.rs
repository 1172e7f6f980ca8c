//! GGF (Generic Game Format): `(;`, properties such as `B[F5]`, then `;)`.

use super::moves::{Read, Tail, step};
use crate::{
    color::Color,
    game::Game,
    position::Position,
    square::Square,
    text::{
        fault::{Cause, Fault, attempt},
        token::{self, DASH, O, STAR, decode, skip, symbol, word},
    },
};

/// The text after the `(;` that starts the game at `text`. A count of games may stand before it.
pub(crate) const fn start(text: &[u8]) -> Option<&[u8]> {
    let text = skip(text);
    let text = match token::digits(text) {
        Some(rest) => skip(rest),
        None => text,
    };
    match text {
        [b'(', b';', rest @ ..] => Some(rest),
        _ => None,
    }
}

/// Reads the properties at `text`, up to and with the `;)`. Sets `first` to the side that starts.
pub(crate) const fn read<'a>(
    mut text: &'a [u8],
    first: &mut Color,
    mut record: Option<&mut Game>,
) -> Result<Read<'a>, Fault<'a>> {
    let (mut game, mut number) = (None, 0);
    loop {
        let at = text.trim_ascii_start();
        let mut name_end = at;
        // The last four letters of the name, in upper case.
        let mut name = 0_u32;
        while let [letter @ (b'A'..=b'Z' | b'a'..=b'z'), ref rest @ ..] = *name_end {
            (name, name_end) = (name << 8 | (letter & !0x20) as u32, rest);
        }
        let is_move = name == b'B' as u32 || name == b'W' as u32;
        let (value, rest) = match (at, name_end, game) {
            ([b';', b')', rest @ ..], _, Some(position)) => {
                return Ok(Read::bare(position, Tail::Game, rest));
            }
            ([b';', b')', rest @ ..], ..) => return Err(Fault::new(at, rest, Cause::GgfBoard)),
            (_, [b'[', value @ ..], _) if name != 0 => match after_value(value, is_move) {
                Some(rest) => (value.trim_ascii_start(), rest),
                None => return Err(Fault::here(name_end, Cause::Unclosed('['))),
            },
            _ => {
                return Err(Fault::new(at, decode(name_end).1, Cause::GgfProperty));
            }
        };
        let cause = match (&name.to_be_bytes(), game) {
            (_, None) if matches!(rest, [b';', b'A'..=b'Z', ..]) => Some(Cause::Sgf),
            (b"\0\0FF" | b"\0\0SZ", None) => Some(Cause::Sgf),
            (b"\0\0GM", _) => match (word(value, b"othello"), word(value, b"reversi")) {
                (Some([b']', ..]), _) | (_, Some([b']', ..])) => None,
                _ if token::digits(value).is_some() => Some(Cause::Sgf),
                _ => Some(Cause::GgfGame),
            },
            (b"\0\0BO", None) => match board(value) {
                Some(start) => {
                    (game, *first) = (Some(start), start.turn);
                    if let Some(record) = &mut record {
                        record.start = start;
                    }
                    None
                }
                None => Some(Cause::GgfBoard),
            },
            (_, Some(position @ Position { turn, .. })) if is_move => {
                number += 1;
                if name == turn as u32 {
                    let square = attempt!(square(value, rest, number));
                    game = Some(attempt!(step(position, square, false, number, value)));
                    if let (Some(record), Some(square)) = (&mut record, square) {
                        record.note(square);
                    }
                    None
                } else {
                    Some(Cause::GgfTurn { number, turn })
                }
            }
            (b"\0\0BO" | b"\0\0\0B" | b"\0\0\0W", _) => Some(Cause::GgfBoard),
            _ => None,
        };
        match cause {
            Some(cause) => return Err(Fault::new(at, rest, cause)),
            None => text = rest,
        }
    }
}

/// The square of move `number`, or `None` for a pass. Its `value` may go on with
/// `/evaluation/seconds`, and `end` is the text after the `]`.
const fn square<'a>(
    value: &'a [u8],
    end: &[u8],
    number: usize,
) -> Result<Option<Square>, Fault<'a>> {
    let (square, rest) = match token::square(value) {
        Some((square, rest)) => (Some(square), Some(rest)),
        None => (None, token::pass(value)),
    };
    if matches!(rest, Some(rest) if matches!(rest.trim_ascii_start(), [b'/' | b']', ..])) {
        return Ok(square);
    }
    let mut fault = Fault::new(value, end, Cause::GgfMove { number });
    fault.len = fault.len.saturating_sub(1);
    Err(fault)
}

/// The value of `BO`: the size, 64 cells with white space only between rows, and the side to move.
const fn board(value: &[u8]) -> Option<Position> {
    let [b'8', text @ ..] = value else {
        return None;
    };
    let (mut text, mut black, mut white, mut bit) = (text, 0, 0, 1_u64);
    loop {
        if bit & 0x0101_0101_0101_0101 != 0 || bit == 0 {
            text = text.trim_ascii_start();
        }
        let rest = decode(text).1;
        match (symbol(text), bit) {
            (side @ (STAR | O), 0) if matches!(rest.trim_ascii_start(), [b']', ..]) => {
                let turn = if side == O {
                    Color::White
                } else {
                    Color::Black
                };
                return Some(Position::new(black, white, turn));
            }
            (STAR, 1..) => black |= bit,
            (O, 1..) => white |= bit,
            (DASH, 1..) => {}
            _ => return None,
        }
        (text, bit) = (rest, bit << 1);
    }
}

/// The text after the `]` that ends a value. A `[` in that of a move shows that its own `]` is lost,
/// and that the next one would swallow another move.
const fn after_value(mut text: &[u8], is_move: bool) -> Option<&[u8]> {
    loop {
        text = match text {
            [b']', rest @ ..] => return Some(rest),
            [b'[', ..] if is_move => return None,
            // Both brackets are above `Z`. This arm only spares the const interpreter steps.
            [_, ..=b'Z', ..=b'Z', rest @ ..] | [_, rest @ ..] => rest,
            [] => return None,
        };
    }
}

/// The text after the game whose properties are at `text`, whether or not that is a good one.
pub(crate) const fn end(mut text: &[u8]) -> &[u8] {
    loop {
        text = match text {
            [b')', rest @ ..] => return rest,
            [] | [b'(', b';', ..] => return text,
            [b'B' | b'W' | b'b' | b'w', b'[', value @ ..] => match after_value(value, true) {
                Some(rest) => rest,
                None => value,
            },
            [
                b'A'..=b'Z' | b'a'..=b'z',
                b'A'..=b'Z' | b'a'..=b'z',
                b'[',
                value @ ..,
            ]
            | [b'[', value @ ..] => match after_value(value, false) {
                Some(rest) => rest,
                None => return &[],
            },
            [_, rest @ ..] => rest,
        };
    }
}
