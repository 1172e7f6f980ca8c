//! The arguments, and which job they ask for.

use crate::{file::STDIN, pack::Rigor};
use clap::{Arg, ArgAction, ArgGroup, Command, value_parser};
use const_reversi::{Color, Position, Square};
use std::{env, ffi::OsString, path::Path};

const USAGE: &str = "\
reversi-check FILE SQUARE COLOR    check a move, as in: board.txt a1 B
       reversi-check FILE ROW COL COLOR   the same with coordinates from 0, as in: board.txt 0 0 B
       reversi-check POSITION             list the legal moves, solve an endgame and prove any
                                          answer, as in: f5 d6 c3
       reversi-check [OPTIONS] FILE...    with no option, the same for each saved position, and
                                          --pack for each file that is a pack";

const NOTES: &str = "\
A pack has an entry on each line, or in each game of PGN or GGF. A line of OBF is 64 cells, the side
to move and an answer such as `A1:+2;`. A FILE of - is standard input, which --fix writes to
standard output. Any other FILE that starts with - needs -- before it. Endgames are solved up to 20
empty cells.

The status is 2 for bad input, or for a wrong answer that --fix or --solve has not put right, in any
of the files. Otherwise it is 0.";

pub enum Job {
    Files(Mode, Vec<OsString>),
    /// A file, and the words for a square and a colour.
    Move(OsString, Vec<String>),
    Position(String),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    /// The file is one position or a pack, whichever fits.
    Either,
    Pack(Rigor),
    Fix,
    Solve,
}

fn command() -> Command {
    let flag = |name, help| {
        Arg::new(name)
            .long(name)
            .help(help)
            .action(ArgAction::SetTrue)
    };
    let strict =
        "With --pack, also fail on a repeat, a missing answer or an entry too large to prove";
    let operands = Arg::new("FILE").required(true).num_args(1..).hide(true);
    Command::new("reversi-check")
        .version(env!("CARGO_PKG_VERSION"))
        .about("Checks Reversi (Othello) moves and positions, and proves the answers of puzzles")
        .override_usage(USAGE)
        .after_help(NOTES)
        .arg_required_else_help(true)
        .args_override_self(true)
        .args([
            flag(
                "pack",
                "Prove every score and each entry's best moves, and list faults and repeats",
            ),
            flag("strict", strict)
                .requires("pack")
                .conflicts_with_all(["fix", "solve"]),
            flag(
                "fix",
                "Mend wrong and missing answers in place, and keep all else",
            ),
            flag(
                "solve",
                "Export one line of OBF for each entry, with its best moves and its name",
            ),
            operands.value_parser(value_parser!(OsString)),
        ])
        .group(ArgGroup::new("mode").args(["pack", "fix", "solve"]))
}

/// The job. For `--help`, `--version` and a misuse, this prints and ends the program.
pub fn parse() -> Job {
    if let Some(job) = in_words(env::args_os().skip(1).collect()) {
        return job;
    }
    let mut matches = command().get_matches();
    let operands = matches.remove_many("FILE").into_iter().flatten().collect();
    let modes = [
        ("strict", Mode::Pack(Rigor::Strict)),
        ("pack", Mode::Pack(Rigor::Usual)),
        ("fix", Mode::Fix),
        ("solve", Mode::Solve),
    ];
    match modes.into_iter().find(|(flag, _)| matches.get_flag(flag)) {
        Some((_, mode)) => Job::Files(mode, operands),
        None => with_no_option(operands),
    }
}

/// The job, where the `arguments` spell out a position or a move and have no option. clap is not shown
/// these, since it would take a board that starts with a hyphen for an option, and the pass `--` for the
/// end of the options.
fn in_words(mut arguments: Vec<OsString>) -> Option<Job> {
    if arguments.first()? == "--" {
        arguments.remove(0);
    }
    if arguments.is_empty() || arguments.iter().any(is_name_of_option) {
        return None;
    }
    Some(with_no_option(arguments)).filter(|job| !matches!(job, Job::Files(..)))
}

/// Whether `argument` is hyphens and a word, as each of our options is. A board has no letter that is not
/// a cell.
fn is_name_of_option(argument: &OsString) -> bool {
    let text = argument.to_string_lossy();
    let name = text.trim_start_matches('-');
    text.starts_with('-')
        && name.chars().all(|c| c.is_ascii_alphabetic())
        && name.contains(|c| !"XOBWxobw".contains(c))
}

fn with_no_option(mut operands: Vec<OsString>) -> Job {
    let exists = |operand: &OsString| Path::new(operand).exists();
    let is_file = |operand: &OsString| exists(operand) || operand == STDIN;
    let words: Vec<String> = operands
        .iter()
        .map(|it| it.to_string_lossy().into())
        .collect();
    let text = words.join(" ");
    // A mistyped square or colour still shows that a move was meant, by the other one.
    let is_move = match &words[1..] {
        [square, color] => Square::parse(square).is_ok() || Color::parse(color).is_ok(),
        [row, _, color] => row.parse::<usize>().is_ok() || Color::parse(color).is_ok(),
        _ => false,
    };
    if !exists(&operands[0]) && Position::parse(&text).is_ok() {
        Job::Position(text)
    } else if is_move && !operands.iter().all(is_file) && is_a_path(&words[0]) {
        Job::Move(operands.remove(0), words[1..].to_vec())
    } else if operands.iter().any(is_file) || is_a_path(&words[0]) {
        Job::Files(Mode::Either, operands)
    } else {
        Job::Position(text)
    }
}

/// Whether `word` names a file, or has an ending such as `.txt` and so is meant to.
fn is_a_path(word: &str) -> bool {
    let is_ending =
        |it: &str| matches!(it.len(), 2..=4) && it.chars().all(|c| c.is_ascii_lowercase());
    word == STDIN
        || Path::new(word).exists()
        || word.rsplit_once('.').is_some_and(|it| is_ending(it.1))
}
