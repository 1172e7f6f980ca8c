//! Packs at run time.

use super::{FAST, ParseError, pack::Pack};
use crate::play::{Entry, Game};
use core::{fmt, iter::FusedIterator};

/// Reads [a pack](crate::manual::packs) at run time, as [`entries!`](crate::entries!) does in the
/// compiler. A name is lent from `text`, so a doubled quote in it stays doubled. See [`Entries`] for an example.
pub const fn parse_entries(text: &str) -> Entries<'_> {
    Entries(Pack::new(text))
}

/// Reads [a pack](crate::manual::packs) at run time, as [`games!`](crate::games!) does in the
/// compiler. See [`Games`] for an example.
pub const fn parse_games(text: &str) -> Games<'_> {
    Games(Pack::new(text))
}

/// The iterator that [`parse_entries`] returns. It allocates nothing, and it goes on after a bad line
/// or game, so a tool can list every fault.
///
/// ```
/// let mut entries = const_reversi::parse_entries("f5 a1\n\nf5 f6  # Diagonal");
/// assert_eq!(entries.next().unwrap().unwrap_err().line(), 1);
/// assert_eq!(entries.next().unwrap().unwrap().name(), "Diagonal");
/// assert!(entries.next().is_none());
/// ```
#[derive(Clone)]
#[must_use]
pub struct Entries<'a>(Pack<'a>);

/// The iterator that [`parse_games`] returns. Like [`Entries`], it goes on after a bad game.
///
/// ```
/// let pgn = "[Event \"a\"] 1. f5 a1 *\n[Event \"b\"] 1. d3 c3 *";
/// let good = const_reversi::parse_games(pgn).flatten().map(|game| game.to_string());
/// assert_eq!(good.collect::<Vec<_>>(), ["d3c3"]);
/// ```
#[derive(Clone)]
#[must_use]
pub struct Games<'a>(Pack<'a>);

macro_rules! iterator {
    ($name:ident, $item:ty, $read:expr) => {
        impl<'a> Iterator for $name<'a> {
            type Item = Result<$item, ParseError>;

            fn next(&mut self) -> Option<Self::Item> {
                (!self.0.is_empty()).then(|| $read(&mut self.0))
            }
        }

        impl FusedIterator for $name<'_> {}

        impl fmt::Debug for $name<'_> {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.debug_struct(stringify!($name)).finish_non_exhaustive()
            }
        }
    };
}

iterator!(Entries, Entry<'a>, Pack::entry::<FAST>);
iterator!(Games, Game, Pack::game::<FAST>);
