//! Whether a file with no option is one position or a pack.
//!
//! A text that reads as one position is that. Otherwise the choice must not hide a fault: a position
//! with one may pass for a pack, whose title says nothing and each of whose lines starts a new game.

use crate::{
    Outcome,
    file::File,
    pack::{self, Rigor},
    position,
    puzzle::{Puzzle, Puzzles},
};
use const_reversi::{
    __private::outline::{Kind, is_about_side, is_second_position},
    ParseError, Position,
};
use std::io::Write;

pub fn check(out: &mut impl Write, file: &File) -> Outcome {
    let pack = Puzzles::read(&file.text).map_err(|words| file.says(words))?;
    let reading = file.says(if pack.all.len() > 1 {
        "read as one position; to read each line as an entry, use --pack"
    } else {
        "read as one position"
    });
    match Puzzle::alone(&file.text).map_err(|error| fault_as_position(error, &pack)) {
        Ok(puzzle) => {
            writeln!(out, "{reading}")?;
            position::check(out, &puzzle).map_err(|error| file.says(error).into())
        }
        Err(None) => pack::check(out, file, &pack, Rigor::Usual),
        Err(Some(error)) => Err(format!("{}\n{reading}", file.says(format!("{error:#}"))).into()),
    }
}

/// The position that `text` is, alone or as the only entry of a pack.
pub fn one_position(text: &str) -> Result<Position, ParseError> {
    Position::parse(text).or_else(|error| {
        let pack = Puzzles::read(text).map_err(|_| error)?;
        match (fault_as_position(error, &pack), &pack.all[..]) {
            (None, [only]) => Ok(only.as_ref().map_err(|error| *error)?.entry.position()),
            (fault, _) => Err(fault.unwrap_or(error)),
        }
    })
}

/// The fault to report of a text that has this `error` as one position, or `None` where it is more
/// likely to be meant as this `pack`.
fn fault_as_position(error: ParseError, pack: &Puzzles<'_>) -> Option<ParseError> {
    match &pack.all[..] {
        [] => Some(error),
        [Ok(only)] => fault_with_title(only),
        _ if is_board_and_moves(pack) || is_one_turn_a_line(pack) => Some(error),
        _ => fits_better_as_position(&error, pack).then_some(error),
    }
}

/// The error of a pack's `only` entry as one position below its title. That leaves out what only a pack
/// may have: the entry's name, a count, and `//` comments.
fn fault_with_title(only: &Puzzle<'_>) -> Option<ParseError> {
    let Puzzle {
        text,
        extent,
        layout,
        ..
    } = only;
    let mut position = String::new();
    for line in text[..extent.start].split_inclusive(['\n', '\r']) {
        let words = line.trim_start_matches(|c: char| !c.is_alphabetic() && !"/#%*".contains(c));
        if words.is_empty() || words.starts_with("//") {
            position.extend(line.matches(['\n', '\r']));
        } else {
            position += line;
        }
    }
    // Spaces in place of a name keep the columns of the data.
    position += &" ".repeat(text[extent.start..layout.data.start].chars().count());
    position += text[layout.data.clone()].trim_end_matches(['=', ' ', '"']);
    Position::parse(&position).err()
}

/// Whether the first line is a board, and each other one has moves that may be played from it.
fn is_board_and_moves(pack: &Puzzles<'_>) -> bool {
    let is_board = matches!(&pack.all[0], Ok(first) if first.layout.side.is_some());
    is_board && pack.kinds[1..].iter().all(|kind| *kind == Kind::Moves)
}

/// Whether each line has one move, or a move number and two: a game written a turn at a time. Some such
/// lines are good openings too, but hardly anyone lists openings that short in this way.
fn is_one_turn_a_line(pack: &Puzzles<'_>) -> bool {
    let is_turn = |Puzzle {
                       text,
                       entry,
                       layout,
                       ..
                   }: &Puzzle<'_>| {
        let is_numbered = text[layout.data.clone()]
            .trim_start()
            .starts_with(|c: char| c.is_ascii_digit());
        entry.name().is_empty() && layout.played.len() <= if is_numbered { 2 } else { 1 }
    };
    has_only_moves(pack) && pack.all.iter().flatten().all(is_turn)
}

fn has_only_moves(pack: &Puzzles<'_>) -> bool {
    pack.kinds.iter().all(|kind| *kind == Kind::Moves)
}

/// Whether a text that has this `error` as one position reads better so than as this `pack`.
fn fits_better_as_position(error: &ParseError, pack: &Puzzles<'_>) -> bool {
    let Some(first_fault) = pack.all.iter().find_map(|entry| entry.as_ref().err()) else {
        return false;
    };
    let lines = pack.all.iter().map(|entry| match entry {
        Ok(puzzle) => puzzle.entry.line(),
        Err(error) => error.line(),
    });
    let as_position = lines.filter(|line| *line < error.line()).count();
    let as_entries = pack.all.iter().flatten().count();
    if is_second_position(error) && as_entries > 0 {
        return false;
    }
    // A side is set against a game only once all its moves have been read.
    let is_whole_game = is_about_side(error) && has_only_moves(pack);
    let is_mostly_no_pack = pack.all.len() > 1 && 2 * as_entries < pack.all.len();
    // Otherwise more good lines win, and then the reading that got further before its first fault.
    let place = |error: &ParseError| (error.line(), error.column());
    is_whole_game
        || is_mostly_no_pack
        || (as_position, place(error)) >= (as_entries, place(first_fault))
}
