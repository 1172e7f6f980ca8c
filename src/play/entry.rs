//! A position of a pack, with its name and its answer.

use crate::{
    play::Symmetry,
    rule::{Position, SquareSet},
};
use core::{
    fmt,
    hash::{Hash, Hasher},
};

/// One position of [a pack](crate::manual::packs), with the name and the answer that the text gives
/// it. The answer is only a claim, until [`const_assert_solved!`](crate::const_assert_solved!)
/// proves it.
///
/// `{}` writes a line of a pack. That reads back as an equal entry wherever the
/// [`score`](Self::score) is known or there is no answer. `==` leaves out the [`line`](Self::line).
///
/// ```
/// use const_reversi::{Entry, Square, entries, position};
///
/// static BOOK: &[Entry] = &entries!("f5 d6; c3:+0; c4:-4;  # Perpendicular");
/// assert_eq!((BOOK[0].position(), BOOK[0].name()), (position!("f5 d6"), "Perpendicular"));
/// assert_eq!((BOOK[0].best(), BOOK[0].score()), (Square::C3.into(), Some(0)));
/// assert!(BOOK[0].to_string().ends_with(" X; C3:+0; # Perpendicular"));
/// ```
///
/// Rust takes a constant as a pattern only where `==` is derived, so a constant entry is none. In a `match`, use a
/// guard: `entry if entry == TIGER`.
///
/// An entry takes 48 bytes and its name on a 32-bit target. Firmware that shows no names can prove the entries
/// and then keep only what it needs, here 32 bytes of each. A constant that only the compiler reads takes no flash.
///
/// ```
/// use const_reversi::{Entry, Position, SquareSet, const_assert_solved, entries};
///
/// const ENTRIES: &[Entry] =
///     &entries!("-XXXXXOXOXXXXXXXOXXXXXXOOXOXXXOO-XXXXXOOXXXXXXX-OOOXOX-XXXXXXXX- O; A1:+2; # Corner");
/// const_assert_solved!(ENTRIES);
///
/// static PUZZLES: [(Position, SquareSet); ENTRIES.len()] = {
///     let (mut pairs, mut index) = ([(Position::START, SquareSet::EMPTY); ENTRIES.len()], 0);
///     while index < ENTRIES.len() {
///         pairs[index] = (ENTRIES[index].position(), ENTRIES[index].best());
///         index += 1;
///     }
///     pairs
/// };
/// assert_eq!(PUZZLES[0].1.to_string(), "a1");
/// ```
#[derive(Clone, Copy, Eq)]
pub struct Entry<'a> {
    pub(crate) position: Position,
    pub(crate) name: &'a str,
    pub(crate) best: SquareSet,
    pub(crate) score: Option<i8>,
    pub(crate) line: usize,
    /// How a book has turned it since. An error undoes that, so that its answer fits the user's text.
    pub(crate) turned: Symmetry,
    /// Bits of [`origin`].
    pub(crate) origin: u8,
}

/// What is known of the text that an entry was read from. Each fact is a bit, since an entry has one byte to spare.
pub(crate) mod origin {
    /// None of them, as for a line with no header or a game.
    pub(crate) const LINE: u8 = 0;
    /// It is a row of a table.
    pub(crate) const ROW: u8 = 1;
    /// Its name stood in quotes, and still has each quote inside it doubled.
    pub(crate) const QUOTED_NAME: u8 = 2;
    /// Its answer is several plain squares that can be played in that order, and so may be a line of play.
    pub(crate) const PLAYABLE_ANSWER: u8 = 4;
}

impl<'a> Entry<'a> {
    pub(crate) const BLANK: Self = Entry {
        position: Position::START,
        name: "",
        best: SquareSet::EMPTY,
        score: None,
        line: 0,
        turned: Symmetry::Identity,
        origin: origin::LINE,
    };

    /// The position, after any moves that the entry plays.
    #[inline]
    pub const fn position(&self) -> Position {
        self.position
    }

    /// The name in [a table's row](crate::manual::packs#tables) or at either end of
    /// [a line](crate::manual::packs#names-with-no-header), or else the `#` or `%` comment that ends it, trimmed.
    /// It is `""` where there is none, and for PGN and GGF.
    #[inline]
    #[must_use]
    pub const fn name(&self) -> &'a str {
        self.name
    }

    /// The listed moves that share the highest score.
    ///
    /// In a [`book_of_games!`](crate::book_of_games!) it is every move that was played, in no order of
    /// merit. [`Book::suggest`](crate::Book::suggest) picks the one whose position the most games reach.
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

    /// The line of the pack where the entry starts, from 1.
    ///
    /// ```
    /// assert_eq!(const_reversi::entries!("Openings\n\nf5 d6")[0].line(), 3);
    /// ```
    #[inline]
    #[must_use]
    pub const fn line(&self) -> usize {
        self.line
    }

    /// Whether its answer may be meant as a line of play, given the truly `best` moves.
    #[inline]
    pub(crate) const fn may_give_line_of_play(&self, best: SquareSet) -> bool {
        self.origin & origin::PLAYABLE_ANSWER != 0 && self.best.0 != best.0
    }

    /// The entry in the image that its text has.
    #[inline]
    pub(crate) const fn as_written(&self) -> Self {
        let back = self.turned.inverse();
        Entry {
            position: self.position.transform(back),
            best: self.best.transform(back),
            turned: Symmetry::Identity,
            ..*self
        }
    }

    /// All that `==` and the hash look at.
    #[inline]
    fn content(&self) -> (Position, &'a str, SquareSet, Option<i8>) {
        (self.position, self.name, self.best, self.score)
    }
}

impl PartialEq for Entry<'_> {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.content() == other.content()
    }
}

impl fmt::Debug for Entry<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Entry")
            .field("position", &self.position)
            .field("name", &self.name)
            .field("best", &self.best)
            .field("score", &self.score)
            .field("line", &self.line)
            .finish()
    }
}

impl Hash for Entry<'_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.content().hash(state);
    }
}
