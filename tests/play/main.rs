//! Games, symmetries, the solver and books.

#[path = "../common/mod.rs"]
mod common;

mod book;
mod book_of_games;
mod game;
mod solver;
mod symmetry;
