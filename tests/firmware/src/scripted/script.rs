//! What the players do. `expected.txt` has what the board must show them, a line for each input.

use super::Step::{self, Damage, Erase, NewGame, NextPuzzle, Place, Play, Restart, Tidy, Undo};
#[expect(clippy::enum_glob_use, reason = "the script names nearly every square")]
use const_reversi::Square::*;

#[rustfmt::skip]
pub const STEPS: &[Step] = &[
    // An empty board is set up. One disc is refused, and another waits for its flip.
    Tidy, Place(A1), Tidy, Place(C4),

    // The book has this opening from f5. The sensors still show the move that is undone.
    Play(C4), Play(E3), Play(F6), Play(E6), Play(F5), Undo, Place(F5), Tidy,

    // The game survives a restart while one copy is good, and so does its history.
    Damage(0), Restart, Undo, Tidy, Damage(1), Restart, Damage(0), Restart,
    Tidy, Play(F5), Play(F4), Erase, Restart,

    // A puzzle: a wrong move is answered and undone, and the right ones win.
    NextPuzzle, Tidy, Play(F1), Tidy, Undo, Tidy,
    Play(A1), Tidy, Restart, Play(F2), Tidy, Play(F1), Play(H8), NextPuzzle,

    // A game with a pass, and a whole game.
    NewGame, Tidy, Play(D3), Play(C3), Play(B3), Play(B2), Play(F5), Play(A3), Play(A1), Play(C1),
    NewGame, Tidy, Play(E6), Play(F4), Play(E3), Play(F6), Play(G5), Play(D6), Play(E7), Play(F5),
    Play(C5), Restart,
];
