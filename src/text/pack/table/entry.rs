//! Reading the fields of a row. They are the parts of one transcript, in a fixed order: the position, the
//! side, the moves, and then all that gives the answer.

use super::{
    header::{Column, Header},
    row::Row,
};
use crate::{
    play::Record,
    rule::{Color, Position, SquareSet},
    text::{
        board::{
            grid::Grid,
            side::{self, Side},
        },
        error::diagnose,
        fast,
        fault::{Cause, Fault, LISTED, attempt},
        game::{
            answer::{Answer, score},
            item::Item,
            moves::{Tail, step},
            transcript::{Start, Transcript},
        },
        heading::starts_moves,
        pack::{
            fields::{Field, Fields},
            label, shape, spreadsheet,
        },
        token::{Reading, skip},
    },
};

/// What a row says.
pub(crate) struct Said<'a> {
    pub(crate) position: Position,
    pub(crate) best: SquareSet,
    pub(crate) score: Option<i8>,
    /// The name's field, or else a comment in another, cut down to its text.
    pub(crate) name: Option<Field<'a>>,
}

/// What is left to read of a field. Its `text` ends where the field does.
#[derive(Clone, Copy)]
pub(crate) struct Piece<'a> {
    pub(crate) field: Field<'a>,
    pub(crate) text: &'a [u8],
    pub(crate) kind: Kind,
}

#[derive(Clone, Copy)]
pub(crate) enum Kind {
    /// Moves that are played, and any scores among them.
    Played,
    /// Scored moves, or the best moves as plain squares.
    Answer,
    Score,
}

impl<'a> Piece<'a> {
    const fn of(field: Option<Field<'a>>, kind: Kind) -> Option<Self> {
        match field {
            Some(field) => Some(Piece {
                field,
                text: field.text(),
                kind,
            }),
            None => None,
        }
    }

    /// A `fault` in this piece, at its place in the whole text.
    const fn place(&self, fault: Fault<'a>) -> Fault<'a> {
        let Field { start, end, .. } = self.field;
        if spreadsheet::is_error_value(start) {
            return Fault::new(start, end, Cause::Spreadsheet);
        }
        fault.at(self.field.place_of(fault.at))
    }
}

/// The position that a row starts from, and the pieces that follow.
pub(crate) struct Pieces<'a> {
    pub(crate) start: Position,
    /// The side that has to be to move after the moves, where the row has no board for it to belong to.
    turn: Option<(Color, Field<'a>)>,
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
        let mut position = Piece::of(row.filled(Column::Position), Kind::Played);
        let mut side = Piece::of(row.filled(Column::Side), Kind::Played);
        let moves = Piece::of(row.filled(Column::Moves), Kind::Played);
        let (mut start, mut turn, mut given) = (Position::START, None, None);
        if let Some(piece) = &mut side {
            let (found, color) = attempt!(read_side(piece));
            (turn, given) = (Some((color, piece.field)), Some(found));
        }
        match (&mut position, &moves) {
            (None, None) => return Err(no_position(row)),
            (Some(piece), _) if !starts_moves(piece.text, Reading::PackLine) => {
                (start, piece.text) = match read_board::<FAST>(piece.text, given) {
                    Ok(board) => board,
                    Err(fault) => return Err(piece.place(fault)),
                };
                if let Some(fault) = denial(turn, start) {
                    return Err(fault);
                }
                turn = None;
            }
            _ => {}
        }
        Ok(Pieces {
            start,
            turn,
            played: [position, side, moves],
            others: if row.has_other_scores {
                Some(header.fields(row.line))
            } else {
                None
            },
            last: [
                Piece::of(row.filled(Column::Answer), Kind::Answer),
                Piece::of(row.filled(Column::Score), Kind::Score),
            ],
        })
    }

    pub(crate) const fn next(&mut self) -> Option<Piece<'a>> {
        if let piece @ Some(_) = take_first(&mut self.played) {
            return piece;
        }
        while let Some(fields) = &mut self.others
            && let Some(field) = fields.next()
        {
            let is_answer =
                matches!(&self.last[0], Some(it) if it.field.start.len() == field.start.len());
            if !is_answer && shape::is_scored(&field) {
                return Piece::of(Some(field), Kind::Answer);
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
const fn no_position<'a>(row: &Row<'a>) -> Fault<'a> {
    let at = match (row.field(Column::Position), row.field(Column::Moves)) {
        (Some(field), _) | (_, Some(field)) => field.start,
        _ => row.line,
    };
    Fault::to_line_end(row.line, Cause::EmptyRow).at(at)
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
const fn denial(turn: Option<(Color, Field<'_>)>, position: Position) -> Option<Fault<'_>> {
    match turn {
        Some((color, field)) if color as u8 != position.turn as u8 => {
            Some(Fault::new(field.start, field.end, Cause::TwoSides))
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

/// Reads `row`, and notes its start and its moves in any `record`.
pub(crate) const fn read<'a, const FAST: bool>(
    header: &Header<'_>,
    row: &Row<'a>,
    record: &mut Option<&mut Record>,
) -> Result<Said<'a>, Fault<'a>> {
    // A list of openings has nothing else, and this spares the const interpreter the general reader.
    if FAST
        && let ([None, None, Some(moves), None, None, name], false) =
            (&row.fields, row.has_other_scores)
    {
        let mut position = Position::START;
        let (rest, played) = fast::moves(moves.start, &mut position, record);
        if played > 0 && rest.len() == moves.end.len() {
            return Ok(Said {
                position,
                best: SquareSet::EMPTY,
                score: None,
                name: *name,
            });
        } else if let Some(record) = record {
            **record = Record::BLANK;
        }
    }
    let mut pieces = attempt!(Pieces::of::<FAST>(header, row));
    if let Some(record) = record {
        record.start = pieces.start;
    }
    let mut answer = Answer::new();
    let start = Start::after_side(&[], pieces.start, Reading::Position);
    let mut reader = Reader {
        transcript: Transcript::new(start, &[], 0, &mut answer, record.take()),
        plain: None,
        name: row.filled(Column::Name),
    };
    while let Some(piece) = pieces.next() {
        if let Err(fault) = reader.read::<FAST>(&piece) {
            return Err(piece.place(diagnose::game(fault)));
        }
    }
    let Reader {
        mut transcript,
        plain,
        name,
    } = reader;
    let position = transcript.position;
    if let Some(fault) = denial(pieces.turn, position) {
        return Err(fault);
    }
    match (transcript.answer_with(plain), row.field(Column::Answer)) {
        (Some((best, score)), _) => Ok(Said {
            position,
            best,
            score,
            name,
        }),
        (None, Some(field)) => Err(Fault::new(field.start, field.end, Cause::TwoAnswers)),
        (None, None) => Err(Fault::to_line_end(row.line, Cause::TwoAnswers)),
    }
}

struct Reader<'a, 'r> {
    transcript: Transcript<'a, 'r>,
    /// The best moves, where the answer has them as plain squares. A pass is none.
    plain: Option<SquareSet>,
    name: Option<Field<'a>>,
}

impl<'a> Reader<'a, '_> {
    const fn read<const FAST: bool>(&mut self, piece: &Piece<'a>) -> Result<(), Fault<'a>> {
        self.transcript.resume(piece.text);
        attempt!(match piece.kind {
            Kind::Played => {
                self.transcript.open_bracket();
                self.transcript.take_all::<FAST>()
            }
            Kind::Answer => self.read_answer(),
            Kind::Score => self.read_score(piece.text),
        });
        let Tail::Blanks(blanks) = attempt!(self.transcript.finish()).tail else {
            return Ok(());
        };
        match label::comment(blanks) {
            Some([_] | [_, b' ', ..]) if self.name.is_some() => {}
            Some([_, text @ ..]) if matches!(text, [] | [b' ', ..]) => {
                self.name = Some(Field {
                    start: piece.field.place_of(text),
                    ..piece.field
                });
            }
            // In a row, `#` and `%` are text unless a space follows. As a comment this would hide data.
            Some(mark) => return Err(Fault::to_line_end(mark, Cause::MarkInData)),
            None => {}
        }
        Ok(())
    }

    const fn read_answer(&mut self) -> Result<(), Fault<'a>> {
        let transcript = &mut self.transcript;
        while let text @ [_, ..] = transcript.text {
            match transcript.next_item() {
                (Item::Move(square), rest) => {
                    attempt!(step(transcript.position, square, false, LISTED, text));
                    let listed = if let Some(listed) = self.plain {
                        listed
                    } else {
                        SquareSet::EMPTY
                    };
                    self.plain = Some(if let Some(square) = square {
                        listed.with(square)
                    } else {
                        listed
                    });
                    transcript.resume(rest);
                }
                found @ (Item::Entry(..) | Item::NoMove(_) | Item::Bare(_), _) => {
                    attempt!(transcript.take(found));
                }
                _ => return Err(Fault::new(text, &[], Cause::NotAnAnswer)),
            }
        }
        Ok(())
    }

    const fn read_score(&mut self, whole: &'a [u8]) -> Result<(), Fault<'a>> {
        let transcript = &mut self.transcript;
        let has_answer = self.plain.is_some() || transcript.has_answer();
        match (
            transcript.next_item(),
            score(transcript.text),
            transcript.text,
        ) {
            // The end of a game, such as `33-31`, which is not checked.
            (found @ (Item::Result, _), ..) if !has_answer && transcript.take(found).is_ok() => {}
            (_, Some((1.., [] | [b' ' | b';', ..])), [b'0'..=b'9', ..]) if !has_answer => {
                return Err(Fault::new(whole, &[], Cause::UnsignedScore));
            }
            (_, Some((lead, rest)), _) => attempt!(transcript.take((Item::Bare(lead), rest))),
            _ => {}
        }
        match transcript.text {
            [] => Ok(()),
            _ => Err(Fault::new(whole, &[], Cause::NotAScore)),
        }
    }
}
