//! Where the parts of a good entry stand.

use super::{
    Column,
    room::{self, Room},
};
use crate::{
    rule::{Position, Square, target::FAST},
    text::{
        board::{grid::Grid, row},
        fault::Fault,
        game::{
            answer::{Answer, EDAX_NO_SCORE, as_lead},
            ggf,
            item::Item,
            transcript::Start,
        },
        notation::{self, Body},
        pack::{
            line::Line,
            table::{entry::Reader, header::Header, pieces::Pieces, row::Row, start},
        },
        token::Reading,
    },
};
use core::ops::Range;

/// A part of an entry. Each comes with the range of bytes where it stands in the whole text.
#[derive(Clone, Copy)]
pub enum Part {
    /// A board. Its range is empty.
    Board,
    /// A field whose heading says that its moves were played. Its range is empty.
    Transcript,
    /// The place where the moves start, with the position there. Its range is empty.
    Start(Position),
    /// A move that is played, or `None` for a pass. Any scores before it were those of an earlier
    /// position.
    Move(Option<Square>),
    /// A best move that a row's answer has as a plain square, or `None` for a pass.
    Best(Option<Square>),
    /// A score, with the move that it is for.
    Score {
        /// The position that it is a score of.
        position: Position,
        /// `None` where the score is that of a pass, or of the position itself.
        square: Option<Square>,
        /// `None` unless it is a whole number from -64 to 64.
        lead: Option<i8>,
    },
    /// Edax's mark for no score.
    NoScore,
    /// A result after the moves, such as `33-31`.
    Result,
    /// The data of a line, without any name at either end.
    Data,
    /// The delimiter of a row, or the one between a board and its side. Only the rooms after it count. Its range is empty.
    Delimiter(char),
    /// The field for the answer or the score, with the range of what it holds.
    Room(Column, Room),
    /// What the field of a row that has this index is read as. Its range is empty.
    Field(usize, Column),
}

/// Shows the parts of entries in `whole` to `visit`.
pub(super) struct Visitor<'a, V> {
    pub(super) whole: &'a str,
    pub(super) visit: V,
}

impl<V: FnMut(Part, Range<usize>)> Visitor<'_, V> {
    /// The bytes from where `start` does to where `end` does. Both run to the end of the whole text.
    pub(super) fn range(&self, start: &[u8], end: &[u8]) -> Range<usize> {
        self.whole.len() - start.len()..self.whole.len() - end.len()
    }

    fn show(&mut self, part: Part, start: &[u8], end: &[u8]) {
        let range = self.range(start, end);
        (self.visit)(part, range);
    }

    pub(super) fn line<'t>(&mut self, line: &'t [u8]) -> Result<(), Fault<'t>> {
        self.position(Line::of(line)?.data, Reading::PackLine)
    }

    /// A game of GGF has no parts but its data, since it has no answer.
    pub(super) fn position<'t>(
        &mut self,
        text: &'t [u8],
        reading: Reading,
    ) -> Result<(), Fault<'t>> {
        let mut grid = Grid::new();
        let start = match notation::body(&mut grid, text, reading)? {
            Body::Transcript(start) => start,
            Body::Ggf(properties) => {
                self.show(Part::Data, text, ggf::end(properties));
                return Ok(());
            }
        };
        self.show(Part::Start(start.position), start.text, start.text);
        let mut answer = Answer::new();
        let mut reader = Reader::new(start, &mut answer, None);
        let last = self.items(&mut reader, Column::Moves, 0)?;
        self.show(Part::Data, text, reader.transcript.text);
        if let Some(after_cells) = after_cells(&grid) {
            self.show(Part::Board, after_cells, after_cells);
            if let Some(delimiter) = room::delimiter_between(after_cells, start.text) {
                let (room, at) = Room::after(last.unwrap_or(start.text), delimiter);
                self.show(Part::Delimiter(room::as_char(delimiter)), at, at);
                self.show(Part::Room(Column::Answer, room), at, at);
            }
        }
        Ok(())
    }

    pub(super) fn row<'t>(&mut self, header: &Header<'_>, row: &Row<'t>) -> Result<(), Fault<'t>> {
        let (mut pieces, mut answer) = (Pieces::of(header, row), Answer::new());
        let (start, at) = (start::read::<FAST>(header, row, &mut pieces)?, row.line);
        self.show(Part::Start(start.position), at, at);
        if start.has_board {
            self.show(Part::Board, at, at);
        }
        let start = Start::after_side(&[], start.position, Reading::Position);
        let mut reader = Reader::new(start, &mut answer, None);
        while let Some(piece) = pieces
            .next_played()
            .or_else(|| pieces.next_of_answer::<FAST>(header))
        {
            self.show(Part::Field(piece.field.index, piece.column), at, at);
            if piece.column == Column::Moves && header.has_transcript {
                self.show(Part::Transcript, at, at);
            }
            reader.begin(&piece);
            let shown = self.items(&mut reader, piece.column, piece.field.end.len());
            shown.map_err(|fault| piece.place(fault))?;
        }
        if let Some(name) = row.field(Column::Name) {
            self.show(Part::Field(name.index, Column::Name), at, at);
        }
        Ok(())
    }

    /// Shows where the answer and the score belong on a line below `header`. One with no delimiter is no row, but
    /// may become one when they are added.
    pub(super) fn rooms(&mut self, header: &Header<'_>, row: &Row<'_>) {
        self.show(
            Part::Delimiter(room::as_char(header.delimiter)),
            row.line,
            row.line,
        );
        for column in [Column::Answer, Column::Score] {
            if let Some((room, start, end)) = Room::in_row(header, row, column) {
                self.show(Part::Room(column, room), start, end);
            }
        }
    }

    /// Shows the items that `reader` has left of a field of `column`, whose text ends so many bytes `short` of
    /// the whole. Returns the text after the last move or score, if there is one.
    fn items<'t>(
        &mut self,
        reader: &mut Reader<'t, '_>,
        column: Column,
        short: usize,
    ) -> Result<Option<&'t [u8]>, Fault<'t>> {
        let mut last = None;
        while !reader.transcript.is_done() {
            let (at, position) = (reader.transcript.text, reader.transcript.position);
            let (item, rest) = reader.take(column)?;
            let scored = |square, score| Part::Score {
                position,
                square,
                lead: as_lead(score),
            };
            let part = match item {
                // The rest is a name.
                _ if reader.transcript.text.len() == at.len() => break,
                Item::Number | Item::Hyphen | Item::Other => continue,
                Item::Move(square) if column == Column::Answer => Part::Best(square),
                Item::Move(square) => Part::Move(square),
                Item::NoMove(EDAX_NO_SCORE) | Item::Bare(EDAX_NO_SCORE) => Part::NoScore,
                Item::Entry(square, value) => scored(square, value),
                Item::NoMove(value) | Item::Bare(value) => scored(None, value),
                Item::Result => Part::Result,
            };
            if !matches!(part, Part::Result | Part::NoScore) {
                last = Some(rest);
            }
            let Range { start, end } = self.range(at, rest);
            (self.visit)(part, start - short..end - short);
        }
        Ok(last)
    }
}

/// The text after the last cell of `grid`, where it has read any.
fn after_cells<'a>(grid: &Grid<'a>) -> Option<&'a [u8]> {
    let last = grid.rows.get(grid.count.checked_sub(1)?)?;
    Some(row::row(last.seen.at, last.scope)?.rest)
}
