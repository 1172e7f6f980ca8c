//! Packs: a position on each line that is not blank, or in each game of PGN or GGF.

use super::{
    board::grid::Grid,
    error::{ParseError, Place},
    fault::attempt,
    game::{
        ggf,
        moves::{Read, Tail},
        pgn,
        remark::after_comment,
    },
    notation::{self, Notation},
    token::{self, Reading, ends_line, line_end, next_line, separator, skip},
};
use crate::{entry::Entry, game::Game, position::Position, symmetry::Symmetry};

/// The most digits of a count on the first line. More could be a damaged row or column labels.
const COUNT_DIGITS: usize = 6;

/// What is left of a pack.
#[derive(Clone)]
pub struct Pack<'a> {
    whole: &'a str,
    /// The start of the next position.
    place: Place<'a>,
}

impl<'a> Pack<'a> {
    /// All of the pack `whole`, below any title.
    #[must_use]
    pub const fn new(whole: &'a str) -> Self {
        let mut place = Place::start(whole.as_bytes());
        place.advance(first(whole.as_bytes()));
        Pack { whole, place }
    }

    /// Whether no position is left.
    #[must_use]
    pub const fn is_empty(&self) -> bool {
        self.place.text.is_empty()
    }

    /// Reads the next position, and moves past it whether or not it is good.
    const fn read<const FAST: bool>(
        &mut self,
        record: Option<&mut Game>,
    ) -> Result<Read<'a>, ParseError> {
        let place = &mut self.place;
        let read = match notation::position::<FAST>(place.text, Reading::PackLine, record) {
            Ok(read) => read,
            Err(fault) => {
                let error = place.error(&fault);
                place.advance(next(place.text));
                return Err(error);
            }
        };
        match (read.tail, read.rest) {
            // Most entries are one line with the next right below, and then no lines need counting.
            (Tail::Blanks(_) | Tail::Name(_), [b'\n', text @ ..] | [b'\r', b'\n', text @ ..])
                if FAST
                    && matches!(
                        text,
                        [b'-' | b'.' | b'0'..=b'9' | b'c'..=b'z' | b'A'..=b'Z', ..]
                    ) =>
            {
                (place.text, place.line, place.column) = (text, place.line + 1, 1);
            }
            _ => place.advance(next_line(read.rest)),
        }
        Ok(read)
    }

    /// The next position with its name and answer.
    ///
    /// # Errors
    ///
    /// Where that line or game is bad.
    pub const fn entry<const FAST: bool>(&mut self) -> Result<Entry<'a>, ParseError> {
        let line = self.place.line;
        let read = attempt!(self.read::<FAST>(None));
        Ok(Entry {
            position: read.position,
            name: name(self.whole, &read),
            best: read.best,
            score: read.score,
            line,
            turned: Symmetry::Identity,
        })
    }

    /// The next position with the moves that lead to it.
    ///
    /// # Errors
    ///
    /// Where that line or game is bad.
    pub const fn game<const FAST: bool>(&mut self) -> Result<Game, ParseError> {
        let mut game = Game::START;
        let read = attempt!(self.read::<FAST>(Some(&mut game)));
        game.reach(read.position);
        Ok(game)
    }
}

/// The start of the first position, below any count and title.
const fn first(text: &[u8]) -> &[u8] {
    let top = skip(next_line(text));
    let text = match token::digits(top) {
        Some(rest)
            if top.len() - rest.len() <= COUNT_DIGITS
                && ends_line(skip(rest))
                && !next_line(rest).is_empty() =>
        {
            rest
        }
        _ => text,
    };
    match notation::heading(&mut Grid::new(), text, Reading::PackLine) {
        (data @ [_, ..], true) => data,
        _ => next_line(text),
    }
}

/// The start of the position after the one at `text`, found without reading that one.
const fn next(text: &[u8]) -> &[u8] {
    next_line(match text {
        // Most lines start like this, and no game does.
        [b'-' | b'c'..=b'z' | b'A'..=b'Z', ..] => line_end(text),
        _ => match Notation::of(text) {
            Notation::Pgn => pgn::end(text),
            Notation::Ggf(properties) => ggf::end(properties),
            Notation::Plain => line_end(text),
        },
    })
}

/// The name of what was `read` from `whole`.
const fn name<'a>(whole: &'a str, read: &Read<'_>) -> &'a str {
    let (name, end) = match read.tail {
        Tail::Game | Tail::Blanks([] | [b'\n' | b'\r', ..]) => return "",
        Tail::Name(name) => (name, read.rest),
        Tail::Blanks(text) => (comment(text, read.rest), read.rest),
    };
    let Some((line, _)) = whole.split_at_checked(whole.len() - end.len()) else {
        return "";
    };
    let Some((_, name)) = line.split_at_checked(whole.len() - name.len()) else {
        return "";
    };
    let name = name.trim_ascii();
    match (read.tail, name.as_bytes()) {
        // A row of a Markdown table ends with `|`.
        (Tail::Name(_), [cell @ .., b'|']) => match name.split_at_checked(cell.len()) {
            Some((name, _)) => name.trim_ascii(),
            None => name,
        },
        _ => name,
    }
}

/// The text after the `#` or `%` among the blanks at `text`, or else `end`.
const fn comment<'a>(mut text: &'a [u8], end: &'a [u8]) -> &'a [u8] {
    loop {
        text = match text {
            [b'#' | b'%', name @ ..] => return name,
            [b'{', ..] => match after_comment(text, Reading::PackLine) {
                Ok(rest) => rest,
                Err(_) => return end,
            },
            _ => match separator(text) {
                Some(rest) => rest,
                None => return end,
            },
        };
    }
}

/// How many positions a pack has, good or bad.
#[must_use]
pub const fn count(text: &str) -> usize {
    let (mut text, mut count) = (first(text.as_bytes()), 0);
    while let [_, ..] = text {
        text = next(text);
        count += 1;
    }
    count
}

/// The first `N` positions of a pack, where `N` is at most its [`count`]. A good pack needs no line
/// numbers here, so this is quicker than [`Pack`].
pub(crate) const fn positions<const N: usize>(whole: &str) -> Result<[Position; N], ParseError> {
    let mut text = first(whole.as_bytes());
    let (mut pack, mut index) = ([Position::START; N], 0);
    while index < N {
        match notation::position::<true>(text, Reading::PackLine, None) {
            Ok(read) => (pack[index], text) = (read.position, next_line(read.rest)),
            Err(fault) => return Err(Place::start(whole.as_bytes()).error(&fault)),
        }
        index += 1;
    }
    Ok(pack)
}
