//! What stands above the data: titles, sides and frames.

use super::{
    board::{
        assignment,
        grid::Grid,
        legend,
        line::{self, Frame},
        side::{Side, leading},
        title::{self, Sides},
    },
    game::{
        ggf,
        item::pgn_number,
        remark::{after_semicolon_comment, blanks, is_separator},
        tag,
    },
    token::{self, Reading, ends_line, first_move, next_line, skip, spaces},
};

/// Where a heading ends.
pub(crate) struct Heading<'a> {
    /// The text from the first line of the data.
    pub(crate) data: &'a [u8],
    /// Whether a title or a side was skipped, and not only frames.
    pub(crate) has_title: bool,
}

/// Reads the titles, sides and frames above the data into `grid`.
pub(crate) const fn heading<'a>(
    grid: &mut Grid<'a>,
    text: &'a [u8],
    reading: Reading,
) -> Heading<'a> {
    let first = grid.frames(text);
    let (mut line, mut last_title, mut tags) = (first, None, None);
    while !is_surely_game(line, reading) {
        let sides_above = grid.sides;
        let Some(rest) = after_title(&mut grid.sides, line, last_title, reading) else {
            break;
        };
        let next = grid.frames(rest);
        tags = SpacedTags::after(tags, &Title { line, rest, next }, sides_above);
        (last_title, line) = (Some(line), next);
    }
    let has_data_below = !line.is_empty() || grid.dashes.rows >= 8;
    let data = match tags {
        Some(tags) if tags.start_game(line) => {
            grid.sides = tags.sides;
            tags.first
        }
        // Words with nothing below them are no title. They are left to be refused as data.
        None if !has_data_below => first,
        _ if matches!(reading, Reading::PackLine) || is_surely_game(line, reading) => line,
        _ if matches!((reading, line), (Reading::Position, first_move!())) => line,
        _ => assignment::grid_start(grid, last_title, line),
    };
    Heading {
        data,
        has_title: data.len() < first.len(),
    }
}

/// Whether `line` may stand above the first entry of a pack: it is a title, or underlines one.
pub(crate) const fn is_title_of_pack(line: &[u8]) -> bool {
    let mut sides = Sides::NONE;
    matches!(line::frame(line), Some((Frame::Sure | Frame::Dashes(_), _)))
        || !is_surely_game(line, Reading::PackLine)
            && after_title(&mut sides, line, None, Reading::PackLine).is_some()
}

/// A line that reads as a title.
struct Title<'a> {
    /// The text from its start, from its end, and from the next line that is not blank or a frame.
    line: &'a [u8],
    rest: &'a [u8],
    next: &'a [u8],
}

impl Title<'_> {
    const fn is_tag(&self) -> bool {
        matches!(tag::start(self.line), Some(tag) if tag.is_quoted)
    }

    /// Whether PGN could have it below a tag: it is a tag, a `{` comment or the end of a game with no moves.
    const fn may_follow_tag(&self) -> bool {
        let ends_empty_game = has_no_moves(self.line) && tag::start(self.next).is_some();
        tag::start(self.line).is_some() || matches!(skip(self.line), [b'{', ..]) || ends_empty_game
    }
}

/// The latest unbroken run of lines such as `[ Event "a" ]`, with any comments among them. They are the tags
/// of a game above moves, and a title above anything else. Which of those is known only below them, so they are
/// read as a title, and this keeps what it takes to go back.
#[derive(Clone, Copy)]
struct SpacedTags<'a> {
    first: &'a [u8],
    /// What the lines above them say. Tags and comments say nothing.
    sides: Sides<'a>,
    /// The first line below them and their `;` comments.
    below: &'a [u8],
}

impl<'a> SpacedTags<'a> {
    /// The run after one more `title`, given the run `above` it and the `sides` that were named up to there.
    const fn after(above: Option<Self>, title: &Title<'a>, sides: Sides<'a>) -> Option<Self> {
        let tags = match above {
            Some(tags) if tags.has_as_comment(title) => tags,
            Some(tags) if title.may_follow_tag() => SpacedTags {
                below: below_comments(title.rest),
                ..tags
            },
            None if title.is_tag() => SpacedTags {
                first: title.line,
                sides,
                below: below_comments(title.rest),
            },
            _ => return None,
        };
        // PGN has no border or column labels.
        let is_above_frame = title.next.len() < tags.below.len();
        if is_above_frame { None } else { Some(tags) }
    }

    /// Whether `title` is one of the `;` comments that the run has already passed.
    const fn has_as_comment(&self, title: &Title<'_>) -> bool {
        title.line.len() > self.below.len()
    }

    /// Whether they start a game, given the first `line` that is no title.
    const fn start_game(&self, line: &[u8]) -> bool {
        has_no_moves(line) || continues_pgn(self.below)
    }
}

/// The first line from `text` on that is neither blank nor a `;` comment of PGN.
const fn below_comments(text: &[u8]) -> &[u8] {
    let mut line = next_line(text);
    while let [b';', comment @ ..] = spaces(line)
        && !is_separator(skip(comment))
        && let Some(end) = after_semicolon_comment(comment)
    {
        line = next_line(end);
    }
    line
}

/// Whether `line`, past any comments, is another tag or the first move of a game in PGN.
const fn continues_pgn(line: &[u8]) -> bool {
    let text = next_line(blanks(line, Reading::Pgn).0);
    // Every first move is in the centre, and so cannot be the cell `b` of a labelled row.
    let is_numbered_move = matches!(pgn_number(text, 1), Some(rest)
        if matches!(blanks(rest, Reading::Pgn).0, [b'c'..=b'f' | b'C'..=b'F', b'1'..=b'8', ..]));
    tag::start(text).is_some() || is_numbered_move || starts_moves(line, Reading::Pgn)
}

/// Whether a game of PGN or GGF starts at `line`, even if it would pass for a title.
const fn is_surely_game(line: &[u8], reading: Reading) -> bool {
    match tag::start(line) {
        Some(tag) if tag.is_quoted => !tag.is_spaced(),
        Some(tag) => tag.is_event() && matches!(reading, Reading::PackLine),
        None => ggf::start(line).is_some(),
    }
}

/// Whether `text` is what a game of PGN has in place of moves: nothing, or the result `*`.
const fn has_no_moves(text: &[u8]) -> bool {
    matches!(skip(text), [] | [b'*'] | [b'*', b'\n' | b'\r', ..])
}

/// The text after `line`, if that is a title or a side to move. Adds what it names to `sides`. The title
/// `above` it may be its label.
const fn after_title<'a>(
    sides: &mut Sides<'a>,
    line: &'a [u8],
    above: Option<&'a [u8]>,
    reading: Reading,
) -> Option<&'a [u8]> {
    if let Reading::PackLine = reading
        && let end @ Some(_) = token::slashes_line_end(line)
    {
        return end;
    }
    let (side, rest) = match (leading(skip(line)), line::words(line)) {
        (Some(side @ Side { rest, .. }), _) if ends_line(skip(rest)) => (Some(side), rest),
        (_, Some(words)) if !words.has_data && !line::is_fen(line) => (None, words.rest),
        _ => return None,
    };
    if legend::swapped(line).is_some() || line::is_row_of_letters(line) {
        return None;
    }
    match (side, above) {
        (Some(side), Some(label)) if !side.is_phrase() && title::is_label_of_past(label) => {
            sides.symbols |= side.symbols;
            sides.doubt = Some(skip(line));
        }
        (Some(side), _) => sides.add(&side, skip(line)),
        (None, _) => {}
    }
    sides.read(line);
    Some(rest)
}

/// Whether `text` starts like a transcript rather than a board.
pub(crate) const fn starts_moves(text: &[u8], reading: Reading) -> bool {
    let ([b'[' | b'-', text @ ..] | text) = blanks(text, reading).0;
    let text = blanks(text, reading).0;
    let text = match token::number(text) {
        Some(rest) => blanks(rest, reading).0,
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
