//! The scanner for boards: what stands between and around the rows. [`row`] reads the cells.

mod row;

use super::{
    attempt,
    error::{Cause, ParseError},
    line::{self, Frame},
    quote::Quote,
    token::{self, Reading, Token, skip_blanks},
};
use crate::{board::Board, position::Position};

/// Reads the board at `text`, a tail of `whole`. For a position, it returns the text from where
/// the side to move should be.
///
/// A line of eight `-` is first taken for an empty row. Where that fails, it is taken for a
/// border, provided that no row could be mistaken for one: each has a label or has no `-`.
#[inline]
pub(super) const fn read<'a>(
    whole: &'a [u8],
    text: &'a [u8],
    reading: Reading,
) -> Result<(Board, &'a [u8]), ParseError> {
    let mut scanner = Scanner::new(whole, reading, Dashes::Rows);
    let first = match scanner.scan(text) {
        Ok(rest) => return Ok((scanner.board, rest)),
        Err(error) if scanner.saw_dashes => error,
        Err(error) => return Err(error),
    };
    scanner = Scanner::new(whole, reading, Dashes::Borders);
    match scanner.scan(text) {
        Ok(rest) if scanner.needs_no_dashes => Ok((scanner.board, rest)),
        Err(second)
            if scanner.needs_no_dashes
                && !matches!(
                    second.cause,
                    Cause::Cell { found: '-', .. } | Cause::TooFewRows { .. }
                ) =>
        {
            Err(second)
        }
        _ => Err(first),
    }
}

/// Reads the board and the side to move at `text`, a tail of `whole`.
#[inline]
pub(super) const fn read_with_side<'a>(
    whole: &'a [u8],
    text: &'a [u8],
    reading: Reading,
) -> Result<(Position, &'a [u8]), ParseError> {
    let (board, text) = attempt!(read(whole, text, reading));
    if let Some((turn, rest)) = token::side(text)
        && let Ok(position) = Position::from_board(&board, turn)
    {
        return Ok((position, rest));
    }
    let (text, len) = match skip_blanks(text, reading) {
        [] | [b'\n' | b'\r', ..] => (text, 0),
        found => (found, found.len() - token::line_end(found).len()),
    };
    Err(ParseError::new(whole, text, len, Cause::NoSide))
}

/// What lines of nothing but `-` are taken for.
#[derive(Clone, Copy)]
enum Dashes {
    Rows,
    Borders,
}

#[expect(clippy::struct_excessive_bools, reason = "they are independent")]
struct Scanner<'a> {
    whole: &'a [u8],
    reading: Reading,
    dashes: Dashes,
    board: Board,
    /// How many rows are read.
    rows: usize,
    /// How many `[` are open.
    depth: usize,
    /// The text from the start of the line or bracket in hand, for quoting.
    start: &'a [u8],
    /// The text from the start of the last row that was read.
    last_row: &'a [u8],
    /// Whether the line has had no mark yet. Only a whole line can be a border.
    is_new_line: bool,
    saw_dashes: bool,
    /// Whether the rows show that they do without lines of dashes.
    needs_no_dashes: bool,
    /// The error to give if a `B` or an `X` turns up beside a `*`.
    star: Option<row::Place<'a>>,
    saw_black_letter: bool,
}

impl<'a> Scanner<'a> {
    #[inline]
    const fn new(whole: &'a [u8], reading: Reading, dashes: Dashes) -> Self {
        Scanner {
            whole,
            reading,
            dashes,
            board: [[b'.'; 8]; 8],
            rows: 0,
            depth: 0,
            start: whole,
            last_row: whole,
            is_new_line: true,
            saw_dashes: false,
            needs_no_dashes: false,
            star: None,
            saw_black_letter: false,
        }
    }

    #[inline]
    const fn scan(&mut self, text: &'a [u8]) -> Result<&'a [u8], ParseError> {
        let ([0xEF, 0xBB, 0xBF, text @ ..] | text) = text;
        let mut text = text;
        self.start = text;
        // Where the last row ended, the outermost `[` that is open, and whether a `[` is empty so far.
        let (mut end, mut outer, mut opened) = (text, text, false);
        loop {
            let (token, mut rest) = self.next(text);
            match token {
                Token::End => break,
                Token::LineEnd if matches!(self.reading, Reading::PackLine) => break,
                Token::Gap(_) => {}
                Token::LineEnd => (self.start, self.is_new_line) = (rest, true),
                Token::Open => {
                    if self.depth == 0 {
                        outer = text;
                    }
                    (self.start, self.depth, opened) = (text, self.depth + 1, true);
                }
                Token::Close if opened => {
                    return Err(self.bad_length(self.rows, 0, self.start, self.start));
                }
                Token::Close if self.depth == 0 => return Err(self.other_text(text)),
                Token::Close => (self.start, self.depth, end) = (rest, self.depth - 1, rest),
                Token::Mark(_) => {
                    if let Some(after) = attempt!(self.frame(text)) {
                        rest = after;
                    } else if self.rows < 8 {
                        if self.is_last_side(text) {
                            break;
                        }
                        rest = attempt!(self.read_rows(text));
                        (end, opened) = (rest, false);
                    } else if self.depth > 0 || line::is_row(text) {
                        return Err(self.bad_length(8, 8, text, self.start));
                    } else if matches!(self.reading, Reading::Board) {
                        return Err(self.other_text(text));
                    } else {
                        return Ok(text);
                    }
                }
            }
            text = rest;
        }
        if self.depth > 0 {
            Err(ParseError::new(self.whole, outer, 0, Cause::Unclosed))
        } else if self.rows < 8 {
            let cause = Cause::TooFewRows {
                rows: self.rows,
                reading: self.reading,
            };
            Err(self.error(end, self.last_row, usize::MAX, cause))
        } else {
            Ok(end)
        }
    }

    /// The next token. In brackets a row ends at its `]`, so a line end only separates cells.
    #[inline]
    const fn next(&self, text: &'a [u8]) -> (Token, &'a [u8]) {
        let (token, rest) = token::next(text);
        if self.depth == 0 {
            return (token, rest);
        }
        match (token, text) {
            (Token::LineEnd, _) if !matches!(self.reading, Reading::PackLine) => {
                (Token::Gap(b'\n'), rest)
            }
            (_, [mark @ (b'#' | b'%'), rest @ ..]) if line::closes_bracket(rest) => {
                (Token::Mark(*mark), rest)
            }
            (Token::Gap(b'"' | b'\''), _) if token::is_blank_entry(text) => {
                (Token::Mark(b'"'), rest)
            }
            _ => (token, rest),
        }
    }

    /// The text after the border or the column labels at `text`, if that is what they are.
    #[inline]
    const fn frame(&mut self, text: &'a [u8]) -> Result<Option<&'a [u8]>, ParseError> {
        if !core::mem::replace(&mut self.is_new_line, false) || self.depth > 0 {
            return Ok(None);
        }
        match (line::frame(text), self.dashes) {
            (None, _) => Ok(None),
            (Some((Frame::WrongLabels, _)), _) => {
                Err(self.error(text, self.start, usize::MAX, Cause::ColumnLabels))
            }
            (Some((Frame::Dashes, _)), Dashes::Rows) => {
                self.saw_dashes = true;
                Ok(None)
            }
            (Some((_, rest)), _) => Ok(Some(rest)),
        }
    }

    /// Whether `text` is a side to move that ends the input, so that rows are missing.
    #[inline]
    const fn is_last_side(&self, text: &[u8]) -> bool {
        !matches!(self.reading, Reading::Board)
            && self.rows > 0
            && matches!(token::side(text), Some((_, rest)) if skip_blanks(rest, self.reading).is_empty())
    }

    #[inline]
    const fn other_text(&self, text: &[u8]) -> ParseError {
        let len = text.len() - token::line_end(text).len();
        ParseError::new(self.whole, text, len, Cause::OtherText)
    }

    /// The error for a row at `at` that has the wrong number of cells or comes after the eighth.
    #[inline]
    const fn bad_length(
        &self,
        row: usize,
        cells: usize,
        at: &'a [u8],
        from: &'a [u8],
    ) -> ParseError {
        let cause = if row < 8 {
            Cause::RowLength { row, cells }
        } else {
            Cause::TooManyRows {
                dashes: self.saw_dashes,
            }
        };
        // A row that shares its line is quoted without the others.
        let marks = if line::marks(from) >= row::SHARED {
            cells
        } else {
            usize::MAX
        };
        self.error(at, from, marks, cause)
    }

    /// An error at `at` that quotes the row at `from`, up to its end or its first `marks` marks.
    #[inline]
    const fn error(&self, at: &[u8], from: &'a [u8], mut marks: usize, cause: Cause) -> ParseError {
        let (bracketed, mut end) = match from {
            [b'[', rest @ ..] => (true, rest),
            _ => (false, from),
        };
        while marks > 0 {
            let (token, rest) = match end {
                // A `#` may be the bad cell, so the quote goes on through comments.
                [b'#' | b'%', rest @ ..] => (Token::Gap(b'#'), rest),
                _ => token::next(end),
            };
            match token {
                Token::LineEnd if bracketed => {}
                Token::LineEnd | Token::Open | Token::End => break,
                Token::Close => marks = 0,
                Token::Mark(_) => marks -= 1,
                Token::Gap(_) => {}
            }
            end = rest;
        }
        ParseError::quoting(
            self.whole,
            at,
            Quote::new(from, from.len() - end.len()),
            cause,
        )
    }
}
