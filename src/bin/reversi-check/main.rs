//! Checks a move on a saved board, solves a position, or proves and mends the answers of a pack.
//!
//! The example `check` has this file as a module, so the other files name each other through `super`.

mod console;
mod export;
mod file;
mod fix;
mod moves;
mod pack;
mod position;
mod puzzle;

use console::Output;
use const_reversi::{Color, Square, parse_board, parse_entries};
use file::File;
use pack::Rigor;
use puzzle::Puzzle;
use std::{
    env,
    error::Error,
    ffi::{OsStr, OsString},
    io::Write,
    path::Path,
    process::ExitCode,
};

const USAGE: &str = "\
usage: reversi-check                     draw three moves that the compiler has checked
       reversi-check FILE SQUARE COLOR   check a move on a saved board, as in: board.txt a1 B
       reversi-check POSITION            list the legal moves, solve an endgame and prove any
                                         answer, as in: f5 d6 c3
       reversi-check FILE                the same for a saved position, or else as --pack
       reversi-check --pack FILE         prove each entry's best moves and their score, and list
                                         faults and repeats
       reversi-check --pack --strict FILE
                                         also fail on a repeat, on an entry that has no answer or
                                         cannot be proven, and on a wrong score for any move
       reversi-check --fix FILE          mend wrong and missing answers in place, and keep all else
       reversi-check --solve FILE        export one line of OBF for each entry, with its best moves
                                         and its name, and nothing else of the file
       reversi-check --help | --version

A pack has an entry on each line, or in each game of PGN or GGF. A line of OBF is 64 cells, the side
to move and an answer such as `A1:+2;`. A FILE of - is standard input, which --fix writes to
standard output. Endgames are solved up to 20 empty cells.

The status is 2 for bad input, or for a wrong answer that --fix or --solve has not put right.
Otherwise it is 0.";

/// The options that read a pack, which may stand before or after its file.
const PACK_OPTIONS: [&str; 4] = ["--pack", "--strict", "--fix", "--solve"];

type Outcome = Result<(), Box<dyn Error>>;

fn misuse(words: &str) -> Outcome {
    Err(format!("{words}\n{USAGE}").into())
}

fn check_saved_move(out: &mut Output, file: &File, square: &str, color: &str) -> Outcome {
    let board = parse_board(&file.text).map_err(|error| file.says(error))?;
    let square = Square::parse(square)
        .map_err(|_| format!("{square:?} is not a square, expected a1 to h8"))?;
    let color =
        Color::parse(color).map_err(|_| format!("{color:?} is not a colour, expected B or W"))?;
    moves::Checked::new(board, square, color).print(out)
}

/// Reads the file as one position or, where it is none but has a good entry, as a pack.
fn check_file(out: &mut Output, file: &File) -> Outcome {
    let mut entries = parse_entries(&file.text);
    let reading = file.says(if entries.clone().count() > 1 {
        "read as one position; to read each line as an entry, use --pack"
    } else {
        "read as one position"
    });
    match Puzzle::alone(&file.text) {
        Ok(puzzle) => {
            writeln!(out, "{reading}")?;
            position::check(out, &puzzle)
        }
        Err(_) if entries.any(|entry| entry.is_ok()) => pack::check(out, file, Rigor::Usual),
        Err(error) => Err(format!("{}\n{reading}", file.says(format!("{error:#}"))).into()),
    }
}

fn run_on_pack(out: &mut Output, options: &[&str], files: &[&OsString]) -> Outcome {
    let [path] = files else {
        return misuse(&format!("expected one file after {}", options.join(" ")));
    };
    match options {
        ["--pack"] => pack::check(out, &File::read(path)?, Rigor::Usual),
        ["--pack", "--strict"] => pack::check(out, &File::read(path)?, Rigor::Strict),
        ["--fix"] => fix::mend(out, &File::read(path)?),
        ["--solve"] => export::print_solved(out, &File::read(path)?),
        _ => misuse("expected one of --pack, --pack --strict, --fix and --solve"),
    }
}

fn run(out: &mut Output, arguments: &[OsString]) -> Outcome {
    let is_given = |option: &&str| arguments.iter().any(|argument| argument == option);
    let options: Vec<_> = PACK_OPTIONS.into_iter().filter(is_given).collect();
    if !options.is_empty() {
        let is_file = |argument: &&OsString| !options.iter().any(|option| *argument == option);
        let files: Vec<_> = arguments.iter().filter(is_file).collect();
        return run_on_pack(out, &options, &files);
    }
    let is_file = |argument: &OsString| Path::new(argument).exists();
    let text = arguments.join(OsStr::new(" "));
    let text = text.to_string_lossy();
    match (arguments, Puzzle::alone(&text)) {
        ([], _) => moves::draw_cases(out),
        ([flag], _) if flag == "--help" || flag == "-h" => Ok(writeln!(out, "{USAGE}")?),
        ([flag], _) if flag == "--version" || flag == "-V" => Ok(writeln!(
            out,
            "reversi-check {}",
            env!("CARGO_PKG_VERSION")
        )?),
        ([file], _) if is_file(file) || file == file::STDIN => check_file(out, &File::read(file)?),
        ([first, ..], Ok(puzzle)) if !is_file(first) => position::check(out, &puzzle),
        ([file, square, color], _)
            if is_file(file) || Color::parse(&color.to_string_lossy()).is_ok() =>
        {
            let (square, color) = (square.to_string_lossy(), color.to_string_lossy());
            check_saved_move(out, &File::read(file)?, &square, &color)
        }
        ([first, ..], Err(error)) if !is_file(first) => {
            Err(format!("this is neither a file nor a position: {error:#}").into())
        }
        _ => misuse("expected nothing after the file, or a square and a colour"),
    }
}

/// Runs the tool on the program's arguments.
#[must_use]
pub fn main() -> ExitCode {
    let arguments: Vec<_> = env::args_os().skip(1).collect();
    let mut out = Output::default();
    match run(&mut out, &arguments).and_then(|()| Ok(out.flush()?)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            console::note(&format!("error: {error}"));
            ExitCode::from(2)
        }
    }
}
