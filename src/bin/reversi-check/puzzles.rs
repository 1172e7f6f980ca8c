//! A text that has been read as a pack, and the words for how it was read.

use crate::{
    console::quote,
    file::File,
    puzzle::{Puzzle, Uses},
};
use const_reversi::{
    __private::{
        Pack,
        outline::{Column, Kind, is_about_headings},
    },
    ParseError,
};

/// The most entries that are read, in millions. Each takes a few hundred bytes, however short its line is.
const MOST_MILLIONS: usize = 4;

pub struct Puzzles<'a> {
    /// The pack as it was before its first entry.
    start: Pack<'a>,
    /// What each entry is written as.
    pub kinds: Vec<Kind>,
    pub all: Vec<Result<Puzzle<'a>, ParseError>>,
    uses: Uses,
    /// The error for a header that is not understood, where an entry stands below one.
    pub unknown_header: Option<ParseError>,
}

impl<'a> Puzzles<'a> {
    /// The pack in `file`, which has to hold an entry.
    pub fn of(file: &'a File) -> Result<Self, String> {
        let puzzles = Puzzles::read(&file.text).map_err(|words| file.says(words))?;
        puzzles.check_header().map_err(|error| file.says(error))?;
        puzzles.unless_empty(file)
    }

    /// Fails where an entry was refused for want of headings. One error then stands for them all.
    pub fn check_header(&self) -> Result<(), ParseError> {
        let mut errors = self.all.iter().filter_map(|entry| entry.as_ref().err());
        self.unknown_header
            .filter(|_| errors.any(is_about_headings))
            .map_or(Ok(()), Err)
    }

    pub fn unless_empty(self, file: &File) -> Result<Self, String> {
        if self.all.is_empty() {
            return Err(file.says("the file holds no entry"));
        }
        Ok(self)
    }

    pub fn read(text: &'a str) -> Result<Self, String> {
        let start = Pack::new(text);
        if start.has_more_than(MOST_MILLIONS * 1_000_000) {
            return Err(format!(
                "it is over the limit of {MOST_MILLIONS} million entries"
            ));
        }
        let (mut pack, mut kinds, mut all) = (start.clone(), Vec::new(), Vec::new());
        let mut uses = Uses::new();
        while !pack.is_empty() {
            kinds.push(pack.kind());
            all.push(Puzzle::next(text, &mut pack, &mut uses));
        }
        let unknown_header = start.unknown_header();
        Ok(Puzzles {
            start,
            kinds,
            all,
            uses,
            unknown_header,
        })
    }

    /// What `lines` would be read as in this pack, if that is one good entry and fits any header.
    pub fn read_in_place<'t>(&self, lines: &'t str) -> Option<Puzzle<'t>>
    where
        'a: 't,
    {
        let mut pack = self.start.with_lines(lines);
        let fits = pack.kind() != Kind::NoRow;
        let puzzle = Puzzle::next(lines, &mut pack, &mut Uses::new());
        puzzle.ok().filter(|_| fits && pack.is_empty())
    }

    pub fn is_table(&self) -> bool {
        self.start.is_table()
    }

    /// A line for any title that was skipped. For a table also one for its columns, one for its lines that are no rows,
    /// and one for each comment that would fit as a row.
    pub fn remarks(&self) -> Vec<String> {
        let title = self.start.title().map(|lines| match lines.into_inner() {
            (first, last) if first == last => format!("line {first} was skipped as a title"),
            (first, last) => format!("lines {first} to {last} were skipped as a title"),
        });
        let is_no_row =
            |(entry, kind): &(&Result<_, _>, &Kind)| entry.is_ok() && **kind == Kind::NoRow;
        let no_rows = self.all.iter().zip(&self.kinds).filter(is_no_row).count();
        let no_rows = (no_rows > 0).then(|| {
            format!(
                "read with no regard to the header: {}",
                count_of_entries(no_rows)
            )
        });
        let mut remarks: Vec<_> = title
            .into_iter()
            .chain(self.columns())
            .chain(no_rows)
            .collect();
        self.start.commented_rows(|line| {
            remarks.push(format!("line {line} was skipped as a comment, although it would fit as a row; if it is one, put its first field in double quotes"));
        });
        remarks
    }

    /// ``columns read: `title` as the name, `board` as the position; left alone: `id` ``
    fn columns(&self) -> Option<String> {
        let (mut read, mut left) = (Vec::new(), Vec::new());
        for (index, (heading, named)) in self.start.headings().enumerate() {
            let uses = self
                .uses
                .range((index, Column::Position)..=(index, Column::Name));
            let mut meanings: Vec<_> = uses.map(|(_, column)| meaning(*column)).collect();
            meanings.extend(named.filter(|_| meanings.is_empty()).map(meaning));
            match (heading, &*meanings.join(" or ")) {
                ("", "") => {}
                (_, "") => left.push(quote(heading)),
                ("", meaning) => read.push(format!("column {} as {meaning}", index + 1)),
                (_, meaning) => read.push(format!("{} as {meaning}", quote(heading))),
            }
        }
        let left = if left.is_empty() {
            String::new()
        } else {
            format!("; left alone: {}", left.join(", "))
        };
        (!read.is_empty()).then(|| format!("columns read: {}{left}", read.join(", ")))
    }
}

fn meaning(column: Column) -> &'static str {
    match column {
        Column::Position => "the position",
        Column::Side => "the side to move",
        Column::Moves => "the played moves",
        Column::Answer => "the answer",
        Column::Score => "the score",
        Column::Name => "the name",
    }
}

/// `1 entry`, `2 entries`
pub fn count_of_entries(count: usize) -> String {
    format!("{count} {}", if count == 1 { "entry" } else { "entries" })
}
