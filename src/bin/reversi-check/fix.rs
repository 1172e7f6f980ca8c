//! `--fix`: mending the answers of a pack in place. Only wrong scores are ever replaced. Every other
//! edit inserts, so no other byte is lost.

use super::{
    Outcome,
    console::{note, quote},
    file::{self, File},
    puzzle::{Puzzle, Puzzles, count_of_entries, place},
};
use const_reversi::Solution;
use std::{io::Write, ops::Range};

/// A range of a text, and what takes its place.
type Edit = (Range<usize>, String);

/// Mends each line that it can, prints what it has changed, and names the other lines on stderr.
pub fn mend(out: &mut impl Write, file: &File) -> Outcome {
    let pack = Puzzles::of(file)?;
    if pack.has_games {
        let words = "PGN and GGF have no place for an answer; to export the games' last positions \
                     with their answers, use --solve";
        return Err(file.says(words).into());
    }
    if let Some(title) = &pack.title {
        note(&file.says(title));
    }
    let (mut edits, mut report, mut faults) = (Vec::new(), Vec::new(), 0);
    for (index, puzzle) in pack.all.iter().enumerate() {
        let mended = match puzzle {
            Ok(puzzle) => mend_line(file, puzzle, puzzle.solve(index, pack.all.len())),
            Err(error) => Err(error.to_string()),
        };
        match mended {
            Ok(None) => {}
            Ok(Some((edit, change))) => {
                edits.push(edit);
                report.push(change);
            }
            Err(fault) => {
                note(&file.says(fault));
                faults += 1;
            }
        }
    }
    let total = count_of_entries(pack.all.len());
    report.push(format!("mended {} of {total}", edits.len()));
    let report = file.report(report);
    let text = apply(&file.text, 0..file.text.len(), &edits);
    if let Some(path) = &file.path {
        if !edits.is_empty() {
            file::replace(path, &file.text, &text)
                .map_err(|error| file.says(format!("cannot replace the file: {error}")))?;
        }
        writeln!(out, "{report}")?;
    } else {
        out.write_all(text.as_bytes())?;
        note(&report);
    }
    match faults {
        0 => Ok(()),
        _ => Err(file
            .says(format!("could not mend {faults} of {total}"))
            .into()),
    }
}

/// The edit that mends the line of `puzzle`, with words for it. `None` leaves the line as it is, since
/// it is right or has no known `truth`.
fn mend_line(
    file: &File,
    puzzle: &Puzzle<'_>,
    truth: Option<Solution>,
) -> Result<Option<(Edit, String)>, String> {
    let place = place(&puzzle.entry);
    let Some(truth) = truth else {
        note(&file.says(format!(
            "{place} has too many empty cells to solve, and stays as it is"
        )));
        return Ok(None);
    };
    let mut edits = true_scores(puzzle, truth);
    edits.extend(missing_moves(puzzle, truth));
    if edits.is_empty() {
        return Ok(None);
    }
    edits.extend(comments_for_the_rest(puzzle));
    let line = apply(puzzle.text, puzzle.extent.clone(), &edits);
    let change = match &Puzzles::read(&line).all[..] {
        [Ok(mended)] if mended.agrees_with(truth) && is_same_puzzle(mended, puzzle) => {
            let answer = quote(&mended.answer());
            if puzzle.has_answer() {
                format!("{place}: {} is now {answer}", quote(&puzzle.answer()))
            } else {
                format!("{place}: added {answer}")
            }
        }
        _ => return Err(format!("{place} has no place for its answer, `{truth}`")),
    };
    Ok(Some(((puzzle.extent.clone(), line), change)))
}

fn is_same_puzzle(a: &Puzzle<'_>, b: &Puzzle<'_>) -> bool {
    (a.entry.position(), a.entry.name()) == (b.entry.position(), b.entry.name())
}

/// Replaces the number of each wrong score. The move before it keeps its spelling.
fn true_scores(puzzle: &Puzzle<'_>, truth: Solution) -> Vec<Edit> {
    let mut edits = Vec::new();
    for (listed, score) in puzzle.wrong_scores(truth) {
        let Range { start, end } = listed.at;
        let number = puzzle.text[start..end]
            .rfind([':', ' '])
            .map_or(0, |gap| gap + 1);
        edits.push((start + number..end, format!("{score:+}")));
    }
    edits
}

/// Adds the best moves that the answer lacks, at its end.
fn missing_moves(puzzle: &Puzzle<'_>, truth: Solution) -> Option<Edit> {
    let Puzzle { text, layout, .. } = puzzle;
    let listed = layout.scores.iter().filter_map(|it| it.square).collect();
    let mut missing: Vec<_> = (truth.best() - listed)
        .into_iter()
        .map(|square| square.name().to_uppercase())
        .collect();
    if truth.best().is_empty() && !puzzle.has_answer() {
        missing.push("--".to_owned());
    }
    let score = |name: &String| format!("; {name}:{:+}", truth.score());
    let scores: String = missing.iter().map(score).collect();
    let is_closed = text[layout.end..].starts_with(';');
    (!missing.is_empty()).then(|| insert(layout.end, scores + if is_closed { "" } else { ";" }))
}

/// Only comments may follow an answer, so this makes comments of a result and of a name with no `#`.
fn comments_for_the_rest(
    Puzzle {
        text,
        entry,
        layout,
        ..
    }: &Puzzle<'_>,
) -> Vec<Edit> {
    let in_braces = |at: Range<usize>| vec![insert(at.start, "{"), insert(at.end, "}")];
    match (layout.result.clone(), layout.bare_name.clone()) {
        (Some(result), _) => in_braces(result),
        (_, Some(at)) if text[at.clone()].trim_ascii() == entry.name() => {
            vec![insert(at.start, "# ")]
        }
        // The `|` that ends a row of a table would become part of a `#` name, so that goes after it.
        (_, Some(at)) => {
            let mut edits = in_braces(at.start..at.start + entry.name().len());
            edits.push(insert(at.end, format!(" # {}", entry.name())));
            edits
        }
        (None, None) => Vec::new(),
    }
}

fn insert(at: usize, text: impl Into<String>) -> Edit {
    (at..at, text.into())
}

/// The `part` of `text` with these `edits`, which lie in it and are in order.
fn apply(text: &str, part: Range<usize>, edits: &[Edit]) -> String {
    let (mut edited, mut done) = (String::new(), part.start);
    for (range, replacement) in edits {
        edited.extend([&text[done..range.start], replacement]);
        done = range.end;
    }
    edited + &text[done..part.end]
}
