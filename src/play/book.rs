//! Entries that are sorted, so that a position can be looked up.

use crate::{
    play::{Entry, Game, Symmetry, symmetry::TOUR},
    rule::{Position, Square, SquareSet},
};
use core::cmp::Ordering;

/// An opening book: [entries](Entry) that the compiler has sorted. It finds a position however the
/// board is turned or mirrored. Each entry takes 48 bytes of flash on a 32-bit processor, and its
/// name. A book of games has 2 more for each, to count them.
///
/// Take [`book_of_games!`](crate::book_of_games!) to learn what is played next in each position along
/// the lines, and [`book!`](crate::book!) to keep only each line's last position, with its answer.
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
///
/// A book of games names the opening, and suggests the move after which the most games reach the same position, by any
/// order of moves.
///
/// ```
/// use const_reversi::{Book, Square, book_of_games, game};
///
/// const BOOK: Book = book_of_games!("f5d6 | Perpendicular \n f5d6c3d3c4 | Tiger");
/// let game = game!("c4 e3 f6 e6");
/// assert_eq!(BOOK.opening(&game).unwrap().name(), "Perpendicular");
/// assert_eq!(BOOK.suggest(game.position()), Some(Square::F5));
/// ```
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Book {
    pub(crate) entries: &'static [Entry<'static>],
    /// How many games reach each entry. It is empty where each entry stands for one.
    pub(crate) games: &'static [u16],
}

impl Book {
    /// The entry for `position` or for any of its eight [images](Symmetry), turned to match: its
    /// position is the argument, and its best moves can be played there. Where several symmetries
    /// fit, the best moves are all those that any of them gives.
    ///
    /// A pass that is due does not hide an entry. Where the book has only the position on the other
    /// side of that pass, this gives its entry, with no best move and with the score negated.
    ///
    /// ```
    /// use const_reversi::{Book, book, game};
    ///
    /// // Black has no move after this line, and a `Game` makes the pass.
    /// const BOOK: Book = book!("d3c3b3b2f5a3a1c1; -20 # Stuck");
    /// let entry = BOOK.get(game!("d3c3b3b2f5a3a1c1").position()).unwrap();
    /// assert_eq!((entry.name(), entry.score()), ("Stuck", Some(20)));
    /// ```
    #[inline]
    #[must_use]
    pub const fn get(self, position: Position) -> Option<Entry<'static>> {
        let (canonical, fits) = position.least_image();
        let Some((_, found)) = self.find(canonical) else {
            return None;
        };
        let (best, score) = if found.position.turn as u8 == position.turn as u8 {
            (turned_back(found.best, fits), found.score)
        } else {
            (SquareSet::EMPTY, negated(found.score))
        };
        Some(Entry {
            position,
            best,
            score,
            turned: Symmetry::Identity,
            ..*found
        })
    }

    /// How many of the book's games reach `position` before they are cut, in any image and by any order
    /// of moves. The count stops at 65,535.
    ///
    /// It is 1 for an entry of [`book!`](crate::book!), 0 where [`get`](Self::get) finds nothing, and the
    /// same on both sides of a pass that is due.
    ///
    /// ```
    /// use const_reversi::{Book, book_of_games, position};
    ///
    /// // The second game is the first one on a board turned half way round.
    /// const BOOK: Book = book_of_games!("f5 d6 \n c4 e3 \n f5 f4");
    /// assert_eq!(BOOK.games_at(position!("f5")), 3);
    /// assert_eq!(BOOK.games_at(position!("f5 d6")), 2);
    /// assert_eq!(BOOK.games_at(position!("f5 f6")), 0);
    /// ```
    #[inline]
    #[must_use]
    pub const fn games_at(self, position: Position) -> usize {
        match self.find(position.canonical()) {
            Some((index, _)) if index < self.games.len() => self.games[index] as usize,
            Some(_) => 1,
            None => 0,
        }
    }

    /// That one of the [`best`](Entry::best) moves of [`get`](Self::get) after which
    /// [`games_at`](Self::games_at) is greatest. Games that get there by another order of moves count too, so
    /// it need not be the move that is played most from `position`. A tie goes to the lowest square. It is
    /// `None` where the book has no move for `position`.
    ///
    /// ```
    /// use const_reversi::{Book, Square, book_of_games, position};
    ///
    /// const BOOK: Book = book_of_games!("f5 d6 \n c4 e3 \n f5 f4");
    /// assert_eq!(BOOK.suggest(position!("f5")), Some(Square::D6));
    /// assert_eq!(BOOK.suggest(position!("f5 d6")), None);
    /// ```
    #[inline]
    #[must_use]
    pub const fn suggest(self, position: Position) -> Option<Square> {
        let Some(Entry { best: mut left, .. }) = self.get(position) else {
            return None;
        };
        let (mut choice, mut most) = (left.first(), 0);
        while let Some(square) = left.first() {
            left = left.without(square);
            if let Ok(after) = position.play(square)
                && let games = self.games_at(after)
                && games > most
            {
                (choice, most) = (Some(square), games);
            }
        }
        choice
    }

    /// The opening that `game` has reached: the entry of the latest of its positions that has a
    /// name, as [`get`](Self::get) gives it.
    ///
    /// ```
    /// use const_reversi::{Book, book, game};
    ///
    /// const BOOK: Book = book!("f5d6 | Perpendicular \n f5d6c3d3c4 | Tiger");
    /// assert_eq!(BOOK.opening(&game!("f5 d6 c3 d3")).unwrap().name(), "Perpendicular");
    /// assert_eq!(BOOK.opening(&game!("f5 f6")), None);
    /// ```
    #[inline]
    #[must_use]
    pub const fn opening(self, game: &Game) -> Option<Entry<'static>> {
        let (mut position, mut moves, mut latest) = (game.start(), game.moves(), None);
        loop {
            if let Some(entry) = self.get(position)
                && !entry.name.is_empty()
            {
                latest = Some(entry);
            }
            if let Ok(passed) = position.pass() {
                position = passed;
            } else if let [square, rest @ ..] = moves
                && let Ok(after) = position.play(*square)
            {
                (position, moves) = (after, rest);
            } else {
                return latest;
            }
        }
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

    /// The entry for the `canonical` position, or else for the one on the other side of a pass that is
    /// due, with its index.
    #[inline]
    const fn find(self, canonical: Position) -> Option<(usize, &'static Entry<'static>)> {
        if let found @ Some(_) = search(self.entries, canonical) {
            return found;
        }
        match search(self.entries, canonical.with_other_turn()) {
            found @ Some(_) if is_beside_a_pass(canonical) => found,
            _ => None,
        }
    }
}

/// Where `squares` of a canonical image lie in a position that `fits` it by these symmetries of the
/// [`TOUR`].
#[inline]
const fn turned_back(squares: SquareSet, mut fits: u8) -> SquareSet {
    let (mut images, mut symmetries) = (SquareSet::EMPTY, TOUR.as_slice());
    while let [symmetry, rest @ ..] = symmetries {
        if fits & 1 == 1 {
            images = images.union(squares.transform(symmetry.inverse()));
        }
        (fits, symmetries) = (fits >> 1, rest);
    }
    images
}

/// Whether `position` comes right before or right after a pass: only one of the sides has a move.
#[inline]
const fn is_beside_a_pass(position: Position) -> bool {
    position.legal_moves().is_empty() != position.with_other_turn().legal_moves().is_empty()
}

#[inline]
const fn negated(score: Option<i8>) -> Option<i8> {
    match score {
        Some(score) => Some(score.wrapping_neg()),
        None => None,
    }
}

/// A binary search, since that of slices is not const.
#[inline]
const fn search(
    mut entries: &'static [Entry<'static>],
    position: Position,
) -> Option<(usize, &'static Entry<'static>)> {
    let mut skipped = 0;
    while let (before, [middle, after @ ..]) = entries.split_at(entries.len() / 2) {
        entries = match position.compare(middle.position) {
            Ordering::Less => before,
            Ordering::Equal => return Some((skipped + before.len(), middle)),
            Ordering::Greater => {
                skipped += before.len() + 1;
                after
            }
        };
    }
    None
}
