//! The source of `src/rule`, for the tests that need its private items. They import it as `crate::rule`.

use core::fmt;

#[allow(unused, reason = "only the shapes are used")]
#[path = "../../src/rule/mod.rs"]
pub mod rule;

/// `Error` asks for this, which the crate has in a later layer.
impl fmt::Display for rule::MoveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

/// The same holds for what `MoveError` derives.
#[cfg(feature = "defmt")]
impl defmt::Format for rule::Square {
    fn format(&self, f: defmt::Formatter<'_>) {
        self.index().format(f);
    }
}
