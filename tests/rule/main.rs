//! The rule, and the types that it speaks of.

#[path = "../common/mod.rs"]
mod common;

mod against_reference;
mod assertions;
mod cases;
mod known_games;
mod moves_and_flips;
mod types;
