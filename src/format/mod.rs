//! The forms in which values are written, logged and stored. Users keep what these write, so a form
//! that has been released never changes.

mod bytes;
#[cfg(feature = "defmt")]
mod defmt;
mod display;
mod obf;
#[cfg(feature = "serde")]
mod serde;
