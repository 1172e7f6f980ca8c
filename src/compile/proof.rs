//! The assertions about perfect play.
//!
//! rustc warns about a constant that takes many steps, so `const_assert_solved!` deals the moves of
//! all entries out to [`SHARES`] constants. None of those fails. One more constant reads their
//! results and gives the one error.

use super::{ROOM, assert_move, stop};
use crate::{
    entry::Entry,
    message::Message,
    position::Position,
    solver::{INFINITE, search},
    square::Square,
    square_set::SquareSet,
};

/// The most empty cells that the compiler is asked to search.
const MOST_EMPTY: usize = 16;
const SHARES: usize = 32;

/// Fails unless no move does better than `square`.
#[track_caller]
pub const fn assert_best(position: Position, square: Square) {
    assert_move(position, square, true);
    if position.empty_squares().len() > MOST_EMPTY {
        stop(too_large(
            Message::new(&mut [0; ROOM]).text("the position"),
            position,
        ));
    }
    let score = position.search_move(square, -INFINITE, INFINITE);
    let mut others = position.legal_moves().without(square);
    while let Some(other) = others.first() {
        others = others.without(other);
        if position.search_move(other, score, score + 1) > score {
            let mut buffer = [0; ROOM];
            let m = &mut Message::new(&mut buffer);
            m.square(square)
                .text(" is not best: it scores ")
                .score(score);
            true_answer(m.text(", and "), position);
            stop(m.text("\n").diagram(position, Some(square)));
        }
    }
}

/// `entries`, or none if one is too large: then no search should delay the error.
#[must_use]
pub const fn within_reach<'a>(entries: &'a [Entry<'a>]) -> &'a [Entry<'a>] {
    match first_too_large(entries) {
        Some(_) => &[],
        None => entries,
    }
}

const fn first_too_large(entries: &[Entry<'_>]) -> Option<usize> {
    let mut index = 0;
    while index < entries.len() {
        if entries[index].position.empty_squares().len() > MOST_EMPTY {
            return Some(index);
        }
        index += 1;
    }
    None
}

/// The index of the first entry that `share` shows to be wrong, or `usize::MAX`. A share has two
/// squares of each entry, and a different two of the next.
#[must_use]
pub const fn first_wrong(mut entries: &[Entry<'_>], share: usize) -> usize {
    let mut index = 0;
    while let [entry, rest @ ..] = entries {
        if !holds(entry, (share + index) % SHARES) {
            return index;
        }
        entries = rest;
        index += 1;
    }
    usize::MAX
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
            position.flips(square).is_empty() || position.search_move(square, score - 1, score) < score
        };
        if !is_right {
            return false;
        }
    }
    true
}

/// Fails where an entry is too large, or where a share found one `wrong`.
#[track_caller]
pub const fn assert_solved(entries: &[Entry<'_>], wrong: &[usize; SHARES]) {
    let (mut index, mut share) = (usize::MAX, 0);
    while share < SHARES {
        index = if wrong[share] < index {
            wrong[share]
        } else {
            index
        };
        share += 1;
    }
    let mut buffer = [0; ROOM];
    let m = &mut Message::new(&mut buffer);
    if let Some(index) = first_too_large(entries) {
        stop(too_large(name(m, entries, index), entries[index].position));
    } else if index == usize::MAX {
        return;
    }
    let entry = &entries[index];
    name(m, entries, index);
    match entry.score {
        Some(score) => answer(
            m.text(" is wrong: it says "),
            entry.position,
            entry.best,
            score as i32,
        ),
        None if entry.best.is_empty() => m.text(" has no answer"),
        None => m.text(" has a score that is not a whole number from -64 to 64"),
    };
    true_answer(m.text(", and "), entry.position);
    stop(m.text("\n").diagram(entry.position, None));
}

/// `entry 3 (Tiger)`, counting from 1.
const fn name<'m, 'b>(
    m: &'m mut Message<'b>,
    entries: &[Entry<'_>],
    index: usize,
) -> &'m mut Message<'b> {
    m.text("entry ")
        .number(index + 1)
        .text(" of ")
        .number(entries.len());
    match entries[index].name.as_bytes() {
        [] => m,
        name => crate::text::Quote::new(name, name.len())
            .write(m.text(", "))
            .text(","),
    }
}

const fn too_large<'m, 'b>(m: &'m mut Message<'b>, position: Position) -> &'m mut Message<'b> {
    m.text(" has ").number(position.empty_squares().len());
    m.text(" empty cells, and the compiler proves at most ")
        .number(MOST_EMPTY);
    m.text("; call `Position::solve` in a test, which takes up to 20\n")
        .diagram(position, None)
}

const fn true_answer(m: &mut Message<'_>, position: Position) {
    if let Some(solution) = position.solve() {
        answer(
            m.text("the true answer is "),
            position,
            solution.best(),
            solution.score() as i32,
        );
    }
}

/// An answer as OBF: `B1:+4; H8:+4;`, or `PS:-30;` for a pass, or `--:+64;` for no move.
const fn answer<'m, 'b>(
    m: &'m mut Message<'b>,
    position: Position,
    mut best: SquareSet,
    score: i32,
) -> &'m mut Message<'b> {
    m.text("`");
    if best.is_empty() {
        m.text(if position.pass().is_ok() {
            "PS:"
        } else {
            "--:"
        })
        .score(score)
        .text(";");
    }
    while let Some(square) = best.first() {
        best = best.without(square);
        m.char(b"ABCDEFGH"[square.col()] as char)
            .number(square.row() + 1)
            .text(":")
            .score(score);
        m.text(if best.is_empty() { ";" } else { "; " });
    }
    m.text("`")
}
