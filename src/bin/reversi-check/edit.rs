//! The edits that give a line its true answer. Only wrong scores are ever replaced. Every other edit
//! inserts, so no other byte is lost.

use crate::{
    proof::Proof,
    puzzle::{Listed, Puzzle},
};
use const_reversi::Solution;
use std::ops::Range;

/// A range of a text, and what takes its place.
pub type Edit = (Range<usize>, String);

/// What stands between the fields of a table.
const DELIMITERS: [char; 4] = ['\t', ',', '|', ';'];

/// The edits for the line of `proof`, in order. There are none where it is right.
pub fn mending(proof: &Proof<'_>, truth: Solution) -> Vec<Edit> {
    let puzzle = proof.puzzle;
    let true_score = |(listed, score): &(&Listed, i8)| {
        // The move before the number keeps its spelling.
        let Range { start, end } = listed.at;
        let gap = puzzle.text[start..end].rfind([':', ' ']);
        (
            gap.map_or(start, |gap| start + gap + 1)..end,
            format!("{score:+}"),
        )
    };
    let mut edits: Vec<_> = proof.wrong.iter().map(true_score).collect();
    let missing = missing_moves(puzzle, truth);
    if !missing.is_empty() {
        edits.push(adding(puzzle, &missing));
        if let Some(result) = &puzzle.layout.result {
            // A result may not follow an answer, so it becomes a comment.
            edits.extend([insert(result.start, "{"), insert(result.end, "}")]);
        }
    }
    edits
}

/// The best moves that the answer lacks, each as `A1:+2`.
fn missing_moves(puzzle: &Puzzle<'_>, truth: Solution) -> Vec<String> {
    let scored = |name: &str| format!("{}:{:+}", name.to_uppercase(), truth.score());
    if truth.best().is_empty() && !puzzle.has_answer() {
        return vec![scored("--")];
    }
    let listed = puzzle.layout.answer().iter().filter_map(|it| it.square);
    let missing = truth.best() - listed.collect();
    missing
        .into_iter()
        .map(|square| scored(square.name()))
        .collect()
}

/// Adds `scores` at the end of the answer, or as a new answer.
fn adding(puzzle: &Puzzle<'_>, scores: &[String]) -> Edit {
    let Puzzle { text, layout, .. } = puzzle;
    let before_side = layout.side.clone().map_or("", |at| &text[at]);
    let delimiter = before_side.chars().find(|c| DELIMITERS.contains(c));
    // Where `;` parts the fields, it cannot also part the scores.
    let gap = if delimiter == Some(';') { " " } else { "; " };
    match (delimiter, layout.answer().last()) {
        (Some(delimiter), None) => {
            // After a played move, only a `;` shows that a scored one is not played too.
            let lead = if layout.played.is_empty() || delimiter == ';' {
                ""
            } else {
                "; "
            };
            new_field(puzzle, delimiter, &format!("{lead}{}", scores.join(gap)))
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

/// Puts `answer` into the field after the side and any moves. Unless that is empty, it adds a field.
fn new_field(puzzle: &Puzzle<'_>, delimiter: char, answer: &str) -> Edit {
    let start = puzzle.layout.end;
    let rest = puzzle.text[start..]
        .split(['\n', '\r'])
        .next()
        .unwrap_or_default();
    let line_end = start + rest.len();
    let at = |rest: &str| line_end - rest.len();
    let rest = rest.strip_prefix('"').unwrap_or(rest);
    let is_markdown = delimiter == '|';
    let pad = if is_markdown { " " } else { "" };

    if let Some(next) = rest.trim_start_matches(' ').strip_prefix(delimiter) {
        let field = next.split(delimiter).next().unwrap_or_default();
        // The `|` that ends a row of Markdown has no field after it.
        let closes_row = is_markdown && field == next;
        match field.trim_matches(' ') {
            "" if !closes_row => return insert(at(next), format!("{pad}{answer}")),
            "\"\"" => return insert(at(next.trim_start_matches(' ')) + 1, answer),
            _ => {}
        }
    }
    insert(at(rest), format!("{pad}{delimiter}{pad}{answer}"))
}

fn insert(at: usize, text: impl Into<String>) -> Edit {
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
