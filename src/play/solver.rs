//! An exact search of the endgame: alpha-beta, with no table and no allocation.
//!
//! Each function gives the score for the owner of `own`, who is to move. The score is exact where
//! it lies strictly between `alpha` and `beta`. Otherwise the true one is at least as far out on
//! the same side, which is all that the caller needs to know and is much cheaper to show.
//!
//! The work depends on trying a good move first. With many empty cells, that is the move that
//! leaves the fewest replies. With few, counting replies costs more than it saves, so the empty
//! cells with no empty neighbour come first: the opponent has no reply beside them.

use crate::{
    play::Game,
    rule::{Position, Square, SquareSet, bitboard::walking::flips_from, target::for_speed::moves},
};

/// The most empty cells that [`Position::solve`] takes.
const MOST_EMPTY: i32 = 20;
/// Up to this many empty cells, moves are tried without counting their replies.
const FEW_EMPTY: i32 = 7;
/// Beyond any score.
pub(crate) const INFINITE: i32 = 65;

const CORNERS: u64 = 0x8100_0000_0000_0081;

/// What perfect play by both sides makes of a position. [`Position::solve`] gives one.
///
/// `{}` writes it as an answer in [OBF](crate::manual::formats#obf): each best move with the score, or `--`
/// where there is no move.
///
/// ```
/// use const_reversi::position;
///
/// let puzzle = position!("O-XXOOOOXXXXOOXXOXOOXOXXOXOOOXOXOXXXOXOXOOOXOOXXO-OXOOXX-OOOOO-- O");
/// let solution = puzzle.solve().unwrap();
/// assert_eq!((solution.best().len(), solution.score()), (2, 4));
/// assert_eq!(solution.to_string(), "B1:+4; H8:+4;");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Solution {
    pub(crate) best: SquareSet,
    pub(crate) score: i8,
}

impl Solution {
    /// Every move that reaches the score: none where the side must pass or the game is over.
    #[inline]
    #[must_use]
    pub const fn best(self) -> SquareSet {
        self.best
    }

    /// The final lead in discs of the side to move, from -64 to 64. The empty cells at the end go
    /// to the winner, as in [`Position::final_score`].
    #[inline]
    #[must_use]
    pub const fn score(self) -> i8 {
        self.score
    }
}

impl Position {
    /// The score and the best moves with perfect play, or `None` above 20 empty cells.
    ///
    /// Each empty cell more takes two to three times as long; see [proofs](crate::manual::proofs).
    ///
    /// ```
    /// use const_reversi::{Square, position};
    ///
    /// let puzzle = position!("-XXXXXOXOXXXXXXXOXXXXXXOOXOXXXOO-XXXXXOOXXXXXXX-OOOXOX-XXXXXXXX- O");
    /// let solution = puzzle.solve().unwrap();
    /// assert_eq!((solution.best(), solution.score()), (Square::A1.into(), 2));
    /// ```
    #[inline]
    #[must_use]
    #[expect(clippy::cast_possible_truncation, reason = "a score is from -64 to 64")]
    pub const fn solve(self) -> Option<Solution> {
        if !self.is_within_reach() {
            return None;
        }
        let score = search(self.own, self.other, -INFINITE, INFINITE);
        let (mut best, mut left) = (SquareSet::EMPTY, self.legal_moves());
        while let Some(square) = left.first() {
            left = left.without(square);
            // Where no other move has reached the score, the last one must.
            if best.union(left).is_empty() || self.search_move(square, score - 1, score) >= score {
                best = best.with(square);
            }
        }
        Some(Solution {
            best,
            score: score as i8,
        })
    }

    /// The mover's final lead in discs after `square`, with perfect play from there on. It is `None`
    /// where the move is illegal, and above 20 empty cells.
    ///
    /// ```
    /// use const_reversi::{Square, position};
    ///
    /// let puzzle = position!("-XXXXXOXOXXXXXXXOXXXXXXOOXOXXXOO-XXXXXOOXXXXXXX-OOOXOX-XXXXXXXX- O");
    /// assert_eq!(puzzle.score_of(Square::G7), Some(-18));
    /// assert_eq!(puzzle.score_of(Square::B1), None);
    /// ```
    #[inline]
    #[must_use]
    #[expect(clippy::cast_possible_truncation, reason = "a score is from -64 to 64")]
    pub const fn score_of(self, square: Square) -> Option<i8> {
        if self.is_within_reach() && self.is_legal(square) {
            Some(self.search_move(square, -INFINITE, INFINITE) as i8)
        } else {
            None
        }
    }

    /// The game from here to its end with perfect play, or `None` above 20 empty cells. Each move is
    /// the [first](SquareSet::first) of the best ones.
    ///
    /// ```
    /// use const_reversi::{Square, position};
    ///
    /// let puzzle = position!("-XXXXXOXOXXXXXXXOXXXXXXOOXOXXXOO-XXXXXOOXXXXXXX-OOOXOX-XXXXXXXX- O");
    /// let line = puzzle.best_line().unwrap();
    /// assert_eq!(line.moves()[0], Square::A1);
    /// assert_eq!(line.position().final_score(), Some((31, 33)));
    /// ```
    #[inline]
    #[must_use]
    pub const fn best_line(self) -> Option<Game> {
        if !self.is_within_reach() {
            return None;
        }
        let mut game = Game::new(self);
        while let Some(solution) = game.position().solve()
            && let Some(square) = solution.best.first()
            && game.play(square).is_ok()
        {}
        Some(game)
    }

    #[inline]
    pub(super) const fn is_within_reach(self) -> bool {
        count(self.empty_squares().0) <= MOST_EMPTY
    }

    /// The score of the legal move `square`, between `alpha` and `beta` as for [`search`].
    #[inline]
    pub(crate) const fn search_move(self, square: Square, alpha: i32, beta: i32) -> i32 {
        let flips = flips_from(self.own, self.other, square.bit());
        -search(
            self.other ^ flips,
            self.own | flips | square.bit(),
            -beta,
            -alpha,
        )
    }
}

/// The score of any position.
#[inline]
pub(crate) const fn search(own: u64, other: u64, mut alpha: i32, beta: i32) -> i32 {
    let empty = !(own | other);
    if let 2..=FEW_EMPTY = count(empty) {
        return search_few(own, other, isolated(empty), alpha, beta, false);
    }
    let mut left = moves(own, other);
    if left == 0 {
        return match moves(other, own) {
            0 => final_lead(own, other),
            _ => -search(other, own, -beta, -alpha),
        };
    }
    // Each move becomes one number to sort by: a weight, then its square. The weight counts the
    // replies, those on a corner twice, and a tie goes to a corner or an isolated cell.
    let (mut order, mut len, preferred) = ([0_u16; 32], 0, CORNERS | isolated(empty));
    while left != 0 {
        let square = Square::at(left.trailing_zeros() as usize);
        let bit = square.bit();
        let flips = flips_from(own, other, bit);
        let replies = moves(other ^ flips, own | flips | bit);
        let weight =
            2 * (count(replies) + count(replies & CORNERS)) + (bit & preferred == 0) as i32;
        let key = ((weight.cast_unsigned() & 0xFF) as u16) << 6 | square as u16;
        let mut place = len;
        while place > 0 && order[(place - 1) & 31] < key {
            order[place & 31] = order[(place - 1) & 31];
            place -= 1;
        }
        order[place & 31] = key;
        len += 1;
        left ^= bit;
    }
    let mut best = -INFINITE;
    while len > 0 && best < beta {
        len -= 1;
        let bit = 1 << (order[len & 31] & 63);
        let flips = flips_from(own, other, bit);
        let (next, last) = (other ^ flips, own | flips | bit);
        // After the first move, it is cheaper to ask only whether a move is better, and mostly it is not.
        let limit = if best == -INFINITE { beta } else { alpha + 1 };
        let mut score = -search(next, last, -limit, -alpha);
        if score >= limit && score < beta {
            score = -search(next, last, -beta, 1 - score);
        }
        best = if score > best { score } else { best };
        alpha = if score > alpha { score } else { alpha };
    }
    best
}

/// The score with a few empty cells, but at least two. It tries the moves in `first`, then the
/// corners, and the squares inside the corners last.
///
/// Nearly all of a proof is spent here. The const interpreter looks a named constant up on each
/// call, so the numbers are written out, and -65 is below any score.
#[inline]
#[expect(clippy::cast_possible_wrap, reason = "there are 64 bits")]
const fn search_few(
    own: u64,
    other: u64,
    first: u64,
    mut alpha: i32,
    beta: i32,
    has_passed: bool,
) -> i32 {
    let empty = !(own | other);
    let mut left = first;
    let mut later = empty ^ first;
    let mut best = -65;
    loop {
        if let 0 = left {
            if let 0 = later {
                break;
            }
            // The corners, or else all but b2, g2, b7 and g7, which tend to give a corner away.
            left = match later & 0x8100_0000_0000_0081 {
                0 => match later & 0xFFBD_FFFF_FFFF_BDFF {
                    0 => later,
                    safe => safe,
                },
                corners => corners,
            };
            later ^= left;
        }
        let bit = left & !(left - 1);
        left ^= bit;
        let flips = flips_from(own, other, bit);
        if let 0 = flips {
            continue;
        }
        let theirs = other ^ flips;
        let ours = own | flips | bit;
        let rest = empty ^ bit;
        // Taking one square from `rest` shows whether one is left, or two, which need no order.
        let score = match rest & (rest - 1) {
            0 => match flips_from(theirs, ours, rest) {
                0 => last_move(ours, theirs, rest),
                flips => 2 * (ours ^ flips).count_ones() as i32 - 64,
            },
            more => {
                let first = match more & (more - 1) {
                    0 => rest,
                    _ => isolated(rest),
                };
                -search_few(theirs, ours, first, -beta, -alpha, false)
            }
        };
        if score >= beta {
            return score;
        } else if score > best {
            best = score;
            if score > alpha {
                alpha = score;
            }
        }
    }
    if let -64.. = best {
        best
    } else if has_passed {
        final_lead(own, other)
    } else {
        -search_few(other, own, first, -beta, -alpha, true)
    }
}

/// The score for `own`, where `bit` is the one empty cell and the opponent cannot play it.
#[inline]
const fn last_move(own: u64, other: u64, bit: u64) -> i32 {
    match flips_from(own, other, bit) {
        0 => final_lead(own, other),
        flips => 64 - 2 * count(other ^ flips),
    }
}

/// The score of a finished game.
#[inline]
const fn final_lead(own: u64, other: u64) -> i32 {
    let (own, other) = (count(own), count(other));
    if own > other {
        64 - 2 * other
    } else if own < other {
        2 * own - 64
    } else {
        0
    }
}

/// The squares of `empty` that have no neighbour in it.
#[inline]
const fn isolated(empty: u64) -> u64 {
    let beside = empty << 1 & 0xFEFE_FEFE_FEFE_FEFE | empty >> 1 & 0x7F7F_7F7F_7F7F_7F7F;
    let row = empty | beside;
    empty & !(beside | row << 8 | row >> 8)
}

#[inline]
#[expect(clippy::cast_possible_wrap, reason = "there are 64 bits")]
const fn count(bits: u64) -> i32 {
    bits.count_ones() as i32
}
