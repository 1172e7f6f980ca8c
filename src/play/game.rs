//! A game: a start, and the moves played from it.

use super::Record;
use crate::rule::{MoveError, Position, Square};
use core::iter::FusedIterator;

/// A start and the squares played from it, in a value of fixed size: 120 bytes on a Cortex-M0 or x86-64.
///
/// A game makes each pass that is due, at its start too, so its side to move has a move unless the
/// game is over. That differs from [`Position`], where the caller passes. So load a game's text with
/// [`Game::parse`], since a `Position` that is read from it does not make a pass that is due at its end.
///
/// `{}` writes the moves, as `f5d6c3`. Where the start is not the usual one, or there is no move, the
/// start comes first as a line of [OBF](crate::manual::formats#obf). [`parse`](Self::parse) reads that back
/// as the same game.
///
/// ```
/// use const_reversi::{Game, Square, game, position};
///
/// let mut game: Game = game!("1. F5 d6");
/// game.play(Square::C3)?;
/// assert_eq!(game.to_string(), "f5d6c3");
/// assert_eq!(game.undo(), Some(Square::C3));
/// assert_eq!(game.position(), position!("f5 d6"));
/// # Ok::<(), const_reversi::MoveError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[must_use]
pub struct Game {
    pub(crate) record: Record,
    /// Where the record leads, after any pass that is then due.
    pub(crate) position: Position,
}

impl Game {
    pub(crate) const START: Game = Game::new(Position::START);

    /// The game of `record`, whose moves lead to `position`.
    #[inline]
    pub(crate) const fn of(record: &Record, position: Position) -> Game {
        Game {
            record: *record,
            position: match position.pass_by::<true>() {
                Ok(passed) => passed,
                Err(_) => position,
            },
        }
    }

    /// A game from `start`, with no move yet.
    ///
    /// ```
    /// use const_reversi::{Color, Game, position};
    ///
    /// let game = Game::new(position!("d3c3b3b2f5a3a1c1")); // Black has no move.
    /// assert_eq!((game.start().turn(), game.position().turn()), (Color::Black, Color::White));
    /// ```
    #[inline]
    pub const fn new(start: Position) -> Game {
        let mut position = start;
        pass_if_due(&mut position);
        Game {
            record: Record::new(start),
            position,
        }
    }

    /// The start as it was given, before any pass.
    #[inline]
    pub const fn start(&self) -> Position {
        self.record.start
    }

    /// The position after the moves, and after any pass that is then due.
    #[inline]
    pub const fn position(&self) -> Position {
        self.position
    }

    /// The squares played, in order and without the passes.
    #[inline]
    #[must_use]
    pub const fn moves(&self) -> &[Square] {
        self.record.moves.split_at(self.record.len as usize & 63).0
    }

    /// Plays `square` for the side to move, and then any pass that is due.
    ///
    /// # Errors
    ///
    /// [`MoveError::GameOver`] on any square of a finished game, and otherwise those of [`Position::play`].
    /// A refused move changes nothing.
    #[inline]
    pub const fn play(&mut self, square: Square) -> Result<(), MoveError> {
        match self.position.play(square) {
            Ok(after) => {
                self.record.push(square);
                self.position = after;
                pass_if_due(&mut self.position);
                Ok(())
            }
            // Each pass has been made, so only a finished game has no move.
            Err(_) if self.position.legal_moves().is_empty() => Err(MoveError::GameOver),
            Err(why) => Err(why),
        }
    }

    /// Takes the last move back and returns it, or `None` where there is none. It replays the
    /// others, since a game does not store what they flipped.
    #[inline]
    pub const fn undo(&mut self) -> Option<Square> {
        let Some(kept) = self.record.len.checked_sub(1) else {
            return None;
        };
        let last = core::mem::replace(&mut self.record.moves[kept as usize & 63], Square::A1);
        (self.record.len, self.position) = (0, self.record.start);
        pass_if_due(&mut self.position);
        while self.record.len < kept
            && self
                .play(self.record.moves[self.record.len as usize & 63])
                .is_ok()
        {}
        Some(last)
    }

    /// The game of the first `moves` moves, or `None` where there are fewer.
    ///
    /// ```
    /// use const_reversi::game;
    ///
    /// assert_eq!(game!("f5 d6 c3").after(2), Some(game!("f5 d6")));
    /// assert_eq!(game!("f5 d6 c3").after(4), None);
    /// ```
    #[inline]
    #[must_use]
    pub const fn after(&self, moves: usize) -> Option<Game> {
        let Some((mut left, _)) = self.moves().split_at_checked(moves) else {
            return None;
        };
        let mut game = Game::new(self.start());
        while let [square, rest @ ..] = left
            && game.play(*square).is_ok()
        {
            left = rest;
        }
        Some(game)
    }

    /// Each move, with the position that it was played in.
    #[inline]
    pub const fn steps(&self) -> Steps {
        Steps {
            whole: *self,
            position: self.start(),
            done: 0,
        }
    }
}

/// This works in place, because each copy of a position takes flash on a small processor.
const fn pass_if_due(position: &mut Position) {
    if let Ok(passed) = position.pass() {
        *position = passed;
    }
}

/// A game from [the usual start](Position::START).
impl Default for Game {
    #[inline]
    fn default() -> Game {
        Game::START
    }
}

/// The iterator over the moves of a [`Game`], each with the position that it was played in.
///
/// ```
/// use const_reversi::game;
///
/// let flips = game!("f5 d6").steps().map(|(position, square)| position.flips(square).to_string());
/// assert_eq!(flips.collect::<Vec<_>>(), ["e5", "d5"]);
/// ```
#[derive(Clone, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[must_use]
pub struct Steps {
    whole: Game,
    /// The position after the first `done` moves, before any pass.
    position: Position,
    done: usize,
}

impl Iterator for Steps {
    type Item = (Position, Square);

    #[inline]
    fn next(&mut self) -> Option<(Position, Square)> {
        let square = *self.whole.moves().get(self.done)?;
        pass_if_due(&mut self.position);
        let before = self.position;
        self.position = before.play(square).ok()?;
        self.done += 1;
        Some((before, square))
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = self.whole.moves().len() - self.done;
        (left, Some(left))
    }
}

impl ExactSizeIterator for Steps {}

impl FusedIterator for Steps {}
