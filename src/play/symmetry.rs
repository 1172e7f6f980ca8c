//! The eight ways to turn or mirror the board.

use crate::{
    play::{Game, Record},
    rule::{Color, Position, Square, SquareSet},
};

/// A way to turn or mirror the board. It keeps the colours and the side to move, so the image of a
/// position plays just as the position does. `{}` writes the variant's name, and `str::parse`
/// reads it in either case.
///
/// ```
/// use const_reversi::{Square, Symmetry, position};
///
/// let (opening, turned) = (position!("f5 d6 c3"), position!("c4 e3 f6"));
/// assert_eq!(opening.symmetry_to(turned), Some(Symmetry::Rotate180));
/// assert_eq!(opening.canonical(), turned.canonical());
/// assert_eq!(Square::C3.transform(Symmetry::Rotate180), Square::F6);
/// ```
///
/// To look up moves however the board is turned, use a [`Book`](crate::Book). Turning them with
/// [`symmetry_to`](Position::symmetry_to) would miss some, because a symmetric position, such as the
/// start, matches in several ways.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Symmetry {
    /// Changes nothing.
    #[default]
    Identity,
    /// A quarter turn clockwise: b1 goes to h2.
    Rotate90,
    /// A half turn: b1 goes to g8.
    Rotate180,
    /// A quarter turn anticlockwise: b1 goes to a7.
    Rotate270,
    /// Swaps top and bottom: b1 goes to b8.
    FlipVertical,
    /// Swaps left and right: b1 goes to g1.
    FlipHorizontal,
    /// Mirrors in the diagonal from a1 to h8: b1 goes to a2.
    FlipDiagonal,
    /// Mirrors in the diagonal from h1 to a8: b1 goes to h7.
    FlipAntiDiagonal,
}

impl Symmetry {
    /// All eight, in the order of their declaration.
    pub const ALL: [Symmetry; 8] = [
        Symmetry::Identity,
        Symmetry::Rotate90,
        Symmetry::Rotate180,
        Symmetry::Rotate270,
        Symmetry::FlipVertical,
        Symmetry::FlipHorizontal,
        Symmetry::FlipDiagonal,
        Symmetry::FlipAntiDiagonal,
    ];

    /// The symmetry that undoes this one.
    #[inline]
    #[must_use]
    pub const fn inverse(self) -> Symmetry {
        match self {
            Symmetry::Rotate90 => Symmetry::Rotate270,
            Symmetry::Rotate270 => Symmetry::Rotate90,
            other => other,
        }
    }

    #[inline]
    pub(crate) const fn name(self) -> &'static str {
        match self {
            Symmetry::Identity => "Identity",
            Symmetry::Rotate90 => "Rotate90",
            Symmetry::Rotate180 => "Rotate180",
            Symmetry::Rotate270 => "Rotate270",
            Symmetry::FlipVertical => "FlipVertical",
            Symmetry::FlipHorizontal => "FlipHorizontal",
            Symmetry::FlipDiagonal => "FlipDiagonal",
            Symmetry::FlipAntiDiagonal => "FlipAntiDiagonal",
        }
    }

    /// Each symmetry is up to three steps, in this order: exchange rows with columns, reverse the
    /// columns, and reverse the rows.
    #[inline]
    const fn steps(self) -> [bool; 3] {
        use Symmetry::{
            FlipAntiDiagonal, FlipDiagonal, FlipHorizontal, FlipVertical, Rotate90, Rotate180,
            Rotate270,
        };
        [
            matches!(self, Rotate90 | Rotate270 | FlipDiagonal | FlipAntiDiagonal),
            matches!(
                self,
                Rotate90 | Rotate180 | FlipHorizontal | FlipAntiDiagonal
            ),
            matches!(
                self,
                Rotate180 | Rotate270 | FlipVertical | FlipAntiDiagonal
            ),
        ]
    }
}

impl Square {
    /// Where `symmetry` takes this square.
    #[inline]
    #[must_use]
    pub const fn transform(self, symmetry: Symmetry) -> Square {
        let [exchange, reverse_cols, reverse_rows] = symmetry.steps();
        let (row, col) = if exchange {
            (self.col(), self.row())
        } else {
            (self.row(), self.col())
        };
        let row = if reverse_rows { 7 - row } else { row };
        Square::at(row * 8 + if reverse_cols { 7 - col } else { col })
    }
}

impl SquareSet {
    /// Where `symmetry` takes these squares.
    #[inline]
    #[must_use]
    pub const fn transform(self, symmetry: Symmetry) -> SquareSet {
        let [exchange, reverse_cols, reverse_rows] = symmetry.steps();
        let bits = if exchange { exchanged(self.0) } else { self.0 };
        let bits = if reverse_cols {
            cols_reversed(bits)
        } else {
            bits
        };
        SquareSet(if reverse_rows {
            bits.swap_bytes()
        } else {
            bits
        })
    }
}

/// Swaps each bit of a mask with the one that many places above it. Both uses swap single cells, then
/// blocks two cells wide, then blocks four cells wide.
macro_rules! swap {
    ($bits:ident: $($mask:literal by $places:literal),*) => {$(
        let differ = ($bits ^ $bits >> $places) & $mask;
        $bits ^= differ | differ << $places;
    )*};
}

#[inline]
const fn exchanged(mut bits: u64) -> u64 {
    swap!(bits: 0x00AA_00AA_00AA_00AA by 7, 0x0000_CCCC_0000_CCCC by 14, 0xF0F0_F0F0 by 28);
    bits
}

#[inline]
const fn cols_reversed(mut bits: u64) -> u64 {
    swap!(bits: 0x5555_5555_5555_5555 by 1, 0x3333_3333_3333_3333 by 2, 0x0F0F_0F0F_0F0F_0F0F by 4);
    bits
}

/// The symmetries in the order that the board goes through when it is flipped from top to bottom and
/// in its diagonal by turns. Each image then costs one step, where on its own it costs up to three.
pub(crate) const TOUR: [Symmetry; 8] = [
    Symmetry::Identity,
    Symmetry::FlipVertical,
    Symmetry::Rotate90,
    Symmetry::FlipAntiDiagonal,
    Symmetry::Rotate180,
    Symmetry::FlipHorizontal,
    Symmetry::Rotate270,
    Symmetry::FlipDiagonal,
];

impl Position {
    /// The image of this position under `symmetry`.
    #[inline]
    pub const fn transform(self, symmetry: Symmetry) -> Position {
        Position {
            own: SquareSet(self.own).transform(symmetry).0,
            other: SquareSet(self.other).transform(symmetry).0,
            turn: self.turn,
        }
    }

    /// The first of [`Symmetry::ALL`] that turns this position into `other`, if any does.
    #[inline]
    #[must_use]
    pub const fn symmetry_to(self, other: Position) -> Option<Symmetry> {
        let mut symmetries = Symmetry::ALL.as_slice();
        while let [symmetry, rest @ ..] = symmetries {
            if self.transform(*symmetry).is_same(other) {
                return Some(*symmetry);
            }
            symmetries = rest;
        }
        None
    }

    /// The one of its eight images that stands for them all: that with the least
    /// [bits](SquareSet::bits) of black discs and, among those, of white ones. It is safe to store,
    /// as no release will choose another.
    #[inline]
    pub const fn canonical(self) -> Position {
        self.least_image().0
    }

    /// The canonical image, and a bit for each symmetry of the [`TOUR`] that leads to it.
    #[inline]
    pub(crate) const fn least_image(self) -> (Position, u8) {
        let (mut black, mut white) = (self.discs(Color::Black).0, self.discs(Color::White).0);
        let (mut least, mut fits, mut stop) = ((black, white), 1, 1);
        while stop < 8 {
            (black, white) = match stop & 1 {
                1 => (black.swap_bytes(), white.swap_bytes()),
                _ => (exchanged(black), exchanged(white)),
            };
            if black < least.0 || black == least.0 && white < least.1 {
                (least, fits) = ((black, white), 1 << stop);
            } else if black == least.0 && white == least.1 {
                fits |= 1 << stop;
            }
            stop += 1;
        }
        (Position::new(least.0, least.1, self.turn), fits)
    }
}

impl Game {
    /// The image of this game under `symmetry`: its start and all its moves.
    ///
    /// ```
    /// use const_reversi::{Symmetry, game};
    ///
    /// assert_eq!(game!("f5 d6 c3").transform(Symmetry::Rotate180), game!("c4 e3 f6"));
    /// ```
    #[inline]
    pub const fn transform(&self, symmetry: Symmetry) -> Game {
        let mut record = Record::new(self.start().transform(symmetry));
        let mut moves = self.moves();
        while let [square, rest @ ..] = moves {
            record.push(square.transform(symmetry));
            moves = rest;
        }
        Game {
            record,
            position: self.position.transform(symmetry),
        }
    }
}
