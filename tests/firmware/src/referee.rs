//! The main loop: it works out each move from the sensors, and says what to show.

use crate::{
    game::Play,
    hardware::{Hardware, Input, Status, View},
    storage,
};
use const_reversi::{Color, Position, SquareSet};

/// The black and the white discs that the sensors see.
#[derive(Clone, Copy)]
struct Discs(SquareSet, SquareSet);

impl Discs {
    /// The squares where they are not those of `position`.
    fn differences(self, position: Position) -> SquareSet {
        (self.0 ^ position.discs(Color::Black)) | (self.1 ^ position.discs(Color::White))
    }
}

/// Runs from power-on until the hardware switches off.
#[inline(never)] // This saves flash.
pub fn run(hardware: &mut impl Hardware) {
    let mut play = storage::restore(hardware);
    let mut discs = Discs(SquareSet::EMPTY, SquareSet::EMPTY);
    // A new disc is a move only once the board has matched the position. Otherwise a move that was
    // just undone would be played again before anyone could pick the disc up.
    let mut has_matched = false;
    let mut is_mistake = false;
    while let Some(input) = hardware.wait() {
        let before = play.game.position();
        // What the board should come to: the position, or the one after the disc just placed.
        let (mut goal, mut is_illegal) = (None, false);
        match input {
            Input::Undo => play.undo(),
            Input::NewGame | Input::NextPuzzle => {
                let is_puzzle = matches!(input, Input::NextPuzzle);
                play = Play::new(is_puzzle.then(|| play.next_puzzle()));
            }
            Input::Discs { black, white } => {
                discs = Discs(black, white);
                let placed = (black | white) & before.empty_squares();
                if let Some(square) = placed.first()
                    && has_matched
                    && placed.without(square).is_empty()
                {
                    match before.play(square) {
                        Ok(after) if discs.differences(after).is_empty() => {
                            is_mistake = play.play(square);
                        }
                        Ok(after) => goal = Some(after),
                        Err(_) => is_illegal = true,
                    }
                }
            }
        }
        play.answer();
        let position = play.game.position();
        if position != before {
            storage::save(hardware, &play);
            has_matched = false;
            is_mistake &= matches!(input, Input::Discs { .. });
        }
        let to_fix = discs.differences(goal.unwrap_or(position));
        has_matched |= to_fix.is_empty();
        let (name, has_passed) = play.name_and_pass();
        let status = match position.final_score() {
            _ if is_illegal => Status::Illegal,
            _ if !to_fix.is_empty() => Status::Fix,
            Some((black, white)) => Status::Over(black, white),
            _ if is_mistake => Status::Mistake,
            _ if has_passed => Status::Passed,
            _ => Status::Ready,
        };
        hardware.show(&View {
            position,
            legal: position.legal_moves(),
            to_fix,
            name,
            game: play.game,
            status,
        });
    }
}
