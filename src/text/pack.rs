//! Packs: a position on each line that is not blank, or in each game of PGN or GGF.

use super::{
    board::Grid,
    error::{ParseError, Place},
    ggf,
    notation::{self, Notation},
    pgn,
    token::{Reading, line_end, next_line},
};
use crate::position::Position;

/// The start of the first position, below any title.
#[cfg_attr(target_pointer_width = "64", inline)]
const fn first(text: &[u8]) -> &[u8] {
    match notation::heading(&mut Grid::new(), text) {
        (data @ [_, ..], true) => data,
        _ => next_line(text),
    }
}

/// The start of the position after the one at `text`, found without reading that one.
#[cfg_attr(target_pointer_width = "64", inline)]
const fn next(text: &[u8]) -> &[u8] {
    next_line(match text {
        // Most lines start like this, and no game does.
        [b'-' | b'c'..=b'z' | b'A'..=b'Z', ..] => line_end(text),
        _ => match Notation::of(text) {
            Notation::Pgn => pgn::end(text),
            Notation::Ggf(properties) => ggf::end(properties),
            Notation::Plain => line_end(text),
        },
    })
}

/// How many positions a pack has, good or bad.
#[cfg_attr(target_pointer_width = "64", inline)]
#[must_use]
pub const fn count(text: &str) -> usize {
    let (mut text, mut count) = (first(text.as_bytes()), 0);
    while let [_, ..] = text {
        text = next(text);
        count += 1;
    }
    count
}

/// Reads the first `N` positions, where `N` is at most their [`count`].
#[cfg_attr(target_pointer_width = "64", inline)]
pub(crate) const fn read<const N: usize>(whole: &str) -> Result<[Position; N], ParseError> {
    let mut text = first(whole.as_bytes());
    let mut pack = [Position::START; N];
    let mut index = 0;
    while index < N {
        match notation::position::<true>(text, Reading::PackLine) {
            Ok(read) => {
                pack[index] = read.position;
                text = next_line(read.rest);
            }
            Err(fault) => return Err(Place::start(whole.as_bytes()).error(&fault)),
        }
        index += 1;
    }
    Ok(pack)
}
