//! Packs: a position on each line that is not blank, or in each game of PGN or GGF.

use super::{
    SHORT_CUTS,
    board::Grid,
    error::{ParseError, Place},
    ggf,
    moves::Read,
    notation::{self, Notation},
    pgn,
    token::{Reading, line_end, next_line, separator},
};
use crate::{entry::Entry, position::Position, square_set::SquareSet};
use core::iter::FusedIterator;

/// Reads [a pack](crate::formats#packs) at run time, as [`entries!`](crate::entries!) does in the
/// compiler. It goes on after a bad line or game, so a tool can list every fault.
///
/// ```
/// use const_reversi::parse_entries;
///
/// let results: Vec<_> = parse_entries("f5 a1\n\nf5 f6  # Diagonal").collect();
/// assert_eq!(results[0].unwrap_err().line(), 1);
/// assert_eq!(results[1].unwrap().name(), "Diagonal");
/// ```
pub const fn parse_entries(text: &str) -> Entries<'_> {
    let bytes = text.as_bytes();
    Entries {
        whole: text,
        left: first(bytes),
        place: Place::start(bytes),
    }
}

/// The iterator that [`parse_entries`] returns. It allocates nothing.
#[derive(Clone)]
#[must_use]
pub struct Entries<'a> {
    whole: &'a str,
    left: &'a [u8],
    /// The last fault, from which the lines up to the next are counted.
    place: Place<'a>,
}

impl<'a> Iterator for Entries<'a> {
    type Item = Result<Entry<'a>, ParseError>;

    fn next(&mut self) -> Option<Self::Item> {
        let text = self.left;
        (!text.is_empty()).then(|| {
            match notation::position::<SHORT_CUTS>(text, Reading::PackLine) {
                Ok(read) => {
                    self.left = next_line(read.rest);
                    Ok(entry(self.whole, &read))
                }
                Err(fault) => {
                    self.left = next(text);
                    Err(self.place.error(&fault))
                }
            }
        })
    }
}

impl FusedIterator for Entries<'_> {}

impl core::fmt::Debug for Entries<'_> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("Entries").finish_non_exhaustive()
    }
}

/// The start of the first position, below any title.
const fn first(text: &[u8]) -> &[u8] {
    match notation::heading(&mut Grid::new(), text) {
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

/// What was `read` from `whole`, as an entry.
const fn entry<'a>(whole: &'a str, read: &Read<'_>) -> Entry<'a> {
    let mut text = read.after_moves;
    let name = loop {
        let after = match text {
            [] | [b'\n' | b'\r', ..] => None,
            [b'#' | b'%', name @ ..] => {
                if let Some((line, _)) = whole.split_at_checked(whole.len() - read.rest.len())
                    && let Some((_, name)) = line.split_at_checked(whole.len() - name.len())
                {
                    break name.trim_ascii();
                }
                None
            }
            [b'{', ..] => pgn::after_comment(text, Reading::PackLine),
            _ => separator(text),
        };
        match after {
            Some(rest) => text = rest,
            None => break "",
        }
    };
    Entry {
        position: read.position,
        name,
        best: read.answer.best,
        score: read.answer.score(),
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

/// Defines a function that reads the first `N` items of a pack, where `N` is at most its [`count`].
macro_rules! reader {
    ($name:ident -> $item:ty, $blank:expr, |$whole:ident, $read:ident| $make:expr) => {
        pub(crate) const fn $name<const N: usize>(
            $whole: &'static str,
        ) -> Result<[$item; N], ParseError> {
            let mut text = first($whole.as_bytes());
            let (mut pack, mut index) = ([$blank; N], 0);
            while index < N {
                match notation::position::<true>(text, Reading::PackLine) {
                    Ok($read) => {
                        pack[index] = $make;
                        text = next_line($read.rest);
                    }
                    Err(fault) => return Err(Place::start($whole.as_bytes()).error(&fault)),
                }
                index += 1;
            }
            Ok(pack)
        }
    };
}

const BLANK: Entry<'static> = Entry {
    position: Position::START,
    name: "",
    best: SquareSet::EMPTY,
    score: None,
};

reader!(positions -> Position, Position::START, |whole, read| read.position);
reader!(entries -> Entry<'static>, BLANK, |whole, read| entry(whole, &read));
