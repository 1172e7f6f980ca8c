//! The steps of the macros that take a pack, each of which is a constant of its own.
//!
//! `read` gives the array, and `names` frees its entries from the text. `book` and `book_of_games` sort and merge them.
//! `proof` solves them, and `report` words what is wrong.

pub(crate) mod book;
pub(crate) mod book_of_games;
mod entries;
pub(crate) mod names;
pub(crate) mod proof;
pub(crate) mod read;
pub(crate) mod report;
