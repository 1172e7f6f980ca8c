//! Packs: one position on each line that is not blank.

use super::{
    attempt,
    error::ParseError,
    read_position,
    token::{Reading, line_end, skip_blanks},
};
use crate::position::Position;

/// How many lines hold something other than separators and comments.
#[inline]
#[must_use]
pub const fn count(text: &str) -> usize {
    let mut text = text.as_bytes();
    let mut count = 0;
    while let line @ [_, ..] = skip_blanks(text, Reading::Position) {
        text = line_end(line);
        count += 1;
    }
    count
}

/// Reads the first `N` positions, where `N` is at most their [`count`].
#[inline]
pub(crate) const fn read<const N: usize>(text: &str) -> Result<[Position; N], ParseError> {
    let whole = text.as_bytes();
    let mut text = whole;
    let mut pack = [Position::START; N];
    let mut index = 0;
    while index < N {
        let line = skip_blanks(text, Reading::Position);
        (pack[index], text) = attempt!(read_position(whole, line, Reading::PackLine));
        index += 1;
    }
    Ok(pack)
}
