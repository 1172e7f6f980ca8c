//! What the compiler makes of the macros, and the order of the layers.

#[path = "../common/mod.rs"]
mod common;

mod layers;
mod packs;
mod ui;
