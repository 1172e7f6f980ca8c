//! `--solve`: a pack as lines of OBF, with the true answers.

use super::{
    Outcome,
    console::{Output, note},
    file::File,
    puzzle::{Puzzle, Puzzles, count_of_entries, place},
};
use std::io::Write;

/// Prints a line for each good entry, and names on stderr all that it could not solve.
pub fn print_solved(out: &mut Output, file: &File) -> Outcome {
    let Puzzles { title, all, .. } = Puzzles::of(file)?;
    if let Some(title) = title {
        note(&file.says(title));
    }
    for (index, puzzle) in all.iter().enumerate() {
        match puzzle {
            Err(error) => note(&file.says(error)),
            // Nobody would see the answer, and the status does not depend on it.
            Ok(_) if out.is_closed => {}
            Ok(puzzle) => {
                let answer = if let Some(truth) = puzzle.solve(index, all.len()) {
                    truth.to_string()
                } else {
                    note(&file.says(format!(
                        "{} has too many empty cells to solve, and keeps any answer that it had",
                        place(&puzzle.entry)
                    )));
                    puzzle.answer()
                };
                writeln!(out, "{}", line(puzzle, &answer))?;
            }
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

fn line(Puzzle { entry, .. }: &Puzzle<'_>, answer: &str) -> String {
    let mut line = entry.position().to_string();
    for (mark, part) in [("; ", answer), (" # ", entry.name())] {
        if !part.is_empty() {
            line.extend([mark, part]);
        }
    }
    line
}
