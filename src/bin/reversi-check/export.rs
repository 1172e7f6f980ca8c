//! `--solve`: a pack as lines of OBF, with the true answers.

use crate::{
    Outcome,
    console::{Output, escape, note},
    edit::scored_moves,
    file::File,
    proof::{Proof, Wanted, proofs},
    puzzle::Puzzle,
    puzzles::{Puzzles, count_of_entries},
};
use std::io::Write;

/// What an exported name keeps, although a message would show it as an escape: the tab, the soft hyphen,
/// and the two joiners that Persian, Indic scripts and emoji are spelt with. None acts on a terminal.
const PART_OF_A_NAME: [char; 4] = ['\t', '\u{AD}', '\u{200C}', '\u{200D}'];

/// Prints a line for each good entry, and names on stderr all that it could not solve.
pub fn print_solved(out: &mut Output, file: &File) -> Outcome {
    let pack = Puzzles::of(file)?;
    for remark in pack.remarks() {
        note(&file.says(remark));
    }
    let all = &pack.all;
    for proof in proofs(all, Wanted::All) {
        match proof {
            Ok(proof) => writeln!(out, "{}", line(proof.puzzle, &answer(file, &proof)))?,
            Err(error) => note(&file.says(error)),
        }
        if out.is_closed {
            // Nobody would see the other answers, and the status does not depend on them.
            break;
        }
    }
    match all.iter().filter(|puzzle| puzzle.is_err()).count() {
        0 => Ok(()),
        bad => {
            let total = count_of_entries(all.len());
            Err(file.says(format!("left out {bad} of {total}")).into())
        }
    }
}

fn answer(
    file: &File,
    Proof {
        puzzle, solution, ..
    }: &Proof<'_>,
) -> String {
    let remark = |words| note(&file.says(format!("{} {words}", puzzle.place())));
    let Some(solution) = solution else {
        if puzzle.entry.score().is_none() && !puzzle.layout.best.is_empty() {
            remark(
                "has too many empty cells to solve, and its best moves are left out, since OBF needs their score",
            );
        } else {
            remark("has too many empty cells to solve, and keeps any answer that it had");
        }
        return answer_as_obf(puzzle);
    };
    if puzzle.may_list_moves() && !puzzle.has_answer() {
        remark("has moves with no score after its board, and is exported as it stands after them");
    }
    solution.to_string()
}

/// The answer as OBF can hold it. Plain squares would be played there, so they need a score.
fn answer_as_obf(puzzle: &Puzzle<'_>) -> String {
    let scored = |score| scored_moves(puzzle.layout.plain(), score);
    let mut parts = puzzle.entry.score().map(scored).unwrap_or_default();
    parts.push(puzzle.scores());
    parts.join("; ")
}

fn line(puzzle: &Puzzle<'_>, answer: &str) -> String {
    let mut line = puzzle.entry.position().to_string();
    // The output may reach a terminal through a pipe, so a name is escaped wherever it goes.
    let name = escape(&puzzle.name(), &PART_OF_A_NAME);
    for (mark, part) in [("; ", answer), (" # ", &name)] {
        if !part.is_empty() {
            line.extend([mark, part]);
        }
    }
    line
}
