//! The grid read and written a row at a time, as one 64-bit word, with no branch on a cell.
//!
//! In a cell's byte, bit 6 is set for a disc and bit 0 for a white one: `.` is 0x2E, `B` is 0x42 and
//! `W` is 0x57. So those two bits give the cell, and the cell gives the whole byte.
//!
//! Each call and each turn of a loop is a step of a constant's budget, so reading a board takes
//! neither where it can do without.

use super::Board;

/// The lowest bit of each byte.
const LOW: u64 = 0x0101_0101_0101_0101;

/// The bytes of a row, from words that have a byte's lowest bit set for each disc and each white one.
/// A `B` is 20 above a `.`, and a `W` is 21 above that.
macro_rules! bytes {
    ($discs:ident, $whites:ident) => {
        const { LOW * b'.' as u64 } + ($discs + $whites) * 20 + $whites
    };
}

/// The black and the white discs, or `None` where a byte is no cell.
#[inline]
#[expect(
    clippy::cast_possible_truncation,
    reason = "as `wrapping_mul`, which would be a step"
)]
pub(crate) const fn discs(board: &Board) -> Option<(u64, u64)> {
    /// Multiplying by this brings the lowest bit of each byte, in order, to bits 56 to 63.
    const GATHER: u128 = 0x0102_0408_1020_4080;
    let (mut all, mut white) = (0, 0);
    macro_rules! read {
        ($($row:literal)*) => {$(
            let word = u64::from_ne_bytes(board[$row]);
            let (discs, whites) = (word >> 6 & LOW, word & LOW);
            if word != bytes!(discs, whites) {
                return None;
            }
            all = all >> 8 | (discs as u128 * GATHER) as u64 & 0xFF00_0000_0000_0000;
            white = white >> 8 | (whites as u128 * GATHER) as u64 & 0xFF00_0000_0000_0000;
        )*};
    }
    read!(0 1 2 3 4 5 6 7);
    Some((all ^ white, white))
}

/// The board with these discs.
#[inline]
pub(crate) const fn cells(black: u64, white: u64) -> Board {
    let (mut board, mut row) = ([[0; 8]; 8], 0);
    while row < 8 {
        let (discs, whites) = (
            spread((black | white) >> (8 * row)),
            spread(white >> (8 * row)),
        );
        board[row] = bytes!(discs, whites).to_ne_bytes();
        row += 1;
    }
    board
}

/// The low eight of `bits`, each as the lowest bit of its own byte.
#[inline]
const fn spread(bits: u64) -> u64 {
    // Each byte gets a copy and keeps one bit of it. Adding 0x7F carries any such bit to the top.
    let kept = ((bits & 0xFF) * LOW) & 0x8040_2010_0804_0201;
    (kept + 0x7F7F_7F7F_7F7F_7F7F) >> 7 & LOW
}
