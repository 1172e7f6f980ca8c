//! What stands above the data, and which notation the data is in.

use super::{
    attempt,
    board::Grid,
    diagnose,
    error::{Cause, Fault},
    fast, ggf, line,
    moves::{self, Last, Read},
    pgn,
    side::side,
    token::{self, Reading, WHITE, ends_line, next_line, skip},
};
use crate::{board::Board, color::Color, position::Position};

pub(super) enum Notation<'a> {
    Pgn,
    /// With the text after its `(;`.
    Ggf(&'a [u8]),
    /// A board or a transcript.
    Plain,
}

impl Notation<'_> {
    pub(super) const fn of(line: &[u8]) -> Notation<'_> {
        match ggf::start(line) {
            Some(properties) => Notation::Ggf(properties),
            None if pgn::starts(line) => Notation::Pgn,
            None => Notation::Plain,
        }
    }
}

/// Reads the titles, sides and frames above the data into `grid`. Returns the start of the data,
/// and whether there was a title. Words with nothing below them are not one.
pub(super) const fn heading<'a>(grid: &mut Grid<'a>, text: &'a [u8]) -> (&'a [u8], bool) {
    let first = grid.frames(text);
    let mut line = first;
    while let Notation::Plain = Notation::of(line) {
        let (sides, rest) = match (side(skip(line)), line::words(line)) {
            (Some(side), _) if ends_line(skip(side.rest)) => (side.symbols, side.rest),
            (_, Some(words)) if !words.has_data && !line::is_fen(line) => (words.sides, words.rest),
            _ => break,
        };
        grid.name_side(sides, line);
        line = grid.frames(rest);
        if line.is_empty() && grid.dashes.rows < 8 {
            return (first, false);
        }
    }
    (line, line.len() < first.len())
}

/// Reads a text that is one board.
pub(super) const fn board(text: &[u8]) -> Result<Board, Fault<'_>> {
    let mut grid = Grid::new();
    let data = heading(&mut grid, text).0;
    match grid.read(data, Reading::Board) {
        Ok((cells, _)) => Ok(cells.to_board()),
        Err(fault) if next_line(text).is_empty() => Err(fault.at(text)),
        Err(fault) => Err(diagnose::foreign(fault, data)),
    }
}

/// Reads a text that is one position, or the first position of what is left of a pack.
pub(super) const fn position<const FAST: bool>(
    text: &[u8],
    reading: Reading,
) -> Result<Read<'_>, Fault<'_>> {
    if FAST {
        // Every first move is in the centre.
        let ([b'1', b'.', b' ', first @ ..] | first) = text;
        if let [b'c'..=b'f' | b'C'..=b'F', b'3'..=b'6', ..] = first {
            return moves::play::<FAST>(first, Position::START, Last::Start, reading);
        } else if let Some((start, rest)) = fast::obf(text) {
            return moves::play::<FAST>(rest, start, Last::Side, reading);
        } else if let Reading::Position = reading
            && let Some((start, rest)) = fast::diagram(text)
        {
            return moves::play::<FAST>(rest, start, Last::Side, reading);
        }
    }
    any_position::<FAST>(text, reading)
}

const fn any_position<const FAST: bool>(
    text: &[u8],
    reading: Reading,
) -> Result<Read<'_>, Fault<'_>> {
    let mut grid = Grid::new();
    let is_alone = matches!(reading, Reading::Position);
    let data = if is_alone {
        heading(&mut grid, text).0
    } else {
        text
    };
    let read = attempt!(match Notation::of(data) {
        Notation::Pgn => pgn::read::<FAST>(data),
        Notation::Ggf(properties) => ggf::read(properties),
        Notation::Plain if next_line(text).is_empty() =>
            Err(Fault::new(text, text, Cause::NoPosition)),
        Notation::Plain if starts_moves(data, reading) =>
            moves::play::<FAST>(data, Position::START, Last::Start, reading),
        Notation::Plain => match grid.read_with_side(data, reading) {
            Ok((start, rest)) => return moves::play::<FAST>(rest, start, Last::Side, reading),
            Err(fault) => Err(diagnose::foreign(fault, data)),
        },
    });
    // Above a game, `Black to move` may speak of its start. `White to move` can only mean its end.
    if grid.sides.0 & WHITE != 0 && matches!(read.position.turn, Color::Black) {
        return Err(Fault::to_line_end(grid.sides.1, Cause::TwoSides));
    }
    if is_alone && let more @ [_, ..] = skip(next_line(read.rest)) {
        return Err(Fault::to_line_end(more, Cause::SecondPosition));
    }
    Ok(read)
}

/// Whether `text` starts like a transcript rather than a board.
const fn starts_moves(text: &[u8], reading: Reading) -> bool {
    let ([b'[' | b'-', text @ ..] | text) = moves::blanks(text, reading).0;
    let text = moves::blanks(text, reading).0;
    let text = match token::number(text) {
        Some(rest) => moves::blanks(rest, reading).0,
        None => text,
    };
    match text {
        // Any letter will do, so that a mistyped first move is reported as a move.
        [b'a'..=b'z' | b'A'..=b'Z', b'0'..=b'9', ..] => {
            token::symbol(text) == 0 || token::square(text).is_some()
        }
        _ => !matches!(text, [b'-', ..]) && matches!(token::pass(text), Some([] | [..b'A', ..])),
    }
}
