//! The words of a [`ParseError`].

use super::{
    ParseError,
    quote::{Quote, escape},
};
use crate::{
    message::Message,
    text::{
        fault::{Cause, LISTED},
        token::Reading,
    },
};

impl ParseError {
    /// The place and the cause.
    pub(crate) const fn describe<'m, 'b>(
        &self,
        m: &'m mut Message<'b>,
        diagram: bool,
    ) -> &'m mut Message<'b> {
        let is_one_word = matches!(
            self.cause,
            Cause::NotASquare | Cause::NotAColor | Cause::NotASymmetry
        );
        if !is_one_word {
            m.text("line ").number(self.line());
            m.text(", column ").number(self.column());
            self.quote.write_heading(m).text(": ");
        }
        self.describe_cause(m, diagram)
    }

    /// The words of a square's error. An assertion that calls only this keeps all the others out of its firmware.
    pub(crate) const fn not_a_square<'m, 'b>(&self, m: &'m mut Message<'b>) -> &'m mut Message<'b> {
        self.quote
            .write(m)
            .text(" is not a square, expected `a1` to `h8`")
    }

    /// The cause alone. `diagram` draws a position below it, which is otherwise given as OBF.
    ///
    /// Each arm writes what leads up to the quote and gives what follows it, or else returns the whole
    /// sentence. Any advice in it must leave the meaning of the text as it is.
    #[rustfmt::skip]
    #[expect(clippy::too_many_lines, reason = "one arm for each cause")]
    pub(crate) const fn describe_cause<'m, 'b>(&self, m: &'m mut Message<'b>, diagram: bool) -> &'m mut Message<'b> {
        let quote = &self.quote;
        let rest = match self.cause {
            Cause::Cell { square, found, reading, may_be_title } => {
                character(m.cell(square).text(" is "), found).text(match reading {
                    Reading::Board => ", expected `.`, `B` or `W`, in ",
                    _ => ", expected one of `. -` (empty), `B X *` (black) or `W O` (white), in ",
                });
                match found {
                    'X' | 'x' | 'O' | 'o' | '-' | '*' => "; `position!` and `Position::parse` read `X`, `O`, `-` and `*`",
                    '0' | '1' | '●' | '○' => "; programs differ on which colour that is",
                    _ if may_be_title => AS_A_TITLE,
                    _ => "",
                }
            }
            Cause::BlankCell(square) => {
                m.cell(square).text(" is blank, expected `.` for an empty cell, in ");
                "; a space is no cell"
            }
            Cause::MarkedCell => " has a cell in brackets, which belong around a whole row; write spaces in their place",
            Cause::TwoSymbols { square, found, other } => {
                character(m.cell(square).text(" is "), found).text(" on a board that also has ");
                character(m, other).text(", in ");
                "; one of them marks a hint or an empty cell, so write each colour with one symbol and all else as `.`"
            }
            Cause::RowLength { row, cells } => {
                has_cells(name_row(m, row), cells);
                match cells {
                    ..7 if quote.is_bare() => "; a space is no cell, so write an empty one as `.`",
                    64 => "; a flat list could hide a row of 7 beside a row of 9, so put each row in brackets of its own",
                    _ => "",
                }
            }
            Cause::RunLength { cells } => {
                m.text("the board has ").number(cells).text(" cells in one run, expected 64: ");
                ""
            }
            Cause::ExtraCell { row, cells, found } => {
                return character(quote.write(has_cells(name_row(m, row), cells)).text("; the first extra one is "), found);
            }
            Cause::TooFewRows { rows, reading } => {
                height(m, rows);
                if rows > 0 {
                    quote.write(name_row(m.text("; it ends with "), rows - 1).text(": "));
                }
                return m.text(if let Reading::PackLine = reading { "; a pack has one whole position on each line" } else { "" });
            }
            Cause::Border { rows } => {
                height(m, rows).text("; ");
                " is a border, because the rows have labels or write an empty cell as `.`; if it is a row, write it as they are"
            }
            Cause::TooManyRows { dashes } => {
                m.text("the board has a 9th row, expected 8 rows: ");
                if dashes { "; a line of eight `-` counts as a row, so give a border `+` corners" } else { "" }
            }
            Cause::RowLabel { row, found } => {
                name_row(m, row).text(" is labelled ").char(found).text(", expected ").number(row + 1).text(": ");
                "; labels run from 1 at the top to 8 at the bottom"
            }
            Cause::ColumnLabels => {
                m.text("the columns are labelled ");
                ", expected `a` to `h` from left to right"
            }
            Cause::Unclosed(bracket) => return character(m.text("a "), bracket).text(" is never closed"),
            Cause::LineBreak(found) => {
                return character(m, found).text(" ends a line in some programs and not in others; write a plain line end or a space");
            }
            Cause::OtherText => " is not part of a board; if it is a remark, start a line for it with `#` to make it a comment",
            Cause::NoSide => {
                m.text("no side to move follows the cells");
                if !quote.is_empty() {
                    quote.write(m.text(", found "));
                }
                return m.text("; expected `Black`, `White` or a disc's symbol, as in `White to move`");
            }
            Cause::TwoSides => " disagrees with the rest of the text on the side to move",
            Cause::UnsureSide => " names a side that may not be meant as the one to move; make it a `#` comment, and give the side as in `White to move`",
            Cause::Legend => " swaps the colours: `B X *` are always black and `W O` white, so exchange the symbols and drop the legend",
            Cause::Braces => " has a row in braces; put each row in square brackets instead, as in `[. W B . . . . .]`",
            Cause::Hexadecimal => {
                quote.write(m).text(" may be a board as bits, which is not read");
                return m.text(AS_A_TITLE);
            }
            Cause::ForeignLetter(letter) => {
                character(quote.write(m).text(" starts with "), letter).text(", and a square's letter must be Latin");
                return m.text(AS_A_TITLE);
            }
            Cause::NoPosition => return m.text("the text holds neither a board nor a move"),
            Cause::SecondPosition => " follows a whole position; for several, use `positions!`, with each on a new line",
            Cause::OnlyMoves => " starts a board or a game, and `replay` takes only moves",
            Cause::NotASquare | Cause::NotASquareInSet => return self.not_a_square(m),
            Cause::NumberedSquares => " may be moves as numbers, which programs count in different ways; squares are written as `f5`",
            Cause::NotAColor | Cause::NotASide => " is not a colour, expected `Black`, `White` or a disc's symbol",
            Cause::NotASymmetry => " is not a symmetry, expected a name such as `Rotate90`",
            Cause::NotAMove { number } => {
                quote.write(name_move(m, number)).text(", is not a square from `a1` to `h8` or a pass");
                return m.text(if quote.is_like_move() { "" } else { "; a remark goes after the line's last move, as a `#` comment" });
            }
            Cause::Illegal { number, square, why, position } => {
                quote.write(name_move(m, number)).text(", is illegal for ").text(position.turn.name()).text(": ").move_error(why);
                if !diagram {
                    return m.text("; the position is ").obf(position);
                }
                let moves = position.legal_moves();
                return m.text("\n").diagram(position, square).text(if moves.is_empty() { "" } else { ": " }).squares(moves);
            }
            Cause::ScoreOnMove =>
                " may be a played move or an OBF entry; to play it, remove its score, and to only list it, put `;` before it",
            Cause::MoveAfterScore =>
                " follows a scored move, which is not played; to play that too, remove its score, or else put `;` between them",
            Cause::TextAfterScore => " is not a scored move such as `F5:+0`; a name or a remark needs a `#` before it",
            Cause::TwoScores => " gives a second, different score to one move",
            Cause::Percentage => " is a percentage, expected a lead in discs; a `%` comment needs a space before it",
            Cause::MovesAfterName => return for_a_header(m, quote,
                " is more than may follow a name, which is moves in one run such as `f5d6c3`"),
            Cause::NotAFirstName => return for_a_header(m, quote,
                " may start an entry, but is not read as a name, since it could be data, a comment or one of several fields"),
            Cause::NotALastName => return for_a_header(m, quote,
                " is not read as a name, which follows moves in one run, holds no square or score, and needs double quotes \
                  around its own separator"),
            Cause::TwoNames => return for_a_header(m, quote, " is a second name on one line"),
            Cause::NumberColumn => return for_a_header(m, quote,
                " is in a column of numbers, and could be a damaged move or a score"),
            Cause::Spreadsheet =>
                " is a spreadsheet's error value: it took a field that starts with `-` for a formula; enter that again, as text",
            Cause::UnknownHeader => {
                m.text("no heading in ");
                " names the board or the moves; head their column `board` or `moves`, or, if that line is a title and no header, \
                 put `#` before it"
            }
            Cause::NoDelimiter =>
                " names an answer, which a move of this line may be; set the headings and the fields apart with a delimiter such as \
                 `,`, or, if that line is a title and no header, put `#` before it",
            Cause::NoOpeningBar => " lacks the `|` that opens the header; start each row with one, or give the first column a heading",
            Cause::TwoColumns => " is a second column for the same thing; rename the one that is not to be read",
            Cause::TooManyFields { found, expected } => {
                quote.write(m).text(" has ").number(found).text(" fields, and the header has ").number(expected);
                return m.text("; give each column a heading, and put a field that holds the delimiter in double quotes");
            }
            Cause::AnswerOrMove =>
                " does not fit the header, so a move that it plays may be its answer; give it a field for each heading, and put \
                 moves that are played under the heading `transcript`",
            Cause::NoColumnForBoard => " is a board, and no column is for one; give its column the heading `position`",
            Cause::NoColumnForSide =>
                return m.text("the board has no side to move, and no column is for that; give the one that holds it the heading `side`"),
            Cause::OtherSide => " disagrees with the rest of its row on the side to move; rename a column that is not the side to move",
            Cause::CommentOrRow => " may be a row or a comment; put its first field in double quotes, or else start it with `# `",
            Cause::EmptyRow => " has neither a position nor moves; if it is a remark, start it with `# `",
            Cause::MarkInData => " is not data; in a row, `#` and `%` start a comment only where a space follows",
            Cause::NotAnAnswer => " is not an answer, expected squares such as `B1 H8` or scored moves such as `B1:+4`",
            Cause::LineOfPlay => return m.text("the answer").text(LINE_OF_PLAY),
            Cause::TwoAnswers => " disagrees with the scores in its row on the best moves",
            Cause::NotAScore => " is not a score, expected a lead in discs such as `+4`",
            Cause::UnsignedScore =>
                " has no sign and no answer beside it, so it may be a count of discs; write a lead with its sign, or else rename the column",
            Cause::BrokenTag => " is a tag with no closing `\"]`, so it could hide a move",
            Cause::Semicolon => " has a move, and `;` may be a comment or a separator; to play it, remove the `;`, and to skip it, use `{ }`",
            Cause::SetUp => " says that the game has another start, which is not read from PGN; export OBF or GGF instead",
            Cause::Fen =>
                " is FEN, which is not read because programs differ on its row order and colours; export OBF or GGF instead",
            Cause::Sgf => return m.text("this is SGF, which is not read; export the game as GGF, PGN or a list of moves"),
            Cause::GgfProperty => " is not GGF, expected a property such as `B[F5]`, or `;)` to end the game",
            Cause::GgfGame => " is another game, expected `GM[Othello]`",
            Cause::GgfAnti => " makes this an anti game, which the fewest discs win, so its scores and best moves would be wrong here",
            Cause::GgfBoard =>
                " does not fit: a GGF game has one `BO[8 cells side]` before its moves, with 8 rows of 8 cells in `-*O`",
            Cause::GgfMove { number } => {
                name_move(m, number);
                ", is not a square from `a1` to `h8`, `PA` or `pass`"
            }
            Cause::GgfTurn { number, turn } => {
                quote.write(name_move(m, number)).text(", is out of turn: ").text(turn.name());
                return m.text(" is to move, and GGF writes each pass as `PA`");
            }
        };
        quote.write(m).text(rest)
    }
}

/// What is said of an answer whose moves can be played one after another.
pub(crate) const LINE_OF_PLAY: &str =
    " may be a line of play, of which only the first move should be given";

const AS_A_TITLE: &str = "; if this is a title, start it with `#` to make it a comment";

/// The `quote` and why it was `refused`, in a line whose fields had to be guessed at.
const fn for_a_header<'m, 'b>(
    m: &'m mut Message<'b>,
    quote: &Quote,
    refused: &str,
) -> &'m mut Message<'b> {
    quote.write(m).text(refused).text("; to say what each field is, start the pack with a header such as `name,moves` or `name,board,side,answer`")
}

/// `move 3, ` or `a move of the answer, `
const fn name_move<'m, 'b>(m: &'m mut Message<'b>, number: usize) -> &'m mut Message<'b> {
    match number {
        LISTED => m.text("a move of the answer, "),
        _ => m.text("move ").number(number).text(", "),
    }
}

const fn height<'m, 'b>(m: &'m mut Message<'b>, rows: usize) -> &'m mut Message<'b> {
    count(m.text("the board has "), rows, " row").text(", expected 8")
}

/// What follows the name of a row with so many `cells`, up to its quote.
pub(crate) const fn has_cells<'m, 'b>(m: &'m mut Message<'b>, cells: usize) -> &'m mut Message<'b> {
    count(m.text(" has "), cells, " cell").text(", expected 8: ")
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
pub(crate) const fn name_row<'m, 'b>(m: &'m mut Message<'b>, row: usize) -> &'m mut Message<'b> {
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
