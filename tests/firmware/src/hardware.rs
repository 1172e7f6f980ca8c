//! All that the logic knows of the players. To port the firmware, implement [`Hardware`].

use const_reversi::{Game, Square, SquareSet};

pub trait Hardware {
    /// Waits until the players have done something. `None` switches the board off.
    fn wait(&mut self) -> Option<Input>;

    /// This is called at the start, and after each input.
    fn show(&mut self, view: &View);
}

#[derive(Clone, Copy)]
pub enum Input {
    /// What a matrix of sensors sees. Send it once at the start, and then whenever the discs have
    /// changed and settled. A device that never sends it is never asked to fix a disc.
    Discs {
        black: SquareSet,
        white: SquareSet,
    },
    /// A move from a keypad, a serial line, or sensors that cannot tell the colours apart.
    Move(Square),
    Undo,
    NewGame,
    NextPuzzle,
}

/// What the lights and the display should show.
#[derive(Clone, Copy)]
pub struct View {
    /// The start, the moves so far and the position.
    pub game: Game,
    /// The name of the puzzle or of the latest opening, or `""`.
    pub name: &'static str,
    pub event: Event,
    /// How many of the game's last moves the firmware has just played itself, in a puzzle.
    pub replies: usize,
    pub status: Status,
    /// Where the players must add, turn or remove a disc.
    pub to_fix: SquareSet,
    /// `false` where the latest save has failed, so that a reset would lose moves.
    pub is_saved: bool,
}

/// What has just happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    SwitchedOn,
    Played(Square),
    /// This move is illegal, and has changed nothing.
    Refused(Square),
    /// The sensors see other discs, but no whole move.
    DiscsMoved,
    Undone,
    NothingToUndo,
    NewGame,
    NewPuzzle,
}

/// How the game stands. Where several of these hold, it is the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// The squares in `to_fix` are not yet as they should be.
    Fix,
    /// The final score, Black's first.
    Over(u8, u8),
    /// The last move in a puzzle gave away discs. Undo takes it back.
    Mistake,
    /// The board waits for a move, after the other side had none and has passed.
    Passed,
    /// The board waits for a move.
    Ready,
}
