//! What is being played: a game between two people, or a puzzle against the firmware.

use crate::{
    book::{OPENINGS, PUZZLES},
    hardware::Outcome,
};
use const_reversi::{Color, Entry, Game, MoveError, Position, Solution, Square};

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Play {
    pub game: Game,
    /// The index of the puzzle. The player has the side that is to move at its start.
    pub puzzle: Option<u8>,
}

impl Play {
    /// A puzzle, or a game from the usual start where there is no such puzzle. Call
    /// [`answer`](Self::answer) next, since the player may have to pass first.
    pub fn new(puzzle: Option<u8>) -> Play {
        let entry = entry(puzzle);
        Play {
            game: Game::new(entry.map_or(Position::START, Entry::position)),
            puzzle: entry.and(puzzle),
        }
    }

    /// The index of the puzzle after this one. After the last, and after a game, that is the first.
    pub fn next_puzzle(&self) -> u8 {
        let next = self.puzzle.map_or(0, |index| index.wrapping_add(1));
        if usize::from(next) < PUZZLES.len() {
            next
        } else {
            0
        }
    }

    /// The name of the puzzle or of the latest opening, or `""`.
    pub fn name(&self) -> &'static str {
        match entry(self.puzzle) {
            Some(puzzle) => puzzle.name(),
            None => OPENINGS.opening(&self.game).map_or("", |it| it.name()),
        }
    }

    /// How the puzzle has ended, if this is one and it has.
    pub fn outcome(&self) -> Option<Outcome> {
        let best = entry(self.puzzle)?.score()?;
        let (black, white) = self.game.position().final_score()?;
        let lead = black.cast_signed() - white.cast_signed();
        let is_black = self.game.start().turn() == Color::Black;
        let reached = if is_black { lead } else { -lead };
        Some(Outcome { reached, best })
    }

    /// Whether the other side has just passed.
    pub fn is_after_pass(&self) -> bool {
        let (mut before, turn) = (self.game, self.game.position().turn());
        match before.undo() {
            Some(_) => before.position().turn() == turn,
            None => before.start().turn() != turn,
        }
    }

    /// Plays the player's move. Returns whether it gave away discs in a puzzle.
    pub fn play(&mut self, square: Square) -> Result<bool, MoveError> {
        let before = self.game.position();
        self.game.play(square)?;
        let is_best = |solution: Solution| solution.best().contains(square);
        Ok(self.puzzle.is_some() && !before.solve().is_none_or(is_best))
    }

    /// In a puzzle, plays the firmware's moves, which are perfect, until it is the player's turn.
    /// Returns how many those were.
    pub fn answer(&mut self) -> usize {
        let mut replies = 0;
        while self.is_firmwares_turn()
            && let Some(solution) = self.game.position().solve()
            && let Some(square) = solution.best().first()
            && self.game.play(square).is_ok()
        {
            replies += 1;
        }
        replies
    }

    /// Goes back to before the player's last move.
    pub fn undo(&mut self) {
        while self.game.undo().is_some() && self.is_firmwares_turn() {}
    }

    fn is_firmwares_turn(&self) -> bool {
        self.puzzle.is_some() && self.game.position().turn() != self.game.start().turn()
    }
}

fn entry(puzzle: Option<u8>) -> Option<&'static Entry<'static>> {
    PUZZLES.get(usize::from(puzzle?))
}
