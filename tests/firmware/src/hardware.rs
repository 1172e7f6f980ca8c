//! All that the logic knows of the device. To port the firmware, implement [`Hardware`].

use crate::storage::Record;
use const_reversi::{Game, Position, SquareSet};

pub trait Hardware {
    /// Waits until the discs on the board have changed and settled, or a button is pressed. The
    /// first call after a start gives the discs at once. `None` switches the board off.
    fn wait(&mut self) -> Option<Input>;

    fn show(&mut self, view: &View);

    /// Reads copy 0 or 1 of the saved game. Erased or damaged bytes are fine.
    fn load(&mut self, copy: usize) -> Record;

    /// Writes one copy. Keep the two in different pages, so that a power cut spoils only one.
    fn store(&mut self, copy: usize, record: &Record);
}

#[derive(Clone, Copy)]
pub enum Input {
    /// The two bitboards of the sensor matrix.
    Discs {
        black: SquareSet,
        white: SquareSet,
    },
    Undo,
    NewGame,
    NextPuzzle,
}

/// What the lights and the display should show.
#[derive(Clone, Copy)]
pub struct View {
    pub position: Position,
    pub legal: SquareSet,
    /// Where the players must add, turn or remove a disc.
    pub to_fix: SquareSet,
    /// The name of the puzzle or of the latest opening, or `""`.
    pub name: &'static str,
    pub status: Status,
    /// The start and the moves so far, for a display that lists them.
    #[allow(dead_code, reason = "the scripted display does not")]
    pub game: Game,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Status {
    /// The board waits for a move.
    Ready,
    /// The same, but the other side had no move and has passed.
    Passed,
    /// The squares in `to_fix` are not yet as they should be.
    Fix,
    /// The disc just placed flips nothing.
    Illegal,
    /// The last move in a puzzle gave away discs. Undo takes it back.
    Mistake,
    /// The final score, Black's first.
    Over(u8, u8),
}
