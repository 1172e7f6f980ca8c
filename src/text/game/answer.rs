//! Scores, and the answer that a position's scored entries add up to.

use crate::{
    rule::{Square, SquareSet},
    text::token::{digits, ends_line, skip},
};

/// A score as a number that sorts as the scores do: the whole part is in the high 32 bits, and
/// nine decimals are in the low ones.
pub(crate) type Score = i64;

const NO_SCORE: Score = Score::MIN;

/// The Edax engine writes `--:-127`, or only the number, where it has no score.
pub(crate) const EDAX_NO_SCORE: Score = -127 << 32;

/// The score that `text` starts with, such as `+38`, `-4` or `0.5`, and the text after it.
pub(crate) const fn score(text: &[u8]) -> Option<(Score, &[u8])> {
    let ([b'+' | b'-', rest @ ..] | rest) = text;
    let (mut rest, mut whole, mut fraction) = (rest, 0_u32, 0_u32);
    if !matches!(rest, [b'0'..=b'9', ..]) {
        return None;
    }
    while let [digit @ b'0'..=b'9', more @ ..] = rest {
        // A score stops growing at nine digits, which is far beyond any that means something.
        if whole < 100_000_000 {
            whole = whole * 10 + (*digit - b'0') as u32;
        }
        rest = more;
    }
    if let [b'.', decimals @ ..] = rest {
        let (mut places, Some(end)) = (0, digits(decimals)) else {
            return None;
        };
        rest = decimals;
        while places < 9 || rest.len() > end.len() {
            let mut digit = 0;
            if let [byte @ b'0'..=b'9', more @ ..] = rest {
                (digit, rest) = ((*byte - b'0') as u32, more);
            }
            // A later decimal than the ninth still shows that the score is not whole.
            fraction = if places < 9 {
                fraction * 10 + digit
            } else {
                fraction | (digit != 0) as u32
            };
            places += 1_usize;
        }
    }
    let size = (whole as Score) << 32 | fraction as Score;
    Some((if let [b'-', ..] = text { -size } else { size }, rest))
}

/// A score that belongs to no move. It needs a `;` after it, or else a sign and the end of its line.
pub(crate) const fn bare_score(text: &[u8]) -> Option<(Score, &[u8])> {
    match (score(text), text) {
        (found @ Some((_, [b';', ..] | [b' ', b';', ..])), _) => found,
        (found @ Some((_, rest)), [b'+' | b'-', ..]) if ends_line(skip(rest)) => found,
        _ => None,
    }
}

pub(crate) struct Answer {
    /// The listed moves that share the highest score, and that score.
    pub(crate) best: SquareSet,
    highest: Score,
    pub(crate) bare: Score,
    /// The score given to each square and last to a pass, and whether it has been given.
    given: [Score; 65],
    is_given: [bool; 65],
}

impl Answer {
    pub(crate) const fn new() -> Answer {
        Answer {
            best: SquareSet::EMPTY,
            highest: NO_SCORE,
            bare: NO_SCORE,
            given: [0; 65],
            is_given: [false; 65],
        }
    }

    /// Forgets the answer of an earlier position. A new one would take as much stack again.
    pub(crate) const fn clear(&mut self) {
        (self.best, self.highest, self.bare) = (SquareSet::EMPTY, NO_SCORE, NO_SCORE);
        self.is_given = [false; 65];
    }

    /// Notes the score of a move, or of a pass for `None`. Says whether it already had another.
    pub(crate) const fn contradicts(&mut self, square: Option<Square>, score: Score) -> bool {
        let index = match square {
            Some(square) => square as usize,
            None => 64,
        };
        let differs = self.is_given[index] && self.given[index] != score;
        (self.given[index], self.is_given[index]) = (score, true);
        differs
    }

    /// Lists a move, or a pass for `None`.
    pub(crate) const fn list(&mut self, square: Option<Square>, score: Score) {
        if score > self.highest {
            (self.best, self.highest) = (SquareSet::EMPTY, score);
        }
        if let (Some(square), true) = (square, score == self.highest) {
            self.best = self.best.with(square);
        }
    }

    /// The moves that are said to be `best`, with the position's score or else with one that is given to any
    /// of them. `None` where the scores make other moves the best.
    pub(crate) const fn with_best(&mut self, best: SquareSet) -> Option<(SquareSet, Option<i8>)> {
        let (mut lead, mut left) = (self.bare, best);
        while let Some(square) = left.first() {
            if lead == NO_SCORE && self.is_given[square as usize] {
                lead = self.given[square as usize];
            }
            left = left.without(square);
        }
        if lead == NO_SCORE {
            return Some((best, None));
        }
        left = best;
        while let Some(square) = left.first() {
            if self.contradicts(Some(square), lead) {
                return None;
            }
            self.list(Some(square), lead);
            left = left.without(square);
        }
        if self.best.0 == best.0 {
            Some((best, self.score()))
        } else {
            None
        }
    }

    pub(crate) const fn score(&self) -> Option<i8> {
        as_lead(if self.highest == NO_SCORE {
            self.bare
        } else {
            self.highest
        })
    }
}

/// `score` as a lead in discs, if it is a whole number from -64 to 64.
#[expect(clippy::cast_possible_truncation, reason = "the range is checked")]
pub(crate) const fn as_lead(score: Score) -> Option<i8> {
    match (score >> 32, score & 0xFFFF_FFFF) {
        (whole @ -64..=64, 0) => Some(whole as i8),
        _ => None,
    }
}
