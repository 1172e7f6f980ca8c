//! `defmt::Format` for the public types that cannot derive it.

use crate::{
    display::Show,
    position::Position,
    square_set::{SquareSet, Squares},
    text::ParseError,
};
use defmt::{Format, Formatter};

macro_rules! as_displayed {
    ($($type:ty),*) => {$(
        impl Format for $type {
            fn format(&self, f: Formatter<'_>) {
                self.show(false, |text| text.format(f));
            }
        }
    )*};
}

as_displayed!(SquareSet, Position, ParseError);

impl Format for Squares {
    fn format(&self, f: Formatter<'_>) {
        self.0.format(f);
    }
}
