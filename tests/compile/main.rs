//! What the compiler makes of the macros, the order of the layers, and the manual's links.

#[path = "../common/mod.rs"]
mod common;

mod joined;
mod layers;
mod manual;
mod packs;
mod ui;
