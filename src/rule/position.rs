//! A board with its side to move.

use crate::rule::{
    Board, Color, MoveError, Square, SquareSet,
    board::words,
    target::{HAS_WORDS, for_position, for_speed, inline_unless_small},
};
use core::cmp::Ordering;

/// The discs on a board and the side to move. Any arrangement counts, also one that no game
/// reaches.
///
/// `{}` writes one line of [OBF](crate::manual::formats#obf), which is the 64 cells and the side to move, and
/// `{:#}` a labelled diagram. [`parse`](Self::parse) reads both.
///
/// Positions are ordered by the [bits](SquareSet::bits) of their black discs, then by those of their
/// white ones, and then with Black to move first. The default is [`START`](Self::START).
///
/// A move gives a new position, and a pass that is due is the caller's to make. So load a game's text with
/// [`Game::parse`](crate::Game::parse): [`parse`](Self::parse) may leave a side to move that has no move.
///
/// This opponent picks each move by a table of weights, and plays a whole game against itself:
///
/// ```
/// use const_reversi::{Position, Square};
///
/// /// The top left quarter of the board. A corner is never flipped, and the squares beside it give it away.
/// const WEIGHTS: [[i8; 4]; 4] = [[90, -20, 10, 5], [-20, -50, -2, -2], [10, -2, 1, 1], [5, -2, 1, 0]];
///
/// fn choose(position: Position) -> Option<Square> {
///     let fold = |index: usize| index.min(7 - index);
///     position.legal_moves().into_iter().max_by_key(|it| WEIGHTS[fold(it.row())][fold(it.col())])
/// }
///
/// let mut position = Position::START;
/// let (black, white) = loop {
///     position = match (choose(position), position.final_score()) {
///         (Some(square), _) => position.play(square)?,
///         (None, None) => position.pass()?, // Only the other side can move.
///         (None, Some(score)) => break score,
///     };
/// };
/// assert_eq!(black + white, 64);
/// # Ok::<(), const_reversi::MoveError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[must_use = "a move or a pass gives a new position, and leaves the old one as it was"]
pub struct Position {
    /// The discs of the side to move.
    pub(crate) own: u64,
    /// The other side's discs, never on the same square as `own`.
    pub(crate) other: u64,
    pub(crate) turn: Color,
}

impl Position {
    /// The start of a game: White on d4 and e5, Black on e4 and d5, and Black to move.
    pub const START: Position = Position::new(
        Square::E4.bit() | Square::D5.bit(),
        Square::D4.bit() | Square::E5.bit(),
        Color::Black,
    );

    #[inline]
    pub(crate) const fn new(black: u64, white: u64, turn: Color) -> Position {
        let (own, other) = match turn {
            Color::Black => (black, white),
            Color::White => (white, black),
        };
        Position { own, other, turn }
    }

    /// The position with these discs and `turn` to move, or `None` where the sets overlap.
    ///
    /// ```
    /// use const_reversi::{Color, Position, SquareSet};
    ///
    /// // As a matrix of sensors would report them.
    /// let [black, white] = [0x08_1000_0000, 0x10_0800_0000].map(SquareSet::from_bits);
    /// assert_eq!(Position::from_discs(black, white, Color::Black), Some(Position::START));
    /// assert_eq!(Position::from_discs(black, black, Color::Black), None);
    /// ```
    #[inline]
    #[must_use]
    pub const fn from_discs(black: SquareSet, white: SquareSet, turn: Color) -> Option<Position> {
        if black.intersection(white).is_empty() {
            Some(Position::new(black.0, white.0, turn))
        } else {
            None
        }
    }

    /// The position with these cells and `turn` to move.
    ///
    /// ```
    /// use const_reversi::{Color, Position};
    ///
    /// let board = Position::START.to_board();
    /// assert_eq!(Position::from_board(&board, Color::Black), Ok(Position::START));
    /// ```
    ///
    /// # Errors
    ///
    /// [`MoveError::BadCell`] for the first byte that is not `b'.'`, `b'B'` or `b'W'`.
    #[inline]
    pub const fn from_board(board: &Board, turn: Color) -> Result<Position, MoveError> {
        if HAS_WORDS && let Some((black, white)) = words::discs(board) {
            return Ok(Position::new(black, white, turn));
        }
        let (mut black, mut white) = (0, 0);
        let (mut index, mut bit) = (0, 1);
        while index < 64 {
            match board[index >> 3 & 7][index & 7] {
                b'.' => {}
                b'B' => black |= bit,
                b'W' => white |= bit,
                _ => return Err(MoveError::BadCell(Square::at(index))),
            }
            index += 1;
            bit <<= 1;
        }
        Ok(Position::new(black, white, turn))
    }

    /// The cells, without the side to move.
    #[inline]
    #[must_use]
    pub const fn to_board(self) -> Board {
        if HAS_WORDS {
            return words::cells(self.discs(Color::Black).0, self.discs(Color::White).0);
        }
        let mut board = [[b'.'; 8]; 8];
        let (mut index, mut bit) = (0, 1);
        while index < 64 {
            if self.own & bit != 0 {
                board[index >> 3 & 7][index & 7] = self.turn as u8;
            } else if self.other & bit != 0 {
                board[index >> 3 & 7][index & 7] = self.turn.opponent() as u8;
            }
            index += 1;
            bit <<= 1;
        }
        board
    }

    /// The side to move, even where it must pass or the game is over.
    #[inline]
    #[must_use]
    pub const fn turn(self) -> Color {
        self.turn
    }

    /// The squares that hold discs of `color`.
    ///
    /// ```
    /// use const_reversi::{Color, Position};
    ///
    /// assert_eq!(Position::START.discs(Color::White).to_string(), "d4 e5");
    /// ```
    #[inline]
    #[must_use]
    pub const fn discs(self, color: Color) -> SquareSet {
        SquareSet(if color as u8 == self.turn as u8 {
            self.own
        } else {
            self.other
        })
    }

    /// The colour of the disc on `square`, or `None` where it is empty.
    ///
    /// ```
    /// use const_reversi::{Color, Position, Square};
    ///
    /// assert_eq!(Position::START.disc_at(Square::D4), Some(Color::White));
    /// assert_eq!(Position::START.empty_squares().len(), 60);
    /// ```
    #[inline]
    #[must_use]
    pub const fn disc_at(self, square: Square) -> Option<Color> {
        if self.is_vacant(square) {
            None
        } else if self.own & square.bit() != 0 {
            Some(self.turn)
        } else {
            Some(self.turn.opponent())
        }
    }

    /// The squares that hold no disc.
    #[inline]
    #[must_use]
    pub const fn empty_squares(self) -> SquareSet {
        SquareSet(!(self.own | self.other))
    }

    /// Whether the side to move may play `square`.
    ///
    /// ```
    /// use const_reversi::{Position, Square};
    ///
    /// const _: () = assert!(Position::START.is_legal(Square::F5));
    /// ```
    #[inline]
    #[must_use]
    pub const fn is_legal(self, square: Square) -> bool {
        self.is_vacant(square) && for_position::is_legal(self.own, self.other, square)
    }

    /// The squares that the side to move may play: none where it must pass or the game is over.
    #[inline]
    #[must_use]
    pub const fn legal_moves(self) -> SquareSet {
        SquareSet(for_position::moves(self.own, self.other))
    }

    /// The discs that playing `square` flips: none where the move is illegal.
    ///
    /// ```
    /// use const_reversi::{Position, Square};
    ///
    /// assert_eq!(Position::START.flips(Square::F5).to_string(), "e5");
    /// ```
    #[inline]
    #[must_use]
    pub const fn flips(self, square: Square) -> SquareSet {
        if self.is_vacant(square) {
            SquareSet(for_position::flips(self.own, self.other, square))
        } else {
            SquareSet::EMPTY
        }
    }

    inline_unless_small! {
        /// The position after the side to move plays `square`. The turn always goes to the opponent,
        /// who may then have to [`pass`](Self::pass).
        ///
        /// # Errors
        ///
        /// [`MoveError::Occupied`] or [`MoveError::NoFlips`], also once the game is over.
        pub const fn play(self, square: Square) -> Result<Position, MoveError> {
            self.play_by::<false>(square)
        }
    }

    /// [`play`](Self::play), which with `FOR_SPEED` takes the target's quickest shape, whatever it costs in flash.
    #[inline]
    pub(crate) const fn play_by<const FOR_SPEED: bool>(
        self,
        square: Square,
    ) -> Result<Position, MoveError> {
        if !self.is_vacant(square) {
            return Err(MoveError::Occupied);
        }
        let flips = if FOR_SPEED {
            for_speed::flips(self.own, self.other, square)
        } else {
            for_position::flips(self.own, self.other, square)
        };
        match flips {
            0 => Err(MoveError::NoFlips),
            flips => Ok(Position {
                own: self.other ^ flips,
                other: self.own | flips | square.bit(),
                turn: self.turn.opponent(),
            }),
        }
    }

    /// The same discs with the opponent to move.
    ///
    /// ```
    /// use const_reversi::{Color, MoveError, Position, position};
    ///
    /// const BLACK_IS_STUCK: Position = position!("d3 c3 b3 b2 f5 a3 a1 c1");
    /// assert_eq!(BLACK_IS_STUCK.pass().map(Position::turn), Ok(Color::White));
    /// assert_eq!(Position::START.pass(), Err(MoveError::MustPlay));
    /// ```
    ///
    /// # Errors
    ///
    /// [`MoveError::MustPlay`] where the side to move has a legal move, and
    /// [`MoveError::GameOver`] where neither side has one.
    #[inline]
    pub const fn pass(self) -> Result<Position, MoveError> {
        self.pass_by::<false>()
    }

    /// [`pass`](Self::pass), with the choice of [`play_by`](Self::play_by).
    #[inline]
    pub(crate) const fn pass_by<const FOR_SPEED: bool>(self) -> Result<Position, MoveError> {
        let passed = self.with_other_turn();
        if self.has_move::<FOR_SPEED>() {
            Err(MoveError::MustPlay)
        } else if passed.has_move::<FOR_SPEED>() {
            Ok(passed)
        } else {
            Err(MoveError::GameOver)
        }
    }

    #[inline]
    const fn has_move<const FOR_SPEED: bool>(self) -> bool {
        if FOR_SPEED {
            for_speed::moves(self.own, self.other) != 0
        } else {
            for_position::moves(self.own, self.other) != 0
        }
    }

    /// Whether neither side has a legal move. The board need not be full.
    #[inline]
    #[must_use]
    pub const fn is_over(self) -> bool {
        matches!(self.pass(), Err(MoveError::GameOver))
    }

    /// The official score, `(black, white)`, once the game is over. The empty cells go to the
    /// winner and are split in a draw, so the two add up to 64.
    ///
    /// ```
    /// use const_reversi::{Position, const_assert_same, position};
    ///
    /// const WIPEOUT: Position = position!("e6 f4 e3 f6 g5 d6 e7 f5 c5");
    /// const_assert_same!(WIPEOUT.final_score(), Some((64, 0)));
    /// ```
    #[inline]
    #[must_use]
    pub const fn final_score(self) -> Option<(u8, u8)> {
        // This loop takes less flash than `count_ones`. It is slower, but runs only once in a game.
        #[inline]
        const fn count(SquareSet(mut discs): SquareSet) -> u8 {
            let mut count = 0;
            while discs != 0 {
                discs &= discs - 1;
                count += 1;
            }
            count
        }
        if !self.is_over() {
            return None;
        }
        let black = count(self.discs(Color::Black));
        let white = count(self.discs(Color::White));
        Some(if black > white {
            (64 - white, white)
        } else if black < white {
            (black, 64 - black)
        } else {
            (32, 32)
        })
    }

    /// The same discs with the opponent to move, whether or not a pass is due.
    #[inline]
    pub(crate) const fn with_other_turn(self) -> Position {
        Position {
            own: self.other,
            other: self.own,
            turn: self.turn.opponent(),
        }
    }

    /// `==`, which is not const.
    #[inline]
    pub(crate) const fn is_same(self, other: Position) -> bool {
        self.own == other.own && self.other == other.other && self.turn as u8 == other.turn as u8
    }

    /// `cmp`, which is not const.
    #[inline]
    pub(crate) const fn compare(self, other: Position) -> Ordering {
        let (mut a, mut b) = (self.discs(Color::Black).0, other.discs(Color::Black).0);
        if a == b {
            // With the same black discs, all the discs are in the order of the white ones.
            (a, b) = (self.own | self.other, other.own | other.other);
        }
        if a == b {
            (a, b) = (self.turn as u64, other.turn as u64);
        }
        if a < b {
            Ordering::Less
        } else if a > b {
            Ordering::Greater
        } else {
            Ordering::Equal
        }
    }

    #[inline]
    const fn is_vacant(self, square: Square) -> bool {
        (self.own | self.other) & square.bit() == 0
    }
}

impl Default for Position {
    #[inline]
    fn default() -> Position {
        Position::START
    }
}

impl Ord for Position {
    #[inline]
    fn cmp(&self, other: &Position) -> Ordering {
        self.compare(*other)
    }
}

impl PartialOrd for Position {
    #[inline]
    fn partial_cmp(&self, other: &Position) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
