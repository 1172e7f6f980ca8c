//! The splitter, which turns a line into fields and knows nothing of their meaning.
//!
//! Fields are as in RFC 4180, the standard of CSV. One in double quotes may hold delimiters, line ends and
//! doubled quotes. Spaces around a field are not part of it. Between bars, `\|` is text, as in Markdown.

use crate::text::token::{decode, ends_line, is_space, line_end, skip_eights, spaces};

// Each delimiter is a bit, so that a byte can hold a set of them.
pub(crate) const TAB: u8 = 1;
pub(crate) const COMMA: u8 = 2;
pub(crate) const SEMICOLON: u8 = 4;
pub(crate) const BAR: u8 = 8;
pub(crate) const EQUALS: u8 = 16;
pub(crate) const TWO_SPACES: u8 = 32;
/// `#` and `%`, for those who look no further than a comment.
pub(crate) const COMMENT: u8 = 64;

/// The delimiters that a table may have.
pub(crate) const OF_TABLES: u8 = TAB | COMMA | SEMICOLON | BAR;
pub(crate) const EACH_OF_TABLES: [u8; 4] = [TAB, COMMA, SEMICOLON, BAR];

#[derive(Clone, Copy)]
pub(crate) enum Quoting {
    Bare,
    Quoted,
    /// Quoted, with a line end inside.
    OverLines,
    /// It starts with a quote that never closes, and is taken to end with its line.
    Open,
}

#[derive(Clone, Copy)]
pub(crate) struct Field<'a> {
    /// The text from the start of what it holds, and from the end of that.
    pub(crate) start: &'a [u8],
    pub(crate) end: &'a [u8],
    pub(crate) quoting: Quoting,
    /// The delimiter after it, or 0 where it is the last of its line.
    pub(crate) delimiter: u8,
    /// How many fields stand before it.
    pub(crate) index: usize,
}

impl<'a> Field<'a> {
    pub(crate) const fn is_empty(&self) -> bool {
        self.start.len() == self.end.len()
    }

    pub(crate) const fn is_quoted(&self) -> bool {
        matches!(self.quoting, Quoting::Quoted | Quoting::OverLines)
    }

    /// What it holds, with nothing after it. No reader can run past the end of that.
    pub(crate) const fn text(&self) -> &'a [u8] {
        match self
            .start
            .split_at_checked(self.start.len() - self.end.len())
        {
            Some((text, _)) => text,
            None => &[],
        }
    }

    /// The whole text from where `rest` starts, which is what a reader has left of [`text`](Self::text).
    pub(crate) const fn place_of(&self, rest: &[u8]) -> &'a [u8] {
        match self
            .start
            .split_at_checked(self.text().len().saturating_sub(rest.len()))
        {
            Some((_, place)) => place,
            None => self.end,
        }
    }
}

/// The fields that are left of a line.
#[derive(Clone, Copy)]
pub(crate) struct Fields<'a> {
    /// The text from the next field or, after the last, from the end of the line.
    pub(crate) rest: &'a [u8],
    /// How many have been passed.
    pub(crate) count: usize,
    delimiters: u8,
    quotes_span_lines: bool,
    is_done: bool,
}

impl<'a> Fields<'a> {
    /// Where `quotes_span_lines`, as in CSV, a row goes on below for as long as a quote is open.
    pub(crate) const fn new(rest: &'a [u8], delimiters: u8, quotes_span_lines: bool) -> Self {
        Fields {
            rest,
            count: 0,
            delimiters,
            quotes_span_lines,
            is_done: false,
        }
    }

    /// Those of one line, in which a quote that does not close is text.
    pub(crate) const fn of_line(rest: &'a [u8], delimiters: u8) -> Self {
        Fields::new(rest, delimiters, false)
    }

    pub(crate) const fn next(&mut self) -> Option<Field<'a>> {
        if self.is_done {
            return None;
        }
        let start = match self.rest {
            // This arm only spares the const interpreter the call.
            [b'!'..=b'~', ..] => self.rest,
            rest => padding(rest, self.delimiters),
        };
        let mut field = Field {
            start,
            end: start,
            quoting: Quoting::Bare,
            delimiter: 0,
            index: self.count,
        };
        let after = if let [b'"', ..] = start
            && let Some(after) = self.read_quotes(&mut field)
        {
            after
        } else {
            field.end = bare_end(start, self.delimiters);
            field.end
        };
        (field.delimiter, self.rest) = delimiter(after);
        self.is_done = field.delimiter == 0;
        self.count += 1;
        Some(field)
    }

    /// Reads `field`, which starts with a quote, and returns the text after it. `None` where that quote is only
    /// text, as in `"Old" line`.
    const fn read_quotes(&self, field: &mut Field<'a>) -> Option<&'a [u8]> {
        let is_markdown = self.delimiters == BAR && !self.quotes_span_lines;
        if is_markdown && is_ditto_mark(field.start) {
            return None;
        } else if let Some(quoted) = quoted(field.start, self.quotes_span_lines) {
            let after = padding(quoted.after, self.delimiters);
            if ends_line(after) || delimiter(after).0 & self.delimiters != 0 {
                (field.start, field.end) = (spaces(quoted.start), quoted.end);
                field.quoting = if quoted.spans_lines {
                    Quoting::OverLines
                } else {
                    Quoting::Quoted
                };
                return Some(after);
            } else if !quoted.spans_lines {
                return None;
            }
        }
        if !self.quotes_span_lines {
            return None;
        }
        // A quote on a later line with text behind it opens a field there, and does not close this one.
        (field.end, field.quoting) = (line_end(field.start), Quoting::Open);
        Some(field.end)
    }
}

/// Whether `text` starts with a quote that is alone before a bar. In Markdown that opens nothing.
pub(crate) const fn is_ditto_mark(text: &[u8]) -> bool {
    matches!(text, [b'"', rest @ ..] if matches!(spaces(rest), [b'|', ..]))
}

/// The text from inside a pair of quotes, from the closing one and from after that.
pub(crate) struct Quoted<'a> {
    pub(crate) start: &'a [u8],
    pub(crate) end: &'a [u8],
    pub(crate) after: &'a [u8],
    spans_lines: bool,
}

/// The quotes that open at `text`, if they close.
pub(crate) const fn quoted(text: &[u8], may_span_lines: bool) -> Option<Quoted<'_>> {
    let [b'"', start @ ..] = text else {
        return None;
    };
    let (mut end, mut spans_lines) = (start, false);
    loop {
        skip_eights!(end, b'"' | b'\n' | b'\r');
        end = match end {
            [b'"', b'"', rest @ ..] => rest,
            [b'"', after @ ..] => {
                return Some(Quoted {
                    start,
                    end,
                    after,
                    spans_lines,
                });
            }
            [b'\n' | b'\r', rest @ ..] if may_span_lines => {
                spans_lines = true;
                rest
            }
            [] | [b'\n' | b'\r', ..] => return None,
            [_, rest @ ..] => rest,
        };
    }
}

/// `text` from the first of the `delimiters` on, or else from the end of its line. Quotes are text here.
#[rustfmt::skip]
pub(crate) const fn bare_end(mut text: &[u8], delimiters: u8) -> &[u8] {
    macro_rules! may_end { () => { ..=b' ' | b',' | b';' | b'|' | b'=' | b'#' | b'%' | b'\\' }; }
    skip_eights!(text, may_end!());
    loop {
        text = match text {
            [] | [b'\n' | b'\r', ..] => return text,
            [b'\\', b'|', rest @ ..] if delimiters == BAR => rest,
            [may_end!(), ..] if delimiter(text).0 & delimiters != 0 => return text,
            [_, rest @ ..] => rest,
        };
    }
}

/// The text from the end of `line`, unless that has a quote.
pub(crate) const fn end_with_no_quote(mut line: &[u8]) -> Option<&[u8]> {
    skip_eights!(line, b'"' | b'\n' | b'\r');
    loop {
        line = match line {
            [b'"', ..] => return None,
            [] | [b'\n' | b'\r', ..] => return Some(line),
            [_, rest @ ..] => rest,
        };
    }
}

/// The delimiter that `text` starts with and the text after it, or else 0 and `text`.
pub(crate) const fn delimiter(text: &[u8]) -> (u8, &[u8]) {
    match text {
        [b',', rest @ ..] => (COMMA, rest),
        [b';', rest @ ..] => (SEMICOLON, rest),
        [b'\t', rest @ ..] => (TAB, rest),
        [b'|', rest @ ..] => (BAR, rest),
        [b'=', rest @ ..] => (EQUALS, rest),
        [b' ', b' ', rest @ ..] => (TWO_SPACES, rest),
        [b'#' | b'%', rest @ ..] => (COMMENT, rest),
        _ => (0, text),
    }
}

/// What stands between two fields that hold something: delimiters, and any empty fields.
pub(crate) struct Gap<'a> {
    pub(crate) delimiters: u8,
    pub(crate) rest: &'a [u8],
}

/// The gap at `text`, which may have any of the `allowed` delimiters.
pub(crate) const fn gap(mut text: &[u8], allowed: u8) -> Gap<'_> {
    let mut delimiters = 0;
    loop {
        text = padding(text, allowed);
        text = match (delimiter(text), text) {
            ((found, rest), _) if found & allowed != 0 => {
                delimiters |= found;
                rest
            }
            (_, [b'"', b'"', rest @ ..]) if !matches!(rest, [b'"', ..]) => rest,
            _ => {
                return Gap {
                    delimiters,
                    rest: text,
                };
            }
        };
    }
}

/// `text` without the spaces that it starts with, up to any that are among the `delimiters`.
pub(crate) const fn padding(mut text: &[u8], delimiters: u8) -> &[u8] {
    while let [b' ' | b'\t' | 0x80..=0xFF, ..] = text
        && let (c, rest) = decode(text)
        && is_space(c)
        && delimiter(text).0 & delimiters == 0
    {
        text = rest;
    }
    text
}
