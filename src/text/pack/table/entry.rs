//! Reading a row, whose pieces are the parts of one transcript.

use super::{
    header::{Column, Header},
    pieces::{Piece, Pieces},
    row::Row,
    start::{self, denial, no_position},
};
use crate::{
    play::{Record, origin},
    rule::{Position, Square, SquareSet},
    text::{
        error::diagnose,
        fast,
        fault::{Cause, Fault, LISTED, attempt},
        game::{
            answer::{Answer, score},
            item::{Item, item},
            moves::{Name, Read, Tail, step},
            remark::blanks,
            transcript::{Start, Transcript},
        },
        pack::{apart::goes_on_after_run, fields::Field, label},
        token::Reading,
    },
};

/// Reads `row`, and notes its start and its moves in any `record`.
pub(crate) const fn read<'a, const FAST: bool>(
    header: &Header<'_>,
    row: &Row<'a>,
    mut record: Option<&mut Record>,
) -> Result<Read<'a>, Fault<'a>> {
    let may_have_lost_delimiter = row.width < header.width && header.has(Column::Answer);
    // A list of openings has nothing else, and this spares the const interpreter the general reader.
    if FAST
        && let ([None, None, Some(moves), None, None, name], false) =
            (&row.fields, row.has_other_scores)
    {
        let mut position = Position::START;
        let (rest, played) = fast::moves(moves.start, &mut position, &mut record);
        let is_all_moves = played > 0 && rest.len() == moves.end.len();
        if is_all_moves && !(may_have_lost_delimiter && goes_on_after_run(moves.text())) {
            return Ok(Read::bare(position, tail(row, *name, origin::ROW), row.end));
        } else if let Some(record) = &mut record {
            **record = Record::BLANK;
        }
    }
    let mut pieces = Pieces::of(header, row);
    let start = attempt!(start::read::<FAST>(header, row, &mut pieces));
    if let Some(record) = &mut record {
        record.start = start.position;
    }
    let mut answer = Answer::new();
    let first = Start::after_side(&[], start.position, Reading::Position);
    let mut reader = Reader::new(first, &mut answer, record);
    let (mut name, mut may_be_answer) = (row.field(Column::Name), false);
    while let Some(piece) = pieces.next_played() {
        attempt!(reader.read::<FAST>(&piece, &mut name));
        let has_unheaded_move = start.has_board
            && reader.transcript.count > 0
            && !matches!(piece.column, Column::Moves);
        may_be_answer |=
            may_have_lost_delimiter && (has_unheaded_move || goes_on_after_run(piece.text));
    }
    if !start.has_board && reader.transcript.count == 0 {
        return Err(no_position(row));
    }
    while let Some(piece) = pieces.next_of_answer::<FAST>(header) {
        attempt!(reader.read::<FAST>(&piece, &mut name));
    }
    let position = reader.transcript.position;
    if let Some(fault) = denial(start.turn, position) {
        return Err(fault);
    }
    match (
        reader.transcript.answer_with(reader.plain),
        row.field(Column::Answer),
    ) {
        (Some((SquareSet::EMPTY, _)), _) if may_be_answer => {
            Err(Fault::to_line_end(row.line, Cause::AnswerOrMove))
        }
        (Some((best, score)), _) => Ok(Read {
            position,
            best,
            score,
            tail: tail(row, name, reader.origin),
            rest: row.end,
        }),
        (None, Some(field)) => Err(Fault::new(field.start, field.end, Cause::TwoAnswers)),
        (None, None) => Err(Fault::to_line_end(row.line, Cause::TwoAnswers)),
    }
}

const fn tail<'a>(row: &Row<'a>, name: Option<Field<'a>>, origin: u8) -> Tail<'a> {
    Tail::Row {
        name: match name {
            Some(Field { start, end, .. }) => Some(Name { start, end }),
            None => None,
        },
        origin: match &name {
            Some(field) if field.is_quoted() => origin | origin::QUOTED_NAME,
            _ => origin,
        },
        spans_lines: row.spans_lines,
    }
}

/// A transcript whose items are read as their column says.
pub(crate) struct Reader<'a, 'r> {
    pub(crate) transcript: Transcript<'a, 'r>,
    /// The best moves, where the answer has them as plain squares. A pass is none.
    plain: Option<SquareSet>,
    origin: u8,
}

impl<'a, 'r> Reader<'a, 'r> {
    pub(crate) const fn new(
        start: Start<'a>,
        answer: &'r mut Answer,
        record: Option<&'r mut Record>,
    ) -> Self {
        Reader {
            transcript: Transcript::new(start, start.text, 0, answer, record),
            plain: None,
            origin: origin::ROW,
        }
    }

    /// Reads `piece`. A comment that ends it becomes the `name`, where that is empty.
    const fn read<const FAST: bool>(
        &mut self,
        piece: &Piece<'a>,
        name: &mut Option<Field<'a>>,
    ) -> Result<(), Fault<'a>> {
        let blanks = match self.take_all::<FAST>(piece) {
            Ok(Read {
                tail: Tail::Blanks(blanks),
                ..
            }) => blanks,
            Ok(_) => return Ok(()),
            Err(fault) => return Err(piece.place(diagnose::game(fault))),
        };
        match label::comment(blanks) {
            Some([_] | [_, b' ', ..]) if matches!(name, Some(field) if !field.is_empty()) => {}
            Some([_, text @ ..]) if matches!(text, [] | [b' ', ..]) => {
                *name = Some(Field {
                    start: piece.field.place_of(text),
                    ..piece.field
                });
            }
            // In a row, `#` and `%` are text unless a space follows. As a comment this would hide data.
            Some(mark) => return Err(piece.place(Fault::to_line_end(mark, Cause::MarkInData))),
            None => {}
        }
        Ok(())
    }

    const fn take_all<const FAST: bool>(
        &mut self,
        piece: &Piece<'a>,
    ) -> Result<Read<'a>, Fault<'a>> {
        self.begin(piece);
        while !self.transcript.is_done() {
            match piece.column {
                Column::Answer | Column::Score => _ = attempt!(self.take(piece.column)),
                _ => attempt!(self.transcript.take_all::<FAST>()),
            }
        }
        self.transcript.finish()
    }

    /// Goes on with `piece`.
    pub(crate) const fn begin(&mut self, piece: &Piece<'a>) {
        self.transcript.resume(piece.text);
        if !matches!(piece.column, Column::Answer | Column::Score) {
            self.transcript.open_bracket();
        }
    }

    /// Takes in the next item of a field of `column`. Returns that item, and the text after it.
    pub(crate) const fn take(&mut self, column: Column) -> Result<(Item, &'a [u8]), Fault<'a>> {
        let found = self.transcript.next_item();
        attempt!(match (column, found) {
            (Column::Score, _) => return self.take_score(found),
            (Column::Answer, (Item::Move(square), rest)) => self.list(square, rest),
            (Column::Answer, (Item::Number | Item::Hyphen | Item::Result | Item::Other, _)) => {
                Err(Fault::new(self.transcript.text, &[], Cause::NotAnAnswer))
            }
            _ => self.transcript.take(found),
        });
        Ok(found)
    }

    /// Lists a plain `square` among the best moves, or a pass for `None`. Its text ends at `rest`.
    const fn list(&mut self, square: Option<Square>, rest: &'a [u8]) -> Result<(), Fault<'a>> {
        let Transcript { position, text, .. } = self.transcript;
        let is_first_of_several = self.plain.is_none() && !rest.is_empty();
        if is_first_of_several && is_line_of_play(position, text) {
            self.origin |= origin::PLAYABLE_ANSWER;
        }
        match step(position, square, false, LISTED, text) {
            Err(_) if self.origin & origin::PLAYABLE_ANSWER != 0 => {
                return Err(Fault::here(text, Cause::LineOfPlay));
            }
            result => _ = attempt!(result),
        }
        self.plain = Some(match (self.plain, square) {
            (Some(listed), Some(square)) => listed.with(square),
            (None, Some(square)) => SquareSet(square.bit()),
            (Some(listed), None) => listed,
            (None, None) => SquareSet::EMPTY,
        });
        self.transcript.resume(rest);
        Ok(())
    }

    /// Takes in the whole field for the score, which a transcript has `found` to start so.
    const fn take_score(&mut self, found: (Item, &'a [u8])) -> Result<(Item, &'a [u8]), Fault<'a>> {
        let text = self.transcript.text;
        let has_answer = self.plain.is_some() || self.transcript.has_answer();
        let found = match (found.0, score(text), text) {
            // The end of a game, such as `33-31`, which is not checked.
            (Item::Result, ..) if !has_answer => found,
            (_, Some((1.., [] | [b' ' | b';', ..])), [b'0'..=b'9', ..]) if !has_answer => {
                return Err(Fault::new(text, &[], Cause::UnsignedScore));
            }
            (_, Some((lead, rest)), _) => (Item::Bare(lead), rest),
            _ => return Err(Fault::new(text, &[], Cause::NotAScore)),
        };
        match (self.transcript.take(found), self.transcript.text) {
            (Ok(()), []) => Ok(found),
            (
                Err(
                    fault @ Fault {
                        cause: Cause::Percentage,
                        ..
                    },
                ),
                _,
            ) => Err(fault),
            _ => Err(Fault::new(text, &[], Cause::NotAScore)),
        }
    }
}

/// Whether `text` starts with several moves that can be played from `position` in that order.
const fn is_line_of_play(mut position: Position, mut text: &[u8]) -> bool {
    let mut count = 0;
    while let (Item::Move(square), rest) = item(text, true) {
        let Ok(after) = step(position, square, count > 0, LISTED, text) else {
            return false;
        };
        (position, text, count) = (after, blanks(rest, Reading::Position).0, count + 1);
    }
    count > 1
}
