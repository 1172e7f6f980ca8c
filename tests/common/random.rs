//! Seeded random numbers, boards and games. The benchmark uses this file too.

use const_reversi::{Board, Color, Position, Square, SquareSet};

pub struct Random(fastrand::Rng);

impl Random {
    pub fn new(seed: u64) -> Random {
        Random(fastrand::Rng::with_seed(seed))
    }

    /// It draws a `u64`, since a seed gives other values of `usize` on a 32-bit target.
    pub fn below(&mut self, limit: usize) -> usize {
        usize::try_from(self.0.u64(..limit as u64)).unwrap()
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    /// A square of `set`, or `None` where it is empty.
    pub fn square(&mut self, set: SquareSet) -> Option<Square> {
        set.into_iter().nth(self.below(set.len().max(1)))
    }

    /// Any arrangement of discs, from sparse to full and from even to lopsided.
    pub fn board(&mut self) -> Board {
        let cells = self.pick(&[
            "....BW",
            ".BW",
            ".BBWW",
            ".BWWWW",
            ".BBBBW",
            "BBBBBBB.WWWWWWW",
        ]);
        [(); 8].map(|()| [(); 8].map(|()| self.pick(cells.as_bytes())))
    }

    /// Any arrangement with at most `empty` empty cells, and either side to move.
    pub fn position(&mut self, empty: usize) -> Position {
        let mut board = self.board();
        let (cells, kept) = (board.as_flattened_mut(), self.below(empty + 1));
        while cells
            .iter()
            .filter(|&&cell| cell == b'.')
            .nth(kept)
            .is_some()
        {
            let cell = &mut cells[self.below(64)];
            if *cell == b'.' {
                *cell = self.pick(b"BW");
            }
        }
        Position::from_board(&board, self.pick(&[Color::Black, Color::White])).unwrap()
    }

    /// The position of a game where `empty` cells are left and there is a move to make.
    pub fn endgame(&mut self, empty: usize) -> Position {
        loop {
            let mut played = self
                .game()
                .into_iter()
                .filter(|(_, square)| square.is_some());
            if let Some((position, _)) = played.nth(60 - empty) {
                return position;
            }
        }
    }

    /// A whole game: each position, and the move played there or `None` for a pass.
    pub fn game(&mut self) -> Vec<(Position, Option<Square>)> {
        let (mut position, mut game) = (Position::START, Vec::new());
        while !position.is_over() {
            let square = self.square(position.legal_moves());
            game.push((position, square));
            position = square
                .map_or(position.pass(), |square| position.play(square))
                .unwrap();
        }
        game
    }

    /// The first eight moves of a game, and the position after them.
    pub fn opening(&mut self) -> (Vec<String>, Position) {
        let game = self.game();
        let moves = game[..8]
            .iter()
            .map(|(_, square)| square.unwrap().to_string());
        (moves.collect(), game[8].0)
    }
}
