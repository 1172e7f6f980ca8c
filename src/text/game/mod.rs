//! Games as text: transcripts with their scores and remarks, and the formats PGN and GGF.

pub(crate) mod answer;
pub(crate) mod ggf;
pub(crate) mod item;
pub(crate) mod moves;
pub(crate) mod name;
pub(crate) mod pgn;
pub(crate) mod remark;
pub(crate) mod tag;
pub(crate) mod transcript;
