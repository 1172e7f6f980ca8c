//! The rows of a `board!` that are literals, from their source text.
//!
//! A macro cannot tell a string from a byte string, and `concat!` refuses the second. To pass them as values would
//! add a third to the time that a board takes to compile, so the macro passes what `stringify!` makes of them.

use super::{
    ROOM, board_from_bytes,
    joined::check_rows,
    source::{count_hashes, indent, unescape},
    stop,
};
use crate::{message::Message, rule::Board, text::quoted_rows};

/// The most bytes that the rows may have together, with any comments.
const MOST_BYTES: usize = 16 * 1024;

/// A board from the source of `literals`, each with a comma after it.
#[must_use]
#[track_caller]
pub const fn board_from_literals(literals: &str) -> Board {
    let mut source = literals.as_bytes();
    if let Some(board) = quoted_rows(source) {
        return board;
    } else if source.len() > MOST_BYTES {
        stop(
            Message::new(&mut [0; ROOM])
                .text("the rows have over 16 KiB together; write them as one string"),
        );
    }
    let mut text = Text {
        bytes: [0; MOST_BYTES],
        len: 0,
    };
    loop {
        source = match source {
            [] => break,
            [b'b', b'"', inside @ ..] | [b'"', inside @ ..] => text.add_escaped(inside),
            [b'b', b'r', hashes @ ..] | [b'r', hashes @ ..]
                if matches!(hashes, [b'"' | b'#', ..]) =>
            {
                text.add_raw(hashes)
            }
            [b' ' | b'\n', rest @ ..] => rest,
            [byte, rest @ ..] => {
                text.add(if *byte == b',' { b'\n' } else { *byte });
                rest
            }
        };
    }
    let text = text.bytes.split_at(text.len).0;
    // The reader comes first, since here each literal is a line and not a piece of one.
    let board = board_from_bytes(text);
    check_rows(text, literals);
    board
}

/// What the literals hold, which is never longer than their source.
struct Text {
    bytes: [u8; MOST_BYTES],
    len: usize,
}

impl Text {
    const fn add(&mut self, byte: u8) {
        self.bytes[self.len] = byte;
        self.len += 1;
    }

    /// Ends a literal before `rest`. Where that starts with a suffix, the quote shows the reader that it is no cell.
    const fn close<'a>(&mut self, rest: &'a [u8]) -> &'a [u8] {
        if !matches!(rest, [b',', ..]) {
            self.add(b'"');
        }
        rest
    }

    /// Adds a literal from after its opening quote, and returns the source after it.
    const fn add_escaped<'a>(&mut self, mut source: &'a [u8]) -> &'a [u8] {
        loop {
            source = match source {
                [] => return source,
                [b'"', rest @ ..] => return self.close(rest),
                [b'\\', b'\n' | b'\r', rest @ ..] => indent(rest),
                [b'\\', code @ ..] => {
                    let (c, rest) = unescape(code);
                    if let [b'u', ..] = code {
                        self.len += c.encode_utf8(self.bytes.split_at_mut(self.len).1).len();
                    } else {
                        self.add(c as u8);
                    }
                    rest
                }
                [byte, rest @ ..] => {
                    self.add(*byte);
                    rest
                }
            };
        }
    }

    /// Adds a raw literal from after its `r`, and returns the source after it.
    const fn add_raw<'a>(&mut self, source: &'a [u8]) -> &'a [u8] {
        let hashes = count_hashes(source);
        let mut source = source.split_at(hashes + 1).1;
        while let [byte, rest @ ..] = source {
            if *byte == b'"' && count_hashes(rest) >= hashes {
                return self.close(rest.split_at(hashes).1);
            }
            self.add(*byte);
            source = rest;
        }
        source
    }
}
