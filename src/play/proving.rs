//! The solver's search with a window of the caller's choice. The command-line tool proves scores with
//! it, on several threads.

use super::solver::{self, Solution};
use crate::rule::{Position, SquareSet};

/// Whether `position` can be searched: it has few enough empty cells, or its game is over.
#[must_use]
pub fn is_within_reach(position: Position) -> bool {
    position.is_within_reach() || position.is_over()
}

/// The score of `position` where that lies strictly between `alpha` and `beta`. Otherwise it is a
/// number on the same side of that window as the score, which takes less work to find.
#[must_use]
#[expect(clippy::cast_possible_truncation, reason = "a score is from -64 to 64")]
pub fn search(position: Position, alpha: i8, beta: i8) -> i8 {
    solver::search(position.own, position.other, alpha.into(), beta.into()) as i8
}

/// What the caller's searches have found.
#[must_use]
pub fn solution(best: SquareSet, score: i8) -> Solution {
    Solution { best, score }
}
