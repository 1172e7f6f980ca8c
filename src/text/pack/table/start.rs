//! The position that a row starts from, which its board and its side give.

use super::{
    header::{Column, Header},
    pieces::{Piece, Pieces},
    row::Row,
};
use crate::{
    rule::{Color, Position},
    text::{
        board::{
            assignment::after_brackets,
            grid::Grid,
            side::{self, Side},
        },
        error::diagnose,
        fast,
        fault::{Cause, Fault, attempt},
        game::remark::blanks,
        heading::starts_moves,
        pack::fields::Field,
        token::{Reading, skip},
    },
};

pub(crate) struct RowStart<'a> {
    pub(crate) position: Position,
    pub(crate) has_board: bool,
    /// The side that has to be to move after the moves, where the row has no board for it to belong to.
    pub(super) turn: Option<(Color, Field<'a>)>,
}

/// Reads any board and side of `row`, and leaves in its `pieces` what follows them.
pub(crate) const fn read<'a, const FAST: bool>(
    header: &Header<'_>,
    row: &Row<'a>,
    pieces: &mut Pieces<'a>,
) -> Result<RowStart<'a>, Fault<'a>> {
    let [board, side, moves] = &mut pieces.played;
    let (mut position, mut has_board, mut turn, mut given) = (Position::START, false, None, None);
    if let Some(piece) = side {
        let (found, color) = attempt!(read_side(piece));
        (turn, given) = (Some((color, piece.field)), Some(found));
    }
    match (board, moves) {
        (None, None) => return Err(no_position(row)),
        (Some(piece), _) if may_be_board(piece.text) => {
            (position, piece.text) = match read_board::<FAST>(piece.text, given) {
                Ok(board) => board,
                Err(fault) if matches!(fault.cause, Cause::NoSide) && !header.has(Column::Side) => {
                    return Err(piece.place(fault.because(Cause::NoColumnForSide)));
                }
                Err(fault) => return Err(piece.place(fault)),
            };
            if let Some(fault) = denial(turn, position) {
                return Err(fault);
            }
            (has_board, turn) = (true, None);
        }
        _ => {}
    }
    Ok(RowStart {
        position,
        has_board,
        turn,
    })
}

/// The fault of a row with neither a position nor moves, in the field where one belongs.
pub(super) const fn no_position<'a>(row: &Row<'a>) -> Fault<'a> {
    let at = match (row.field(Column::Position), row.field(Column::Moves)) {
        (Some(field), _) | (_, Some(field)) => field.start,
        _ => row.line,
    };
    Fault::to_line_end(row.line, Cause::EmptyRow).at(at)
}

/// Whether the `text` for a position is neither moves nor as good as empty, as `# todo` and `[]` are.
const fn may_be_board(text: &[u8]) -> bool {
    let inside = after_brackets(blanks(text, Reading::Position).0);
    !matches!(inside, [] | [b']', ..]) && !starts_moves(text, Reading::PackLine)
}

/// Reads the side that `piece` starts with.
const fn read_side<'a>(piece: &mut Piece<'a>) -> Result<(Side<'a>, Color), Fault<'a>> {
    if let Some(side) = side::leading(skip(piece.text))
        && let Some(color) = side::color(side.symbols)
    {
        piece.text = side.rest;
        return Ok((side, color));
    }
    Err(piece.place(Fault::new(piece.text, &[], Cause::NotASide)))
}

/// The fault of a field that gives another `turn` than `position` has.
pub(super) const fn denial(
    turn: Option<(Color, Field<'_>)>,
    position: Position,
) -> Option<Fault<'_>> {
    match turn {
        Some((color, field)) if color as u8 != position.turn as u8 => {
            Some(Fault::new(field.start, field.end, Cause::OtherSide))
        }
        _ => None,
    }
}

/// The board at `text` with its own side to move, or else with the `given` one, and the text after it.
const fn read_board<'a, const FAST: bool>(
    text: &'a [u8],
    given: Option<Side<'_>>,
) -> Result<(Position, &'a [u8]), Fault<'a>> {
    let symbols = if let Some(side) = given {
        side.symbols
    } else {
        0
    };
    if FAST && let Some(board) = fast::obf(text, symbols) {
        return Ok(board);
    }
    let mut grid = Grid::new();
    // With a side elsewhere, a 65th symbol that is joined to the cells is one cell too many.
    grid.sides.doubts_joined_symbol = given.is_some();
    let stop = grid.read_rows(text, Reading::PackLine);
    let board = match (given, stop.at, grid.cells(&stop), side::color(symbols)) {
        (Some(_), [], Ok(cells), Some(turn)) => {
            Ok((Position::new(cells.own, cells.other, turn), stop.at))
        }
        _ => grid.position(&stop),
    };
    match board {
        Ok(board) => Ok(board),
        Err(refusal) => Err(diagnose::board(refusal, &grid, &stop, text)),
    }
}
