//! `--fix`: mending the answers of a pack in place.

use crate::{
    Outcome,
    console::{escape, note, quote},
    edit::{self, Edit},
    file::File,
    proof::{Proof, Wanted, proofs},
    puzzle::Puzzle,
    puzzles::{Puzzles, count_of_entries},
    rewrite::rewrite,
    row,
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
    for remark in pack.remarks() {
        note(&file.says(remark));
    }
    let (mut edits, mut report, mut faults) = (Vec::new(), Vec::new(), 0);
    for (proof, kind) in proofs(&pack.all, Wanted::All).zip(&pack.kinds) {
        let mended = match proof {
            Ok(proof) => mend_line(file, &pack, &proof, *kind),
            Err(error) => Err(error.to_string()),
        };
        match mended {
            Ok(None) => {}
            Ok(Some((edit, change))) => {
                if let Some(error) = pack.unknown_header {
                    return Err(file.says(error).into());
                }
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
fn mend_line(
    file: &File,
    pack: &Puzzles<'_>,
    proof: &Proof<'_>,
    kind: Kind,
) -> Result<Option<(Edit, String)>, String> {
    let (puzzle, place) = (proof.puzzle, proof.puzzle.place());
    let Some(truth) = proof.solution else {
        note(&file.says(format!(
            "{place} has too many empty cells to solve, and stays as it is"
        )));
        return Ok(None);
    };
    let edits = if pack.is_table() {
        row::mending(proof, truth)
    } else {
        Ok(edit::mending(proof, truth))
    };
    if edits.as_ref().is_ok_and(Vec::is_empty) {
        return Ok(None);
    } else if puzzle.may_list_moves() {
        return Err(format!("{place} {}", either_meaning(puzzle, pack)));
    }
    let refusal = |words: String| match kind {
        Kind::NoRow => {
            format!("{place} does not fit the header, so it has no field for its answer, `{truth}`")
        }
        _ => format!("{place} {words}"),
    };
    let edits = edits.map_err(refusal)?;
    let line = edit::apply(puzzle.text, puzzle.extent.clone(), &edits);
    let change = match &pack.read_in_place(&line) {
        Some(mended) if is_same_puzzle(mended, puzzle) => {
            match (puzzle.answer(), mended.answer()) {
                (old, new) if old == new => "mended the scores before its last move".into(),
                (old, new) if old.is_empty() => format!("added {}", quote(&new)),
                (old, new) => format!("{} is now {}", quote(&old), quote(&new)),
            }
        }
        _ => {
            return Err(refusal(format!(
                "has no place for its answer, `{truth}`, that keeps it the same puzzle"
            )));
        }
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
fn either_meaning(puzzle: &Puzzle<'_>, pack: &Puzzles<'_>) -> String {
    let (as_answer, as_played) = if pack.is_table() {
        (
            "put the moves under the heading `answer`".into(),
            "put them under the heading `transcript`".into(),
        )
    } else {
        let name = puzzle.layout.played[0]
            .map_or("PS", Square::name)
            .to_uppercase();
        (
            format!("give each move any score, as in `{name}:+0;`"),
            format!(
                "write the position after them in place of both: `{}`",
                puzzle.entry.position()
            ),
        )
    };
    format!(
        "has a move with no score after its board, which may be an answer or be played. \
         For an answer, {as_answer}, and run --fix again. To play the moves, {as_played}"
    )
}
