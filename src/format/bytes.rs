//! A position as bytes. Users store them, so the layout never changes.

use crate::rule::{Color, Position, SquareSet};

impl Position {
    /// The position in 17 bytes: the [bits](SquareSet::bits) of the black discs and then of the
    /// white ones, both little-endian, and `b'B'` or `b'W'` for the side to move.
    ///
    /// ```
    /// use const_reversi::Position;
    ///
    /// let bytes = Position::START.to_bytes();
    /// assert_eq!(bytes, [0, 0, 0, 0x10, 0x08, 0, 0, 0, 0, 0, 0, 0x08, 0x10, 0, 0, 0, b'B']);
    /// assert_eq!(Position::from_bytes(bytes), Some(Position::START));
    /// assert_eq!(Position::from_bytes([0xFF; 17]), None);
    /// ```
    #[inline]
    #[must_use]
    pub const fn to_bytes(self) -> [u8; 17] {
        let black = self.discs(Color::Black).0.to_le_bytes();
        let white = self.discs(Color::White).0.to_le_bytes();
        let (mut bytes, mut row) = ([self.turn as u8; 17], 0);
        while row < 8 {
            (bytes[row], bytes[8 + row]) = (black[row], white[row]);
            row += 1;
        }
        bytes
    }

    /// The position that [`to_bytes`](Self::to_bytes) wrote, or `None` for bytes that it never
    /// writes, such as erased memory. There is no checksum, so a changed bit may give another
    /// position.
    #[inline]
    #[must_use]
    pub const fn from_bytes(bytes: [u8; 17]) -> Option<Position> {
        let [black @ .., _, _, _, _, _, _, _, _, _] = bytes;
        let [_, _, _, _, _, _, _, _, white @ .., turn] = bytes;
        let black = SquareSet(u64::from_le_bytes(black));
        match Color::from_byte(turn) {
            Some(turn) => Position::from_discs(black, SquareSet(u64::from_le_bytes(white)), turn),
            None => None,
        }
    }
}
