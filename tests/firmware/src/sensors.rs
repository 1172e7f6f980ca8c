//! Working out a move from the discs that the sensors see.

use const_reversi::{Color, Position, Square, SquareSet};

#[derive(Default)]
pub struct Sensors {
    /// The black and the white discs, once the device has sent any.
    discs: Option<(SquareSet, SquareSet)>,
    /// A new disc is a move only once the board has matched the position. Otherwise a move that was
    /// just undone would be played again before anyone could pick the disc up.
    has_matched: bool,
}

impl Sensors {
    /// Takes a new reading. Returns the move that the players have made in `position`: a legal one once
    /// all its discs are turned, and an illegal one at once.
    pub fn read(&mut self, discs: (SquareSet, SquareSet), position: Position) -> Option<Square> {
        self.discs = Some(discs);
        let square = self.placed(position)?;
        match position.play(square) {
            Ok(after) if !self.differences(after).is_empty() => None,
            _ => Some(square),
        }
    }

    /// Call this whenever the position changes.
    pub fn await_match(&mut self) {
        self.has_matched = false;
    }

    /// The squares to add, turn or remove a disc on: to finish a legal move that has been begun, or
    /// else to match `position`.
    pub fn compare(&mut self, position: Position) -> SquareSet {
        let after = self.placed(position).and_then(|it| position.play(it).ok());
        let to_fix = self.differences(after.unwrap_or(position));
        self.has_matched |= self.discs.is_some() && to_fix.is_empty();
        to_fix
    }

    /// The one disc that has been added to `position`.
    fn placed(&self, position: Position) -> Option<Square> {
        let (black, white) = self.discs?;
        let added = (black | white) & position.empty_squares();
        let square = added.first()?;
        (self.has_matched && added.without(square).is_empty()).then_some(square)
    }

    fn differences(&self, position: Position) -> SquareSet {
        self.discs.map_or(SquareSet::EMPTY, |(black, white)| {
            (black ^ position.discs(Color::Black)) | (white ^ position.discs(Color::White))
        })
    }
}
