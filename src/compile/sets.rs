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

/// The claim that the legal moves of `position` are these `squares` or, given a `square`, that a move there flips them.
pub struct Claim<S> {
    /// With the side that moves.
    pub position: Position,
    /// Where it plays.
    pub square: Option<Square>,
    /// A set, or its text.
    pub squares: S,
}

impl Claim<SquareSet> {
    /// Fails unless the claim is true. The error starts with any `name`.
    #[track_caller]
    pub const fn assert_for_squares(self, name: &str) {
        check(self.position, self.square, self.squares, name);
    }
}

impl Claim<&str> {
    /// The same for a text, which for the legal moves may also be a pass.
    #[track_caller]
    pub const fn assert_for_squares(self, name: &str) {
        match SquareSet::parse(self.squares) {
            Ok(squares) => check(self.position, self.square, squares, name),
            Err(error) if self.square.is_some() || !is_pass(self.squares) => {
                stop(error.not_a_square(named(&mut Message::new(&mut [0; ROOM]), name)))
            }
            Err(_) if self.position.pass().is_ok() => {}
            Err(_) => wrong_moves(self.position, None, name),
        }
    }
}

#[track_caller]
const fn check(position: Position, square: Option<Square>, claim: SquareSet, name: &str) {
    match square {
        Some(square) => check_flips(position, square, claim, name),
        None if position.legal_moves().0 == claim.0 => {}
        None => wrong_moves(position, Some(claim), name),
    }
}

#[track_caller]
const fn check_flips(position: Position, square: Square, claim: SquareSet, name: &str) {
    let flips = position.flips(square);
    if flips.is_empty() {
        Move { position, square }.assert(true, name);
    } else if let Some(first) = SquareSet(flips.0 ^ claim.0).first() {
        let mut buffer = [0; ROOM];
        let m = &mut Message::new(&mut buffer);
        named(m, name).text(position.turn.name()).text(" at ");
        instead(m.square(square).text(" flips ").squares(flips), claim);
        m.text("\n").cell(first).text(" is");
        m.text(if flips.contains(first) { "" } else { " not" });
        m.text(" flipped\n");
        stop(m.board(&position.to_board(), Some(square)));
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
            m.text(", so ").text(side).text(" cannot play ");
            m.squares(claim);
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
