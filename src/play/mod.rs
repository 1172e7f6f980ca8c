//! What is built on a position: games, symmetries, the endgame solver, and the entries of a pack or
//! a book. Reading and writing them belongs to the later layers.

mod book;
mod entry;
mod game;
#[cfg(feature = "cli")]
pub mod proving;
mod record;
pub(crate) mod solver;
pub(crate) mod symmetry;

pub use book::Book;
pub use entry::Entry;
pub(crate) use entry::origin;
pub use game::{Game, Steps};
pub(crate) use record::Record;
pub use solver::Solution;
pub use symmetry::Symmetry;
