//! The assertions that the legal moves, or the flips of a move, are exactly some squares.
//!
//! As for a colour, each type that may stand for the squares has a method of its own.

use super::{
    Move, ROOM,
    assertion::{explain, what_is_due},
    named, stop,
};
use crate::{
    message::Message,
    rule::{Position, Square, SquareSet},
    text::is_pass,
};

/// The claim that these `squares` are the legal moves.
pub struct Moves<S> {
    /// With the side that moves.
    pub position: Position,
    /// A set, or its text.
    pub squares: S,
}

/// The claim that a move flips these `squares`.
pub struct Flips<S> {
    /// With the side that moves.
    pub position: Position,
    /// Where it plays.
    pub square: Square,
    /// A set, or its text.
    pub squares: S,
}

impl Moves<SquareSet> {
    /// Fails unless the claim is true. The error starts with any `name`.
    #[track_caller]
    pub const fn assert_for_squares(self, name: &str) {
        if self.position.legal_moves().0 != self.squares.0 {
            wrong_moves(self.position, Some(self.squares), name);
        }
    }
}

impl Moves<&str> {
    /// The same for a text, which may also be a pass.
    #[track_caller]
    pub const fn assert_for_squares(self, name: &str) {
        let Moves { position, squares } = self;
        if !is_pass(squares) {
            let squares = parse(squares, name);
            Moves { position, squares }.assert_for_squares(name);
        } else if position.pass().is_err() {
            wrong_moves(position, None, name);
        }
    }
}

impl Flips<SquareSet> {
    /// Fails unless the move is legal and the claim is true. The error starts with any `name`.
    #[track_caller]
    pub const fn assert_for_squares(self, name: &str) {
        let Flips {
            position,
            square,
            squares,
        } = self;
        let flips = position.flips(square);
        if flips.is_empty() {
            Move { position, square }.assert(true, name);
        }
        let Some(first) = SquareSet(flips.0 ^ squares.0).first() else {
            return;
        };
        let mut buffer = [0; ROOM];
        let m = &mut Message::new(&mut buffer);
        named(m, name).text(position.turn.name()).text(" at ");
        instead(m.square(square).text(" flips ").squares(flips), squares);
        let truth = if flips.contains(first) {
            " is flipped\n"
        } else {
            " is not flipped\n"
        };
        stop(
            m.text("\n")
                .cell(first)
                .text(truth)
                .board(&position.to_board(), Some(square)),
        )
    }
}

impl Flips<&str> {
    /// The same for a text.
    #[track_caller]
    pub const fn assert_for_squares(self, name: &str) {
        let Flips {
            position,
            square,
            squares,
        } = self;
        let squares = parse(squares, name);
        Flips {
            position,
            square,
            squares,
        }
        .assert_for_squares(name);
    }
}

#[track_caller]
const fn parse(text: &str, name: &str) -> SquareSet {
    match SquareSet::parse(text) {
        Ok(squares) => squares,
        Err(error) => {
            stop(error.describe_cause(named(&mut Message::new(&mut [0; ROOM]), name), true))
        }
    }
}

/// Gives the legal moves, and explains the first square where they differ from the `claim`, which is `None` for a pass.
#[track_caller]
const fn wrong_moves(position: Position, claim: Option<SquareSet>, name: &str) -> ! {
    let mut buffer = [0; ROOM];
    let m = &mut Message::new(&mut buffer);
    let (moves, side) = (position.legal_moves(), position.turn.name());
    what_is_due(named(m, name), position);
    let differing = match claim {
        None => {
            m.text(", so ").text(side).text(" may not pass");
            moves
        }
        Some(claim) if moves.is_empty() => {
            m.text(", so ")
                .text(side)
                .text(" cannot play ")
                .squares(claim);
            claim
        }
        Some(claim) => {
            instead(m, claim);
            SquareSet(moves.0 ^ claim.0)
        }
    };
    stop(match differing.first() {
        Some(square) => explain(m.text("\n"), &position.to_board(), square, position.turn),
        None => m.text("\n").board(&position.to_board(), None),
    })
}

/// `, not d3 c4`
const fn instead(m: &mut Message<'_>, claim: SquareSet) {
    m.text(if claim.is_empty() {
        ", and the claim has no square"
    } else {
        ", not "
    })
    .squares(claim);
}
