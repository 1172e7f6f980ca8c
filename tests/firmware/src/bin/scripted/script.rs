//! What the players do. `expected.txt` has what the board must show them: a line at each power-on, and
//! one for each step.

use Step::{Key, Look, NewGame, NextPuzzle, Place, Play, Tidy, Undo};
#[expect(clippy::enum_glob_use, reason = "the script names many squares")]
use const_reversi::Square::{self, *};

#[derive(Clone, Copy)]
pub enum Step {
    /// The sensors report the discs as they stand.
    Look,
    /// Black puts down a disc, and turns none.
    Place(Square),
    /// The side to move puts down a disc and turns the others.
    Play(Square),
    /// The players make the board match the display.
    Tidy,
    /// A move is entered on a keypad.
    Key(Square),
    Undo,
    NewGame,
    NextPuzzle,
}

/// What happens to the flash while the power is off.
#[derive(Clone, Copy)]
pub enum Fault {
    None,
    DamageLastSave,
    Erase,
    RefuseWrites,
}

#[rustfmt::skip]
pub const POWER_ONS: &[(Fault, &[Step])] = &[
    // An empty board is set up. One disc is refused, and another waits for its flip.
    (Fault::None, &[
        Look, Tidy, Place(A1), Tidy, Place(C4),
        // The book has this opening from f5. The sensors still show the move that is undone.
        Play(C4), Play(E3), Play(F6), Play(E6), Play(F5), Undo, Place(F5), Tidy,
    ]),
    // The game survives, and so does its history. A damaged save loses only its own change.
    (Fault::None, &[Look, Undo, Tidy]),
    (Fault::DamageLastSave, &[Look, Tidy]),
    // A puzzle: a wrong move is answered and undone, and the right ones win.
    (Fault::Erase, &[Look, NextPuzzle, Tidy, Play(F1), Tidy, Undo, Tidy, Play(A1), Tidy]),
    (Fault::None, &[
        Look, Play(F2), Tidy, Play(F1), Play(H8), NextPuzzle,
        // A game with a pass, and a whole game.
        NewGame, Tidy, Play(D3), Play(C3), Play(B3), Play(B2), Play(F5), Play(A3), Play(A1), Play(C1),
        NewGame, Tidy, Play(E6), Play(F4), Play(E3), Play(F6), Play(G5), Play(D6), Play(E7), Play(F5),
        Play(C5),
    ]),
    // Play goes on where nothing can be saved. With no word from the sensors, no disc needs fixing.
    (Fault::RefuseWrites, &[NewGame, Key(A1), Key(F5)]),
];
