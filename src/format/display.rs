//! `Display` for the public types.

use crate::{
    message::Message,
    play::{Entry, Game, Solution, Symmetry},
    rule::{Color, MoveError, Position, Square, SquareSet},
    text::ParseError,
};
use core::fmt;

/// A value's text, for `Display` and for `serde`.
pub(crate) trait Show {
    /// Hands the text to `out`. `alternate` asks for boards as diagrams.
    fn show<T>(&self, alternate: bool, out: impl FnOnce(&str) -> T) -> T;
}

/// `$room` is the stack buffer in bytes, enough for the type's longest text.
macro_rules! show {
    ($type:ty, $room:expr, |$value:ident, $message:ident, $alternate:pat_param| $write:expr) => {
        impl Show for $type {
            fn show<T>(&self, $alternate: bool, out: impl FnOnce(&str) -> T) -> T {
                let mut buffer = [0; $room];
                let ($value, $message) = (self, &mut Message::new(&mut buffer));
                out($write.as_str())
            }
        }

        impl fmt::Display for $type {
            #[inline]
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.show(f.alternate(), |text| f.pad(text))
            }
        }
    };
}

show!(Color, 5, |color, m, _| m.text(color.name()));
show!(Square, 2, |square, m, _| m.square(*square));
show!(SquareSet, 192, |set, m, _| m.squares(*set));
show!(Symmetry, 16, |symmetry, m, _| m.text(symmetry.name()));
show!(Game, 192, |game, m, _| m.game(game));
show!(Solution, 512, |it, m, _| m.answer(it.best, it.score));
show!(MoveError, 64, |error, m, _| m.move_error(*error));
show!(Position, 176, |position, m, alternate| if alternate {
    m.diagram(*position, None)
} else {
    m.obf(*position)
});
show!(ParseError, 512, |error, m, alternate| error
    .describe(m, alternate));

impl fmt::Display for Entry<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.position)?;
        if let (best, Some(score)) = (self.best, self.score) {
            write!(f, "; {}", Solution { best, score })?;
        }
        match self.name {
            "" => Ok(()),
            name => write!(f, " # {name}"),
        }
    }
}

/// `Debug` as the type's name around its text.
macro_rules! debug {
    ($($type:ident),*) => {$(
        impl fmt::Debug for $type {
            #[inline]
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.show(false, |text| f.debug_tuple(stringify!($type)).field(&text).finish())
            }
        }
    )*};
}

debug!(Position, Game, ParseError);
