//! Whether a line that is read with no header, or a row that is short of fields, plays a move that may have been meant
//! as its answer.
//!
//! A line *plays apart* if it plays a move after its board, after a run of three or more joined moves, or in a later
//! field than its first move. A field here ends at any delimiter of a table.

use super::{
    fields::{OF_TABLES, delimiter},
    line::Line,
    name,
};
use crate::text::{
    board::grid::Grid,
    fast,
    game::transcript::Last,
    game::{
        item::{Item, commented_score, item},
        remark::{after_comment, blanks},
        starts_game,
    },
    notation::{self, Body},
    token::{Reading, ends_line, separator},
};

/// So many joined moves are a whole list. Two may be the pair of one turn, as in `f5d6 c3d3`.
const WHOLE_RUN: usize = 3;

#[derive(Clone, Copy)]
pub(super) enum Apart {
    No,
    AfterBoard,
    AmongMoves,
}

/// What shows whether a line may be playing its answer.
pub(super) struct AnswerRisk {
    pub(super) apart: Apart,
    /// Whether it has a [`WHOLE_RUN`], and whether a scored move follows its last move.
    pub(super) has_run: bool,
    lists_answer: bool,
}

impl AnswerRisk {
    /// This goes by the text alone, so an illegal move counts as played.
    pub(super) const fn of<const FAST: bool>(line: &[u8]) -> AnswerRisk {
        let (mut text, has_board) = transcript::<FAST>(line);
        let mut risk = AnswerRisk {
            apart: Apart::No,
            has_run: false,
            lists_answer: false,
        };
        let (mut has_move, mut is_later_field) = (false, false);
        while let (at, semicolon) = blanks(text, Reading::PackLine)
            && !ends_line(at)
        {
            is_later_field |= has_move && has_delimiter(text, at);
            text = match (item(at, semicolon), commented_score(at, Reading::PackLine)) {
                ((Item::Move(_), rest), _) => {
                    if has_board {
                        risk.apart = Apart::AfterBoard;
                    } else if risk.has_run || is_later_field {
                        risk.apart = Apart::AmongMoves;
                    }
                    let (after_run, more) = name::run(rest);
                    risk.has_run |= 1 + more >= WHOLE_RUN;
                    (has_move, risk.lists_answer) = (true, false);
                    after_run
                }
                ((Item::Entry(..) | Item::NoMove(_), rest), _) => {
                    risk.lists_answer = true;
                    rest
                }
                (_, Some((_, rest))) => rest,
                // The rest is a name, or a fault.
                ((Item::Other, _), _) if !matches!(at, [b'[', ..]) => break,
                ((_, rest), _) => rest,
            };
        }
        risk
    }

    /// Whether it plays apart, and lists no answer.
    pub(super) const fn may_play_answer(&self) -> bool {
        !matches!(self.apart, Apart::No) && !self.lists_answer
    }

    /// Whether it is refused as a row that was cut wrongly. Any move after a board is, also beside scores.
    pub(super) const fn may_be_cut_row(&self) -> bool {
        self.may_play_answer() || matches!(self.apart, Apart::AfterBoard)
    }
}

/// Whether a move follows a [`WHOLE_RUN`] in a `field` of a row, which has been read with no fault.
pub(super) const fn goes_on_after_run(mut field: &[u8]) -> bool {
    let mut has_run = false;
    while let (at @ [_, ..], semicolon) = blanks(field, Reading::Position) {
        field = match item(at, semicolon) {
            (Item::Move(_), _) if has_run => return true,
            (Item::Move(_), rest) => {
                let (after_run, more) = name::run(rest);
                has_run = 1 + more >= WHOLE_RUN;
                after_run
            }
            (_, rest) => rest,
        };
    }
    false
}

/// The text of `line` from its moves on, and whether a board stands before those. That text is empty for a game of PGN
/// or GGF, and may be for a line that is only one run, since those never play apart.
const fn transcript<const FAST: bool>(line: &[u8]) -> (&[u8], bool) {
    // The first two arms only spare the const interpreter the search for a name.
    if FAST && ends_line(name::run(line).0) {
        (&[], false)
    } else if FAST && let Some((_, rest)) = fast::obf(line, 0) {
        (rest, true)
    } else if !starts_game(line)
        && let Ok(line) = Line::of(line)
        && let Ok(Body::Transcript(start)) =
            notation::body(&mut Grid::new(), line.data, Reading::PackLine)
    {
        (start.text, matches!(start.last, Last::Side))
    } else {
        (&[], false)
    }
}

/// Whether the blanks from `text` up to `end` have a delimiter that is not in a `{…}` comment.
const fn has_delimiter(mut text: &[u8], end: &[u8]) -> bool {
    while text.len() > end.len() && delimiter(text).0 & OF_TABLES == 0 {
        text = match separator(text) {
            Some(rest) => rest,
            None => match after_comment(text, Reading::PackLine) {
                Ok(rest) | Err(rest) => rest,
            },
        };
    }
    text.len() > end.len()
}
