//! The two players.

/// A player, and the colour of that player's discs.
///
/// ```
/// use const_reversi::Color;
///
/// assert_eq!(Color::Black.opponent(), Color::White);
/// assert_eq!((!Color::White, u8::from(Color::White)), (Color::Black, b'W'));
/// assert_eq!(Color::from_byte(b'W'), Some(Color::White));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[repr(u8)]
pub enum Color {
    /// Moves first. `Color::Black as u8` is `b'B'`.
    Black = b'B',
    /// Moves second. `Color::White as u8` is `b'W'`.
    White = b'W',
}

impl Color {
    /// The colour of a board's cell: `None` for any byte but `b'B'` and `b'W'`.
    #[inline]
    #[must_use]
    pub const fn from_byte(byte: u8) -> Option<Color> {
        match byte {
            b'B' => Some(Color::Black),
            b'W' => Some(Color::White),
            _ => None,
        }
    }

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

impl core::ops::Not for Color {
    type Output = Color;

    #[inline]
    fn not(self) -> Color {
        self.opponent()
    }
}
