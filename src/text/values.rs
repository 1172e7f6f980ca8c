//! Reading a text that is one small value: a square, a colour, a set of squares or a symmetry.

use super::{
    board::side,
    error::{ParseError, Place},
    fault::{Cause, Fault},
    token::{self, decode},
};
use crate::{
    play::Symmetry,
    rule::{Color, Square, SquareSet},
};

/// The error for the word of `text` that starts `at` one place and has this `end`.
const fn refusal(text: &str, at: &[u8], end: &[u8], cause: Cause) -> ParseError {
    Place::start(text.as_bytes()).error(&Fault::new(at, end, cause))
}

impl Square {
    /// Reads a square's name, in either case and with any ASCII white space around it.
    ///
    /// ```
    /// use const_reversi::Square;
    ///
    /// assert_eq!(Square::parse("e4"), Ok(Square::E4));
    /// assert!(Square::parse("e9").is_err());
    /// ```
    ///
    /// # Errors
    ///
    /// Where the text is anything but one name from `a1` to `h8`.
    pub const fn parse(text: &str) -> Result<Square, ParseError> {
        let name = text.as_bytes().trim_ascii_start();
        match token::square(name) {
            Some((square, rest)) if rest.trim_ascii_start().is_empty() => Ok(square),
            _ => Err(refusal(text, name, &[], Cause::NotASquare)),
        }
    }
}

impl Color {
    /// Reads a colour as [a side to move](crate::manual::formats#positions) is written, in either case.
    ///
    /// ```
    /// use const_reversi::Color;
    ///
    /// assert_eq!(Color::parse("x"), Ok(Color::Black));
    /// assert_eq!(Color::parse("White to move"), Ok(Color::White));
    /// ```
    ///
    /// # Errors
    ///
    /// Where the text is anything but one side.
    pub const fn parse(text: &str) -> Result<Color, ParseError> {
        let name = token::skip(token::next_line(text.as_bytes()));
        if let Some(side) = side::leading(name)
            && let ([], Some(color)) = (token::next_line(side.rest), side::color(side.symbols))
        {
            return Ok(color);
        }
        Err(refusal(text, name, &[], Cause::NotAColor))
    }
}

impl SquareSet {
    /// Reads names of squares, in either case and any order. Commas, white space, `[ ]` and quotes only set them
    /// apart. A text with no name is the empty set.
    ///
    /// ```
    /// use const_reversi::{Position, SquareSet};
    ///
    /// assert_eq!(SquareSet::parse("c4 d3 e6 f5"), Ok(Position::START.legal_moves()));
    /// assert_eq!(SquareSet::parse(r#"["D3", "C4"]"#), SquareSet::parse("c4 d3"));
    /// assert!(SquareSet::parse("c4 d9").is_err());
    /// ```
    ///
    /// # Errors
    ///
    /// At the first word that is not a name from `a1` to `h8`.
    pub const fn parse(text: &str) -> Result<SquareSet, ParseError> {
        let (mut left, mut set) = (after_gaps(text.as_bytes()), SquareSet::EMPTY);
        while let [_, ..] = left {
            match token::square(left) {
                Some((square, rest)) if is_gap(rest) => {
                    (left, set) = (after_gaps(rest), set.with(square));
                }
                _ => {
                    let mut end = left;
                    while !is_gap(end) {
                        end = decode(end).1;
                    }
                    return Err(refusal(text, left, end, Cause::NotASquareInSet));
                }
            }
        }
        Ok(set)
    }
}

/// Whether `text` is empty, or starts with what sets the words of a set apart.
#[rustfmt::skip]
const fn is_gap(text: &[u8]) -> bool {
    match decode(text).0 {
        ' ' | ',' | '\n' | '\r' | '[' | ']' | '"' | '\'' | '‘' | '’' | '“' | '”' => true,
        c => text.is_empty() || token::is_space(c) || token::is_doubtful_line_end(text),
    }
}

const fn after_gaps(mut text: &[u8]) -> &[u8] {
    while let [_, ..] = text
        && is_gap(text)
    {
        text = decode(text).1;
    }
    text
}

/// What an assertion may say in place of a set of moves.
pub(crate) enum NoMove {
    /// As a transcript writes it.
    Pass,
    GameOver,
}

impl NoMove {
    /// Reads a `text` that says only this, with the same gaps as a set may have.
    pub(crate) const fn parse(text: &str) -> Option<NoMove> {
        let text = after_gaps(text.as_bytes());
        let (found, rest) = if let Some(rest) = token::pass(text) {
            (NoMove::Pass, rest)
        } else if let Some(rest) = token::word(text, b"game")
            && is_gap(rest)
            && let Some(rest) = token::word(after_gaps(rest), b"over")
        {
            (NoMove::GameOver, rest)
        } else {
            return None;
        };
        if after_gaps(rest).is_empty() {
            Some(found)
        } else {
            None
        }
    }
}

impl Symmetry {
    /// Reads the name of a variant, in either case and with any white space around it.
    pub(super) fn parse(text: &str) -> Result<Symmetry, ParseError> {
        let is_named = |symmetry: &Symmetry| symmetry.name().eq_ignore_ascii_case(text.trim());
        Symmetry::ALL.into_iter().find(is_named).ok_or_else(|| {
            let name = text.trim_start().as_bytes();
            refusal(text, name, &[], Cause::NotASymmetry)
        })
    }
}
