//! The assertions that the legal moves, or the flips of a move, are exactly some squares.
//!
//! As for a colour, each type that may stand for the squares has a method of its own.

use super::{
    color::Spelling,
    legal::{Move, explain, off_board, position_of, what_is_due},
};
use crate::{
    compile::failure::{ROOM, named, stop},
    message::Message,
    rule::{Board, Color, Position, Square, SquareSet},
    text::NoMove,
};

/// The claim that the legal moves of `position` are these `squares` or, given a `square`, that a move there flips them.
pub struct Claim<'a, S> {
    /// With the side that moves.
    pub position: Position,
    /// Where it plays.
    pub square: Option<Square>,
    /// A set, a list or a text.
    pub squares: S,
    /// That of the case, which starts the error.
    pub name: &'a str,
}

/// The same claim on a board, with the colour in any of its [`Spelling`]s.
pub struct BoardClaim<'a, C, S> {
    /// The cells.
    pub board: &'a Board,
    /// Where it plays.
    pub cell: Cell,
    /// Who moves.
    pub color: C,
    /// A set, a list or a text.
    pub squares: S,
    /// That of the case, which starts the error.
    pub name: &'a str,
}

/// The cell of a move on a board, as the user wrote it.
#[derive(Clone, Copy)]
pub enum Cell {
    /// The claim is about all the legal moves.
    None,
    /// By its name.
    Named {
        /// The square.
        square: Square,
    },
    /// By its row and column, which may be off the board.
    At {
        /// From 0 at the top.
        row: usize,
        /// From 0 at the left.
        col: usize,
    },
}

macro_rules! for_each_spelling {
    ($($color:ty),*) => {$(
        impl<'a, S: Copy> BoardClaim<'a, $color, S> {
            /// The claim on the position of that board and colour. It fails for a wrong colour, a cell off the board
            /// or a foreign byte.
            #[must_use]
            #[track_caller]
            pub const fn for_color(self) -> Claim<'a, S> {
                let BoardClaim { board, cell, color, squares, name } = self;
                let turn = Spelling(color).to_color(name);
                let square = cell.to_square(name);
                Claim { position: position_of(board, turn, name), square, squares, name }
            }
        }
    )*};
}

for_each_spelling!(Color, u8, char, &str);

impl Cell {
    #[track_caller]
    const fn to_square(self, name: &str) -> Option<Square> {
        match self {
            Cell::None => None,
            Cell::Named { square } => Some(square),
            Cell::At { row, col } => match Square::new(row, col) {
                None => off_board(row, col, name),
                square => square,
            },
        }
    }
}

macro_rules! for_each_list {
    ($($(const $len:ident:)? [$type:ty] $check:ident($squares:pat => $value:expr);)*) => {$(
        impl $(<const $len: usize>)? Claim<'_, $type> {
            /// Fails unless the claim is true.
            #[track_caller]
            pub const fn assert_for_squares(self) {
                let $squares = self.squares;
                $check(self.position, self.square, $value, self.name);
            }
        }
    )*};
}

for_each_list! {
    [SquareSet] check(set => set);
    [&str] check_text(text => text);
    const N: [[Square; N]] check(array => SquareSet::of(&array));
    [&[Square]] check(slice => SquareSet::of(slice));
    const N: [&[Square; N]] check(array => SquareSet::of(array));
    [&&str] check_text(text => text);
}

/// For the legal moves, the `text` may also say that a pass is due or that the game is over.
#[track_caller]
const fn check_text(position: Position, square: Option<Square>, text: &str, name: &str) {
    let error = match SquareSet::parse(text) {
        Ok(squares) => return check(position, square, squares, name),
        Err(error) => error,
    };
    match (square, NoMove::parse(text)) {
        (None, Some(NoMove::Pass)) if position.pass().is_ok() => {}
        (None, Some(NoMove::Pass)) => wrong_moves(position, None, name),
        (None, Some(NoMove::GameOver)) if position.is_over() => {}
        (None, Some(NoMove::GameOver)) => not_over(position, name),
        _ => stop(error.not_a_square(named(&mut Message::new(&mut [0; ROOM]), name))),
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

/// Says who can still move, and draws the board.
#[track_caller]
const fn not_over(position: Position, name: &str) -> ! {
    let mut buffer = [0; ROOM];
    let m = &mut Message::new(&mut buffer);
    what_is_due(named(m, name).text("the game is not over: "), position);
    if let Ok(passed) = position.pass() {
        what_is_due(m.text("; then "), passed);
    }
    stop(m.text("\n").board(&position.to_board(), None))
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
