//! A short piece of the input, kept for a message.

use crate::{
    message::Message,
    text::token::{decode, is_letter},
};

/// Room for a row of nine `b'B', `, the widest way to write a cell.
const ROOM: usize = 56;
/// How much of that a column's heading may take. Sharing the room keeps an error under the size at which
/// clippy warns of a `Result`.
const HEADING_ROOM: usize = 20;

/// Whole characters, with each stretch of white space as one space.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Quote {
    bytes: [u8; ROOM],
    /// How many of the bytes are used, and how many of those are a heading, which comes first.
    len: u8,
    heading: u8,
    cut: bool,
}

impl Quote {
    const EMPTY: Quote = Quote {
        bytes: [0; ROOM],
        len: 0,
        heading: 0,
        cut: false,
    };

    /// The first `len` bytes of `text`, or as many as there is room for.
    pub(crate) const fn new(text: &[u8], len: usize) -> Quote {
        let mut quote = Quote::EMPTY;
        quote.cut = !quote.add(text, len, ROOM);
        quote
    }

    /// This quote with the `heading` of the column that it is from.
    pub(super) const fn under(&self, heading: &[u8]) -> Quote {
        let mut quote = Quote::EMPTY;
        quote.add(heading, heading.len(), HEADING_ROOM);
        quote.heading = quote.len;
        quote.cut = !quote.add(&self.bytes, self.len as usize, ROOM) || self.cut;
        quote
    }

    /// Adds the first `len` bytes of `text`, and says whether that much fits in the `room`.
    const fn add(&mut self, mut text: &[u8], mut len: usize, room: usize) -> bool {
        if let ([0xEF, 0xBB, 0xBF, rest @ ..], 3..) = (text, len) {
            (text, len) = (rest, len - 3);
        }
        let mut space = false;
        while let ([byte, rest @ ..], 1..) = (text, len) {
            (text, len) = (rest, len - 1);
            if byte.is_ascii_whitespace() {
                space = !self.is_empty();
                continue;
            }
            let needed = match *byte {
                ..0xC0 => 1,
                0xC0..0xE0 => 2,
                0xE0..0xF0 => 3,
                0xF0.. => 4,
            };
            if self.len as usize + space as usize + needed > room {
                return false;
            }
            if space {
                self.push(b' ');
                space = false;
            }
            self.push(*byte);
        }
        true
    }

    const fn push(&mut self, byte: u8) {
        if (self.len as usize) < ROOM {
            self.bytes[self.len as usize] = byte;
            self.len += 1;
        }
    }

    pub(crate) const fn is_empty(&self) -> bool {
        self.len == self.heading
    }

    /// Whether it starts with no bracket or quote.
    pub(crate) const fn is_bare(&self) -> bool {
        !matches!(self.parts().1, [b'[' | b'\'' | b'"', ..])
    }

    /// Whether it starts as a mistyped move does, with a digit or with one letter alone.
    pub(crate) const fn is_like_move(&self) -> bool {
        match self.parts().1 {
            [b'A'..=b'Z' | b'a'..=b'z', rest @ ..] => !is_letter(rest),
            quote => matches!(quote, [b'0'..=b'9', ..]),
        }
    }

    /// The heading, and the quote itself.
    const fn parts(&self) -> (&[u8], &[u8]) {
        let used = self.bytes.split_at(self.len as usize).0;
        used.split_at(self.heading as usize)
    }

    /// Writes the quote in backticks, and `…` after it where it is cut short.
    pub(crate) const fn write<'m, 'b>(&self, m: &'m mut Message<'b>) -> &'m mut Message<'b> {
        in_backticks(m, self.parts().1, self.cut)
    }

    /// Writes ``, under `answer` `` for a quote that has a heading.
    pub(super) const fn write_heading<'m, 'b>(
        &self,
        m: &'m mut Message<'b>,
    ) -> &'m mut Message<'b> {
        match self.parts().0 {
            [] => m,
            heading => in_backticks(m.text(", under "), heading, false),
        }
    }
}

const fn in_backticks<'m, 'b>(
    m: &'m mut Message<'b>,
    mut text: &[u8],
    is_cut: bool,
) -> &'m mut Message<'b> {
    let limit = m.text("`").len() + ROOM;
    while !text.is_empty() && m.len() < limit {
        let (c, rest) = decode(text);
        escape(m, c);
        text = rest;
    }
    let is_whole = !is_cut && text.is_empty();
    m.text(if is_whole { "`" } else { "`…" })
}

#[cfg(feature = "defmt")]
impl defmt::Format for Quote {
    fn format(&self, f: defmt::Formatter<'_>) {
        // The host escapes each byte that is not printable ASCII.
        let used = self.bytes.get(..self.len.into()).unwrap_or_default();
        if let Some((heading @ [_, ..], quote)) = used.split_at_checked(self.heading.into()) {
            defmt::write!(f, "{=[u8]:a} under {=[u8]:a}", quote, heading);
        } else {
            defmt::write!(f, "{=[u8]:a}", used);
        }
    }
}

/// Writes `c`, as an escape where it would not show or would act on a terminal: controls,
/// zero-width characters, line separators and changes of direction.
pub(crate) const fn escape<'m, 'b>(m: &'m mut Message<'b>, c: char) -> &'m mut Message<'b> {
    match c {
        '\0'..'\u{20}' | '\u{7F}'..'\u{A0}' | '\u{AD}' => m.text("\\u{").hex(c as u32, 2).text("}"),
        '\u{61C}'
        | '\u{200B}'..='\u{200F}'
        | '\u{2028}'..='\u{202E}'
        | '\u{2060}'..='\u{206F}'
        | '\u{FEFF}' => m.text("\\u{").hex(c as u32, 4).text("}"),
        _ => m.char(c),
    }
}
