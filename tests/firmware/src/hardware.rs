//! All that the logic knows of the players. To port the firmware, implement [`Hardware`].

use const_reversi::{Game, MoveError, Square, SquareSet};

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
    /// The puzzle with this number, from 1.
    Puzzle(usize),
    /// Changes nothing, and has the view shown again.
    Show,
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
    /// How a puzzle has ended, once it has.
    pub outcome: Option<Outcome>,
    /// Whether a reset would show this game. It is `false` where the latest save has failed, and where
    /// the flash could not all be read at the start.
    pub is_saved: bool,
}

/// The player's lead in discs at the end of a puzzle, and the best that there was.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub reached: i8,
    pub best: i8,
}

impl Outcome {
    #[must_use]
    pub fn is_solved(self) -> bool {
        self.reached >= self.best
    }
}

/// What has just happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    SwitchedOn,
    Played(Square),
    /// This move is illegal, and has changed nothing: the square is `Occupied`, the move has `NoFlips`, or
    /// it is `GameOver`.
    Refused(Square, MoveError),
    /// The sensors see other discs, but no whole move.
    DiscsMoved,
    Undone,
    NothingToUndo,
    NewGame,
    NewPuzzle,
    /// The puzzles are numbered from 1 to `last`, and another was asked for.
    NoSuchPuzzle {
        last: u8,
    },
    /// The view was asked for again.
    Shown,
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
