//! The true scores of a position, found on all cores.
//!
//! To show that a move has a given score takes far less work than to find its score, so each search
//! starts from what the text claims. No result depends on a claim, or on the order of the threads.

use const_reversi::{
    __private::proving::{self, search},
    Position, Solution, Square,
};
use rayon::prelude::*;
use std::{
    collections::BTreeMap,
    sync::atomic::{AtomicI8, Ordering::Relaxed},
};

/// Beyond any score.
const INFINITE: i8 = 65;
/// With more empty cells than this, it pays to share the search of one move among the threads.
const MOST_EMPTY_FOR_ONE_THREAD: usize = 14;

/// The moves whose scores are wanted, each with any score that is claimed for it. `None` in place of a
/// move stands for the position itself.
pub type Claims = BTreeMap<Option<Square>, Option<i8>>;

pub struct Truth {
    pub solution: Solution,
    /// The exact scores of the claimed moves and the best ones, and perhaps of others.
    scores: BTreeMap<Square, i8>,
}

impl Truth {
    /// `None` where there are too many empty cells.
    pub fn of(position: Position, claims: &Claims) -> Option<Truth> {
        proving::is_within_reach(position).then(|| Truth::find(position, claims))
    }

    /// The score of a move that was claimed, or of the position for `None`.
    pub fn score(&self, square: Option<Square>) -> i8 {
        square.map_or(self.solution.score(), |square| self.scores[&square])
    }

    fn find(position: Position, claims: &Claims) -> Truth {
        let scores = scores_of_moves(position, claims);
        let score = match (scores.values().max(), position.pass()) {
            (Some(&top), _) => top,
            (None, Ok(passed)) => -score_after(passed, claims.get(&None).copied().flatten()),
            (None, Err(_)) => search(position, -INFINITE, INFINITE),
        };
        let best = scores.iter().filter(|it| *it.1 == score).map(|it| *it.0);
        let solution = proving::solution(best.collect(), score);
        Truth { solution, scores }
    }
}

/// The score of each claimed move, and of each other one that may be best.
fn scores_of_moves(position: Position, claims: &Claims) -> BTreeMap<Square, i8> {
    let play = |square| Some((square, position.play(square).ok()?));
    let mut moves: Vec<_> = position
        .legal_moves()
        .into_iter()
        .filter_map(play)
        .collect();
    // A move that leaves few replies is likely to be good.
    moves.sort_by_key(|(_, after)| after.legal_moves().len());
    let (mut exact, mut others): (Vec<_>, Vec<_>) = moves
        .into_iter()
        .partition(|(square, _)| claims.contains_key(&Some(*square)));
    if exact.is_empty() && !others.is_empty() {
        exact.push(others.remove(0));
    }
    let score = |(square, after)| {
        let claim = claims.get(&Some(square)).copied().flatten();
        (square, -score_after(after, claim))
    };
    let mut scores: BTreeMap<_, _> = exact.into_par_iter().with_max_len(1).map(score).collect();

    // Most other moves are worse than the best so far, and that is all that has to be shown of them.
    let top = AtomicI8::new(scores.values().copied().fold(-INFINITE, i8::max));
    let score_unless_worse = |(square, after)| {
        let least = top.load(Relaxed);
        let reaches = -search(after, -least, 1 - least) >= least;
        let score = reaches.then(|| -search(after, -INFINITE, 1 - least))?;
        top.fetch_max(score, Relaxed);
        Some((square, score))
    };
    scores.par_extend(
        others
            .into_par_iter()
            .with_max_len(1)
            .filter_map(score_unless_worse),
    );
    scores
}

/// The opponent's score in the position `after` a move or a pass, for which the mover has a `claim`.
fn score_after(after: Position, claim: Option<i8>) -> i8 {
    let Some(expected) = claim.map(|claim| -claim) else {
        return if after.empty_squares().len() > MOST_EMPTY_FOR_ONE_THREAD {
            Truth::find(after, &Claims::new()).solution.score()
        } else {
            search(after, -INFINITE, INFINITE)
        };
    };
    match search(after, expected - 1, expected + 1) {
        found if found < expected => search(after, -INFINITE, expected),
        found if found > expected => search(after, expected, INFINITE),
        found => found,
    }
}
