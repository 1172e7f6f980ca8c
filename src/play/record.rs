//! The moves of a game, apart from the position that they lead to.

use crate::rule::{Position, Square};

/// A start and the squares played from it. It only keeps them: whoever adds a move has checked it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Record {
    pub(crate) start: Position,
    /// Each move fills a cell, so there is always room. The places from `len` on hold `A1`, which
    /// lets equal records compare equal.
    pub(crate) moves: [Square; 64],
    pub(crate) len: u8,
}

impl Record {
    pub(crate) const BLANK: Record = Record::new(Position::START);

    #[inline]
    pub(crate) const fn new(start: Position) -> Record {
        Record {
            start,
            moves: [Square::A1; 64],
            len: 0,
        }
    }

    #[inline]
    pub(crate) const fn push(&mut self, square: Square) {
        self.moves[self.len as usize & 63] = square;
        self.len += 1;
    }
}
