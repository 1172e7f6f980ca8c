//! Which notation the data is in, and the reader that it gets.

use super::{
    board::{grid::Grid, title::Sides},
    error::diagnose,
    fast,
    fault::{Cause, Fault, attempt},
    game::{
        ggf,
        moves::Read,
        pgn, tag,
        transcript::{Last, Start, play},
    },
    heading::{heading, starts_moves},
    token::{BLACK, Reading, WHITE, first_move, next_line, skip},
};
use crate::{
    play::Record,
    rule::{Board, Color, Position},
};

pub(crate) enum Notation<'a> {
    Pgn,
    /// With the text after its `(;`.
    Ggf(&'a [u8]),
    /// A board or a transcript.
    Plain,
}

impl Notation<'_> {
    pub(crate) const fn of(line: &[u8]) -> Notation<'_> {
        match ggf::start(line) {
            Some(properties) => Notation::Ggf(properties),
            None if tag::start(line).is_some() => Notation::Pgn,
            None => Notation::Plain,
        }
    }
}

/// Reads a text that is one board.
pub(crate) const fn board(text: &[u8]) -> Result<Board, Fault<'_>> {
    let mut grid = Grid::new();
    let data = heading(&mut grid, text, Reading::Board).data;
    let stop = grid.read_rows(data, Reading::Board);
    match grid.cells(&stop) {
        Ok(cells) => Ok(cells.to_board()),
        Err(refusal) => {
            let fault = diagnose::board(refusal, &grid, &stop, data);
            let fault = diagnose::foreign_mark(fault, text, Reading::Board);
            let is_blank = next_line(text).is_empty();
            Err(if is_blank { fault.at(text) } else { fault })
        }
    }
}

/// Plays the transcript `text` from `position`.
pub(crate) const fn replay<const FAST: bool>(
    text: &[u8],
    position: Position,
) -> Result<Position, Fault<'_>> {
    let start = Start {
        text: next_line(text),
        position,
        last: Last::Position,
        reading: Reading::Position,
    };
    match play::<FAST>(start, None) {
        Ok(read) => Ok(read.position),
        Err(fault) => Err(diagnose::replay(fault)),
    }
}

/// Reads a text that is one position, or the first position of what is left of a pack. Notes its
/// start and its moves in any `record`.
pub(crate) const fn position<'a, const FAST: bool>(
    text: &'a [u8],
    reading: Reading,
    record: Option<&mut Record>,
) -> Result<Read<'a>, Fault<'a>> {
    let read = 'read: {
        let (position, text, last) = if FAST && let first_move!() = text {
            (Position::START, text, Last::Start)
        } else if FAST && let Some((start, rest)) = fast::obf(text, 0) {
            (start, rest, Last::Side)
        } else if FAST
            && let Reading::Position = reading
            && let Some((start, rest)) = fast::diagram(text)
        {
            (start, rest, Last::Side)
        } else {
            break 'read any_position::<FAST>(text, reading, record);
        };
        // A constructor would be one more call for each line, and calls limit the size of a pack.
        let start = Start {
            text,
            position,
            last,
            reading,
        };
        play::<FAST>(start, record)
    };
    if let Err(fault) = read {
        return Err(diagnose::game(fault));
    }
    read
}

/// What is left to read of a position, once its heading and any tags or board have been read.
pub(crate) enum Body<'a> {
    Transcript(Start<'a>),
    /// The text after the `(;`.
    Ggf(&'a [u8]),
}

/// Reads the position at `text` into `grid`, up to its body.
pub(crate) const fn body<'a>(
    grid: &mut Grid<'a>,
    text: &'a [u8],
    reading: Reading,
) -> Result<Body<'a>, Fault<'a>> {
    let data = match reading {
        Reading::Position => heading(grid, text, reading).data,
        _ => text,
    };
    Ok(Body::Transcript(match Notation::of(data) {
        Notation::Ggf(properties) => return Ok(Body::Ggf(properties)),
        Notation::Pgn => attempt!(pgn::start(data)),
        Notation::Plain if matches!(reading, Reading::Position) && next_line(text).is_empty() => {
            return Err(Fault::here(text, Cause::NoPosition));
        }
        Notation::Plain if starts_moves(data, reading) => Start::usual(data, reading),
        Notation::Plain => {
            let stop = grid.read_rows(data, reading);
            match grid.position(&stop) {
                Ok((start, rest)) => Start::after_side(rest, start, reading),
                Err(refusal) => {
                    let fault = diagnose::board(refusal, grid, &stop, data);
                    return Err(match reading {
                        Reading::Position => diagnose::foreign_mark(fault, text, reading),
                        _ => fault,
                    });
                }
            }
        }
    }))
}

const fn any_position<'a, const FAST: bool>(
    text: &'a [u8],
    reading: Reading,
    record: Option<&mut Record>,
) -> Result<Read<'a>, Fault<'a>> {
    let mut grid = Grid::new();
    match attempt!(body(&mut grid, text, reading)) {
        Body::Ggf(properties) => ggf_game(properties, grid.sides, reading, record),
        Body::Transcript(start) => {
            let read = attempt!(play::<FAST>(start, record));
            after_transcript(read, &start, grid.sides, reading)
        }
    }
}

/// Reads the game of GGF that has these `properties`, below a heading that names these `sides`.
pub(crate) const fn ggf_game<'a>(
    properties: &'a [u8],
    sides: Sides<'a>,
    reading: Reading,
    record: Option<&mut Record>,
) -> Result<Read<'a>, Fault<'a>> {
    let mut first = Position::START;
    let read = attempt!(ggf::read(properties, &mut first, record));
    after_game(read, first, sides, reading)
}

/// What was `read` of the transcript at `start`, unless the text around it is at fault.
pub(crate) const fn after_transcript<'a>(
    read: Read<'a>,
    start: &Start<'a>,
    sides: Sides<'a>,
    reading: Reading,
) -> Result<Read<'a>, Fault<'a>> {
    match start.last {
        // The board has settled what the heading says, and its moves run to the end.
        Last::Side => Ok(read),
        _ => after_game(read, start.position, sides, reading),
    }
}

/// What was `read` of a game from the position `first`, unless the `sides` above it are untrue, or more
/// text follows where one position is wanted.
const fn after_game<'a>(
    read: Read<'a>,
    first: Position,
    mut sides: Sides<'a>,
    reading: Reading,
) -> Result<Read<'a>, Fault<'a>> {
    // A side above a game may speak of its start or of its end.
    let never_true = match (first.turn, read.position.turn) {
        (Color::Black, Color::Black) => WHITE,
        (Color::White, Color::White) => BLACK,
        _ => 0,
    };
    if first.is_same(Position::START) {
        // No side that a title may mean could change these moves.
        sides.doubt = None;
    }
    if sides.doubt.is_some() || sides.sure & never_true != 0 {
        Err(diagnose::side(&sides))
    } else if let Reading::Position = reading
        && let more @ [_, ..] = skip(next_line(read.rest))
    {
        Err(Fault::to_line_end(more, Cause::SecondPosition))
    } else {
        Ok(read)
    }
}
