//! Text built in a fixed buffer, since `format!` is not const. The compiler's errors and `Display`
//! both use it, so they say the same.

use crate::{
    board::Board, move_error::MoveError, position::Position, square::Square, square_set::SquareSet,
};

pub(crate) struct Message<'a> {
    buffer: &'a mut [u8],
    len: usize,
}

impl<'a> Message<'a> {
    #[inline]
    pub(crate) const fn new(buffer: &'a mut [u8]) -> Self {
        Message { buffer, len: 0 }
    }

    #[inline]
    pub(crate) const fn len(&self) -> usize {
        self.len
    }

    #[inline]
    pub(crate) const fn as_str(&self) -> &str {
        match core::str::from_utf8(self.buffer.split_at(self.len).0) {
            Ok(text) => text,
            Err(_) => "",
        }
    }

    /// Adds `text` whole or not at all, so that the buffer never ends in part of a character.
    #[inline]
    pub(crate) const fn text(&mut self, text: &str) -> &mut Self {
        let mut bytes = text.as_bytes();
        if bytes.len() <= self.buffer.len() - self.len {
            while let [byte, rest @ ..] = bytes {
                self.buffer[self.len] = *byte;
                self.len += 1;
                bytes = rest;
            }
        }
        self
    }

    #[inline]
    pub(crate) const fn char(&mut self, c: char) -> &mut Self {
        self.text(c.encode_utf8(&mut [0; 4]))
    }

    #[inline]
    pub(crate) const fn number(&mut self, number: usize) -> &mut Self {
        if number >= 10 {
            self.number(number / 10);
        }
        self.digit(number % 10)
    }

    /// The low `digits` hexadecimal digits of `number`.
    #[inline]
    pub(crate) const fn hex(&mut self, number: u32, mut digits: u32) -> &mut Self {
        while digits > 0 {
            digits -= 1;
            self.digit((number >> (4 * digits) & 15) as usize);
        }
        self
    }

    #[inline]
    const fn digit(&mut self, digit: usize) -> &mut Self {
        self.char(b"0123456789ABCDEF"[digit & 15] as char)
    }

    /// `e4`
    #[inline]
    pub(crate) const fn square(&mut self, square: Square) -> &mut Self {
        self.char(b"abcdefgh"[square.col()] as char)
            .digit(square.row() + 1)
    }

    /// `e4 (row 3, col 4)`
    #[inline]
    pub(crate) const fn cell(&mut self, square: Square) -> &mut Self {
        self.square(square)
            .text(" (")
            .coordinates(square.row(), square.col())
            .text(")")
    }

    /// `row 3, col 4`
    #[inline]
    pub(crate) const fn coordinates(&mut self, row: usize, col: usize) -> &mut Self {
        self.text("row ").number(row).text(", col ").number(col)
    }

    /// `d3 c4 f5`
    #[inline]
    pub(crate) const fn squares(&mut self, mut set: SquareSet) -> &mut Self {
        let mut gap = "";
        while let Some(square) = set.first() {
            self.text(gap).square(square);
            set.0 ^= square.bit();
            gap = " ";
        }
        self
    }

    /// A labelled diagram with no line end after it, and with brackets around `mark`.
    #[inline]
    pub(crate) const fn board(&mut self, board: &Board, mark: Option<Square>) -> &mut Self {
        self.text("  a b c d e f g h");
        let mut gap = " ";
        let mut index = 0;
        while index < 64 {
            let square = Square::at(index);
            if square.col() == 0 {
                self.text("\n").digit(square.row() + 1);
            }
            let marked = matches!(mark, Some(mark) if mark as usize == index);
            let cell = board[square.row()][square.col()];
            self.text(if marked { "[" } else { gap });
            self.char(if cell.is_ascii_graphic() {
                cell as char
            } else {
                '?'
            });
            self.text(if marked { "]" } else { "" });
            gap = if marked && square.col() < 7 { "" } else { " " };
            index += 1;
        }
        self
    }

    /// The diagram, then the side to move.
    #[inline]
    pub(crate) const fn diagram(&mut self, position: Position, mark: Option<Square>) -> &mut Self {
        self.board(&position.to_board(), mark)
            .text("\n")
            .text(position.turn.name())
            .text(" to move")
    }

    /// The 64 cells as `X`, `O` and `-`, then the side to move.
    #[inline]
    pub(crate) const fn obf(&mut self, position: Position) -> &mut Self {
        const fn symbol(cell: u8) -> &'static str {
            match cell {
                b'B' => "X",
                b'W' => "O",
                _ => "-",
            }
        }
        let board = position.to_board();
        let mut cells = board.as_flattened();
        while let [cell, rest @ ..] = cells {
            self.text(symbol(*cell));
            cells = rest;
        }
        self.text(" ").text(symbol(position.turn as u8))
    }

    #[inline]
    pub(crate) const fn move_error(&mut self, error: MoveError) -> &mut Self {
        let text = match error {
            MoveError::OffBoard => "rows and columns run from 0 to 7",
            MoveError::BadColor => "the colour must be b'B' or b'W'",
            MoveError::BadCell(square) => {
                self.cell(square);
                " holds neither b'.', b'B' nor b'W'"
            }
            MoveError::Occupied => "the cell is taken",
            MoveError::NoFlips => "the move flips no disc",
            MoveError::MustPlay => "a player who has a move may not pass",
            MoveError::GameOver => "the game is over",
        };
        self.text(text)
    }
}
