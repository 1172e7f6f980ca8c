//! The two assertions, and the explanation of one that fails.

use super::{ROOM, stop};
use crate::{
    board::{Board, opposing},
    checker::{check_move, narrow::run},
    message::Message,
    move_error::MoveError,
    square::Square,
    square_set::SquareSet,
};

/// Fails unless the move is legal.
#[inline]
#[track_caller]
pub const fn assert_legal(board: &Board, row: usize, col: usize, color: u8) {
    if check_move(board, row, col, color).is_err() {
        fail(board, row, col, color);
    }
}

/// Fails unless the move is a well-formed one that the rule forbids.
#[inline]
#[track_caller]
pub const fn assert_illegal(board: &Board, row: usize, col: usize, color: u8) {
    if !matches!(
        check_move(board, row, col, color),
        Err(MoveError::Occupied | MoveError::NoFlips)
    ) {
        fail(board, row, col, color);
    }
}

/// Says what is true of the move, which is the opposite of what was asserted.
#[inline]
#[track_caller]
const fn fail(board: &Board, row: usize, col: usize, color: u8) -> ! {
    let mut buffer = [0; ROOM];
    let m = &mut Message::new(&mut buffer);
    let Some(square) = Square::new(row, col) else {
        m.coordinates(row, col)
            .text(" is off the board: ")
            .move_error(MoveError::OffBoard);
        stop(m)
    };
    let (own, other) = if color == b'B' {
        ("black", "white")
    } else {
        ("white", "black")
    };
    let mut runs = false;
    match check_move(board, row, col, color) {
        Err(MoveError::BadColor) => {
            byte(
                m.text("the move at ").cell(square).text(" has the colour "),
                color,
            );
            m.text(", expected b'B' or b'W'");
        }
        Err(MoveError::BadCell(bad)) => {
            byte(m.cell(bad).text(" holds "), board[bad.row()][bad.col()]);
            m.text(", expected b'.', b'B' or b'W'\n")
                .board(board, Some(bad));
        }
        verdict => {
            m.text(if color == b'B' {
                "Black at "
            } else {
                "White at "
            })
            .cell(square);
            match verdict {
                Ok(flips) => m.text(" is legal: it flips ").squares(flips),
                Err(MoveError::NoFlips) => {
                    runs = has_run(board, square, color);
                    m.text(" is illegal: no ");
                    if runs {
                        m.text("run of ")
                            .text(other)
                            .text(" discs ends on a ")
                            .text(own)
                            .text(" one")
                    } else {
                        m.text(other).text(" disc is beside it")
                    }
                }
                Err(why) => m.text(" is illegal: ").move_error(why),
            };
            m.text("\n").board(board, Some(square));
        }
    }
    if runs {
        list_runs(m, board, square, color);
    }
    stop(m)
}

#[inline]
const fn has_run(board: &Board, square: Square, color: u8) -> bool {
    let mut direction = 0;
    while direction < 8
        && run(
            board,
            square.row(),
            square.col(),
            direction,
            opposing(color),
        )
        .discs
            == 0
    {
        direction += 1;
    }
    direction < 8
}

/// One line for each direction that starts with an opposing disc.
#[inline]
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
#[inline]
const fn byte(m: &mut Message<'_>, byte: u8) {
    if byte.is_ascii_graphic() || byte == b' ' {
        m.text("b'").char(byte as char).text("'");
    } else {
        m.text("0x").hex(byte as u32, 2);
    }
}
