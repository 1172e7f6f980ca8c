//! GGF (Generic Game Format): `(;`, properties such as `B[F5]`, then `;)`.

use super::{
    attempt,
    error::{Cause, Fault},
    moves::{Read, step},
    token::{self, DASH, O, STAR, skip, symbol, word},
};
use crate::{color::Color, position::Position};

/// The text after the `(;` that starts the game at `text`. A count of games may stand before it.
pub(super) const fn start(text: &[u8]) -> Option<&[u8]> {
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

/// Reads the properties at `text`, up to and with the `;)`.
pub(super) const fn read(mut text: &[u8]) -> Result<Read<'_>, Fault<'_>> {
    let (mut game, mut count) = (None, 0);
    loop {
        let at = text.trim_ascii_start();
        let mut name_end = at;
        // The last four letters of the name, in upper case.
        let mut name = 0_u32;
        while let [letter @ (b'A'..=b'Z' | b'a'..=b'z'), ref rest @ ..] = *name_end {
            (name, name_end) = (name << 8 | (letter & !0x20) as u32, rest);
        }
        let (value, rest) = match (at, name_end, game) {
            ([b';', b')', rest @ ..], _, Some(position)) => return Ok(Read::bare(position, rest)),
            ([b';', b')', rest @ ..], ..) => return Err(Fault::new(at, rest, Cause::GgfBoard)),
            (_, [b'[', value @ ..], _) if name != 0 => match after_value(value) {
                Some(rest) => (value.trim_ascii_start(), rest),
                None => return Err(Fault::new(name_end, name_end, Cause::Unclosed('['))),
            },
            _ => {
                return Err(Fault::new(
                    at,
                    token::decode(name_end).1,
                    Cause::GgfProperty,
                ));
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
            (b"\0\0BO", None) => {
                game = board(value);
                if game.is_some() {
                    None
                } else {
                    Some(Cause::GgfBoard)
                }
            }
            ([0, 0, 0, color @ (b'B' | b'W')], Some(position)) => {
                count += 1;
                if *color == position.turn as u8 {
                    game = Some(attempt!(play(position, value, count)));
                    None
                } else {
                    Some(Cause::GgfTurn {
                        number: count,
                        turn: position.turn,
                    })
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

/// Makes the move in `value`, which may go on with `/evaluation/seconds`.
const fn play(position: Position, value: &[u8], number: usize) -> Result<Position, Fault<'_>> {
    let (square, rest) = match (token::square(value), token::pass(value)) {
        (Some((square, rest)), _) => (Some(square), rest),
        (_, Some(rest)) => (None, rest),
        _ => (None, &[] as &[u8]),
    };
    match (rest.trim_ascii_start(), after_value(value)) {
        ([b'/' | b']', ..], _) => step(position, square, false, number, value),
        (_, end) => {
            let end = if let Some(end) = end { end } else { value };
            let mut fault = Fault::new(value, end, Cause::GgfMove { number });
            fault.len = fault.len.saturating_sub(1);
            Err(fault)
        }
    }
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
        let rest = token::decode(text).1;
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

/// The text after the next `]`.
const fn after_value(mut text: &[u8]) -> Option<&[u8]> {
    loop {
        match text {
            [b']', rest @ ..] | [_, b']', rest @ ..] | [_, _, b']', rest @ ..] => {
                return Some(rest);
            }
            [_, _, _, rest @ ..] => text = rest,
            _ => return None,
        }
    }
}

/// The text after the game whose properties are at `text`, whether or not that is a good one.
pub(super) const fn end(mut text: &[u8]) -> &[u8] {
    loop {
        text = match text {
            [b')', rest @ ..] => return rest,
            [] | [b'(', b';', ..] => return text,
            [b'[', value @ ..] => match after_value(value) {
                Some(rest) => rest,
                None => return &[],
            },
            [_, rest @ ..] => rest,
        };
    }
}
