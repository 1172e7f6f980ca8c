//! GGF (Generic Game Format): `(;`, properties such as `B[F5]`, then `;)`.

use super::moves::{Read, Tail, step};
use crate::{
    play::Record,
    rule::{Color, Position, Square},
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

/// What a property gives.
#[derive(Clone, Copy)]
enum Property {
    /// `B` or `W`
    Move(Color),
    /// `BO`
    Board,
    /// `GM`, the name of the game.
    Game,
    /// `TY`, the size of the board and the variant.
    Type,
    /// `FF` or `SZ`, which only SGF has.
    OfSgf,
    Other,
}

/// The property whose name starts `text`, if any does, and the text after that name.
const fn property(text: &[u8]) -> (Option<Property>, &[u8]) {
    let mut rest = text;
    while let [b'A'..=b'Z' | b'a'..=b'z', more @ ..] = rest {
        rest = more;
    }
    let property = match text {
        [b'B' | b'b', b'[', ..] => Property::Move(Color::Black),
        [b'W' | b'w', b'[', ..] => Property::Move(Color::White),
        [b'B' | b'b', b'O' | b'o', b'[', ..] => Property::Board,
        [b'G' | b'g', b'M' | b'm', b'[', ..] => Property::Game,
        [b'T' | b't', b'Y' | b'y', b'[', ..] => Property::Type,
        [b'F' | b'f', b'F' | b'f', b'[', ..] | [b'S' | b's', b'Z' | b'z', b'[', ..] => {
            Property::OfSgf
        }
        [b'A'..=b'Z' | b'a'..=b'z', ..] => Property::Other,
        _ => return (None, rest),
    };
    (Some(property), rest)
}

/// Reads the properties at `text`, up to and with the `;)`. Sets `first` to the game's start.
pub(crate) const fn read<'a>(
    mut text: &'a [u8],
    first: &mut Position,
    mut record: Option<&mut Record>,
) -> Result<Read<'a>, Fault<'a>> {
    let (mut game, mut number) = (None, 0);
    loop {
        let at = text.trim_ascii_start();
        match (at, game) {
            ([b';', b')', rest @ ..], Some(position)) => {
                return Ok(Read::bare(position, Tail::Game, rest));
            }
            ([b';', b')', rest @ ..], None) => return Err(Fault::new(at, rest, Cause::GgfBoard)),
            _ => {}
        }
        let (property, value, rest) = match property(at) {
            (Some(property), open @ [b'[', value @ ..]) => {
                match after_value(value, matches!(property, Property::Move(_))) {
                    Some(rest) => (property, value.trim_ascii_start(), rest),
                    None => return Err(Fault::here(open, Cause::Unclosed('['))),
                }
            }
            (_, rest) => return Err(Fault::new(at, decode(rest).1, Cause::GgfProperty)),
        };
        let cause = match (property, game) {
            // SGF puts a `;` before each move.
            (_, None) if matches!(rest, [b';', b'A'..=b'Z', ..]) => Some(Cause::Sgf),
            (Property::OfSgf, None) => Some(Cause::Sgf),
            (Property::Game, _) => other_game(value),
            (Property::Type, _) if is_anti(value) => Some(Cause::GgfAnti),
            (Property::Board, None) => match board(value) {
                Some(start) => {
                    (game, *first) = (Some(start), start);
                    if let Some(record) = &mut record {
                        record.start = start;
                    }
                    None
                }
                None => Some(Cause::GgfBoard),
            },
            (Property::Move(mover), Some(position @ Position { turn, .. })) => {
                number += 1;
                if mover as u8 == turn as u8 {
                    let square = attempt!(square(value, rest, number));
                    game = Some(attempt!(step(position, square, false, number, value)));
                    if let (Some(record), Some(square)) = (&mut record, square) {
                        record.push(square);
                    }
                    None
                } else {
                    Some(Cause::GgfTurn { number, turn })
                }
            }
            (Property::Board | Property::Move(_), _) => Some(Cause::GgfBoard),
            (Property::Type | Property::OfSgf | Property::Other, _) => None,
        };
        match cause {
            Some(cause) => return Err(Fault::new(at, rest, cause)),
            None => text = rest,
        }
    }
}

/// Why the `value` of `GM` is refused, unless it names this game. SGF numbers its games.
const fn other_game(value: &[u8]) -> Option<Cause> {
    match (word(value, b"othello"), word(value, b"reversi")) {
        (Some([b']', ..]), _) | (_, Some([b']', ..])) => None,
        _ if token::digits(value).is_some() => Some(Cause::Sgf),
        _ => Some(Cause::GgfGame),
    }
}

/// Whether the `value` of `TY` says anti: as that word, or as an `a` among the size and the one-letter
/// options, which are synchro, komi, random, anti, black and white.
const fn is_anti(mut value: &[u8]) -> bool {
    let (mut has_a, mut has_other_letter) = (false, false);
    while let [byte, rest @ ..] = value
        && *byte != b']'
    {
        match byte.to_ascii_lowercase() {
            b'a' if word(value, b"anti").is_some() => return true,
            b'a' => has_a = true,
            b's' | b'k' | b'r' | b'b' | b'w' => {}
            other => has_other_letter |= other.is_ascii_alphabetic(),
        }
        value = rest;
    }
    has_a && !has_other_letter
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
