//! The words of a [`ParseError`].

use super::{
    error::{Cause, ParseError},
    quote::escape,
    token::Reading,
};
use crate::message::Message;

impl ParseError {
    /// The place and the cause.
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
    pub(crate) const fn describe_cause<'m, 'b>(
        &self,
        m: &'m mut Message<'b>,
        diagram: bool,
    ) -> &'m mut Message<'b> {
        if self.before_quote(m) {
            self.quote.write(m);
        }
        m.text(self.after_quote());
        match self.cause {
            Cause::ExtraCell { found, .. } => character(m, found),
            Cause::GgfTurn { turn, .. } => m
                .text(turn.name())
                .text(" is to move, and GGF writes each pass as `PA`"),
            Cause::Illegal {
                square,
                why,
                position,
                ..
            } => {
                m.text(position.turn.name()).text(": ").move_error(why);
                if !diagram {
                    return m.text("; the position is ").obf(position);
                }
                m.text("\n").diagram(position, square);
                let moves = position.legal_moves();
                m.text(if moves.is_empty() { "" } else { ": " })
                    .squares(moves)
            }
            _ => m,
        }
    }

    /// Writes what leads up to the quote, and says whether the message has one.
    #[rustfmt::skip]
    const fn before_quote(&self, m: &mut Message<'_>) -> bool {
        match self.cause {
            Cause::Cell { square, found, reading: Reading::Board } => {
                character(m.cell(square).text(" is "), found).text(", expected `.`, `B` or `W`, in ")
            }
            Cause::Cell { square, found, .. } => character(m.cell(square).text(" is "), found)
                .text(", expected one of `. -` (empty), `B X *` (black) or `W O` (white), in "),
            Cause::BlankCell(square) => m.cell(square).text(" is blank, expected `.` for an empty cell, in "),
            Cause::TwoSymbols { square, found, other } => {
                character(m.cell(square).text(" is "), found).text(" on a board that also has ");
                character(m, other).text(", in ")
            }
            Cause::RowLength { row, cells } | Cause::ExtraCell { row, cells, .. } => {
                count(name_row(m, row).text(" has "), cells, " cell").text(", expected 8");
                m.text(if cells > 16 && cells != 64 { " (or 64 in one run): " } else { ": " })
            }
            Cause::TooFewRows { rows: 0, .. } => m.text("the board has 0 rows, expected 8"),
            Cause::TooFewRows { rows, .. } => {
                count(m.text("the board has "), rows, " row").text(", expected 8; it ends with ");
                name_row(m, rows - 1).text(": ")
            }
            Cause::Border { rows } => count(m.text("the board has "), rows, " row").text(", expected 8; "),
            Cause::TooManyRows { .. } => m.text("the board has a 9th row, expected 8 rows: "),
            Cause::RowLabel { row, found } => {
                name_row(m, row).text(" is labelled ").char(found).text(", expected ").number(row + 1).text(": ")
            }
            Cause::ColumnLabels => m.text("the columns are labelled "),
            Cause::Unclosed(bracket) => character(m.text("a "), bracket),
            Cause::LineBreak(found) => character(m, found),
            Cause::NoSide if self.quote.is_empty() => m.text("no side to move follows the cells"),
            Cause::NoSide => m.text("no side to move follows the cells, found "),
            Cause::NotAMove { number } | Cause::Illegal { number, .. }
            | Cause::GgfMove { number } | Cause::GgfTurn { number, .. } => m.text("move ").number(number).text(", "),
            _ => m,
        };
        match self.cause {
            Cause::NoSide => !self.quote.is_empty(),
            Cause::TooFewRows { rows: 0, .. } | Cause::Unclosed(_) | Cause::LineBreak(_)
            | Cause::NoPosition | Cause::Sgf => false,
            _ => true,
        }
    }

    /// The rest of the sentence. Any advice in it must leave the meaning of the text as it is.
    #[rustfmt::skip]
    const fn after_quote(&self) -> &'static str {
        match self.cause {
            Cause::Cell { found: 'X' | 'x' | 'O' | 'o' | '-' | '*', .. } =>
                "; `position!` and `Position::parse` read `X`, `O`, `-` and `*`",
            Cause::Cell { found: '0' | '1' | '●' | '○', .. } => "; programs differ on which colour that is",
            Cause::Cell { square, .. } if square.row() == 0 && !self.quote.is_bracketed() =>
                "; if this is a title, start it with `#` to make it a comment",
            Cause::TwoSymbols { .. } =>
                "; one of them marks a hint or an empty cell, so write each colour with one symbol and all else as `.`",
            Cause::RowLength { cells: 64, .. } =>
                "; a flat list could hide a row of 7 beside a row of 9, so put each row in brackets of its own",
            Cause::ExtraCell { .. } => "; the first extra one is ",
            Cause::TooFewRows { reading: Reading::PackLine, .. } => "; a pack has one whole position on each line",
            Cause::Border { .. } =>
                " is a border, because the rows have labels or write an empty cell as `.`; if it is a row, write it as they are",
            Cause::TooManyRows { dashes: true } => "; a line of eight `-` counts as a row, so give a border `+` corners",
            Cause::RowLabel { .. } => "; labels run from 1 at the top to 8 at the bottom",
            Cause::ColumnLabels => ", expected `a` to `h` from left to right",
            Cause::Unclosed(_) => " is never closed",
            Cause::LineBreak(_) => " ends a line in some programs and not in others; write a plain line end or a space",
            Cause::OtherText => " is not part of a board; if it is a remark, start a line for it with `#` to make it a comment",
            Cause::NoSide => "; expected `Black`, `White` or a disc's symbol, as in `White to move`",
            Cause::TwoSides => " disagrees with the rest of the text on the side to move",
            Cause::NoPosition => "the text holds neither a board nor a move",
            Cause::SecondPosition => " follows a whole position; for several, use `positions!`, with each on a new line",
            Cause::NotASquare => " is not a square, expected `a1` to `h8`",
            Cause::NotAColor => " is not a colour, expected `Black`, `White` or a disc's symbol",
            Cause::NotAMove { .. } =>
                ", is not a square from `a1` to `h8` or a pass; a remark goes after the line's last move, as a `#` comment",
            Cause::Illegal { .. } => ", is illegal for ",
            Cause::ScoreOnMove =>
                " may be a played move or an OBF entry; to play it, remove its score, and to only list it, put `;` before it",
            Cause::MoveAfterScore =>
                " follows a scored move, which is not played; to play that too, remove its score, or else put `;` between them",
            Cause::Fen =>
                " is FEN, which is not read because programs differ on its row order and colours; export OBF or GGF instead",
            Cause::Sgf => "this is SGF, which is not read; export the game as GGF, PGN or a list of moves",
            Cause::GgfProperty => " is not GGF, expected a property such as `B[F5]`, or `;)` to end the game",
            Cause::GgfGame => " is another game, expected `GM[Othello]`",
            Cause::GgfBoard =>
                " does not fit: a GGF game has one `BO[8 cells side]` before its moves, with 8 rows of 8 cells in `-*O`",
            Cause::GgfMove { .. } => ", is not a square from `a1` to `h8`, `PA` or `pass`",
            Cause::GgfTurn { .. } => ", is out of turn: ",
            _ => "",
        }
    }
}

/// A character in backticks, with its code where it could pass for another.
const fn character<'m, 'b>(m: &'m mut Message<'b>, c: char) -> &'m mut Message<'b> {
    escape(m.text("`"), c).text("`");
    let digits = match c {
        ..='\x7F' => return m,
        '\u{80}'..='\u{FFFF}' => 4,
        '\u{10000}'..='\u{FFFFF}' => 5,
        _ => 6,
    };
    m.text(" (U+").hex(c as u32, digits).text(")")
}

/// `row 3 (a4 to h4)`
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
const fn count<'m, 'b>(m: &'m mut Message<'b>, number: usize, noun: &str) -> &'m mut Message<'b> {
    m.number(number)
        .text(noun)
        .text(if number == 1 { "" } else { "s" })
}
