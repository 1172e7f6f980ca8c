//! One of the 64 squares.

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
        #[cfg_attr(feature = "defmt", derive(defmt::Format))]
        #[repr(u8)]
        pub enum Square {
            $(#[doc = "The square of this name."] $name,)*
        }

        impl Square {
            /// The square numbered `index`, modulo 64. The optimiser reduces this `match` to a
            /// cast, which it would not do for a table.
            #[inline]
            pub(crate) const fn at(index: usize) -> Square {
                $(const $name: usize = Square::$name as usize;)*
                match index & 63 {
                    $($name => Square::$name,)*
                    _ => Square::A1,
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
