//! Rust's literals as `stringify!` gives them, with their quotes, escapes and line breaks.

use crate::text::skip_eights;

/// The pattern of a byte in a literal that may join or end a line. Any other stands for itself.
macro_rules! special {
    () => {
        b'\n' | b'\\' | b'"' | b'\''
    };
}
pub(super) use special;

/// What the source says next.
#[derive(Clone, Copy)]
pub(super) enum Item {
    /// A byte of the text, written as it is or as an escape.
    Byte(u8),
    /// An escape `\u{…}` for a character beyond ASCII.
    Char(char),
    /// A line of the text ends, or the source does.
    LineEnd,
    /// Rust puts what follows straight after what went before: here is a `\` at a line's end, or a string starts.
    Join,
    /// A byte that belongs to no string, such as one of `concat!(` or the quote of a character. It holds no text, so
    /// it also joins what stands around it. White space and commas are left out.
    Code(u8),
}

/// What the comma between two literals stands for.
#[derive(Clone, Copy)]
pub enum Comma {
    /// The literals are joined, as in `concat!`.
    Joins,
    /// Each literal is a line, as in `board!`.
    EndsLine,
}

#[derive(Clone, Copy)]
enum Within {
    Code,
    /// A string or a character, which this quote closes.
    Quotes(u8),
    /// A raw string with this many `#`.
    Raw(usize),
}

/// A place in the source of a macro's arguments.
#[derive(Clone, Copy)]
pub(super) struct Source<'a> {
    pub(super) rest: &'a [u8],
    within: Within,
    comma: Comma,
}

impl<'a> Source<'a> {
    pub(super) const fn new(code: &'a str, comma: Comma) -> Self {
        Source {
            rest: code.as_bytes(),
            within: Within::Code,
            comma,
        }
    }

    pub(super) const fn next(&mut self) -> Item {
        let [byte, ref rest @ ..] = *self.rest else {
            return Item::LineEnd;
        };
        match self.within {
            Within::Code => self.code(self.rest),
            Within::Quotes(quote) if byte == quote => self.close(quote, rest),
            Within::Quotes(_) if byte == b'\\' => self.escape(rest),
            Within::Raw(hashes) if byte == b'"' && count_hashes(rest) >= hashes => {
                self.close(byte, rest.split_at(hashes).1)
            }
            _ => {
                self.rest = rest;
                if byte == b'\n' {
                    Item::LineEnd
                } else {
                    Item::Byte(byte)
                }
            }
        }
    }

    /// Passes the first item of `code`, which starts outside any literal.
    const fn code(&mut self, mut code: &'a [u8]) -> Item {
        let item;
        (item, self.within, self.rest) = loop {
            code = match *code {
                [] => break (Item::Join, Within::Code, code),
                [b',', ref rest @ ..] if matches!(self.comma, Comma::EndsLine) => {
                    break (Item::LineEnd, Within::Code, rest);
                }
                [b',' | b' ' | b'\n', ref rest @ ..] => rest,
                [b'"', ref inside @ ..] | [b'b', b'"', ref inside @ ..] => {
                    break (Item::Join, Within::Quotes(b'"'), inside);
                }
                // A lifetime has no second quote.
                [b'\'', ref inside @ ..]
                    if matches!(inside, [b'\\' | 0x80.., ..] | [_, b'\'', ..]) =>
                {
                    break (Item::Code(b'\''), Within::Quotes(b'\''), inside);
                }
                [byte, ref rest @ ..] => {
                    if let [b'r', after @ ..] | [b'b', b'r', after @ ..] = code
                        && let (hashes, [b'"', inside @ ..]) = after.split_at(count_hashes(after))
                    {
                        break (Item::Join, Within::Raw(hashes.len()), inside);
                    }
                    break (Item::Code(byte), Within::Code, rest);
                }
            };
        };
        item
    }

    /// Passes the `quote` that closes a literal before `rest`. That of a string counts as code unless a comma follows,
    /// so that a suffix, as in `".WB"B`, stays apart from the cells.
    const fn close(&mut self, quote: u8, rest: &'a [u8]) -> Item {
        if let (b'"', [b',', ..]) = (quote, rest) {
            return self.code(rest);
        }
        (self.within, self.rest) = (Within::Code, rest);
        Item::Code(quote)
    }

    /// Passes the `code` that follows a `\`.
    const fn escape(&mut self, code: &'a [u8]) -> Item {
        if let [b'\n', rest @ ..] = code {
            self.rest = indent(rest);
            return Item::Join;
        }
        let item;
        (item, self.rest) = match *code {
            [b'r', b'\\', b'n', ref rest @ ..] | [b'r', b'\n', ref rest @ ..] => {
                (Item::LineEnd, rest)
            }
            [b'n' | b'r', ref rest @ ..] => (Item::LineEnd, rest),
            [b't', ref rest @ ..] => (Item::Byte(b'\t'), rest),
            [b'0', ref rest @ ..] => (Item::Byte(0), rest),
            [b'x', high, low, ref rest @ ..] => {
                (Item::of(hex_digit(high) << 4 | hex_digit(low)), rest)
            }
            [b'u', b'{', ref digits @ ..] => unicode(digits),
            [byte, ref rest @ ..] => (Item::Byte(byte), rest),
            [] => (Item::LineEnd, code),
        };
        item
    }

    /// Passes the bytes of a literal up to a special one.
    pub(super) const fn skip_plain(&mut self) {
        let mut rest = self.rest;
        skip_eights!(rest, special!());
        self.rest = loop {
            match rest {
                [] | [special!(), ..] => break rest,
                [_, more @ ..] => rest = more,
            }
        };
    }
}

impl Item {
    const fn of(byte: u8) -> Item {
        match byte {
            b'\n' | b'\r' => Item::LineEnd,
            _ => Item::Byte(byte),
        }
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

/// The item of a `\u{…}` from after its `{`, and the source after it.
const fn unicode(mut source: &[u8]) -> (Item, &[u8]) {
    let mut code = 0;
    while let [digit, rest @ ..] = source {
        source = rest;
        match digit {
            b'}' => break,
            b'_' => {}
            _ => code = code << 4 | hex_digit(*digit) as u32,
        }
    }
    match char::from_u32(code).expect("rustc has checked the escape") {
        c @ ..='\x7F' => (Item::of(c as u8), source),
        c => (Item::Char(c), source),
    }
}

const fn count_hashes(source: &[u8]) -> usize {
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
