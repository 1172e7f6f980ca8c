//! `--fix`: mending the answers of a pack in place.

use crate::{
    Outcome,
    console::{escape, note, quote},
    edit::{self, Edit},
    file::File,
    proof::{Proof, Wanted, proofs},
    puzzle::{Puzzle, Puzzles, count_of_entries, place},
    rewrite::rewrite,
};
use const_reversi::{__private::outline::Kind, Square};
use std::io::{self, IsTerminal, Write};

/// Mends each line that it can, prints what it has changed, and names the other lines on stderr.
pub fn mend(out: &mut impl Write, file: &File) -> Outcome {
    let pack = Puzzles::of(file)?;
    if pack.kinds.contains(&Kind::Game) {
        let words = "PGN and GGF have no place for an answer; to export the games' last positions \
                     with their answers, use --solve";
        return Err(file.says(words).into());
    }
    if let Some(title) = &pack.title {
        note(&file.says(title));
    }
    let (mut edits, mut report, mut faults) = (Vec::new(), Vec::new(), 0);
    for proof in proofs(&pack.all, Wanted::All) {
        let mended = match proof {
            Ok(proof) => mend_line(file, &proof),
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
    let text = edit::apply(&file.text, 0..file.text.len(), &edits);
    if let Some(path) = &file.path {
        if !edits.is_empty() {
            rewrite(path, &file.text, &text)
                .map_err(|error| file.says(format!("cannot rewrite the file: {error}")))?;
        }
        writeln!(out, "{report}")?;
    } else {
        let is_shown = io::stdout().is_terminal();
        let text = if is_shown {
            escape(&text, &['\t', '\n'])
        } else {
            text
        };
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

/// The edit that mends a line, with words for it. `None` leaves the line as it is, since it is right or
/// cannot be solved.
fn mend_line(file: &File, proof: &Proof<'_>) -> Result<Option<(Edit, String)>, String> {
    let (puzzle, place) = (proof.puzzle, place(&proof.puzzle.entry));
    let Some(truth) = proof.solution else {
        note(&file.says(format!(
            "{place} has too many empty cells to solve, and stays as it is"
        )));
        return Ok(None);
    };
    let edits = edit::mending(proof, truth);
    if edits.is_empty() {
        return Ok(None);
    } else if puzzle.may_list_moves() {
        return Err(format!("{place} {}", either_meaning(puzzle)));
    }
    let line = edit::apply(puzzle.text, puzzle.extent.clone(), &edits);
    let change = match &Puzzles::read(&line)?.all[..] {
        [Ok(mended)] if mended.agrees_with(truth) && is_same_puzzle(mended, puzzle) => {
            match (puzzle.answer(), mended.answer()) {
                (old, new) if old == new => "mended the scores before its last move".into(),
                (old, new) if old.is_empty() => format!("added {}", quote(&new)),
                (old, new) => format!("{} is now {}", quote(&old), quote(&new)),
            }
        }
        _ => return Err(format!("{place} has no place for its answer, `{truth}`")),
    };
    Ok(Some((
        (puzzle.extent.clone(), line),
        format!("{place}: {change}"),
    )))
}

fn is_same_puzzle(a: &Puzzle<'_>, b: &Puzzle<'_>) -> bool {
    (a.entry.position(), a.entry.name()) == (b.entry.position(), b.entry.name())
}

/// How to write each meaning of the moves that follow a board.
fn either_meaning(puzzle: &Puzzle<'_>) -> String {
    let name = puzzle.layout.played[0]
        .map_or("PS", Square::name)
        .to_uppercase();
    format!(
        "has a move with no score after its board, which may be an answer or be played. \
         For an answer, give each move any score, as in `{name}:+0;`, and run --fix again. \
         To play the moves, write the position after them in place of both: `{}`",
        puzzle.entry.position()
    )
}
