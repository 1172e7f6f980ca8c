//! The assertions that a move is legal or illegal, and the explanation of one that fails.

use super::{ROOM, stop};
use crate::{
    message::Message,
    rule::{
        Board, Color, MoveError, Position, Square, SquareSet,
        board::opposing,
        checker::{check_by_walking, walking::run},
    },
};

/// A colour as the user wrote it. Const code has no traits, so each type has its own method.
pub struct ColorArgument<T>(pub T);

impl ColorArgument<u8> {
    /// The byte itself.
    #[must_use]
    pub const fn byte(self) -> u8 {
        self.0
    }
}

impl ColorArgument<Color> {
    /// The colour's byte.
    #[must_use]
    pub const fn byte(self) -> u8 {
        self.0 as u8
    }
}

impl ColorArgument<char> {
    /// The character's byte. A bare cast would keep only the low one, and so take `'ł'` for `'B'`.
    #[must_use]
    #[track_caller]
    pub const fn byte(self) -> u8 {
        if !self.0.is_ascii() {
            stop(Message::new(&mut [0; ROOM]).text("the colour must be 'B' or 'W'"));
        }
        self.0 as u8
    }
}

/// Fails unless the move is a well-formed one, which the rule allows exactly if `is_legal`.
#[track_caller]
pub const fn assert_on_board(board: &Board, row: usize, col: usize, color: u8, is_legal: bool) {
    match (check_by_walking(board, row, col, color), is_legal) {
        (Ok(_), true) | (Err(MoveError::Occupied | MoveError::NoFlips), false) => {}
        _ => fail(board, row, col, color),
    }
}

/// Fails unless the side to move may play `square` exactly if `is_legal`.
#[track_caller]
pub const fn assert_move(position: Position, square: Square, is_legal: bool) {
    if position.is_legal(square) == is_legal {
        return;
    }
    let mut buffer = [0; ROOM];
    let m = &mut Message::new(&mut buffer);
    explain(m, &position.to_board(), square, position.turn).text("\n");
    stop(match position.pass() {
        Ok(_) => m
            .text(position.turn.name())
            .text(" has no legal move, and must pass"),
        Err(MoveError::GameOver) => m.move_error(MoveError::GameOver),
        Err(_) => m
            .text(position.turn.name())
            .text(" can play ")
            .squares(position.legal_moves()),
    })
}

/// Says what is true of the move, which is the opposite of what was asserted.
#[track_caller]
const fn fail(board: &Board, row: usize, col: usize, color: u8) -> ! {
    let mut buffer = [0; ROOM];
    let m = &mut Message::new(&mut buffer);
    stop(match (Square::new(row, col), Color::from_byte(color)) {
        (Some(square), Some(color)) => explain(m, board, square, color),
        (Some(square), None) => {
            m.text("the move at ").cell(square).text(": ");
            byte(m.move_error(MoveError::BadColor).text(", not "), color)
        }
        (None, _) => m
            .coordinates(row, col)
            .text(" is off the board: ")
            .move_error(MoveError::OffBoard),
    })
}

/// The verdict on a move, the board, and the runs that fail to make it legal.
const fn explain<'m, 'b>(
    m: &'m mut Message<'b>,
    board: &Board,
    square: Square,
    color: Color,
) -> &'m mut Message<'b> {
    let verdict = check_by_walking(board, square.row(), square.col(), color as u8);
    if let Err(why @ MoveError::BadCell(bad)) = verdict {
        byte(
            m.move_error(why).text(", but "),
            board[bad.row()][bad.col()],
        );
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

/// `b'X'`, or `0x00` for a byte that does not print.
const fn byte<'m, 'b>(m: &'m mut Message<'b>, byte: u8) -> &'m mut Message<'b> {
    if byte.is_ascii_graphic() || byte == b' ' {
        m.text("b'").char(byte as char).text("'")
    } else {
        m.text("0x").hex(byte as u32, 2)
    }
}
