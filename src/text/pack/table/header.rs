//! A table's header, which says what each column is.

use crate::text::{
    game::starts_game,
    heading,
    pack::{
        fields::{BAR, EACH_OF_TABLES, Field, Fields, OF_TABLES, Quoting, delimiter},
        line,
        name::SURE_DELIMITERS,
        shape,
    },
    token::{decode, ends_line, has_word, is_space, line_end, spaces, word},
};

/// What a column holds.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Column {
    /// A position on one line, perhaps without its side to move.
    Position,
    /// The side to move.
    Side,
    /// Moves that are played.
    Moves,
    /// Scored moves, or the best moves as plain squares.
    Answer,
    /// The lead in discs.
    Score,
    /// Any text.
    Name,
}

/// The headings, in lower case and without spaces. Of those for the name, the earliest here wins.
#[rustfmt::skip]
const HEADINGS: &[(&str, Column)] = &[
    ("position", Column::Position), ("board", Column::Position), ("obf", Column::Position),
    ("side", Column::Side), ("sidetomove", Column::Side), ("tomove", Column::Side), ("turn", Column::Side),
    ("colour", Column::Side), ("color", Column::Side),
    ("moves", Column::Moves), ("gamemoves", Column::Moves), ("transcript", Column::Moves),
    ("answer", Column::Answer), ("solution", Column::Answer), ("best", Column::Answer),
    ("bestmove", Column::Answer), ("bestmoves", Column::Answer),
    ("score", Column::Score),
    ("name", Column::Name), ("title", Column::Name), ("opening", Column::Name),
];

/// Any other heading is unlisted, and has this for its place among them.
const UNLISTED: usize = HEADINGS.len();

#[derive(Clone, Copy)]
pub(crate) struct Header<'a> {
    /// The text from its start, and from its end.
    pub(crate) line: &'a [u8],
    pub(crate) end: &'a [u8],
    pub(crate) delimiter: u8,
    /// How many fields it has, and how many of those have a heading.
    pub(super) width: usize,
    headed: usize,
    /// The index of each [`Column`] that it has.
    pub(crate) places: [Option<usize>; 6],
    /// The place of the name's heading in [`HEADINGS`].
    name_rank: usize,
    /// The [`bit`] of each column whose heading is unlisted.
    unlisted: u64,
    /// That of each of those that may stand right after a board, and does not [name the mover](is_mover).
    no_sides: u64,
    /// Whether it starts with a bar, as a table in Markdown may.
    pub(super) opens_with_bar: bool,
    /// Whether that, or a line that underlines it, shows it to be Markdown. There a row is one line.
    is_markdown: bool,
    /// Whether the heading of the moves says that they were played. Under `moves` a quiz may list its choices.
    pub(crate) has_transcript: bool,
    /// A heading for what an earlier column already holds. No row below it can be read.
    pub(crate) repeated: Option<Field<'a>>,
}

impl<'a> Header<'a> {
    /// The header that is the first line of `text` below any title.
    pub(crate) const fn find(text: &'a [u8]) -> Option<Self> {
        // A line that lies inside the quotes of an earlier one is not tried, which keeps the time linear.
        let (mut line, mut untried) = (text, text);
        loop {
            if line.len() <= untried.len() && !is_comment(line) {
                match Header::at(line) {
                    Ok(header) => return Some(header),
                    Err(end) => untried = end,
                }
            }
            let is_above_data = line::skipped_end(line).is_some()
                || heading::is_title_of_pack(line) && !line::is_entry_like_title(line);
            match line_end(line) {
                [_, next @ ..] if is_above_data => line = next,
                _ => return None,
            }
        }
    }

    /// The header at `line`, with the first delimiter that gives it the most known columns. The `Err` is how far
    /// any of the delimiters has led.
    const fn at(line: &'a [u8]) -> Result<Self, &'a [u8]> {
        let (mut best, mut furthest): (Option<Self>, _) = (None, line);
        let mut delimiters = EACH_OF_TABLES.as_slice();
        while let [delimiter, others @ ..] = delimiters {
            match (Header::split(line, *delimiter), &best) {
                (Ok(header), Some(best)) if header.known() <= best.known() => {}
                (Ok(header), _) => best = Some(header),
                (Err(end), _) if end.len() < furthest.len() => furthest = end,
                (Err(_), _) => {}
            }
            delimiters = others;
        }
        match best {
            Some(header)
                if !starts_game(line) && shape::later_data(line, SURE_DELIMITERS).is_none() =>
            {
                Ok(header)
            }
            _ => Err(furthest),
        }
    }

    const fn split(line: &'a [u8], delimiter: u8) -> Result<Self, &'a [u8]> {
        let opens_with_bar = delimiter == BAR && matches!(spaces(line), [b'|', ..]);
        let mut header = Header {
            line,
            end: line,
            delimiter,
            width: 0,
            headed: 0,
            places: [None; 6],
            name_rank: usize::MAX,
            unlisted: 0,
            no_sides: 0,
            opens_with_bar,
            is_markdown: opens_with_bar
                || delimiter == BAR && underline_end(line_end(line), BAR).is_some(),
            has_transcript: false,
            repeated: None,
        };
        let mut fields = header.fields(line);
        while let Some(field) = fields.next() {
            // `Board,f5d6` is an entry, with a name that happens to be a heading.
            if shape::is_data(&field) || matches!(field.quoting, Quoting::Open) {
                return Err(fields.rest);
            }
            if !field.is_empty() {
                header.add(&field);
            }
        }
        (header.end, header.width) = (fields.rest, fields.count);
        let has_data = header.has(Column::Position) || header.has(Column::Moves);
        if has_data && header.width > 1 {
            Ok(header)
        } else {
            Err(fields.rest)
        }
    }

    const fn add(&mut self, heading: &Field<'a>) {
        let (index, (column, rank)) = (heading.index, column_of(heading.text()));
        self.headed += 1;
        if rank == UNLISTED {
            self.unlisted |= bit(index);
            if self.may_follow_board(index) && !is_mover(heading) {
                self.no_sides |= bit(index);
            }
        } else if let Column::Position = column {
            // No column so far follows a board, and one of them may share its bit with the next.
            self.no_sides = 0;
        } else if let Column::Moves = column {
            self.has_transcript = !is_spelt(heading.text(), b"moves");
        }
        match column {
            Column::Name if rank >= self.name_rank => {}
            Column::Name => (self.places[column as usize], self.name_rank) = (Some(index), rank),
            _ if !self.has(column) => self.places[column as usize] = Some(index),
            _ if self.repeated.is_none() => self.repeated = Some(*heading),
            _ => {}
        }
    }

    /// With no column for a position, a board may stand in any field.
    const fn may_follow_board(&self, index: usize) -> bool {
        match self.places[Column::Position as usize] {
            Some(place) => place + 1 == index,
            None => true,
        }
    }

    /// The fields of the row at `line`.
    pub(crate) const fn fields<'t>(&self, line: &'t [u8]) -> Fields<'t> {
        Fields::new(line, self.delimiter, !self.is_markdown)
    }

    pub(super) const fn has(&self, column: Column) -> bool {
        self.places[column as usize].is_some()
    }

    /// What the column at `index` holds, unless it is not read.
    pub(crate) const fn column(&self, index: usize) -> Option<Column> {
        // The const interpreter would take several times as long over a loop.
        Some(match self.places {
            [Some(place), ..] if place == index => Column::Position,
            [_, Some(place), ..] if place == index => Column::Side,
            [_, _, Some(place), ..] if place == index => Column::Moves,
            [.., Some(place), _, _] if place == index => Column::Answer,
            [.., Some(place), _] if place == index => Column::Score,
            [.., Some(place)] if place == index => Column::Name,
            _ => return None,
        })
    }

    pub(crate) const fn is_unlisted(&self, index: usize) -> bool {
        match self.column(index) {
            Some(Column::Name) => self.name_rank == UNLISTED,
            Some(_) => false,
            None => self.unlisted & bit(index) != 0,
        }
    }

    /// Whether the field at `index` may be taken for the side to move.
    pub(super) const fn allows_side(&self, index: usize) -> bool {
        self.has(Column::Side) || self.no_sides & bit(index) == 0
    }

    /// Whether scored moves at `index` are part of the answer.
    pub(super) const fn allows_scores(&self, index: usize) -> bool {
        !self.has(Column::Answer) || !self.is_unlisted(index)
    }

    /// How many of its columns are read.
    const fn known(&self) -> usize {
        let (mut places, mut count) = (self.places.as_slice(), 0);
        while let [place, rest @ ..] = places {
            (places, count) = (rest, count + place.is_some() as usize);
        }
        count
    }

    /// Whether a row may have squares that are not played, or text that is not its name.
    pub(super) const fn has_more_than_a_plain_line(&self) -> bool {
        self.has(Column::Answer) || self.headed > self.known()
    }

    /// The heading above the place `at` in the row that starts at `line`.
    pub(crate) const fn heading_above(&self, line: &[u8], at: &[u8]) -> &'a [u8] {
        /// More than any real header has. To split a huge one for each bad row would not take linear time.
        const MOST_BYTES: usize = 4096;
        let header: &[u8] = match self.line.first_chunk::<MOST_BYTES>() {
            Some(start) => start,
            None => self.line,
        };
        let (mut headings, mut fields) = (self.fields(header), self.fields(line));
        while let (Some(heading), Some(field)) = (headings.next(), fields.next()) {
            if field.end.len() <= at.len() {
                return heading.text();
            }
        }
        &[]
    }
}

/// The bit of the column at `index`. All from the 64th on share one, which keeps a header's size constant.
/// So a set bit may only ever keep a field from being read. That far right, a column with no heading, or with a spare
/// one for the name, counts as unlisted if any other there is.
const fn bit(index: usize) -> u64 {
    1 << if index < 63 { index } else { 63 }
}

/// The text from the end of the line below the one that ends at `end`, where that only underlines it, as in Markdown.
pub(super) const fn underline_end(end: &[u8], own_delimiter: u8) -> Option<&[u8]> {
    let ([b'\r', b'\n', below @ ..] | [_, below @ ..] | below) = end;
    let (mut line, mut has_stroke) = (below, false);
    loop {
        (line, has_stroke) = match (spaces(line), delimiter(spaces(line))) {
            ([b'-' | b':' | b'+' | b'=', rest @ ..], _) => (rest, true),
            (_, (found, rest)) if found == own_delimiter => (rest, has_stroke),
            (end, _) if has_stroke && ends_line(end) => return Some(end),
            _ => return None,
        };
    }
}

/// Whether `line` starts like a comment. A `#` that is a field of its own heads a column of numbers.
const fn is_comment(line: &[u8]) -> bool {
    match spaces(line) {
        [b'#', rest @ ..] => delimiter(rest).0 & OF_TABLES == 0,
        start => matches!(start, [b'%', ..] | [b'/', b'/', ..]),
    }
}

/// What the column with this `heading` holds, and the heading's place in [`HEADINGS`]. One that is not
/// there may serve as the name, after all those that are.
const fn column_of(heading: &[u8]) -> (Column, usize) {
    let (mut left, mut rank) = (HEADINGS, 0);
    while let [(known, column), rest @ ..] = left {
        if is_spelt(heading, known.as_bytes()) {
            return (*column, rank);
        }
        (left, rank) = (rest, rank + 1);
    }
    (Column::Name, rank)
}

/// Whether the field after a board may be its side to move, under this unlisted `heading`.
const fn is_mover(heading: &Field<'_>) -> bool {
    let Field { start, end, .. } = *heading;
    let mut heading = heading.text();
    if is_spelt(heading, b"player") || is_spelt(heading, b"mover") {
        return true;
    }
    // Spaces do not count, so `auto play` would end in `to play`, and `LastToMove` has the word `last`.
    while let [first, rest @ ..] = heading {
        heading = match (*first | 0x20, word(heading, b"auto")) {
            (_, Some(after)) => after,
            (b'l', _) if word(heading, b"lastto").is_some() => break,
            (b'n', _) if word(heading, b"notto").is_some() => break,
            (b't', _) if is_spelt(heading, b"tomove") || is_spelt(heading, b"toplay") => {
                return !has_word(start, end, b"last") && !has_word(start, end, b"not");
            }
            _ => rest,
        };
    }
    false
}

/// Whether `heading` has the letters of `known`. Their case, spaces, `_`, `-`, `*` and backticks do not count.
const fn is_spelt(mut heading: &[u8], mut known: &[u8]) -> bool {
    while !heading.is_empty() {
        let (c, rest) = decode(heading);
        match known {
            _ if is_space(c) || matches!(c, '_' | '-' | '*' | '`' | '\n' | '\r') => {}
            [letter, letters @ ..] if c.to_ascii_lowercase() == *letter as char => known = letters,
            _ => return false,
        }
        heading = rest;
    }
    known.is_empty()
}
