//! Sets of squares.

use crate::rule::Square;
use core::{fmt, iter::FusedIterator, ops};

/// A set of squares, such as the legal moves or the discs that a move flips.
///
/// It iterates and prints in the order of [`Square`], and [`parse`](Self::parse) reads that back. Sets are
/// ordered by their [`bits`](Self::bits), not by inclusion. The operators `|`, `&`, `^`, `-` and `!`
/// work on sets. They are not const, so in a constant use [`union`](Self::union),
/// [`intersection`](Self::intersection) and [`difference`](Self::difference).
///
/// ```
/// use const_reversi::{Square, SquareSet};
///
/// const TOP: SquareSet = SquareSet::of(&[Square::H1, Square::A1]);
/// const _: () = assert!(TOP.len() == 2 && TOP.contains(Square::H1) && !TOP.is_empty());
///
/// assert_eq!(TOP.first(), Some(Square::A1));
/// assert_eq!(TOP - Square::A1.into(), SquareSet::EMPTY.with(Square::H1));
/// assert_eq!((TOP.bits(), TOP & !TOP), (0x81, SquareSet::EMPTY));
/// assert_eq!(TOP.to_string(), "a1 h1");
/// ```
///
/// A `for` loop is not const either. Step through a set with [`first`](Self::first) and
/// [`without`](Self::without):
///
/// ```
/// use const_reversi::{Position, SquareSet, const_assert_same};
///
/// /// The discs that some legal move flips.
/// const fn at_risk(position: Position) -> SquareSet {
///     let (mut moves, mut discs) = (position.legal_moves(), SquareSet::EMPTY);
///     while let Some(square) = moves.first() {
///         discs = discs.union(position.flips(square));
///         moves = moves.without(square);
///     }
///     discs
/// }
/// const_assert_same!(at_risk(Position::START).len(), 2);
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SquareSet(pub(crate) u64);

impl SquareSet {
    /// The set with no square in it.
    pub const EMPTY: SquareSet = SquareSet(0);

    /// The set of all 64 squares.
    pub const ALL: SquareSet = SquareSet(u64::MAX);

    /// The set of these squares.
    #[inline]
    #[must_use]
    pub const fn of(mut squares: &[Square]) -> SquareSet {
        let mut bits = 0;
        while let [square, rest @ ..] = squares {
            bits |= square.bit();
            squares = rest;
        }
        SquareSet(bits)
    }

    /// The set that has a square wherever bit `row * 8 + col` is set.
    #[inline]
    #[must_use]
    pub const fn from_bits(bits: u64) -> SquareSet {
        SquareSet(bits)
    }

    /// The set as bits: `row * 8 + col` is set for each of its squares.
    #[inline]
    #[must_use]
    pub const fn bits(self) -> u64 {
        self.0
    }

    /// Whether `square` is in the set.
    #[inline]
    #[must_use]
    pub const fn contains(self, square: Square) -> bool {
        self.0 & square.bit() != 0
    }

    /// The set with `square` in it.
    #[inline]
    #[must_use]
    pub const fn with(self, square: Square) -> SquareSet {
        SquareSet(self.0 | square.bit())
    }

    /// The set without `square`.
    #[inline]
    #[must_use]
    pub const fn without(self, square: Square) -> SquareSet {
        SquareSet(self.0 & !square.bit())
    }

    /// The squares in either set: `self | other`.
    #[inline]
    #[must_use]
    pub const fn union(self, other: SquareSet) -> SquareSet {
        SquareSet(self.0 | other.0)
    }

    /// The squares in both sets: `self & other`.
    #[inline]
    #[must_use]
    pub const fn intersection(self, other: SquareSet) -> SquareSet {
        SquareSet(self.0 & other.0)
    }

    /// The squares in `self` but not in `other`: `self - other`.
    #[inline]
    #[must_use]
    pub const fn difference(self, other: SquareSet) -> SquareSet {
        SquareSet(self.0 & !other.0)
    }

    /// How many squares the set has.
    #[inline]
    #[must_use]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether the set has no square.
    #[inline]
    #[must_use]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The first square, reading row by row from a1, or `None` for the empty set.
    #[inline]
    #[must_use]
    pub const fn first(self) -> Option<Square> {
        match self.0 {
            0 => None,
            bits => Some(Square::at(bits.trailing_zeros() as usize)),
        }
    }
}

macro_rules! operator {
    ($Op:ident $op:ident, $Assign:ident $assign:ident, |$a:ident, $b:ident| $bits:expr) => {
        impl ops::$Op for SquareSet {
            type Output = SquareSet;

            #[inline]
            fn $op(self, other: SquareSet) -> SquareSet {
                let ($a, $b) = (self.0, other.0);
                SquareSet($bits)
            }
        }

        impl ops::$Assign for SquareSet {
            #[inline]
            fn $assign(&mut self, other: SquareSet) {
                *self = ops::$Op::$op(*self, other);
            }
        }
    };
}

operator!(BitOr bitor, BitOrAssign bitor_assign, |a, b| a | b);
operator!(BitAnd bitand, BitAndAssign bitand_assign, |a, b| a & b);
operator!(BitXor bitxor, BitXorAssign bitxor_assign, |a, b| a ^ b);
operator!(Sub sub, SubAssign sub_assign, |a, b| a & !b);

impl ops::Not for SquareSet {
    type Output = SquareSet;

    #[inline]
    fn not(self) -> SquareSet {
        SquareSet(!self.0)
    }
}

impl fmt::Debug for SquareSet {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}

impl From<Square> for SquareSet {
    #[inline]
    fn from(square: Square) -> SquareSet {
        SquareSet::EMPTY.with(square)
    }
}

impl FromIterator<Square> for SquareSet {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> SquareSet {
        squares.into_iter().fold(SquareSet::EMPTY, SquareSet::with)
    }
}

impl Extend<Square> for SquareSet {
    fn extend<I: IntoIterator<Item = Square>>(&mut self, squares: I) {
        *self |= squares.into_iter().collect();
    }
}

impl IntoIterator for SquareSet {
    type Item = Square;
    type IntoIter = Squares;

    #[inline]
    fn into_iter(self) -> Squares {
        Squares(self)
    }
}

/// The iterator over a [`SquareSet`].
///
/// ```
/// use const_reversi::{Square, SquareSet};
///
/// let squares: Vec<Square> = SquareSet::from_bits(0b101).into_iter().collect();
/// assert_eq!(squares, [Square::A1, Square::C1]);
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Squares(pub(crate) SquareSet);

impl Iterator for Squares {
    type Item = Square;

    #[inline]
    fn next(&mut self) -> Option<Square> {
        let square = self.0.first()?;
        self.0.0 &= self.0.0 - 1;
        Some(square)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len(), Some(self.0.len()))
    }
}

impl DoubleEndedIterator for Squares {
    #[inline]
    fn next_back(&mut self) -> Option<Square> {
        let square = Square::at(self.0.0.checked_ilog2()? as usize);
        self.0 = self.0.without(square);
        Some(square)
    }
}

impl ExactSizeIterator for Squares {}

impl FusedIterator for Squares {}
