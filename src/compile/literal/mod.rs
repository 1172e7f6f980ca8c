//! One board, position or game, as a macro gets it.
//!
//! `expression` takes a whole text, and `rows` the tokens of a `board!`. Both ask `joined` whether Rust has joined rows
//! of a wrong length. `run` is the rule for that, and `source` reads Rust's literals for them all.

pub(crate) mod expression;
pub(crate) mod joined;
pub(crate) mod rows;
pub(crate) mod run;
pub(crate) mod source;
