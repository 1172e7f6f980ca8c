//! The edits that give an entry its true answer. Only wrong scores are ever replaced. Every other edit
//! inserts, so no other byte is lost. `row.rs` has what differs in a table.

use crate::{
    proof::Proof,
    puzzle::{Listed, Puzzle, Slot},
};
use const_reversi::{Solution, SquareSet};
use std::ops::Range;

/// A range of a text, and what takes its place.
pub type Edit = (Range<usize>, String);

/// The edits for the line of `proof`, which is no row. There are none where it is right.
pub fn mending(proof: &Proof<'_>, truth: Solution) -> Vec<Edit> {
    let puzzle = proof.puzzle;
    let mut edits: Vec<_> = proof
        .wrong
        .iter()
        .map(|it| true_score(puzzle, it))
        .collect();
    let missing = if truth.best().is_empty() && !puzzle.has_answer() {
        vec![scored("--", truth.score())]
    } else {
        scored_moves(truth.best() - puzzle.layout.listed(), truth.score())
    };
    if !missing.is_empty() {
        edits.push(adding(puzzle, &missing));
        if let Some(result) = &puzzle.layout.result {
            // A result may not follow an answer, so it becomes a comment.
            edits.extend([insert(result.start, "{"), insert(result.end, "}")]);
        }
    }
    edits
}

/// Replaces the number of a wrong score. The move before it keeps its spelling.
pub fn true_score(puzzle: &Puzzle<'_>, (listed, score): &(&Listed, i8)) -> Edit {
    let Range { start, end } = listed.at;
    let gap = puzzle.text[start..end].rfind([':', ' ']);
    (
        gap.map_or(start, |gap| start + gap + 1)..end,
        format!("{score:+}"),
    )
}

/// `A1:+2`
pub fn scored(name: &str, score: i8) -> String {
    format!("{name}:{score:+}")
}

pub fn scored_moves(squares: SquareSet, score: i8) -> Vec<String> {
    let names = squares
        .into_iter()
        .map(|square| square.name().to_uppercase());
    names.map(|name| scored(&name, score)).collect()
}

/// Adds `scores` at the end of the answer, or as a new answer.
fn adding(puzzle: &Puzzle<'_>, scores: &[String]) -> Edit {
    let Puzzle { text, layout, .. } = puzzle;
    // Where `;` parts the fields, it cannot also part the scores.
    let has_semicolons = layout.delimiter == Some(';');
    let gap = if has_semicolons { " " } else { "; " };
    match (&layout.answer_field, layout.answer().last()) {
        (Some(field), None) => {
            // After a played move, only a `;` shows that a scored one is not played too.
            let needs_semicolon = !layout.played.is_empty() && !has_semicolons;
            let lead = if needs_semicolon { "; " } else { "" };
            filling(puzzle, field, &format!("{lead}{}", scores.join(gap)))
        }
        (Some(_), Some(last)) if last.square.is_some() => {
            insert(layout.end, format!("{gap}{}", scores.join(gap)))
        }
        _ => {
            let end = if text[layout.end..].starts_with(';') {
                ""
            } else {
                ";"
            };
            insert(layout.end, format!("; {}{end}", scores.join("; ")))
        }
    }
}

/// Writes `words` at the start of `field`, after any delimiters that the line lacks.
pub fn filling(puzzle: &Puzzle<'_>, Slot { room, at }: &Slot, words: &str) -> Edit {
    let pad = if room.is_padded { " " } else { "" };
    let delimiter = puzzle.layout.delimiter.map(|it| format!("{pad}{it}"));
    let missing = delimiter.unwrap_or_default().repeat(room.missing);
    insert(at.start, format!("{missing}{pad}{words}"))
}

pub fn insert(at: usize, text: impl Into<String>) -> Edit {
    (at..at, text.into())
}

/// The `part` of `text` with these `edits`, which lie in it and are in order.
pub fn apply(text: &str, part: Range<usize>, edits: &[Edit]) -> String {
    let (mut edited, mut done) = (String::new(), part.start);
    for (range, replacement) in edits {
        edited.extend([&text[done..range.start], replacement]);
        done = range.end;
    }
    edited + &text[done..part.end]
}
