//! What is being played: a game between two people, or a puzzle against the firmware.

use crate::book::{OPENINGS, PUZZLES};
use const_reversi::{Entry, Game, Position, Solution, Square};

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

    /// The name of the puzzle or of the latest opening, and whether the other side has just passed.
    pub fn name_and_pass(&self) -> (&'static str, bool) {
        let mut opening = "";
        let mut without_pass = self.game.start();
        for &square in self.game.moves() {
            // `Game::new` makes any pass that is due. This takes less flash than `Game::steps`.
            let position = Game::new(without_pass).position();
            without_pass = position.play(square).unwrap_or(position);
            opening = OPENINGS
                .get(without_pass)
                .map_or(opening, |entry| entry.name());
        }
        let name = entry(self.puzzle).map_or(opening, Entry::name);
        (name, without_pass.turn() != self.game.position().turn())
    }

    /// Plays the player's move, which is legal. Returns whether it gave away discs in a puzzle.
    pub fn play(&mut self, square: Square) -> bool {
        let solution = self.puzzle.and_then(|_| self.solve());
        self.game.play(square).is_ok() && solution.is_some_and(|it| !it.best().contains(square))
    }

    /// In a puzzle, plays the firmware's moves, which are perfect, until it is the player's turn.
    pub fn answer(&mut self) {
        while self.is_firmwares_turn()
            && let Some(square) = self.solve().and_then(|it| it.best().first())
            && self.game.play(square).is_ok()
        {}
    }

    /// Goes back to before the player's last move.
    pub fn undo(&mut self) {
        while self.game.undo().is_some() && self.is_firmwares_turn() {}
    }

    fn solve(&self) -> Option<Solution> {
        self.game.position().solve()
    }

    fn is_firmwares_turn(&self) -> bool {
        self.puzzle.is_some() && self.game.position().turn() != self.game.start().turn()
    }
}

fn entry(puzzle: Option<u8>) -> Option<&'static Entry<'static>> {
    PUZZLES.get(usize::from(puzzle?))
}
