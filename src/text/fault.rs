//! What is wrong with a text, and the piece of it that is at fault.

use super::token::{Reading, line_end};
use crate::rule::{Color, MoveError, Position, Square};

/// `error/wording.rs` says what each means. Rows count from 0, and moves from 1.
#[derive(Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[rustfmt::skip]
pub(crate) enum Cause {
    Cell { square: Square, found: char, reading: Reading, may_be_title: bool },
    /// An entry such as `""` in a bracketed row, or spaces between two bars.
    BlankCell(Square),
    /// A cell in brackets of its own, as our diagrams mark a move.
    MarkedCell,
    TwoSymbols { square: Square, found: char, other: char },
    RowLength { row: usize, cells: usize },
    /// Too many cells for one row, but not the 64 of a board.
    RunLength { cells: usize },
    ExtraCell { row: usize, cells: usize, found: char },
    TooFewRows { rows: usize, reading: Reading },
    /// Too few rows, beside a line of dashes that was taken for a border.
    Border { rows: usize },
    /// `dashes`: a line of nothing but `-` was counted as a row.
    TooManyRows { dashes: bool },
    RowLabel { row: usize, found: char },
    ColumnLabels,
    Unclosed(char),
    LineBreak(char),
    OtherText,
    NoSide,
    TwoSides,
    UnsureSide,
    Legend,
    Braces,
    Hexadecimal,
    /// A Cyrillic or Greek letter, where a square's name may be meant.
    ForeignLetter(char),
    NoPosition,
    SecondPosition,
    /// A position stands where `replay` expects a move.
    OnlyMoves,
    NotASquare,
    NotASquareInSet,
    NumberedSquares,
    NotAColor,
    NotASymmetry,
    NotAMove { number: usize },
    /// `square` is `None` for a pass, and `number` is [`LISTED`] for a move that is not played.
    Illegal { number: usize, square: Option<Square>, why: MoveError, position: Position },
    ScoreOnMove,
    MoveAfterScore,
    TextAfterScore,
    TwoScores,
    Percentage,
    MovesAfterName,
    NotAFirstName,
    NotALastName,
    TwoNames,
    NumberColumn,
    Spreadsheet,
    UnknownHeader,
    /// The last line of a title names an answer, and has one field.
    NoDelimiter,
    TwoColumns,
    NoOpeningBar,
    TooManyFields { found: usize, expected: usize },
    AnswerOrMove,
    NoColumnForBoard,
    NoColumnForSide,
    NotASide,
    OtherSide,
    CommentOrRow,
    EmptyRow,
    MarkInData,
    NotAnAnswer,
    LineOfPlay,
    TwoAnswers,
    NotAScore,
    UnsignedScore,
    BrokenTag,
    Semicolon,
    SetUp,
    Fen,
    Sgf,
    GgfProperty,
    GgfGame,
    GgfAnti,
    GgfBoard,
    GgfMove { number: usize },
    GgfTurn { number: usize, turn: Color },
}

/// What stands for the number of a move that an answer only lists.
pub(crate) const LISTED: usize = 0;

/// A cause, with the text from where it lies. It quotes the first `len` bytes of `from`.
#[derive(Clone, Copy)]
pub(crate) struct Fault<'a> {
    pub(crate) at: &'a [u8],
    pub(crate) from: &'a [u8],
    pub(crate) len: usize,
    pub(crate) cause: Cause,
}

impl<'a> Fault<'a> {
    /// A fault `at` the start of its quote, which runs up to `end`.
    pub(crate) const fn new(at: &'a [u8], end: &[u8], cause: Cause) -> Self {
        let len = at.len() - end.len();
        Fault {
            at,
            from: at,
            len,
            cause,
        }
    }

    /// A fault with no quote.
    pub(crate) const fn here(at: &'a [u8], cause: Cause) -> Self {
        Fault::new(at, at, cause)
    }

    pub(crate) const fn to_line_end(at: &'a [u8], cause: Cause) -> Self {
        let head = head(at);
        Fault::new(head, line_end(head), cause).at(at)
    }

    /// The diagnosis finds out what stands `at` the place of move `number`, and how much to quote.
    pub(crate) const fn not_a_move(at: &'a [u8], number: usize) -> Self {
        Fault::here(at, Cause::NotAMove { number })
    }

    pub(crate) const fn at(self, at: &'a [u8]) -> Self {
        Fault { at, ..self }
    }

    pub(crate) const fn because(self, cause: Cause) -> Self {
        Fault { cause, ..self }
    }

    /// Whether the text was understood, and has a move that the rule forbids.
    pub(crate) const fn is_illegal(&self) -> bool {
        matches!(self.cause, Cause::Illegal { .. })
    }
}

/// As much of `text` as a message or a look ahead needs. Many bad games may share a line, and looking to
/// its end for each of them would not take linear time.
pub(crate) const fn head(text: &[u8]) -> &[u8] {
    const ENOUGH: usize = 256;
    match text.first_chunk::<ENOUGH>() {
        Some(head) => head,
        None => text,
    }
}

/// `?`, which is not const.
macro_rules! attempt {
    ($result:expr) => {
        match $result {
            Ok(value) => value,
            Err(error) => return Err(error),
        }
    };
}
pub(crate) use attempt;
