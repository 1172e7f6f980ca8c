//! One move on a board: the three cases that define the rule, or a user's own.

use super::Outcome;
use const_reversi::{Board, Color, MoveError, Position, Square, SquareSet, board, check_move};
use std::io::Write;

/// A move on a board, with its verdict.
pub struct Checked {
    board: Board,
    square: Square,
    color: Color,
    verdict: Result<SquareSet, MoveError>,
}

impl Checked {
    pub const fn new(board: Board, square: Square, color: Color) -> Checked {
        let verdict = check_move(&board, square.row(), square.col(), color as u8);
        Checked {
            board,
            square,
            color,
            verdict,
        }
    }

    pub fn print(&self, out: &mut impl Write) -> Outcome {
        let Checked {
            board,
            square,
            color,
            verdict,
        } = self;
        let position = Position::from_board(board, *color)?;
        writeln!(out, "{position:#}")?;
        match verdict {
            Ok(flips) => writeln!(out, "{color} at {square} is legal: it flips {flips}")?,
            Err(why) => writeln!(out, "{color} at {square} is illegal: {why}")?,
        }
        Ok(())
    }
}

const ROW: Board = board! {
    [. W B . . . . .]
    [. . . . . . . .]
    [. . . . . . . .]
    [. . . . . . . .]
    [. . . . . . . .]
    [. . . . . . . .]
    [. . . . . . . .]
    [. . . . . . . .]
};
const DIAGONAL: Board = board! {
    [. . . . . . . .]
    [. B . . . . . .]
    [. . B . . . . .]
    [. . . W . . . .]
    [. . . . . . . .]
    [. . . . . . . .]
    [. . . . . . . .]
    [. . . . . . . .]
};
const ALONE: Board = board! {
    [. B . . . . . .]
    [. . . . . . . .]
    [. . . . . . . .]
    [. . . . . . . .]
    [. . . . . . . .]
    [. . . . . . . .]
    [. . . . . . . .]
    [. . . . . . . .]
};

/// A constant, so the compiler works out these verdicts.
const CASES: [(&str, Checked); 3] = [
    ("A row", Checked::new(ROW, Square::A1, Color::Black)),
    (
        "A diagonal",
        Checked::new(DIAGONAL, Square::A1, Color::White),
    ),
    (
        "Only its own colour beside it",
        Checked::new(ALONE, Square::A1, Color::Black),
    ),
];

pub fn draw_cases(out: &mut impl Write) -> Outcome {
    for (title, case) in &CASES {
        writeln!(out, "{title}")?;
        case.print(out)?;
        writeln!(out)?;
    }
    Ok(writeln!(
        out,
        "The compiler worked out these verdicts. For boards of your own, see --help."
    )?)
}
