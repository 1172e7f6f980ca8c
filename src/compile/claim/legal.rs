//! The assertions that a move is legal or illegal, and the explanation of one that fails.

use super::color::Spelling;
use crate::{
    compile::failure::{ROOM, named, stop},
    message::Message,
    rule::{
        Board, Color, MoveError, Position, Square, SquareSet,
        board::opposing,
        checker::{check_by_walking, walking::run},
    },
};

// The macros put their arguments into the fields of these structs. A wrong type there gives an error that
// names only the right one, where in a call it would also name our function.

/// A move in a position.
pub struct Move {
    /// With the side that moves.
    pub position: Position,
    /// Where it plays.
    pub square: Square,
}

/// A move on a board, with the colour in any of its [`Spelling`]s.
pub struct BoardMove<'a, C> {
    /// The cells.
    pub board: &'a Board,
    /// From 0 at the top.
    pub row: usize,
    /// From 0 at the left.
    pub col: usize,
    /// Who moves.
    pub color: C,
}

/// The same with a square.
pub struct SquareMove<'a, C> {
    /// The cells.
    pub board: &'a Board,
    /// Where it plays.
    pub square: Square,
    /// Who moves.
    pub color: C,
}

// These methods convert the colour. To do that in the macro would add a tenth to the time that a board with one
// assertion takes to compile, since rustc checks each call that a macro has written.
macro_rules! for_each_spelling {
    ($($color:ty),*) => {$(
        impl BoardMove<'_, $color> {
            /// Fails unless the move is a well-formed one, which the rule allows exactly if `is_legal`. The error
            /// starts with any `name`.
            #[track_caller]
            pub const fn assert_for_color(self, is_legal: bool, name: &str) {
                let BoardMove { board, row, col, color } = self;
                let color = Spelling(color).to_color(name);
                match (check_by_walking::<true>(board, row, col, color as u8), is_legal) {
                    (Ok(_), true) | (Err(MoveError::Occupied | MoveError::NoFlips), false) => {}
                    _ => fail(board, row, col, color, name),
                }
            }
        }

        impl SquareMove<'_, $color> {
            /// The same as for a row and a column.
            #[track_caller]
            pub const fn assert_for_color(self, is_legal: bool, name: &str) {
                let SquareMove { board, square, color } = self;
                BoardMove { board, row: square.row(), col: square.col(), color }.assert_for_color(is_legal, name);
            }
        }
    )*};
}

for_each_spelling!(Color, u8, char, &str);

/// The position of `board` with `turn` to move. The error for a foreign byte starts with any `name`.
#[track_caller]
pub const fn position_of(board: &Board, turn: Color, name: &str) -> Position {
    match Position::from_board(board, turn) {
        Ok(position) => position,
        // Any move on it is refused for its bad cell, and the message says only that.
        Err(_) => fail(board, 0, 0, turn, name),
    }
}

impl Move {
    /// Fails unless the side to move may play the square exactly if `is_legal`.
    #[track_caller]
    pub const fn assert(self, is_legal: bool, name: &str) {
        let Move { position, square } = self;
        if position.is_legal(square) == is_legal {
            return;
        }
        let mut buffer = [0; ROOM];
        let m = &mut Message::new(&mut buffer);
        explain(named(m, name), &position.to_board(), square, position.turn).text("\n");
        stop(what_is_due(m, position))
    }
}

/// The legal moves, or else that a pass is due or that the game is over.
pub(super) const fn what_is_due<'m, 'b>(
    m: &'m mut Message<'b>,
    position: Position,
) -> &'m mut Message<'b> {
    let mover = position.turn.name();
    match position.pass() {
        Ok(_) => m.text(mover).text(" has no legal move, and must pass"),
        Err(MoveError::GameOver) => m.move_error(MoveError::GameOver),
        Err(_) => m
            .text(mover)
            .text(" can play ")
            .squares(position.legal_moves()),
    }
}

/// Says what is true of the move, which is the opposite of what was asserted.
#[track_caller]
const fn fail(board: &Board, row: usize, col: usize, color: Color, name: &str) -> ! {
    let Some(square) = Square::new(row, col) else {
        off_board(row, col, name)
    };
    stop(explain(
        named(&mut Message::new(&mut [0; ROOM]), name),
        board,
        square,
        color,
    ))
}

#[track_caller]
pub(super) const fn off_board(row: usize, col: usize, name: &str) -> ! {
    stop(
        named(&mut Message::new(&mut [0; ROOM]), name)
            .coordinates(row, col)
            .text(" is off the board: ")
            .move_error(MoveError::OffBoard),
    )
}

/// The verdict on a move, the board, and the runs that fail to make it legal.
pub(super) const fn explain<'m, 'b>(
    m: &'m mut Message<'b>,
    board: &Board,
    square: Square,
    color: Color,
) -> &'m mut Message<'b> {
    let verdict = check_by_walking::<true>(board, square.row(), square.col(), color as u8);
    if let Err(why @ MoveError::BadCell(bad)) = verdict {
        m.move_error(why)
            .text(", but ")
            .byte(board[bad.row()][bad.col()]);
        return m.text("\n").board(board, Some(bad));
    }
    m.text(color.name()).text(" at ").cell(square);
    match verdict {
        Ok(flips) => m.text(" is legal: it flips ").squares(flips),
        Err(why) => m.text(" is illegal: ").move_error(why),
    };
    m.text("\n").board(board, Some(square));
    if let Err(MoveError::NoFlips) = verdict {
        let before = m.len();
        list_runs(m, board, square, color as u8);
        if m.len() == before {
            m.text("\nno disc of ")
                .text(color.opponent().name())
                .text("'s is beside it");
        }
    }
    m
}

/// One line for each direction that starts with an opposing disc.
const fn list_runs(m: &mut Message<'_>, board: &Board, square: Square, color: u8) {
    const NAMES: [&str; 8] = [
        "up-left",
        "up",
        "up-right",
        "left",
        "right",
        "down-left",
        "down",
        "down-right",
    ];
    let mut direction = 0;
    while direction < 8 {
        let run = run(
            board,
            square.row(),
            square.col(),
            direction,
            opposing(color),
        );
        if run.discs != 0 {
            m.text("\n")
                .text(NAMES[direction])
                .text(": the run ")
                .squares(SquareSet(run.discs));
            m.text(if run.end.is_some() {
                " ends on an empty cell"
            } else {
                " ends at the edge"
            });
        }
        direction += 1;
    }
}
