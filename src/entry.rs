//! A position of a pack, with its name and its answer.

use crate::{position::Position, square_set::SquareSet};

/// One position of [a pack](crate::formats#packs), with the name and the answer that the text gives
/// it. The answer is only a claim, until [`const_assert_solved!`](crate::const_assert_solved!)
/// proves it.
///
/// ```
/// use const_reversi::{Entry, Square, entries, position};
///
/// static BOOK: &[Entry] = &entries!("f5 d6; c3:+0; c4:-4;  # Perpendicular");
/// assert_eq!((BOOK[0].position(), BOOK[0].name()), (position!("f5 d6"), "Perpendicular"));
/// assert_eq!((BOOK[0].best(), BOOK[0].score()), (Square::C3.into(), Some(0)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Entry<'a> {
    pub(crate) position: Position,
    pub(crate) name: &'a str,
    pub(crate) best: SquareSet,
    pub(crate) score: Option<i8>,
}

impl<'a> Entry<'a> {
    /// The position, after any moves that the entry plays.
    #[inline]
    #[must_use]
    pub const fn position(&self) -> Position {
        self.position
    }

    /// The `#` or `%` comment that ends the entry's line, trimmed. It is `""` where there is none,
    /// and for PGN and GGF.
    #[inline]
    #[must_use]
    pub const fn name(&self) -> &'a str {
        self.name
    }

    /// The listed moves that share the highest score.
    #[inline]
    #[must_use]
    pub const fn best(&self) -> SquareSet {
        self.best
    }

    /// The score of those moves, or a bare score where no move is listed. It is `None` unless it
    /// is a whole number from -64 to 64.
    #[inline]
    #[must_use]
    pub const fn score(&self) -> Option<i8> {
        self.score
    }
}
