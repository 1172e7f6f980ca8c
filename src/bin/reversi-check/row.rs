//! The edits that give a table's row its true answer. They touch only the fields of the answer and the score.
//!
//! A spreadsheet takes a field that starts with `+` or `-` for a formula, unless it is only a number. So a pass
//! is written `pass`, and a move never goes behind a number. It may also split a field at `;`, so only a space
//! sets moves apart.

use crate::{
    console::quote,
    edit::{Edit, filling, insert, scored, scored_moves, true_score},
    proof::Proof,
    puzzle::{Layout, Listed, Puzzle, Slot},
};
use const_reversi::{Position, Solution, Square};
use std::ops::Range;

const PASS: &str = "pass";

/// The edits for the row of `proof`, in order, or the words for why it cannot be mended.
pub fn mending(proof: &Proof<'_>, truth: Solution) -> Result<Vec<Edit>, String> {
    let (puzzle, layout) = (proof.puzzle, &proof.puzzle.layout);
    if proof.faults().is_none() && puzzle.entry.score().is_some() {
        return Ok(Vec::new());
    } else if let Some(words) = puzzle.as_line_of_play(truth) {
        return Err(format!("{words}; the true answer is `{truth}`"));
    }
    let no_field = || {
        format!("has no field for its answer, `{truth}`; add a column with the heading `answer`")
    };
    let mut edits = Vec::new();
    for wrong @ (Listed { at, .. }, score) in &proof.wrong {
        if !layout.slots().any(|field| field.holds(at)) {
            layout.answer_field.as_ref().ok_or_else(no_field)?;
            let written = quote(&puzzle.text[at.clone()]);
            return Err(format!(
                "has {written} outside the column of its answer; give it the score {score:+}, or move it there"
            ));
        }
        edits.push(true_score_in_row(puzzle, wrong));
    }
    let missing = if is_answer_plain(layout, truth) {
        missing_squares(puzzle, truth)
    } else {
        let scoring = scoring_plain_squares(proof);
        edits.retain(|(wrong, _)| !scoring.iter().any(|(at, _)| at.contains(&wrong.start)));
        edits.extend(scoring);
        missing_scores(puzzle, truth)
    };
    if !missing.is_empty() {
        let edit = adding(
            puzzle,
            layout.answer_field.as_ref().ok_or_else(no_field)?,
            &missing.join(" "),
        );
        edits.retain(|(replaced, _)| !edit.0.contains(&replaced.start));
        edits.push(edit);
    }
    if let Some(field) = &layout.score_field
        && !layout.answer().iter().any(|it| field.holds(&it.at))
    {
        edits.push(adding(puzzle, field, &format!("{:+}", truth.score())));
    }
    if let Some(field) = edits.iter().find_map(|edit| made_a_formula(puzzle, edit)) {
        return Err(format!(
            "has {} where its score goes, and a spreadsheet would take a score with more behind it for a formula; leave only a number there, or nothing",
            quote(field)
        ));
    }
    Ok(in_order(puzzle, edits))
}

/// The text of the field that this edit would turn into a formula, as `+2` would `# todo`.
fn made_a_formula<'a>(puzzle: &Puzzle<'a>, (at, words): &Edit) -> Option<&'a str> {
    let is_signed = |text: &str| text.starts_with(['+', '-']);
    let field = puzzle
        .layout
        .slots()
        .find(|field| field.at.start == at.start)?;
    let text = puzzle.text[field.at.clone()].trim_end();
    let is_ahead_of_more = at.len() < text.len();
    (is_signed(words) && is_ahead_of_more && !is_signed(text)).then_some(text)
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

/// Makes a scored move of each plain square. That takes the place of a score right behind it, as in `a1 +7`.
fn scoring_plain_squares(proof: &Proof<'_>) -> Vec<Edit> {
    let (puzzle, mut end) = (proof.puzzle, None);
    let squares = puzzle.layout.best.iter().zip(&proof.scores_of_best);
    let edit = |((square, at), score): (&(Option<Square>, Range<usize>), &i8)| {
        let name = square.map_or(PASS.into(), |square| square.name().to_uppercase());
        let gap = if end.replace(at.end) == Some(at.start) {
            " "
        } else {
            ""
        };
        (at.clone(), format!("{gap}{}", scored(&name, *score)))
    };
    let lone_score = |(_, at): &(_, Range<usize>)| {
        let field = puzzle.layout.answer_field.as_ref()?;
        let next = puzzle.text.len() - puzzle.text[at.end..].trim_start_matches([' ', ',']).len();
        let bare = puzzle
            .layout
            .bare
            .iter()
            .find(|it| it.start == next && field.holds(it))?;
        Some((at.end..bare.end, String::new()))
    };
    let removals = puzzle.layout.best.iter().filter_map(lone_score);
    squares.map(edit).chain(removals).collect()
}

/// Adds `words` to `field`: after its last move, or else in place of a score that has no move, or else at its start.
fn adding(puzzle: &Puzzle<'_>, field: &Slot, words: &str) -> Edit {
    let layout = &puzzle.layout;
    let plain = layout.best.iter().map(|(_, at)| at);
    let scored = layout.answer().iter().filter(|it| it.square.is_some());
    let moves = plain.chain(scored.map(|it| &it.at));
    let last = moves.filter(|at| field.holds(at)).map(|at| at.end).max();
    match (last, layout.bare.iter().find(|at| field.holds(at))) {
        (Some(end), _) => insert(end, format!(" {words}")),
        (None, Some(bare)) => (bare.clone(), words.into()),
        (None, None) if field.at.is_empty() => filling(puzzle, field, words),
        (None, None) => filling(puzzle, field, &format!("{words} ")),
    }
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
