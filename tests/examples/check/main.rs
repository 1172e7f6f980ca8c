//! Checks a move on a saved board, solves a position, or proves the answers of a pack.

mod moves;
mod pack;
mod position;
mod progress;

use const_reversi::{Color, Position, Square, parse_board, parse_entries};
use std::{
    env,
    error::Error,
    ffi::{OsStr, OsString},
    fs,
    io::{self, Write},
    path::Path,
    process::ExitCode,
};

const USAGE: &str = "\
usage: check                     draw three moves that the compiler has checked
       check FILE SQUARE COLOR   check a move on a saved board: check board.txt a1 B
       check POSITION            list the legal moves, and solve an endgame: check f5 d6 c3
       check FILE                the same for a saved position, or else as --pack
       check --pack FILE         read each line, or each game of PGN or GGF, as an entry; prove
                                 its best moves and their score, and list faults and repeats
       check --solve FILE        print that pack with the true answers

Endgames are solved up to 20 empty cells, for which an optimised build is far quicker.
The status is 2 for bad input or a wrong answer, and otherwise 0.";

/// Output goes through `writeln!`, because `println!` panics where the reader has gone.
type Outcome = Result<(), Box<dyn Error>>;

struct File {
    name: String,
    text: String,
}

impl File {
    fn read(path: &OsStr) -> Result<File, String> {
        let name = printable(&path.to_string_lossy());
        let text =
            fs::read_to_string(path).map_err(|error| format!("cannot read {name}: {error}"))?;
        Ok(File { name, text })
    }
}

/// `text` with an escape for each character that would not show, or would act on a terminal.
fn printable(text: &str) -> String {
    let escape = |c: char| match c {
        '\\' | '\'' | '"' => c.to_string(),
        _ => c.escape_debug().to_string(),
    };
    text.chars().map(escape).collect()
}

fn check_saved_move(out: &mut impl Write, file: &File, square: &str, color: &str) -> Outcome {
    let board = parse_board(&file.text).map_err(|error| format!("{}: {error}", file.name))?;
    let square = Square::parse(square)
        .map_err(|_| format!("{square:?} is not a square, expected a1 to h8"))?;
    let color =
        Color::parse(color).map_err(|_| format!("{color:?} is not a colour, expected B or W"))?;
    moves::Checked::new(board, square, color).print(out)
}

/// Reads the file as one position or, where it is none but has a good entry, as a pack.
fn check_file(out: &mut impl Write, file: &File) -> Outcome {
    let (name, entries) = (&file.name, parse_entries(&file.text));
    let (total, mut good) = (entries.clone().count(), entries.flatten().peekable());
    let hint = if total > 1 {
        "; to read each line as an entry, use --pack"
    } else {
        ""
    };
    match Position::parse(&file.text) {
        Ok(position) => {
            writeln!(out, "{name}: read as one position{hint}")?;
            position::describe(out, position)?;
            // A pack of one puzzle is one position too, and its answer needs the same proof.
            if total == 1 && good.any(|entry| pack::has_answer(&entry)) {
                pack::check(out, file)?;
            }
            Ok(())
        }
        Err(_) if good.peek().is_some() => pack::check(out, file),
        Err(error) => Err(format!("{name}: {error:#}\n{name}: read as one position{hint}").into()),
    }
}

fn run(out: &mut impl Write, arguments: &[OsString]) -> Outcome {
    let is_file = |argument: &OsString| Path::new(argument).exists();
    let text = arguments.join(OsStr::new(" "));
    match (arguments, Position::parse(&text.to_string_lossy())) {
        ([], _) => moves::draw_cases(out),
        ([flag], _) if flag == "--help" || flag == "-h" => Ok(writeln!(out, "{USAGE}")?),
        ([flag, file] | [file, flag], _) if flag == "--pack" => {
            pack::check(out, &File::read(file)?)
        }
        ([flag, file] | [file, flag], _) if flag == "--solve" => {
            pack::print_solved(out, &File::read(file)?)
        }
        ([flag, ..], _) if flag == "--pack" || flag == "--solve" => {
            Err(format!("expected one file after {}\n{USAGE}", flag.display()).into())
        }
        ([file], _) if is_file(file) => check_file(out, &File::read(file)?),
        ([first, ..], Ok(position)) if !is_file(first) => position::describe(out, position),
        ([file, square, color], _)
            if is_file(file) || Color::parse(&color.to_string_lossy()).is_ok() =>
        {
            let (square, color) = (square.to_string_lossy(), color.to_string_lossy());
            check_saved_move(out, &File::read(file)?, &square, &color)
        }
        ([first, ..], Err(error)) if !is_file(first) => {
            Err(format!("this is neither a file nor a position: {error:#}").into())
        }
        _ => Err(
            format!("expected nothing after the file, or a square and a colour\n{USAGE}").into(),
        ),
    }
}

fn main() -> ExitCode {
    let arguments: Vec<_> = env::args_os().skip(1).collect();
    let Err(error) = run(&mut io::stdout(), &arguments) else {
        return ExitCode::SUCCESS;
    };
    if error.downcast_ref().map(io::Error::kind) == Some(io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    // If this cannot be written either, the status is all that is left to tell.
    let _ = writeln!(io::stderr(), "error: {error}");
    ExitCode::from(2)
}
