//! Games as text: transcripts with their scores and remarks, and the formats PGN and GGF.

pub(crate) mod answer;
pub(crate) mod ggf;
pub(crate) mod item;
pub(crate) mod moves;
pub(crate) mod pgn;
pub(crate) mod remark;
pub(crate) mod tag;
pub(crate) mod transcript;

use super::token::skip;

/// Whether `line` starts a game of PGN or GGF.
pub(crate) const fn starts_game(line: &[u8]) -> bool {
    // The first test only spares the const interpreter the two calls.
    matches!(skip(line), [b'[' | b'(' | b'0'..=b'9', ..])
        && (tag::start(line).is_some() || ggf::start(line).is_some())
}
