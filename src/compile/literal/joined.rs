//! The look at a macro's source for rows that Rust has joined.
//!
//! The reader finds the cells of such rows in one run, and cannot see a short row beside a long one. The source still
//! shows the joins. `run.rs` has the rule, and this file finds the lines that need it and words the error. The source
//! is used only to refuse: the value always comes from the text.

use super::{
    run::{Slip, check_line},
    source::{Comma, Item, Source, indent},
};
use crate::{
    compile::failure::{ROOM, stop},
    message::Message,
    text::{ParseError, Quote, cell, count_lines, has_cells, name_row},
};

/// A slip, and its line where the text has several.
pub(crate) struct Finding<'a> {
    line: Option<usize>,
    slip: Slip<'a>,
}

impl<'a> Finding<'a> {
    /// What the `source` of the expression that gave `text` shows.
    pub(crate) const fn in_expression(text: &[u8], source: &'a str) -> Option<Self> {
        /// A join takes two bytes of the source, and the closing quote one.
        const JOIN_AND_QUOTE: usize = "\\\n\"".len();
        // One literal, with no room for a join past the `\` that often opens it.
        let has_no_join = match source.as_bytes() {
            [b'"', b'\\', b'\n', rest @ ..] => indent(rest).len() < text.len() + JOIN_AND_QUOTE,
            [b'"', rest @ ..] => rest.len() < text.len() + JOIN_AND_QUOTE,
            [] | [b'r', .., b'"' | b'#'] => true,
            _ => false,
        };
        if has_no_join {
            return None;
        }
        Finding::in_source(text, source, Comma::Joins)
    }

    /// The same for any `source`, with that meaning of a `comma`.
    pub(crate) const fn in_source(text: &[u8], source: &'a str, comma: Comma) -> Option<Self> {
        let Some((line, slip)) = first_slip::<true>(source, comma) else {
            return None;
        };
        // Some macro has added line ends, so the source does not show the true joins.
        if count_lines(text) > lines_shown(Source::new(source, comma)) {
            return None;
        }
        let has_lines = count_lines(text.trim_ascii_end()) > 1;
        let line = if has_lines { Some(line) } else { None };
        Some(Finding { line, slip })
    }

    /// Stops the build, unless what the reader has `read` is the error for a mark that is no cell. Such a mark makes
    /// its row look short here, so the caller should give that error.
    #[track_caller]
    pub(crate) const fn fail_unless_bad_cell<T>(&self, read: &Result<T, ParseError>) {
        if matches!(read, Err(error) if error.is_bad_cell()) {
            return;
        }
        let mut buffer = [0; ROOM];
        let m = &mut Message::new(&mut buffer);
        if let Some(line) = self.line {
            m.text("line ").number(line).text(" of the literals: ");
        }
        stop(match self.slip {
            Slip::SideFirst(symbol) => Quote::new(symbol, symbol.len()).write(m).text(
                " stands alone before the rows, and would shift every cell; the side to move goes after the rows",
            ),
            Slip::RowLength { row, cells, source } => {
                let m = match row {
                    Some(row) => name_row(m, row),
                    None => m.text("a row"),
                };
                Quote::new(source, source.len()).write(has_cells(m, cells))
            }
        })
    }
}

/// The first slip in `source`, and its line of the text. The tests compare it with the short cut and without.
#[must_use]
pub const fn first_slip<const FAST: bool>(source: &str, comma: Comma) -> Option<(usize, Slip<'_>)> {
    let (mut source, mut line) = (Source::new(source, comma), 1);
    while let [_, ..] = source.rest {
        let start = source;
        match source.next() {
            Item::Join | Item::Code(_) => continue,
            Item::LineEnd => {}
            _ if pass_line_with_no_join(&mut source) => {}
            _ => {
                if FAST && let Some(last) = last_of_eight_good_rows(start) {
                    source = last;
                    continue;
                }
                source = start;
                if let Err(slip) = check_line(&mut source) {
                    return Some((line, slip));
                }
            }
        }
        line += 1;
    }
    None
}

/// Passes the rest of a line from inside its text, and says whether no more text follows a join. If some does, this
/// stops there.
const fn pass_line_with_no_join(source: &mut Source<'_>) -> bool {
    let mut is_after_join = false;
    source.skip_plain();
    loop {
        match source.next() {
            Item::LineEnd => return true,
            Item::Join | Item::Code(_) => is_after_join = true,
            _ if is_after_join => return false,
            _ => source.skip_plain(),
        }
    }
}

/// The short cut. Where `source` starts with eight joined rows that are all spaced or all not, this is the start of
/// the last. The seven before it hold no slip, and have just the eight cells each that the rule allows for.
#[rustfmt::skip]
const fn last_of_eight_good_rows(mut source: Source<'_>) -> Option<Source<'_>> {
    // As part of the row's pattern, these would take rustc over a minute to build.
    macro_rules! require_cells {
        ($($byte:ident)*) => { $(let cell!() = $byte else { return None };)* };
    }
    let (is_spaced, mut rows) = (matches!(source.rest, [_, b' ', ..]), 1);
    while let [a, b' ', b, b' ', c, b' ', d, b' ', e, b' ', f, b' ', g, b' ', h, ref rest @ ..]
        | [a, b, c, d, e, f, g, h, ref rest @ ..] = *source.rest
        && is_spaced == matches!(source.rest, [_, b' ', ..])
    {
        require_cells!(a b c d e f g h);
        if rows == 8 {
            return Some(source);
        }
        source.rest = if let [b' ', join @ ..] = rest { join } else { rest };
        let Item::Join = source.next() else { break };
        rows += 1;
    }
    None
}

/// How many lines the text has, by its `source`.
const fn lines_shown(mut source: Source<'_>) -> usize {
    let mut lines = 1;
    while let [_, ..] = source.rest {
        match source.next() {
            Item::LineEnd => lines += 1,
            Item::Byte(_) => source.skip_plain(),
            _ => {}
        }
    }
    lines
}
