//! A game or a puzzle, kept as its start and its moves. That is all that undo and storage need.

use crate::book::{self, PUZZLES};
use const_reversi::{Color, Entry, Position, Square};

/// The most moves that a game has.
pub const MOVES: usize = 60;

pub struct Game {
    /// The index of the puzzle, where the firmware plays against `player`.
    puzzle: Option<u8>,
    player: Color,
    moves: [Square; MOVES],
    count: usize,
    position: Position,
    name: &'static str,
    has_passed: bool,
}

impl Game {
    pub const NEW: Game = Game {
        player: Color::Black,
        puzzle: None,
        moves: [Square::A1; MOVES],
        count: 0,
        position: Position::START,
        name: "",
        has_passed: false,
    };

    /// Starts a puzzle, or a game from the usual start where there is no such puzzle.
    pub fn start(&mut self, puzzle: Option<u8>) {
        let entry = puzzle.and_then(|index| PUZZLES.get(usize::from(index)));
        self.position = entry.map_or(Position::START, Entry::position);
        self.name = entry.map_or("", Entry::name);
        (self.puzzle, self.player) = (entry.and(puzzle), self.position.turn());
        (self.count, self.has_passed) = (0, false);
    }

    pub fn start_next_puzzle(&mut self) {
        let next = self.puzzle.map_or(0, |index| index.wrapping_add(1));
        self.start(Some(if usize::from(next) < PUZZLES.len() {
            next
        } else {
            0
        }));
    }

    pub fn puzzle(&self) -> Option<u8> {
        self.puzzle
    }

    pub fn moves(&self) -> &[Square] {
        self.moves.get(..self.count).unwrap_or_default()
    }

    pub fn position(&self) -> Position {
        self.position
    }

    pub fn name(&self) -> &'static str {
        self.name
    }

    /// Whether the last move left the opponent with none.
    pub fn has_passed(&self) -> bool {
        self.has_passed
    }

    /// Plays `square` and any pass that is then due, or returns `None` for an illegal move.
    pub fn play(&mut self, square: Square) -> Option<()> {
        let after = self.position.play(square).ok()?;
        *self.moves.get_mut(self.count)? = square;
        self.count += 1;
        let passed = after.pass();
        (self.position, self.has_passed) = (passed.unwrap_or(after), passed.is_ok());
        self.name = book::opening(after).unwrap_or(self.name);
        Some(())
    }

    fn is_firmwares_turn(&self) -> bool {
        self.puzzle.is_some() && self.position.turn() != self.player
    }

    /// Plays the player's move and, in a puzzle, answers it with perfect play. Returns whether
    /// the move was a mistake.
    pub fn play_and_answer(&mut self, square: Square) -> bool {
        let solution = self.puzzle.and_then(|_| self.position.solve());
        self.play(square);
        while self.is_firmwares_turn()
            && let Some(answer) = self.position.solve().and_then(|it| it.best().first())
            && self.play(answer).is_some()
        {}
        solution.is_some_and(|solution| !solution.best().contains(square))
    }

    /// Goes back to before the player's last move, by playing the earlier ones again.
    pub fn undo(&mut self) {
        loop {
            let kept = self.count.saturating_sub(1);
            self.start(self.puzzle);
            while self.count < kept
                && let Some(&square) = self.moves.get(self.count)
                && self.play(square).is_some()
            {}
            if !self.is_firmwares_turn() {
                return;
            }
        }
    }
}
