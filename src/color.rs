//! The two players.

/// A player, and the colour of that player's discs.
///
/// ```
/// use const_reversi::Color;
///
/// assert_eq!(Color::Black.opponent(), Color::White);
/// assert_eq!(u8::from(Color::White), b'W');
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[repr(u8)]
pub enum Color {
    /// Moves first. `Color::Black as u8` is `b'B'`.
    Black = b'B',
    /// Moves second. `Color::White as u8` is `b'W'`.
    White = b'W',
}

impl Color {
    /// The other player.
    #[inline]
    #[must_use]
    pub const fn opponent(self) -> Color {
        match self {
            Color::Black => Color::White,
            Color::White => Color::Black,
        }
    }

    #[inline]
    pub(crate) const fn name(self) -> &'static str {
        match self {
            Color::Black => "Black",
            Color::White => "White",
        }
    }
}

impl From<Color> for u8 {
    #[inline]
    fn from(color: Color) -> u8 {
        color as u8
    }
}
