//! What the macros call. Only the assertions that are expressions come here at run time.
//!
//! Each part imports only those below it in this table.
//!
//! | Part | Job |
//! |---|---|
//! | `pack/` | Packs, their names, books, and proofs with their report |
//! | `claim/` | The assertions on moves, sets and values, and the spellings of a colour |
//! | `literal/` | One board, position or game: Rust's literals, and rows that it has joined |
//! | `failure` | Stops a build: the buffer, a case's name and the panic |

pub(crate) mod claim;
mod failure;
pub(crate) mod literal;
pub(crate) mod pack;
