//! A position as one line of ASCII, for firmware that has no room for the reader or for `core::fmt`.

use crate::{
    message::obf::{BLACK, EMPTY, WHITE, line},
    rule::{Color, Position},
};

impl Position {
    /// The bytes that `{}` writes, which are a line of [OBF](crate::manual::formats#obf): 64 cells from a1 on,
    /// a space and the side to move. `X` is Black, `O` is White and `-` an empty cell.
    ///
    /// ```
    /// use const_reversi::Position;
    ///
    /// let line = Position::START.to_obf();
    /// assert_eq!(&line, b"---------------------------OX------XO--------------------------- X");
    /// ```
    #[inline]
    #[must_use]
    pub const fn to_obf(self) -> [u8; 66] {
        line(self)
    }

    /// The position that [`to_obf`](Self::to_obf) wrote, or `None` for any other bytes: also for
    /// lower case, a line end or an answer. [`parse`](Self::parse) reads those, in far more flash.
    ///
    /// ```
    /// use const_reversi::{Position, position};
    ///
    /// let line = position!("f5").to_obf();
    /// assert_eq!(Position::from_obf(&line), Some(position!("f5")));
    /// assert_eq!(Position::from_obf(&line.to_ascii_lowercase()), None);
    /// ```
    #[inline]
    #[must_use]
    pub const fn from_obf(bytes: &[u8]) -> Option<Position> {
        let (mut cells, turn) = match bytes {
            _ if bytes.len() != 66 => return None,
            [cells @ .., b' ', BLACK] => (cells, Color::Black),
            [cells @ .., b' ', WHITE] => (cells, Color::White),
            _ => return None,
        };
        let (mut black, mut white, mut bit) = (0, 0, 1);
        while let [cell, rest @ ..] = cells {
            match *cell {
                EMPTY => {}
                BLACK => black |= bit,
                WHITE => white |= bit,
                _ => return None,
            }
            (cells, bit) = (rest, bit << 1);
        }
        Some(Position::new(black, white, turn))
    }
}
