//! A short piece of the input, kept for a message.

use crate::{message::Message, text::token::decode};

/// Room for a row of nine `b'B', `, the widest way to write a cell.
const ROOM: usize = 56;

/// Whole characters, with each stretch of white space as one space.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Quote {
    bytes: [u8; ROOM],
    len: u8,
    cut: bool,
}

impl Quote {
    /// The first `len` bytes of `text`, or as many as there is room for.
    pub(crate) const fn new(mut text: &[u8], mut len: usize) -> Quote {
        let mut quote = Quote {
            bytes: [0; ROOM],
            len: 0,
            cut: false,
        };
        if let ([0xEF, 0xBB, 0xBF, rest @ ..], 3..) = (text, len) {
            (text, len) = (rest, len - 3);
        }
        let mut space = false;
        while let ([byte, rest @ ..], 1..) = (text, len) {
            (text, len) = (rest, len - 1);
            if byte.is_ascii_whitespace() {
                space = quote.len > 0;
                continue;
            }
            let needed = match *byte {
                ..0xC0 => 1,
                0xC0..0xE0 => 2,
                0xE0..0xF0 => 3,
                0xF0.. => 4,
            };
            if quote.len as usize + space as usize + needed > ROOM {
                quote.cut = true;
                break;
            }
            if space {
                quote.push(b' ');
                space = false;
            }
            quote.push(*byte);
        }
        quote
    }

    const fn push(&mut self, byte: u8) {
        if (self.len as usize) < ROOM {
            self.bytes[self.len as usize] = byte;
            self.len += 1;
        }
    }

    pub(crate) const fn is_empty(&self) -> bool {
        self.len == 0
    }

    pub(crate) const fn is_bracketed(&self) -> bool {
        self.bytes[0] == b'['
    }

    /// Writes the quote in backticks, and `…` after it where it is cut short.
    pub(crate) const fn write<'m, 'b>(&self, m: &'m mut Message<'b>) -> &'m mut Message<'b> {
        let mut text = self.bytes.split_at(self.len as usize).0;
        let limit = m.text("`").len() + ROOM;
        while !text.is_empty() && m.len() < limit {
            let (c, rest) = decode(text);
            escape(m, c);
            text = rest;
        }
        m.text(if self.cut || !text.is_empty() {
            "`…"
        } else {
            "`"
        })
    }
}

#[cfg(feature = "defmt")]
impl defmt::Format for Quote {
    fn format(&self, f: defmt::Formatter<'_>) {
        // The host escapes each byte that is not printable ASCII.
        let bytes = self.bytes.get(..self.len.into()).unwrap_or_default();
        defmt::write!(f, "{=[u8]:a}", bytes);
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
