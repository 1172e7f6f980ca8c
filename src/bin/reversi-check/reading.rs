//! Whether a file with no option is one position or a pack.
//!
//! A table is a pack, and any other text that reads as one position is that, unless it is one line below a header
//! that is not understood. Otherwise the choice must not hide a fault: a position with one may pass for a pack,
//! whose title says nothing and each of whose lines starts a new game.

use crate::{
    Outcome,
    file::File,
    pack::{self, Rigor},
    position,
    puzzle::Puzzle,
    puzzles::Puzzles,
};
use const_reversi::{
    __private::outline::{Kind, is_about_side, is_second_position},
    ParseError, Position,
};
use std::io::Write;

enum Choice<'a> {
    Position(Box<Puzzle<'a>>),
    FaultyPosition(ParseError),
    /// With the text's error as one position, unless it is a table.
    Pack(Option<ParseError>),
}

pub fn check(out: &mut impl Write, file: &File) -> Outcome {
    let pack = Puzzles::read(&file.text).map_err(|words| file.says(words))?;
    let reading = file.says(if pack.all.len() > 1 {
        "read as one position; to read each line as an entry, use --pack"
    } else {
        "read as one position"
    });
    match choose(&file.text, &pack).map_err(|error| file.says(error))? {
        Choice::Position(puzzle) => {
            writeln!(out, "{reading}")?;
            position::check(out, &puzzle).map_err(|error| file.says(error).into())
        }
        Choice::FaultyPosition(error) => {
            Err(format!("{}\n{reading}", file.says(format!("{error:#}"))).into())
        }
        Choice::Pack(_) => pack::check(out, file, &pack.unless_empty(file)?, Rigor::Usual),
    }
}

/// The position that `text` is, alone or as the only entry of a pack.
pub fn one_position(text: &str) -> Result<Position, String> {
    let pack = Puzzles::read(text)?;
    match (
        choose(text, &pack).map_err(|error| error.to_string())?,
        &pack.all[..],
    ) {
        (Choice::Position(puzzle), _) => Ok(puzzle.entry.position()),
        (Choice::Pack(_), [Ok(only)]) => Ok(only.entry.position()),
        (Choice::Pack(_), &[Err(error)])
        | (Choice::FaultyPosition(error) | Choice::Pack(Some(error)), _) => Err(error.to_string()),
        (Choice::Pack(None), all) => Err(format!("the table has {} rows, expected one", all.len())),
    }
}

fn choose<'a>(text: &'a str, pack: &Puzzles<'_>) -> Result<Choice<'a>, ParseError> {
    if pack.is_table() {
        return Ok(Choice::Pack(None));
    }
    let alone = Puzzle::alone(text);
    // Several lines that read as one game are that, such as a turn on each below `Black,White`.
    if alone.is_err() || pack.all.len() == 1 {
        pack.check_header()?;
    }
    let error = match alone {
        Ok(puzzle) => return Ok(Choice::Position(Box::new(puzzle))),
        Err(error) => error,
    };
    let fault = match &pack.all[..] {
        [] => Some(error),
        // A pack ignores the side that its title names, so that is checked here.
        [Ok(only)] => Position::parse(&below_its_title(only)).err(),
        _ => is_meant_as_position(&error, pack).then_some(error),
    };
    Ok(fault.map_or(Choice::Pack(Some(error)), Choice::FaultyPosition))
}

/// The text of a pack's `only` entry and its title, with each character at its line and column. It leaves out
/// what only a pack may have: the entry's name, a count, and `//` comments.
fn below_its_title(only: &Puzzle<'_>) -> String {
    let (text, data) = (only.text, only.layout.data.clone());
    let (title, name) = text[..data.start].split_at(only.extent.start);
    let mut position = String::new();
    for line in title.split_inclusive(['\n', '\r']) {
        if has_words_of_title(line) {
            position += line;
        } else {
            position.extend(line.matches(['\n', '\r']));
        }
    }
    position.extend(name.chars().map(|_| ' '));
    position + &text[data]
}

/// Whether `line` is neither a count nor a `//` comment.
fn has_words_of_title(line: &str) -> bool {
    let words = line.trim_start_matches(|c: char| !c.is_alphabetic() && !"/#%*".contains(c));
    !words.is_empty() && !words.starts_with("//")
}

/// Whether a text that has this `error` as one position is more likely meant so than as this `pack`.
fn is_meant_as_position(error: &ParseError, pack: &Puzzles<'_>) -> bool {
    if is_board_and_moves(pack) || is_one_turn_a_line(pack) {
        return true;
    }
    let Some(fault_of_pack) = pack.all.iter().find_map(|entry| entry.as_ref().err()) else {
        return false;
    };
    let good_entries = pack.all.iter().flatten().count();
    if is_second_position(error) && good_entries > 0 {
        return false;
    }
    // A side is set against a game only once all its moves have been read.
    let is_whole_game = is_about_side(error) && has_only_moves(pack);
    let is_mostly_no_pack = pack.all.len() > 1 && 2 * good_entries < pack.all.len();
    // Otherwise more good lines win, and then the reading that got further before its first fault.
    let as_position = (entries_above(error, pack), error.line(), error.column());
    let as_pack = (good_entries, fault_of_pack.line(), fault_of_pack.column());
    is_whole_game || is_mostly_no_pack || as_position >= as_pack
}

/// How many entries of `pack`, good or bad, stand above the line of `error`.
fn entries_above(error: &ParseError, pack: &Puzzles<'_>) -> usize {
    let lines = pack.all.iter().map(|entry| match entry {
        Ok(puzzle) => puzzle.entry.line(),
        Err(error) => error.line(),
    });
    lines.filter(|line| *line < error.line()).count()
}

/// Whether the first line is a board, and each other one has moves that may be played from it.
fn is_board_and_moves(pack: &Puzzles<'_>) -> bool {
    let is_board = matches!(&pack.all[0], Ok(first) if first.layout.has_board);
    is_board && pack.kinds[1..].iter().all(|kind| *kind == Kind::Moves)
}

/// Whether it is a game written a turn at a time. Some such lines are good openings too, but hardly anyone
/// lists openings that short in this way.
fn is_one_turn_a_line(pack: &Puzzles<'_>) -> bool {
    has_only_moves(pack) && pack.all.iter().flatten().all(is_one_turn)
}

/// Whether `line` has one move, or a move number and two, and no name.
fn is_one_turn(line: &Puzzle<'_>) -> bool {
    let data = line.text[line.layout.data.clone()].trim_start();
    let is_numbered = data.starts_with(|c: char| c.is_ascii_digit());
    line.entry.name().is_empty() && line.layout.played.len() <= if is_numbered { 2 } else { 1 }
}

fn has_only_moves(pack: &Puzzles<'_>) -> bool {
    pack.kinds.iter().all(|kind| *kind == Kind::Moves)
}
