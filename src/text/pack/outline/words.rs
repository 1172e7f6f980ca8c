//! What the tool needs of the reader to word its own messages.

use crate::{
    message::Message,
    play::{Entry, origin},
    rule::SquareSet,
    text::{LINE_OF_PLAY, ParseError, error::quote, fault::Cause},
};

/// Hands `c` to `out` as the reader's messages show it.
pub fn escape(c: char, out: impl FnOnce(&str)) {
    out(quote::escape(&mut Message::new(&mut [0; r"\u{FFFF}".len()]), c).as_str());
}

/// Whether `error` says that a whole position was followed by another.
#[must_use]
pub fn is_second_position(error: &ParseError) -> bool {
    error.cause == Cause::SecondPosition
}

/// Whether `error` says that the side to move is contradicted.
#[must_use]
pub fn is_about_side(error: &ParseError) -> bool {
    error.cause == Cause::TwoSides
}

/// Whether `error` says that no heading names the board or the moves.
#[must_use]
pub fn is_about_headings(error: &ParseError) -> bool {
    error.cause == Cause::UnknownHeader
}

/// Whether the name of `entry` has two quotes for each one that is meant.
#[must_use]
pub fn has_doubled_quotes(entry: &Entry<'_>) -> bool {
    entry.origin & origin::QUOTED_NAME != 0
}

/// The words for an answer that may be a line of play, where that of `entry` is one. `best` is the truth.
#[must_use]
pub fn as_line_of_play(entry: &Entry<'_>, best: SquareSet) -> Option<&'static str> {
    entry.may_give_line_of_play(best).then_some(LINE_OF_PLAY)
}
