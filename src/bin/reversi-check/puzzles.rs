//! A text that has been read as a pack, and the words for how it was read.

use crate::{console::quote, file::File, puzzle::Puzzle};
use const_reversi::{
    __private::{
        Pack,
        outline::{Column, Kind},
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
}

impl<'a> Puzzles<'a> {
    /// The pack in `file`, which has to hold an entry.
    pub fn of(file: &'a File) -> Result<Self, String> {
        let puzzles = Puzzles::read(&file.text).map_err(|words| file.says(words))?;
        puzzles.unless_empty(file)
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
        while !pack.is_empty() {
            kinds.push(pack.kind());
            all.push(Puzzle::next(text, &mut pack));
        }
        Ok(Puzzles { start, kinds, all })
    }

    /// What `lines` would be read as in this pack, if that is one good entry.
    pub fn read_in_place<'t>(&self, lines: &'t str) -> Option<Puzzle<'t>>
    where
        'a: 't,
    {
        let mut pack = self.start.with_lines(lines);
        Puzzle::next(lines, &mut pack)
            .ok()
            .filter(|_| pack.is_empty())
    }

    pub fn is_table(&self) -> bool {
        self.start.is_table()
    }

    /// A line for any title that was skipped, and one for the columns of a table.
    pub fn remarks(&self) -> Vec<String> {
        let title = self.start.title().map(|lines| match lines.into_inner() {
            (first, last) if first == last => format!("line {first} was skipped as a title"),
            (first, last) => format!("lines {first} to {last} were skipped as a title"),
        });
        title.into_iter().chain(self.columns()).collect()
    }

    /// ``columns read: `title` as the name, `board` as the position; left alone: `id` ``
    fn columns(&self) -> Option<String> {
        let (mut read, mut left) = (Vec::new(), Vec::new());
        for (heading, column) in self.start.headings() {
            match column {
                Some(column) => read.push(format!("{} as {}", quote(heading), meaning(column))),
                None => left.push(quote(heading)),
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
