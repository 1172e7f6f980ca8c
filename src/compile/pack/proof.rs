//! The proofs about perfect play.
//!
//! rustc warns about a constant that takes many steps, so `const_assert_solved!` deals the moves of
//! all entries out to [`SHARES`] constants. None of those fails: `report.rs` reads their results and
//! gives the one error.

use crate::{
    compile::{
        claim::legal::Move,
        failure::{ROOM, stop},
    },
    message::Message,
    play::{
        Entry,
        solver::{INFINITE, search},
    },
    rule::{Position, Square, SquareSet},
};

/// The most empty cells that the compiler is asked to search.
const MOST_EMPTY: usize = 16;
pub(super) const SHARES: usize = 32;

/// Fails unless no move does better than `square`.
#[track_caller]
pub const fn assert_best(position: Position, square: Square) {
    Move { position, square }.assert(true, "");
    if is_too_large(position) {
        let mut buffer = [0; ROOM];
        let m = &mut Message::new(&mut buffer);
        too_large(m.text("the position"), position);
        stop(m.text("\n").diagram(position, None));
    }
    let score = position.search_move(square, -INFINITE, INFINITE);
    let mut others = position.legal_moves().without(square);
    while let Some(other) = others.first() {
        others = others.without(other);
        if position.search_move(other, score, score + 1) > score
            && let Some(truth) = position.solve()
        {
            let mut buffer = [0; ROOM];
            let m = &mut Message::new(&mut buffer);
            m.square(square)
                .text(" is not best: it scores ")
                .score(score);
            m.text(", and the true answer is `")
                .answer(truth.best, truth.score);
            stop(m.text("`\n").diagram(position, Some(square)));
        }
    }
}

pub(super) const fn is_too_large(position: Position) -> bool {
    position.empty_squares().len() > MOST_EMPTY
}

pub(super) const fn too_large(m: &mut Message<'_>, position: Position) {
    m.text(" has ").number(position.empty_squares().len());
    m.text(" empty cells, and the compiler proves at most ")
        .number(MOST_EMPTY);
    m.text("; call `Position::solve` in a test, which takes up to 20");
}

/// `entries`, or none if one is too large: then no search should delay the error.
#[must_use]
pub const fn within_reach<'a>(entries: &'a [Entry<'a>]) -> &'a [Entry<'a>] {
    let mut left = entries;
    while let [entry, rest @ ..] = left {
        if is_too_large(entry.position) {
            return &[];
        }
        left = rest;
    }
    entries
}

/// Which of the `N` entries `share` shows to be wrong, or `None` where it finds no fault. A share has
/// two squares of each entry, and a different two of the next.
#[must_use]
pub const fn wrong<const N: usize>(entries: &[Entry<'_>], share: usize) -> Option<[bool; N]> {
    let (mut wrong, mut is_any, mut index) = ([false; N], false, 0);
    while index < N {
        if !holds(&entries[index], (share + index) % SHARES) {
            (wrong[index], is_any) = (true, true);
        }
        index += 1;
    }
    if is_any { Some(wrong) } else { None }
}

/// Whether the answer is right about square `part` and the one four rows below it. Part 0 also
/// checks what concerns no one move.
const fn holds(entry: &Entry<'_>, part: usize) -> bool {
    let (position, Some(score)) = (entry.position, entry.score) else {
        return false;
    };
    let score = score as i32;
    if part == 0
        && entry.best.0 == 0
        && (!position.legal_moves().is_empty()
            || search(position.own, position.other, score - 1, score + 1) != score)
    {
        return false;
    }
    let mut left = SquareSet(0x1_0000_0001 << part & !(position.own | position.other));
    while let Some(square) = left.first() {
        left = left.without(square);
        let is_right = if entry.best.contains(square) {
            position.search_move(square, score - 1, score + 1) == score
        } else {
            position.play_by::<true>(square).is_err()
                || position.search_move(square, score - 1, score) < score
        };
        if !is_right {
            return false;
        }
    }
    true
}
