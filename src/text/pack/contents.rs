//! What a name holds that may have been meant as data, or leaves its ends in doubt.

use super::{
    fields::{self, BAR, Fields, TAB, TWO_SPACES},
    shape::{self, TWO_ROWS},
};
use crate::text::{
    board::line::is_foreign_data,
    game::moves::Name,
    token::{self, is_letter},
};

/// So many cells together are a row, which may not follow the data.
const ROW: usize = 8;

/// What the text of a name holds.
#[expect(clippy::struct_excessive_bools, reason = "each is a fact of its own")]
pub(super) struct Contents {
    /// Two letters together, or one beyond ASCII, apart from the letters of squares.
    pub(super) has_word: bool,
    has_square: bool,
    /// Two squares with no more between them than a list of moves would have.
    has_two_moves: bool,
    /// A number with a sign that stands alone, or after a colon.
    has_score: bool,
    /// The longest run of cells.
    most_cells: usize,
    /// The delimiters, with `COMMENT` for any `#` or `%`.
    delimiters: u8,
    quotes: usize,
    /// A `{`, or a `#` or `%` other than those of `Puzzle #3` and `Wins 55%`.
    has_comment: bool,
    /// A character that ends a line in some programs.
    pub(super) has_line_break: bool,
}

impl Contents {
    #[rustfmt::skip]
    pub(super) const fn of(Name { start: mut text, end }: Name<'_>) -> Contents {
        let mut it = Contents {
            has_word: false, has_square: false, has_two_moves: false, has_score: starts_score(text),
            most_cells: 0, delimiters: 0, quotes: 0, has_comment: false, has_line_break: false,
        };
        let (mut letters, mut cells, mut previous, end) = (0_usize, 0, b' ', end.len());
        // Whether the latest word is a square, and whether that only ends a word such as `Game1`.
        let (mut is_after_square, mut is_in_word) = (false, false);
        while let [byte, ref rest @ ..] = *text && text.len() > end {
            if let [b'a'..=b'h' | b'A'..=b'H', b'1'..=b'8', rest @ ..] = text {
                it.has_two_moves |= is_after_square;
                (it.has_square, is_after_square, is_in_word) = (true, true, letters > 0);
                (letters, cells, previous, text) = (0, 0, byte, rest);
                continue;
            }
            if is_after_square {
                let is_between_moves = matches!(byte, b' ' | b'\t' | b',' | b';' | b'|' | b'/' | b'-' | b'.' | b'0'..=b'9');
                is_after_square = is_between_moves && !is_in_word;
            }
            (letters, cells) = match byte {
                b'b' | b'B' | b'w' | b'W' | b'x' | b'X' | b'o' | b'O' => (letters + 1, cells + 1),
                b'a'..=b'z' | b'A'..=b'Z' => (letters + 1, 0),
                b'.' | b'-' | b'*' => (0, cells + 1),
                // Cells may be set apart.
                _ => (0, if it.add_other(text, previous) { cells } else { 0 }),
            };
            it.has_word |= letters > 1;
            if cells > it.most_cells {
                it.most_cells = cells;
            }
            (previous, text) = (byte, rest);
        }
        it
    }

    /// Notes the byte at `text`, which is no ASCII letter or cell. Says whether it only sets things apart.
    const fn add_other(&mut self, text: &[u8], previous: u8) -> bool {
        let [byte, ref rest @ ..] = *text else {
            return false;
        };
        let is_foreign_square = is_foreign_data(text);
        self.has_square |= is_foreign_square;
        self.has_word |= !is_foreign_square && is_letter(text);
        self.has_line_break |= token::is_doubtful_line_end(text);
        self.quotes += (byte == b'"') as usize;
        self.has_comment |= match byte {
            b'#' => !matches!(rest, [b'0'..=b'9', ..]),
            b'%' => !previous.is_ascii_digit(),
            _ => byte == b'{',
        };
        let delimiter = fields::delimiter(text).0;
        self.delimiters |= delimiter;
        let sets_apart = delimiter != 0 || matches!(byte, b' ' | b'"' | b'{');
        self.has_score |= (sets_apart || byte == b':') && starts_score(rest);
        sets_apart
    }

    pub(super) const fn may_precede_data(&self) -> bool {
        self.has_word && !self.has_two_moves && self.most_cells < TWO_ROWS && !self.has_line_break
    }

    pub(super) const fn may_follow_data(&self) -> bool {
        self.has_word && !self.has_square && !self.has_score && self.most_cells < ROW
    }

    /// Whether a `name` with no quotes around it is one field, given the delimiters of the `gap` after it.
    /// A lone quote would close a field that began on the line above.
    pub(super) const fn has_sure_ends(&self, name: Name<'_>, gap: u8) -> bool {
        let is_comment = self.has_comment || matches!(name.start, [b'#', ..]);
        let is_split = self.delimiters & gap & !TWO_SPACES != 0;
        let has_number = self.delimiters & (TAB | BAR) != 0 && has_number_field(name);
        !is_comment && !is_split && self.quotes.is_multiple_of(2) && !has_number
    }

    /// Whether it could be an entry, or a part of one.
    pub(super) const fn has_data(&self) -> bool {
        self.has_square || self.most_cells >= TWO_ROWS
    }

    pub(super) const fn is_one_bare_field(&self) -> bool {
        self.delimiters == 0 && self.quotes == 0
    }
}

/// Whether tabs or bars set a number apart in `name`. It could be a score that has lost its `+`.
pub(super) const fn has_number_field(name: Name<'_>) -> bool {
    let mut fields = Fields::of_line(name.start, TAB | BAR);
    while let Some(mut field) = fields.next()
        && field.start.len() > name.end.len()
    {
        if field.end.len() < name.end.len() {
            field.end = name.end;
        }
        if shape::is_number(&field) {
            return true;
        }
    }
    false
}

const fn starts_score(text: &[u8]) -> bool {
    matches!(text, [b'+' | b'-', b'0'..=b'9', ..])
}
