//! The words of a [`ParseError`].

use super::{
    error::{Cause, ParseError},
    quote::{Quote, escape},
    token::Reading,
};
use crate::{message::Message, move_error::MoveError, position::Position, square::Square};

impl ParseError {
    /// The place and the cause.
    #[inline]
    pub(crate) const fn describe<'m, 'b>(
        &self,
        m: &'m mut Message<'b>,
        diagram: bool,
    ) -> &'m mut Message<'b> {
        m.text("line ")
            .number(self.line())
            .text(", column ")
            .number(self.column())
            .text(": ");
        self.describe_cause(m, diagram)
    }

    /// The cause alone. `diagram` draws a position below it, which is otherwise given as OBF.
    #[inline]
    pub(crate) const fn describe_cause<'m, 'b>(
        &self,
        m: &'m mut Message<'b>,
        diagram: bool,
    ) -> &'m mut Message<'b> {
        let quote = &self.quote;
        let advice = match self.cause {
            Cause::Cell {
                square,
                found,
                reading,
            } => bad_cell(m, square, found, reading, quote),
            Cause::BlankCell(square) => {
                quote.write(
                    m.cell(square)
                        .text(" is blank, expected `.` for an empty cell, in "),
                );
                ""
            }
            Cause::Hint(square) => {
                quote.write(
                    m.cell(square)
                        .text(" is `*` on a board that also has `B` or `X`, in "),
                );
                "; there it marks a hint, so write it as an empty cell"
            }
            Cause::RowLength { row, cells } => {
                count(name_row(m, row).text(" has "), cells, " cell").text(", expected 8");
                quote.write(m.text(if cells > 16 {
                    " (or 64 in one run): "
                } else {
                    ": "
                }));
                ""
            }
            Cause::TooFewRows { rows, reading } => {
                count(m.text("the board has "), rows, " row").text(", expected 8");
                if rows > 0 {
                    quote.write(name_row(m.text("; it ends with "), rows - 1).text(": "));
                }
                match reading {
                    Reading::PackLine => "; a pack has one whole position on each line",
                    _ => "",
                }
            }
            Cause::TooManyRows { dashes } => {
                quote.write(m.text("the board has a 9th row, expected 8 rows: "));
                if dashes {
                    "; a line of eight `-` counts as a row, so give a border `+` corners"
                } else {
                    ""
                }
            }
            Cause::RowLabel { row, found } => {
                name_row(m, row).text(" is labelled ").char(found as char);
                quote.write(m.text(", expected ").number(row + 1).text(": "));
                "; labels run from 1 at the top to 8 at the bottom"
            }
            Cause::ColumnLabels => {
                quote.write(m.text("the columns are labelled "));
                ", expected `a` to `h` from left to right"
            }
            Cause::Unclosed => "a `[` is never closed",
            Cause::OtherText => {
                quote.write(m);
                " is not part of a board; start it with `#` to make it a comment"
            }
            Cause::NoSide => {
                m.text("no side to move follows the cells");
                if !quote.is_empty() {
                    quote.write(m.text(", found "));
                }
                "; expected `Black`, `White` or a disc's symbol"
            }
            Cause::NoPosition => "the text holds neither a board nor a move",
            Cause::NotASquare => {
                quote.write(m);
                " is not a square, expected `a1` to `h8`"
            }
            Cause::NotAMove { number } => {
                quote.write(m.text("move ").number(number).text(", "));
                ", is not a square from `a1` to `h8` or a pass; start a comment with `#`"
            }
            Cause::Illegal {
                number,
                square,
                why,
                position,
            } => {
                quote.write(m.text("move ").number(number).text(", "));
                illegal(m, position, square, why, diagram);
                ""
            }
        };
        m.text(advice)
    }
}

/// Says what a cell is and should be, and returns any advice.
#[inline]
const fn bad_cell(
    m: &mut Message<'_>,
    square: Square,
    found: char,
    reading: Reading,
    row: &Quote,
) -> &'static str {
    escape(m.cell(square).text(" is `"), found).text("`");
    if !found.is_ascii() {
        let digits = match found {
            ..='\u{FFFF}' => 4,
            '\u{10000}'..='\u{FFFFF}' => 5,
            _ => 6,
        };
        m.text(" (U+").hex(found as u32, digits).text(")");
    }
    row.write(m.text(match reading {
        Reading::Board => ", expected `.`, `B` or `W`, in ",
        _ => ", expected one of `. -` (empty), `B X *` (black) or `W O` (white), in ",
    }));
    match (found, reading) {
        ('X' | 'x' | 'O' | 'o' | '-' | '*', Reading::Board) => {
            "; `position!` and `Position::parse` read `X`, `O`, `-` and `*`"
        }
        ('0' | '1' | '●' | '○', _) => "; programs differ on which colour that is",
        _ if square.row() == 0 && !row.is_bracketed() => {
            "; if this is a title, start it with `#` to make it a comment"
        }
        _ => "",
    }
}

#[inline]
const fn illegal(
    m: &mut Message<'_>,
    position: Position,
    square: Option<Square>,
    why: MoveError,
    diagram: bool,
) {
    m.text(", is illegal for ")
        .text(position.turn.name())
        .text(": ")
        .move_error(why);
    if diagram {
        m.text("\n").diagram(position, square);
        if !position.legal_moves().is_empty() {
            m.text(": ").squares(position.legal_moves());
        }
    } else {
        m.text("; the position is ").obf(position);
    }
}

/// `row 3 (a4 to h4)`
#[inline]
const fn name_row<'m, 'b>(m: &'m mut Message<'b>, row: usize) -> &'m mut Message<'b> {
    m.text("row ")
        .number(row)
        .text(" (a")
        .number(row + 1)
        .text(" to h")
        .number(row + 1)
        .text(")")
}

/// `1 row`, `7 rows`
#[inline]
const fn count<'m, 'b>(m: &'m mut Message<'b>, number: usize, noun: &str) -> &'m mut Message<'b> {
    m.number(number)
        .text(noun)
        .text(if number == 1 { "" } else { "s" })
}
