//! A position as a line of OBF. Messages, `Display` and `Position::to_obf` all write this one.

use crate::rule::{Color, Position};

pub(crate) const EMPTY: u8 = b'-';
pub(crate) const BLACK: u8 = b'X';
pub(crate) const WHITE: u8 = b'O';

/// The 64 cells, a space and the side to move.
#[inline]
pub(crate) const fn line(position: Position) -> [u8; 66] {
    let (black, white) = (
        position.discs(Color::Black).0,
        position.discs(Color::White).0,
    );
    let (mut line, mut index, mut bit) = ([EMPTY; 66], 0, 1);
    while index < 64 {
        if black & bit != 0 {
            line[index] = BLACK;
        } else if white & bit != 0 {
            line[index] = WHITE;
        }
        (index, bit) = (index + 1, bit << 1);
    }
    line[64] = b' ';
    line[65] = match position.turn {
        Color::Black => BLACK,
        Color::White => WHITE,
    };
    line
}
