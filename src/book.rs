//! Entries that are sorted, so that a position can be looked up.

use crate::{
    entry::Entry,
    position::Position,
    square_set::SquareSet,
    symmetry::{Symmetry, TOUR},
};
use core::cmp::Ordering;

/// An opening book: [entries](Entry) that [`book!`](crate::book!) has sorted in the compiler. It
/// finds a position however the board is turned or mirrored, and takes no more memory than the
/// entries do.
///
/// ```
/// use const_reversi::{Book, Square, book, position};
///
/// const BOOK: Book = book!("f5 d6; c3:+0  # Perpendicular");
///
/// // The same opening, on a board turned half way round.
/// let entry = BOOK.get(position!("c4 e3")).unwrap();
/// assert_eq!((entry.name(), entry.best()), ("Perpendicular", Square::F6.into()));
/// assert_eq!(BOOK.get(position!("f5 f6")), None);
/// ```
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Book {
    pub(crate) entries: &'static [Entry<'static>],
}

impl Book {
    /// The entry for `position` or for any of its eight [images](Symmetry), turned to match: its
    /// position is the argument, and its best moves can be played there. Where several symmetries
    /// fit, the best moves are all those that any of them gives.
    #[inline]
    #[must_use]
    pub const fn get(self, position: Position) -> Option<Entry<'static>> {
        let (canonical, mut fits) = position.least_image();
        let Some(found) = find(self.entries, canonical) else {
            return None;
        };
        let (mut best, mut symmetries) = (SquareSet::EMPTY, TOUR.as_slice());
        while let [symmetry, rest @ ..] = symmetries {
            if fits & 1 == 1 {
                best = best.union(found.best.transform(symmetry.inverse()));
            }
            (fits, symmetries) = (fits >> 1, rest);
        }
        Some(Entry {
            position,
            best,
            turned: Symmetry::Identity,
            ..*found
        })
    }

    /// All entries, each in its [canonical](Position::canonical) image, in the order of their
    /// positions. [`const_assert_solved!`](crate::const_assert_solved!) takes them.
    ///
    /// ```
    /// use const_reversi::{Book, book, position};
    ///
    /// const BOOK: Book = book!("f5 d6  # Perpendicular");
    /// assert_eq!(BOOK.entries()[0].position(), position!("f5 d6").canonical());
    /// ```
    #[inline]
    #[must_use]
    pub const fn entries(self) -> &'static [Entry<'static>] {
        self.entries
    }
}

/// A binary search, since that of slices is not const.
#[inline]
const fn find(
    mut entries: &'static [Entry<'static>],
    position: Position,
) -> Option<&'static Entry<'static>> {
    while let (before, [middle, after @ ..]) = entries.split_at(entries.len() / 2) {
        entries = match position.compare(middle.position) {
            Ordering::Less => before,
            Ordering::Equal => return Some(middle),
            Ordering::Greater => after,
        };
    }
    None
}
