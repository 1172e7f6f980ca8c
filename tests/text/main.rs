//! The reader: what it accepts, and what it says of the rest.

#[path = "../common/mod.rs"]
mod common;

mod boards;
mod damaged;
mod entries;
mod foreign_marks;
mod games;
mod large;
mod names;
mod pgn;
mod positions;
mod rows_and_borders;
mod saved_files;
mod scored_moves;
mod side_to_move;
mod tables;
mod titles_and_margins;
mod unplayed_answers;
