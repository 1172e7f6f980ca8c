//! Boards, positions and games as text.

use super::{Message, obf};
use crate::{
    play::Game,
    rule::{Board, Position, Square},
};

const COLUMNS: &str = "  a b c d e f g h";

impl Message<'_> {
    /// A labelled diagram with no line end after it, and with brackets around `mark`.
    pub(crate) const fn board(&mut self, board: &Board, mark: Option<Square>) -> &mut Self {
        self.text(COLUMNS);
        let mut row = 0;
        while row < 8 {
            self.text("\n").row(board, row, mark);
            row += 1;
        }
        self
    }

    /// Two diagrams side by side, headed `left` and `right`.
    pub(crate) const fn boards(&mut self, left: &Board, right: &Board) -> &mut Self {
        self.text("  left                 right\n")
            .text(COLUMNS)
            .text("    ")
            .text(COLUMNS);
        let mut row = 0;
        while row < 8 {
            self.text("\n")
                .row(left, row, None)
                .text("    ")
                .row(right, row, None);
            row += 1;
        }
        self
    }

    const fn row(&mut self, board: &Board, row: usize, mark: Option<Square>) -> &mut Self {
        self.digit(row + 1);
        let (mut col, mut gap) = (0, " ");
        while col < 8 {
            let cell = board[row][col];
            let cell = if cell.is_ascii_graphic() {
                cell as char
            } else {
                '?'
            };
            if matches!(mark, Some(mark) if mark.index() == row * 8 + col) {
                self.text("[").char(cell).text("]");
                gap = "";
            } else {
                self.text(gap).char(cell);
                gap = " ";
            }
            col += 1;
        }
        self
    }

    /// The diagram, then the side to move.
    pub(crate) const fn diagram(&mut self, position: Position, mark: Option<Square>) -> &mut Self {
        self.board(&position.to_board(), mark)
            .text("\n")
            .text(position.turn.name())
            .text(" to move")
    }

    /// The 64 cells as `X`, `O` and `-`, then the side to move.
    pub(crate) const fn obf(&mut self, position: Position) -> &mut Self {
        let line = obf::line(position);
        let mut bytes = line.as_slice();
        while let [byte, rest @ ..] = bytes {
            self.char(*byte as char);
            bytes = rest;
        }
        self
    }

    /// The moves in one run, after the start where that does not go without saying.
    pub(crate) const fn game(&mut self, game: &Game) -> &mut Self {
        let mut moves = game.moves();
        if moves.is_empty() {
            return self.obf(game.start());
        } else if !game.start().is_same(Position::START) {
            self.obf(game.start()).text(" ");
        }
        while let [square, rest @ ..] = moves {
            self.square(*square);
            moves = rest;
        }
        self
    }
}
