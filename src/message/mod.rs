//! Text built in a fixed buffer, since `format!` is not const. The compiler's errors and `Display`
//! both use it, so they say the same.

mod drawing;
pub(crate) mod obf;
mod wording;

pub(crate) struct Message<'a> {
    buffer: &'a mut [u8],
    len: usize,
}

impl<'a> Message<'a> {
    pub(crate) const fn new(buffer: &'a mut [u8]) -> Self {
        Message { buffer, len: 0 }
    }

    pub(crate) const fn len(&self) -> usize {
        self.len
    }

    pub(crate) const fn as_str(&self) -> &str {
        match core::str::from_utf8(self.buffer.split_at(self.len).0) {
            Ok(text) => text,
            Err(_) => "",
        }
    }

    /// Adds `text` whole or not at all, so that the buffer never ends in part of a character.
    pub(crate) const fn text(&mut self, text: &str) -> &mut Self {
        let mut bytes = text.as_bytes();
        if bytes.len() <= self.buffer.len() - self.len {
            while let [byte, rest @ ..] = bytes {
                self.buffer[self.len] = *byte;
                self.len += 1;
                bytes = rest;
            }
        }
        self
    }

    pub(crate) const fn char(&mut self, c: char) -> &mut Self {
        self.text(c.encode_utf8(&mut [0; 4]))
    }

    pub(crate) const fn number(&mut self, number: usize) -> &mut Self {
        if number >= 10 {
            self.number(number / 10);
        }
        self.digit(number % 10)
    }

    /// The low `digits` hexadecimal digits of `number`.
    pub(crate) const fn hex(&mut self, number: u32, mut digits: u32) -> &mut Self {
        while digits > 0 {
            digits -= 1;
            self.digit((number >> (4 * digits) & 15) as usize);
        }
        self
    }

    const fn digit(&mut self, digit: usize) -> &mut Self {
        self.char(b"0123456789ABCDEF"[digit & 15] as char)
    }
}
