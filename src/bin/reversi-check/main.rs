//! Checks a move on a saved board, solves a position, or proves and mends the answers of a pack.
//! `src/manual/tool.md` is its manual.

mod arguments;
mod console;
mod edit;
mod export;
mod file;
mod fix;
mod one_move;
mod pack;
mod position;
mod proof;
mod puzzle;
mod puzzles;
mod reading;
mod rewrite;
mod row;
mod truth;

use arguments::{Job, Mode};
use console::Output;
use file::File;
use puzzle::Puzzle;
use puzzles::Puzzles;
use std::{
    error::Error,
    ffi::{OsStr, OsString},
    io::Write,
    process::ExitCode,
};

type Outcome = Result<(), Box<dyn Error>>;

/// The status for bad input, and for a wrong answer that is left.
const FAILURE: u8 = 2;

fn run_on_file(out: &mut Output, mode: Mode, path: &OsStr) -> Outcome {
    let file = &File::read(path)?;
    if let Some(words) = file.path.as_deref().and_then(rewrite::left_backup) {
        if mode == Mode::Fix {
            return Err(file.says(words).into());
        }
        console::note(&file.says(words));
    }
    match mode {
        Mode::Either => reading::check(out, file),
        Mode::Pack(rigor) => pack::check(out, file, &Puzzles::of(file)?, rigor),
        Mode::Fix => fix::mend(out, file),
        Mode::Solve => export::print_solved(out, file),
    }
}

/// Reports any error of `work`, and says whether it went well.
fn succeeds(work: impl FnOnce(&mut Output) -> Outcome) -> bool {
    let mut out = Output::default();
    let outcome = work(&mut out).and_then(|()| Ok(out.flush()?));
    if let Err(error) = &outcome {
        console::note(&format!("error: {error}"));
    }
    outcome.is_ok()
}

fn main() -> ExitCode {
    let is_good = match arguments::parse() {
        Job::Files(mode, paths) => {
            let fails = |path: &&OsString| !succeeds(|out| run_on_file(out, mode, path));
            paths.iter().filter(fails).count() == 0
        }
        Job::Move(path, words) => succeeds(|out| one_move::check(out, &File::read(&path)?, &words)),
        Job::Position(text) => succeeds(|out| match Puzzle::alone(&text) {
            Ok(puzzle) => position::check(out, &puzzle),
            Err(error) => Err(format!("this is neither a file nor a position: {error:#}").into()),
        }),
    };
    if is_good {
        ExitCode::SUCCESS
    } else {
        ExitCode::from(FAILURE)
    }
}
