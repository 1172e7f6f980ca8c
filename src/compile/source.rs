//! Rust's literals as `stringify!` gives them, with their quotes, escapes and line breaks.

use crate::text::{decode, skip_eights, symbol};

/// What the source says next about the text.
pub(super) enum Item {
    Cell,
    /// Any other byte or escape in a line.
    Other(u8),
    /// Rust puts what follows straight after what went before: here is a `\` at a line's end, or the edge of a literal.
    Join,
    /// A line of the text ends, or the source does.
    LineEnd,
}

#[derive(Clone, Copy)]
enum Within {
    /// A string or a character, which this quote closes.
    Quotes(u8),
    /// A raw string with this many `#`.
    Raw(usize),
}

/// A place in the source of an expression. Only its literals are read.
#[derive(Clone, Copy)]
pub(super) struct Source<'a> {
    pub(super) rest: &'a [u8],
    within: Within,
}

impl<'a> Source<'a> {
    /// The start of the first literal in `code`.
    pub(super) const fn new(code: &'a [u8]) -> Self {
        let mut source = Source {
            rest: &[],
            within: Within::Quotes(b'"'),
        };
        source.open(code);
        source
    }

    pub(super) const fn next(&mut self) -> Item {
        let at = self.rest;
        let [byte, ref rest @ ..] = *at else {
            return Item::LineEnd;
        };
        self.rest = rest;
        match self.within {
            Within::Quotes(quote) if byte == quote => self.open(rest),
            Within::Quotes(_) if byte == b'\\' => self.escape(rest),
            Within::Raw(hashes) if byte == b'"' && count_hashes(rest) >= hashes => self.open(rest),
            _ if byte == b'\n' => Item::LineEnd,
            _ if symbol(at) != 0 => Item::Cell,
            _ => Item::Other(byte),
        }
    }

    /// Passes the `code` that follows a `\`.
    const fn escape(&mut self, code: &'a [u8]) -> Item {
        if let [b'\n', rest @ ..] = code {
            self.rest = indent(rest);
            return Item::Join;
        }
        let c;
        (c, self.rest) = unescape(code);
        match c {
            '\n' | '\r' => Item::LineEnd,
            _ if c.is_ascii() && symbol(&[c as u8]) != 0 => Item::Cell,
            _ => Item::Other(c as u8),
        }
    }

    /// Passes `code` up to the inside of the next literal.
    const fn open(&mut self, mut code: &'a [u8]) -> Item {
        (self.within, self.rest) = loop {
            code = match code {
                [b'"', inside @ ..] => break (Within::Quotes(b'"'), inside),
                // A lifetime has no second quote.
                [b'\'', inside @ ..] if matches!(inside, [b'\\' | 0x80.., ..] | [_, b'\'', ..]) => {
                    break (Within::Quotes(b'\''), inside);
                }
                [b'r', rest @ ..] if matches!(rest, [b'"' | b'#', ..]) => {
                    match rest.split_at(count_hashes(rest)) {
                        (hashes, [b'"', inside @ ..]) => break (Within::Raw(hashes.len()), inside),
                        _ => rest,
                    }
                }
                [_, rest @ ..] => rest,
                [] => break (self.within, code),
            };
        };
        Item::Join
    }

    /// Passes the bytes of a literal up to one that may join or end a line, or open brackets.
    pub(super) const fn skip_plain(&mut self) {
        let mut rest = self.rest;
        skip_eights!(rest, b'\n' | b'\\' | b'"' | b'\'' | b'[');
        self.rest = loop {
            match rest {
                [] | [b'\n' | b'\\' | b'"' | b'\'' | b'[', ..] => break rest,
                [_, more @ ..] => rest = more,
            }
        };
    }
}

/// The source after the white space that a `\` at a line's end drops.
pub(super) const fn indent(mut source: &[u8]) -> &[u8] {
    while let [b' ', b' ', b' ', b' ', rest @ ..] | [b' ' | b'\t' | b'\n' | b'\r', rest @ ..] =
        source
    {
        source = rest;
    }
    source
}

/// The character of the escape whose `code` follows a `\`, and the source after it.
pub(super) const fn unescape(code: &[u8]) -> (char, &[u8]) {
    match *code {
        [b'n', ref rest @ ..] => ('\n', rest),
        [b'r', ref rest @ ..] => ('\r', rest),
        [b't', ref rest @ ..] => ('\t', rest),
        [b'0', ref rest @ ..] => ('\0', rest),
        [b'x', high, low, ref rest @ ..] => ((hex_digit(high) << 4 | hex_digit(low)) as char, rest),
        [b'u', b'{', ref digits @ ..] => unicode(digits),
        _ => decode(code),
    }
}

/// The character of a `\u{…}` from after its `{`, and the source after it.
const fn unicode(mut source: &[u8]) -> (char, &[u8]) {
    let mut code = 0;
    while let [digit, rest @ ..] = source {
        source = rest;
        match digit {
            b'}' => break,
            b'_' => {}
            _ => code = code << 4 | hex_digit(*digit) as u32,
        }
    }
    let c = char::from_u32(code).expect("rustc has checked the escape");
    (c, source)
}

pub(super) const fn count_hashes(source: &[u8]) -> usize {
    let mut rest = source;
    while let [b'#', more @ ..] = rest {
        rest = more;
    }
    source.len() - rest.len()
}

const fn hex_digit(digit: u8) -> u8 {
    match digit {
        b'0'..=b'9' => digit - b'0',
        _ => digit.to_ascii_lowercase() - b'a' + 10,
    }
}
