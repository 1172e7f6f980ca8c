//! The rows of a `board!` that come as tokens, from what `stringify!` makes of them.
//!
//! A macro cannot tell a string from a byte string, and `concat!` refuses the second. To pass them as values would
//! add a third to the time that a board takes to compile. `stringify!` may break a line between any two tokens, so
//! neither function here lets such a break reach the reader, where it would end a comment.

use super::{
    joined::Finding,
    source::{Comma, Item, Source, special},
};
use crate::{
    compile::failure::{ROOM, stop},
    message::Message,
    rule::Board,
    text::{ParseError, board_in_lines, quoted_rows, read},
};

/// The most bytes that the source of the rows may have, with any comments.
const MOST_BYTES: usize = 16 * 1024;

/// A board from the source of `literals`, each with a comma after it.
#[must_use]
#[track_caller]
pub const fn board_from_literals(literals: &str) -> Board {
    if let Some(board) = quoted_rows(literals.as_bytes()) {
        return board;
    }
    let mut text = Text::for_source(literals);
    let mut source = Source::new(literals, Comma::EndsLine);
    while let [_, ..] = source.rest {
        match source.next() {
            Item::Byte(byte) => {
                text.add(byte);
                source.rest = text.add_plain(source.rest);
            }
            Item::Code(b'\'') if matches!(source.rest, [b'\\', ..]) => {
                refuse(
                    "expected rows, and found a character with an escape, such as '\\n'; take it out, since each \
                     string is a line already",
                );
            }
            Item::Code(byte) => text.add(byte),
            Item::Char(c) => text.len += c.encode_utf8(text.bytes.split_at_mut(text.len).1).len(),
            Item::LineEnd => text.add(b'\n'),
            Item::Join => {}
        }
    }
    let text = text.as_bytes();
    if let Some(board) = board_in_lines(text) {
        return board;
    }
    let read = read::board::<true>(text);
    if let Some(finding) = Finding::in_source(text, literals, Comma::EndsLine) {
        finding.fail_unless_bad_cell(&read);
    }
    match read {
        Ok(board) => board,
        Err(_) if lists_cells(text) => refuse(
            "expected rows, and found a flat list of cells, which could hide a row of 7 beside a row of 9; put each \
             row in brackets of its own",
        ),
        Err(error) => fail(&error),
    }
}

/// Whether the literals that gave `text` are characters, or start with two strings of one byte each.
const fn lists_cells(text: &[u8]) -> bool {
    matches!(
        text,
        [b'\'', ..] | [b'b', b'\'', ..] | [_, b'\n', _, b'\n', ..]
    )
}

/// A board from the source of `rows` in brackets. The macro ends each with a CR, which no source has, so each LF is
/// one that stands inside a row.
#[must_use]
#[track_caller]
pub const fn board_from_rows(rows: &str) -> Board {
    let mut source = rows.as_bytes();
    if let Some(board) = board_in_lines(source) {
        return board;
    }
    let mut text = Text::for_source(rows);
    while let [byte, ref rest @ ..] = *source {
        text.add(if byte == b'\n' { b' ' } else { byte });
        source = rest;
    }
    match read::board::<true>(text.as_bytes()) {
        Ok(board) => board,
        Err(error) => fail(&error),
    }
}

/// The text of the rows, which is never longer than their source.
struct Text {
    bytes: [u8; MOST_BYTES],
    len: usize,
}

impl Text {
    #[track_caller]
    const fn for_source(source: &str) -> Text {
        if source.len() > MOST_BYTES {
            refuse("the rows have over 16 KiB together; write them as one string");
        }
        Text {
            bytes: [0; MOST_BYTES],
            len: 0,
        }
    }

    const fn add(&mut self, byte: u8) {
        self.bytes[self.len] = byte;
        self.len += 1;
    }

    /// Adds the bytes of a literal up to a special one, and returns the source from there.
    const fn add_plain<'a>(&mut self, mut source: &'a [u8]) -> &'a [u8] {
        while let [byte, ref rest @ ..] = *source
            && !matches!(byte, special!())
        {
            self.add(byte);
            source = rest;
        }
        source
    }

    const fn as_bytes(&self) -> &[u8] {
        self.bytes.split_at(self.len).0
    }
}

/// Gives only the cause, since the lines and columns of that text would mean nothing to the user.
#[track_caller]
const fn fail(error: &ParseError) -> ! {
    stop(error.describe_cause(&mut Message::new(&mut [0; ROOM]), true))
}

#[track_caller]
const fn refuse(why: &str) -> ! {
    stop(Message::new(&mut [0; ROOM]).text(why))
}
