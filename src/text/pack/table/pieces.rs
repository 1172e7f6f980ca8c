//! The position that a row starts from, and the order in which its fields go on from there: the position, the
//! side and the moves, and then all that gives the answer.

use super::{
    header::{Column, Header},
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
        pack::{
            fields::{Field, Fields},
            shape, spreadsheet,
        },
        token::{Reading, skip},
    },
};

/// What is left to read of a field. Its `text` ends where the field does.
#[derive(Clone, Copy)]
pub(crate) struct Piece<'a> {
    pub(crate) field: Field<'a>,
    pub(crate) text: &'a [u8],
    /// What it is read as.
    pub(crate) column: Column,
}

impl<'a> Piece<'a> {
    /// The field of `column` in `row`, where that holds something.
    const fn of(row: &Row<'a>, column: Column) -> Option<Self> {
        match row.fields[column as usize] {
            Some(field) if !field.is_empty() => Some(Piece {
                field,
                text: field.text(),
                column,
            }),
            _ => None,
        }
    }

    /// A `fault` in this piece, at its place in the whole text.
    pub(crate) const fn place(&self, fault: Fault<'a>) -> Fault<'a> {
        let Field { start, end, .. } = self.field;
        if spreadsheet::is_error_value(start) {
            return Fault::new(start, end, Cause::Spreadsheet);
        }
        fault.at(self.field.place_of(fault.at))
    }
}

pub(crate) struct Pieces<'a> {
    pub(crate) start: Position,
    pub(super) has_board: bool,
    /// The side that has to be to move after the moves, where the row has no board for it to belong to.
    pub(super) turn: Option<(Color, Field<'a>)>,
    played: [Option<Piece<'a>>; 3],
    /// The fields that have yet to be searched for scored moves.
    others: Option<Fields<'a>>,
    /// The answer and the score.
    last: [Option<Piece<'a>>; 2],
}

impl<'a> Pieces<'a> {
    /// Reads any board and side of `row`.
    pub(crate) const fn of<const FAST: bool>(
        header: &Header<'_>,
        row: &Row<'a>,
    ) -> Result<Self, Fault<'a>> {
        let (mut position, mut side) = (
            Piece::of(row, Column::Position),
            Piece::of(row, Column::Side),
        );
        let moves = Piece::of(row, Column::Moves);
        let (mut start, mut has_board, mut turn, mut given) = (Position::START, false, None, None);
        if let Some(piece) = &mut side {
            let (found, color) = attempt!(read_side(piece));
            (turn, given) = (Some((color, piece.field)), Some(found));
        }
        match (&mut position, &moves) {
            (None, None) => return Err(no_position(row)),
            (Some(piece), _) if may_be_board(piece.text) => {
                (start, piece.text) = match read_board::<FAST>(piece.text, given) {
                    Ok(board) => board,
                    Err(
                        fault @ Fault {
                            cause: Cause::NoSide,
                            ..
                        },
                    ) if !header.has(Column::Side) => {
                        return Err(piece.place(fault.because(Cause::NoColumnForSide)));
                    }
                    Err(fault) => return Err(piece.place(fault)),
                };
                if let Some(fault) = denial(turn, start) {
                    return Err(fault);
                }
                (has_board, turn) = (true, None);
            }
            _ => {}
        }
        Ok(Pieces {
            start,
            has_board,
            turn,
            played: [position, side, moves],
            others: if row.has_other_scores {
                Some(header.fields(row.line))
            } else {
                None
            },
            last: [
                Piece::of(row, Column::Answer),
                Piece::of(row, Column::Score),
            ],
        })
    }

    pub(crate) const fn next_played(&mut self) -> Option<Piece<'a>> {
        take_first(&mut self.played)
    }

    pub(crate) const fn next_of_answer<const FAST: bool>(
        &mut self,
        header: &Header<'_>,
    ) -> Option<Piece<'a>> {
        while let Some(fields) = &mut self.others
            && let Some(field) = fields.next()
        {
            let is_other = !matches!(header.column(field.index), Some(Column::Answer));
            if is_other && header.allows_scores(field.index) && shape::is_scored::<FAST>(&field) {
                return Some(Piece {
                    field,
                    text: field.text(),
                    column: Column::Answer,
                });
            }
        }
        take_first(&mut self.last)
    }
}

const fn take_first<'a>(mut pieces: &mut [Option<Piece<'a>>]) -> Option<Piece<'a>> {
    while let [piece, rest @ ..] = pieces {
        if piece.is_some() {
            return piece.take();
        }
        pieces = rest;
    }
    None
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
    Err(piece.place(Fault::new(piece.text, &[], Cause::NotAColor)))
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
