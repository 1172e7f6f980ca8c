//! One of the 64 squares.

use super::target::inline_unless_small;

macro_rules! squares {
    ($($name:ident)*) => {
        /// A square of the board. `A1` is top left, `H1` top right and `A8` bottom left.
        ///
        /// Squares are ordered row by row, and `square as u8` is `row * 8 + col`.
        ///
        /// ```
        /// use const_reversi::Square;
        ///
        /// assert_eq!(Square::new(3, 4), Some(Square::E4));
        /// assert_eq!((Square::E4.row(), Square::E4.col()), (3, 4));
        /// assert_eq!(Square::E4.to_string(), "e4");
        /// ```
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[repr(u8)]
        pub enum Square {
            $(#[doc = "The square of this name."] $name,)*
        }

        impl Square {
            /// Every square, row by row from a1.
            pub const ALL: [Square; 64] = [$(Square::$name),*];

            inline_unless_small! {
                /// The square numbered `index`, modulo 64. The optimiser reduces this `match` to a
                /// cast, which it would not do for a table. For a small processor it does that reliably
                /// only where the function is not `inline`.
                pub(crate) const fn at(index: usize) -> Square {
                    $(const $name: usize = Square::$name as usize;)*
                    match index & 63 {
                        $($name => Square::$name,)*
                        _ => Square::A1,
                    }
                }
            }
        }
    };
}

squares! {
    A1 B1 C1 D1 E1 F1 G1 H1
    A2 B2 C2 D2 E2 F2 G2 H2
    A3 B3 C3 D3 E3 F3 G3 H3
    A4 B4 C4 D4 E4 F4 G4 H4
    A5 B5 C5 D5 E5 F5 G5 H5
    A6 B6 C6 D6 E6 F6 G6 H6
    A7 B7 C7 D7 E7 F7 G7 H7
    A8 B8 C8 D8 E8 F8 G8 H8
}

impl Square {
    /// The square at `row` and `col`, both from 0, or `None` off the board.
    #[inline]
    #[must_use]
    pub const fn new(row: usize, col: usize) -> Option<Square> {
        if row | col < 8 {
            Some(Square::at(row * 8 + col))
        } else {
            None
        }
    }

    /// The square numbered `row * 8 + col`, or `None` from 64 on.
    ///
    /// ```
    /// use const_reversi::Square;
    ///
    /// assert_eq!(Square::from_index(28), Some(Square::E4));
    /// assert_eq!((Square::E4.index(), Square::E4.name()), (28, "e4"));
    /// ```
    #[inline]
    #[must_use]
    pub const fn from_index(index: usize) -> Option<Square> {
        if index < 64 {
            Some(Square::at(index))
        } else {
            None
        }
    }

    /// The square whose name is exactly these two bytes, in either case, or else `None`. It does not
    /// use the text reader, as [`parse`](Self::parse) does to allow white space and explain a refusal.
    ///
    /// ```
    /// use const_reversi::Square;
    ///
    /// assert_eq!(Square::from_name(b"E4"), Some(Square::E4));
    /// assert_eq!(Square::from_name(b"e4\n"), None);
    /// ```
    #[inline]
    #[must_use]
    pub const fn from_name(name: &[u8]) -> Option<Square> {
        match *name {
            [letter @ (b'a'..=b'h' | b'A'..=b'H'), digit @ b'1'..=b'8'] => Square::new(
                (digit - b'1') as usize,
                (letter.to_ascii_lowercase() - b'a') as usize,
            ),
            _ => None,
        }
    }

    /// `row * 8 + col`, which is also the square's bit in a set.
    #[inline]
    #[must_use]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The name in lower case, as `{}` writes it, but without the flash that `core::fmt` takes.
    #[inline]
    #[must_use]
    pub const fn name(self) -> &'static str {
        const NAMES: &str = "a1b1c1d1e1f1g1h1a2b2c2d2e2f2g2h2a3b3c3d3e3f3g3h3a4b4c4d4e4f4g4h4\
                             a5b5c5d5e5f5g5h5a6b6c6d6e6f6g6h6a7b7c7d7e7f7g7h7a8b8c8d8e8f8g8h8";
        // Neither split can fail, but the unchecked forms would leave a panic in the binary.
        if let Some((_, tail)) = NAMES.split_at_checked(2 * self.index())
            && let Some((name, _)) = tail.split_at_checked(2)
        {
            name
        } else {
            ""
        }
    }

    /// The row, from 0 at the top: one less than the digit in the square's name.
    #[inline]
    #[must_use]
    pub const fn row(self) -> usize {
        self as usize / 8
    }

    /// The column, from 0 for `a` to 7 for `h`.
    #[inline]
    #[must_use]
    pub const fn col(self) -> usize {
        self as usize % 8
    }

    #[inline]
    pub(crate) const fn bit(self) -> u64 {
        1 << self as u8
    }
}
