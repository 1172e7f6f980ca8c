//! Where the parts of a good entry stand.

use super::{
    Column,
    room::{self, Room},
};
use crate::{
    rule::{Position, Square},
    text::{
        board::{grid::Grid, row},
        game::{
            answer::{Answer, EDAX_NO_SCORE, as_lead, score},
            ggf,
            item::Item,
            transcript::{Start, Transcript},
        },
        notation::{self, Body},
        pack::{
            line::Line,
            table::{
                entry::{Kind, Pieces},
                header::Header,
                row::Row,
            },
        },
        read::SHORT_CUTS,
        token::Reading,
    },
};
use core::ops::Range;

/// A part of an entry. Each comes with the range of bytes where it stands in the whole text.
#[derive(Clone, Copy)]
pub enum Part {
    /// A board outside a table. Its range is empty.
    Board,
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
    /// A result after the moves, such as `33-31`.
    Result,
    /// The data of a line, without any name at either end.
    Data,
    /// The delimiter of a row, or the one between a board and its side. Its range is empty.
    Delimiter(char),
    /// The field for the answer or the score, with the range of what it holds.
    Room(Column, Room),
}

/// Shows the parts of entries in `whole` to `visit`. The reader has accepted those, so no method gives `None`.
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

    pub(super) fn line(&mut self, line: &[u8]) -> Option<()> {
        self.position(Line::of(line).ok()?.data, Reading::PackLine)
    }

    /// A game of GGF has no parts but its data, since it has no answer.
    pub(super) fn position(&mut self, text: &[u8], reading: Reading) -> Option<()> {
        let mut grid = Grid::new();
        let start = match notation::body(&mut grid, text, reading).ok()? {
            Body::Transcript(start) => start,
            Body::Ggf(properties) => {
                self.show(Part::Data, text, ggf::end(properties));
                return Some(());
            }
        };
        self.show(Part::Start(start.position), start.text, start.text);
        let mut answer = Answer::new();
        let mut transcript = Transcript::new(start, start.text, 0, &mut answer, None);
        let last = self.items(&mut transcript, Kind::Played, 0)?;
        self.show(Part::Data, text, transcript.text);
        if let Some(after_cells) = after_cells(&grid) {
            self.show(Part::Board, after_cells, after_cells);
            if let Some(delimiter) = room::delimiter_between(after_cells, start.text) {
                let (room, at) = Room::after(last.unwrap_or(start.text), delimiter);
                self.show(Part::Delimiter(room::as_char(delimiter)), at, at);
                self.show(Part::Room(Column::Answer, room), at, at);
            }
        }
        Some(())
    }

    pub(super) fn row(&mut self, header: &Header<'_>, row: &Row<'_>) -> Option<()> {
        let (mut pieces, mut answer) = (Pieces::of::<SHORT_CUTS>(header, row).ok()?, Answer::new());
        self.show(Part::Start(pieces.start), row.line, row.line);
        self.show(
            Part::Delimiter(room::as_char(header.delimiter)),
            row.line,
            row.line,
        );
        let start = Start::after_side(&[], pieces.start, Reading::Position);
        let mut transcript = Transcript::new(start, &[], 0, &mut answer, None);
        while let Some(piece) = pieces.next() {
            transcript.resume(piece.text);
            transcript.open_bracket();
            self.items(&mut transcript, piece.kind, piece.field.end.len())?;
        }
        for column in [Column::Answer, Column::Score] {
            if let Some((room, start, end)) = Room::in_row(header, row, column) {
                self.show(Part::Room(column, room), start, end);
            }
        }
        Some(())
    }

    /// Shows the items that are left of `transcript`, whose text ends so many bytes `short` of the whole.
    /// Returns the text after the last move or score, if there is one.
    #[expect(
        clippy::option_option,
        reason = "the outer one is that of every method"
    )]
    fn items<'t>(
        &mut self,
        transcript: &mut Transcript<'t, '_>,
        kind: Kind,
        short: usize,
    ) -> Option<Option<&'t [u8]>> {
        let mut last = None;
        while !transcript.is_done() {
            let (at, position) = (transcript.text, transcript.position);
            let (item, rest) = match (kind, transcript.next_item(), score(at)) {
                (Kind::Score, (item, _), Some((lead, rest))) if !matches!(item, Item::Result) => {
                    (Item::Bare(lead), rest)
                }
                (_, found, _) => found,
            };
            if let (Kind::Answer, Item::Move(_)) = (kind, item) {
                transcript.resume(rest);
            } else {
                transcript.take((item, rest)).ok()?;
            }
            let scored = |square, score| Part::Score {
                position,
                square,
                lead: as_lead(score),
            };
            let part = match (item, kind) {
                _ if transcript.text.len() == at.len() => break,
                (Item::Move(square), Kind::Answer) => Part::Best(square),
                (Item::Move(square), _) => Part::Move(square),
                (
                    Item::NoMove(EDAX_NO_SCORE)
                    | Item::Bare(EDAX_NO_SCORE)
                    | Item::Number
                    | Item::Hyphen
                    | Item::Other,
                    _,
                ) => {
                    continue;
                }
                (Item::Entry(square, value), _) => scored(square, value),
                (Item::NoMove(value) | Item::Bare(value), _) => scored(None, value),
                (Item::Result, _) => Part::Result,
            };
            if !matches!(part, Part::Result) {
                last = Some(rest);
            }
            let Range { start, end } = self.range(at, rest);
            (self.visit)(part, start - short..end - short);
        }
        Some(last)
    }
}

/// The text after the last cell of `grid`, where it has read any.
fn after_cells<'a>(grid: &Grid<'a>) -> Option<&'a [u8]> {
    let last = grid.rows.get(grid.count.checked_sub(1)?)?;
    Some(row::row(last.seen.at, last.scope)?.rest)
}
