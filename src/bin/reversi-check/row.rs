//! The edits that give a table's row its true answer. They touch only the fields of the answer and the score,
//! and those where a score already stands.
//!
//! A spreadsheet takes a field that starts with `+` or `-` for a formula, unless it is only a number. So a pass
//! is written `pass`, and a move never goes behind a number.

use crate::{
    edit::{Edit, filling, gap, insert, scored, scored_moves, true_score},
    proof::Proof,
    puzzle::{Layout, Listed, Puzzle, Slot},
};
use const_reversi::{Position, Solution, Square};
use std::ops::Range;

const PASS: &str = "pass";

/// The edits for the row of `proof`, in order. `None` where it has no column for what it lacks.
pub fn mending(proof: &Proof<'_>, truth: Solution) -> Option<Vec<Edit>> {
    let (puzzle, layout) = (proof.puzzle, &proof.puzzle.layout);
    if proof.faults().is_none() && puzzle.entry.score().is_some() {
        return Some(Vec::new());
    }
    let mut edits: Vec<_> = proof
        .wrong
        .iter()
        .map(|it| true_score_in_row(puzzle, it))
        .collect();
    if is_answer_plain(layout, truth) {
        edits.extend(adding(puzzle, &missing_squares(puzzle, truth), " ")?);
    } else {
        edits.extend(scoring_plain_squares(proof));
        edits.extend(adding(puzzle, &missing_scores(puzzle, truth), gap(puzzle))?);
    }
    if let Some(field) = layout.score_field.as_ref().filter(|it| it.at.is_empty()) {
        edits.push(filling(puzzle, field, &format!("{:+}", truth.score())));
    }
    Some(in_order(puzzle, edits))
}

/// Whether the answer is to be plain squares. That takes a column for their score, and no square that is not
/// best. An answer that is only scored moves stays so.
fn is_answer_plain(layout: &Layout, truth: Solution) -> bool {
    let is_scored = layout.best.is_empty() && !layout.listed().is_empty();
    layout.score_field.is_some() && (layout.plain() - truth.best()).is_empty() && !is_scored
}

fn missing_squares(puzzle: &Puzzle<'_>, truth: Solution) -> Vec<String> {
    let must_pass = puzzle.entry.position().pass().is_ok();
    if must_pass && !puzzle.has_answer() && puzzle.layout.answer_field.is_some() {
        return vec![PASS.into()];
    }
    let missing = truth.best() - puzzle.layout.listed();
    missing
        .into_iter()
        .map(|square| square.name().into())
        .collect()
}

fn missing_scores(puzzle: &Puzzle<'_>, truth: Solution) -> Vec<String> {
    if puzzle.has_answer() || !truth.best().is_empty() {
        scored_moves(truth.best() - puzzle.layout.listed(), truth.score())
    } else {
        vec![score_with_no_move(puzzle.entry.position(), truth.score())]
    }
}

/// `pass:-30`, or only the number where no pass is due.
fn score_with_no_move(position: Position, score: i8) -> String {
    if position.pass().is_ok() {
        scored(PASS, score)
    } else {
        format!("{score:+}")
    }
}

/// As [`true_score`], but `--:-28` becomes `pass:-30`.
fn true_score_in_row(puzzle: &Puzzle<'_>, wrong @ (listed, score): &(&Listed, i8)) -> Edit {
    if puzzle.text[listed.at.clone()].starts_with("--") {
        return (
            listed.at.clone(),
            score_with_no_move(listed.position, *score),
        );
    }
    true_score(puzzle, wrong)
}

/// Makes a scored move of each plain square.
fn scoring_plain_squares(proof: &Proof<'_>) -> Vec<Edit> {
    let (puzzle, mut before) = (proof.puzzle, None::<usize>);
    let squares = puzzle.layout.best.iter().zip(&proof.scores_of_best);
    let edit = |((square, at), score): (&(Option<Square>, Range<usize>), &i8)| {
        let name = square.map_or(PASS.into(), |square| square.name().to_uppercase());
        match before.replace(at.end) {
            Some(end) if puzzle.text[end..at.start].trim_matches(' ').is_empty() => (
                end..at.end,
                format!("{}{}", gap(puzzle), scored(&name, *score)),
            ),
            _ => (at.clone(), scored(&name, *score)),
        }
    };
    squares.map(edit).collect()
}

/// Adds `moves` to the answer's field, or else after the last scored move. `None` where there is neither.
fn adding(puzzle: &Puzzle<'_>, moves: &[String], gap: &str) -> Option<Vec<Edit>> {
    let (layout, moves) = (&puzzle.layout, moves.join(gap));
    if moves.is_empty() {
        return Some(Vec::new());
    }
    let plain = layout.best.iter().map(|(_, at)| at);
    let scored = layout
        .answer()
        .iter()
        .filter(|it| it.square.is_some())
        .map(|it| &it.at);
    let mut ends = plain.chain(scored).map(|at| at.end);
    let edit = match &layout.answer_field {
        None => insert(ends.next_back()?, format!("{gap}{moves}")),
        Some(field @ Slot { at, .. }) => match ends.filter(|end| at.contains(&(end - 1))).max() {
            Some(end) => insert(end, format!("{gap}{moves}")),
            None if at.is_empty() => filling(puzzle, field, &moves),
            None => filling(puzzle, field, &format!("{moves}{gap}")),
        },
    };
    Some(vec![edit])
}

/// Sorts the `edits`. Where the row has left out both fields, each edit starts with all the delimiters up to its
/// own, so the later one drops those that the earlier one has.
fn in_order(puzzle: &Puzzle<'_>, mut edits: Vec<Edit>) -> Vec<Edit> {
    let delimiter = puzzle.layout.delimiter.unwrap_or_default();
    let delimiters = |words: &str| words.len() - words.trim_start_matches(delimiter).len();
    edits.sort_by_key(|(at, words)| (at.start, at.end, delimiters(words)));
    if let [.., (first, earlier), (second, later)] = &mut edits[..]
        && first == second
    {
        later.drain(..delimiters(earlier));
    }
    edits
}
