//! What the tool needs of the reader to word its own messages.

use crate::{
    message::Message,
    play::{Entry, origin},
    rule::SquareSet,
    text::{LINE_OF_PLAY, ParseError, error::quote, fault::Cause},
};
use core::fmt;

/// Shows `text` as the reader's messages do, apart from the characters that are `kept`.
#[derive(Clone, Copy)]
pub struct Escaped<'a> {
    /// What a user wrote.
    pub text: &'a str,
    /// The characters that get no escape in any case.
    pub kept: &'a [char],
}

impl fmt::Display for Escaped<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.text.chars().try_for_each(|c| {
            let mut buffer = [0; r"\u{FFFF}".len()];
            let m = &mut Message::new(&mut buffer);
            let m = if self.kept.contains(&c) {
                m.char(c)
            } else {
                quote::escape(m, c)
            };
            f.write_str(m.as_str())
        })
    }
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
