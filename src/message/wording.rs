//! The words for squares, sets and refused moves.

use super::Message;
use crate::rule::{MoveError, Square, SquareSet};

impl Message<'_> {
    /// `e4`
    pub(crate) const fn square(&mut self, square: Square) -> &mut Self {
        self.text(square.name())
    }

    /// `e4 (row 3, col 4)`
    pub(crate) const fn cell(&mut self, square: Square) -> &mut Self {
        self.square(square)
            .text(" (")
            .coordinates(square.row(), square.col())
            .text(")")
    }

    /// `row 3, col 4`
    pub(crate) const fn coordinates(&mut self, row: usize, col: usize) -> &mut Self {
        self.text("row ").number(row).text(", col ").number(col)
    }

    /// `d3 c4 f5`
    pub(crate) const fn squares(&mut self, mut set: SquareSet) -> &mut Self {
        let mut gap = "";
        while let Some(square) = set.first() {
            self.text(gap).square(square);
            set = set.without(square);
            gap = " ";
        }
        self
    }

    /// `b'X'`, or `0x00` for a byte that does not print.
    pub(crate) const fn byte(&mut self, byte: u8) -> &mut Self {
        if byte.is_ascii_graphic() || byte == b' ' {
            self.text("b'").char(byte as char).text("'")
        } else {
            self.text("0x").hex(byte as u32, 2)
        }
    }

    /// `+4`, `+0` or `-12`
    pub(crate) const fn score(&mut self, score: i32) -> &mut Self {
        self.text(if score < 0 { "-" } else { "+" })
            .number(score.unsigned_abs() as usize)
    }

    /// An answer as OBF: `B1:+4; H8:+4;`, or `--:-30;` where there is no move.
    pub(crate) const fn answer(&mut self, mut best: SquareSet, score: i8) -> &mut Self {
        if best.is_empty() {
            self.text("--:").score(score as i32).text(";");
        }
        while let Some(square) = best.first() {
            best = best.without(square);
            self.char(b"ABCDEFGH"[square.col()] as char)
                .number(square.row() + 1);
            self.text(":")
                .score(score as i32)
                .text(if best.is_empty() { ";" } else { "; " });
        }
        self
    }

    /// The words of `error`, with any square that it has in place of `a cell`.
    pub(crate) const fn move_error(&mut self, error: MoveError) -> &mut Self {
        const BAD_CELL: &str = MoveError::BadCell(Square::A1).as_str();
        match error {
            MoveError::BadCell(square) => self
                .cell(square)
                .text(const { BAD_CELL.split_at("a cell".len()).1 }),
            _ => self.text(error.as_str()),
        }
    }
}
