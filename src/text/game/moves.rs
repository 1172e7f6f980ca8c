//! What all the notations of a game share: making one move, and the result of reading them all.

use crate::{
    rule::{MoveError, Position, Square, SquareSet},
    text::fault::{Cause, Fault},
};

/// A position, with the answer that its scored entries give.
#[derive(Clone, Copy)]
pub(crate) struct Read<'a> {
    pub(crate) position: Position,
    pub(crate) best: SquareSet,
    pub(crate) score: Option<i8>,
    pub(crate) tail: Tail<'a>,
    pub(crate) rest: &'a [u8],
}

/// What follows the last move or entry, which is where a pack's line has its name.
#[derive(Clone, Copy)]
pub(crate) enum Tail<'a> {
    /// Separators and remarks, and perhaps a comment.
    Blanks(&'a [u8]),
    /// The end of the line.
    LineEnd,
    /// Text that is no item of a transcript. In a pack it is an error unless it is a name.
    Unread(Unread<'a>),
    /// A name, which may also have stood at the start of the line.
    Name(Name<'a>),
    /// Nothing, since this is a row of a table, which has any name in a field. `origin` is for its entry.
    Row {
        name: Option<Name<'a>>,
        origin: u8,
        spans_lines: bool,
    },
    /// Nothing that counts, since this is a game of PGN or GGF.
    Game,
}

/// The text from the start of a name, and from its end.
#[derive(Clone, Copy)]
pub(crate) struct Name<'a> {
    pub(crate) start: &'a [u8],
    pub(crate) end: &'a [u8],
}

impl<'a> Name<'a> {
    pub(crate) const fn new(start: &'a [u8], end: &'a [u8]) -> Self {
        Name { start, end }
    }
}

/// What came before the text that a transcript has left unread.
#[derive(Clone, Copy)]
pub(crate) struct Unread<'a> {
    /// The text from the start of the moves, and how many those are.
    pub(crate) moves: &'a [u8],
    pub(crate) count: usize,
    /// The text after the last score, where no move follows that.
    pub(crate) after_answer: Option<&'a [u8]>,
}

impl Unread<'_> {
    /// The fault of the unread text `at`.
    pub(crate) const fn fault<'t>(&self, at: &'t [u8]) -> Fault<'t> {
        match self.after_answer {
            Some(_) => Fault::here(at, Cause::TextAfterScore),
            None => Fault::not_a_move(at, self.count + 1),
        }
    }
}

impl<'a> Read<'a> {
    /// A position with no answer.
    pub(crate) const fn bare(position: Position, tail: Tail<'a>, rest: &'a [u8]) -> Self {
        Read {
            position,
            best: SquareSet(0),
            score: None,
            tail,
            rest,
        }
    }
}

/// Makes move `number`, which is written at `at`: plays `square`, after a pass where one is due
/// and `may_pass`, or passes for `None`.
pub(crate) const fn step(
    mut position: Position,
    square: Option<Square>,
    may_pass: bool,
    number: usize,
    at: &[u8],
) -> Result<Position, Fault<'_>> {
    // Most moves are legal, so the dearer test for a pass comes second.
    let why = match square {
        Some(square) => match position.play_by::<true>(square) {
            Ok(after) => return Ok(after),
            Err(why) => why,
        },
        None => MoveError::MustPlay,
    };
    let why = match (position.pass_by::<true>(), square) {
        (Ok(passed), None) => return Ok(passed),
        (Ok(passed), Some(square)) if may_pass => {
            position = passed;
            match passed.play_by::<true>(square) {
                Ok(after) => return Ok(after),
                Err(why) => why,
            }
        }
        (Err(MoveError::GameOver), _) => MoveError::GameOver,
        _ => why,
    };
    let cause = Cause::Illegal {
        number,
        square,
        why,
        position,
    };
    Err(Fault::here(at, cause))
}
