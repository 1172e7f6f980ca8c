//! The tags of PGN, such as `[Event "Open"]`.

use crate::text::token::{self, Span, skip, spaces, symbol, word};

/// The start of a tag.
#[derive(Clone, Copy)]
pub(crate) struct Tag<'a> {
    /// The text from its `[`, from its name, and from after the quote that opens its value.
    pub(crate) at: &'a [u8],
    name: &'a [u8],
    pub(crate) value: &'a [u8],
    name_end: &'a [u8],
    pub(crate) is_quoted: bool,
}

/// The tag that `text` starts with. Without a quote, only `[Event` and `[FEN` start one.
pub(crate) const fn start(text: &[u8]) -> Option<Tag<'_>> {
    let at @ [b'[', inside @ ..] = skip(text) else {
        return None;
    };
    let name = spaces(inside);
    // A name that is all cells, as in `[B "W" …]` or `[b".WB…`, starts a row.
    let (mut name_end, mut is_word) = (name, false);
    while let [
        byte @ (b'a'..=b'z' | b'A'..=b'Z' | b'0'..=b'9' | b'_'),
        rest @ ..,
    ] = name_end
    {
        is_word = is_word || byte.is_ascii_alphabetic() && symbol(&[*byte]) == 0;
        name_end = rest;
    }
    let (value, is_quoted) = match spaces(name_end) {
        [b'"', value @ ..] | [0xE2, 0x80, 0x9C, value @ ..] => (value, true),
        value => (value, false),
    };
    let tag = Tag {
        at,
        name,
        value,
        name_end,
        is_quoted,
    };
    let is_tag = match (is_quoted, tag.is_spaced()) {
        (true, false) => is_word,
        // `[ f5 "d6" ]` is a list of moves.
        (true, true) => is_word && token::square(name).is_none() && token::pass(name).is_none(),
        (false, _) => tag.is_event() || tag.is_named(b"fen"),
    };
    if is_tag { Some(tag) } else { None }
}

impl<'a> Tag<'a> {
    pub(crate) const fn name(&self) -> Span<'a> {
        Span::new(self.name, self.name_end)
    }

    /// Whether its name is `name`, which is in lower case.
    pub(crate) const fn is_named(&self, name: &[u8]) -> bool {
        matches!(word(self.name, name), Some(rest) if rest.len() == self.name_end.len())
    }

    /// Whether it starts with `[Event`.
    pub(crate) const fn is_event(&self) -> bool {
        !self.is_spaced() && word(self.name, b"event").is_some()
    }

    /// Whether a space follows its `[`.
    pub(crate) const fn is_spaced(&self) -> bool {
        self.name.len() + 1 < self.at.len()
    }

    /// The text after the tag. Published values hold stray quotes, so it takes one before a `]` to
    /// end it. A tag with no such end runs up to the next tag or the end of its line, which is the
    /// `Err`.
    pub(crate) const fn end(&self) -> Result<&'a [u8], &'a [u8]> {
        let mut text = self.value;
        loop {
            text = match text {
                [] | [b'\n' | b'\r', ..] => return Err(text),
                [b'[', rest @ ..] => match start(text) {
                    Some(tag) if tag.is_quoted || tag.is_named(b"fen") => return Err(text),
                    _ => rest,
                },
                [b'"', rest @ ..] | [0xE2, 0x80, 0x9D, rest @ ..] => match spaces(rest) {
                    [b']', rest @ ..] => return Ok(rest),
                    rest => rest,
                },
                // An escaped character, three bytes at a time to spare the const interpreter, or one.
                [b'\\', b'"' | b'\\', rest @ ..]
                | [
                    _,
                    b'#'..=b'Z' | b'^'..=b'z',
                    b'#'..=b'Z' | b'^'..=b'z',
                    rest @ ..,
                ]
                | [_, rest @ ..] => rest,
            };
        }
    }
}
