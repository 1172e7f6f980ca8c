//! The name that an entry keeps: the piece of the pack's text where it was found, trimmed.

use super::name;
use crate::text::{
    game::{
        moves::{Name, Read, Tail},
        remark::after_comment,
    },
    token::{Reading, decode, ends_line, is_doubtful_line_end, is_space, separator},
};

/// The name of the entry of the pack `whole` that was `read`.
pub(super) const fn of_entry<'a>(whole: &'a str, read: &Read<'a>) -> &'a str {
    match read.tail {
        Tail::Row {
            name: Some(name), ..
        } => of_field(whole, name),
        Tail::LineEnd | Tail::Row { .. } | Tail::Game | Tail::Unread(_) => "",
        Tail::Blanks(text) => match comment(text) {
            None | Some([]) => "",
            // With a space after its mark it is a comment even in quotes, which is how a spreadsheet may save one.
            Some([_, start @ ..]) if matches!(start, [b' ', ..]) => {
                between(whole, Name::new(start, read.rest))
            }
            Some([_, start @ ..]) => between(
                whole,
                match name::like_comment(text) {
                    Some(name) => name,
                    None => Name::new(start, read.rest),
                },
            ),
        },
        Tail::Name(name) if ends_line(name.end) => without_bar(between(whole, name)),
        Tail::Name(name) => between(whole, name),
    }
}

/// The name in a field of a table: its first line, without a `# ` before it.
const fn of_field<'a>(whole: &'a str, Name { start, end }: Name<'_>) -> &'a str {
    let ([b'#', b' ', start @ ..] | start) = start;
    let name = between(whole, Name { start, end });
    let mut rest = name.as_bytes();
    loop {
        rest = match rest {
            [] => return name,
            [b'\n' | b'\r', ..] => break,
            [0x0B | 0x0C | 0xC2 | 0xE2, ..] if is_doubtful_line_end(rest) => break,
            [_, rest @ ..] => rest,
        };
    }
    between(name, Name::new(name.as_bytes(), rest))
}

/// The text from the `#` or `%` among the blanks at `text`.
pub(super) const fn comment(mut text: &[u8]) -> Option<&[u8]> {
    loop {
        text = match text {
            [b'#' | b'%', ..] => return Some(text),
            [b'{', ..] => match after_comment(text, Reading::PackLine) {
                Ok(rest) => rest,
                Err(_) => return None,
            },
            _ => match separator(text) {
                Some(rest) => rest,
                None => return None,
            },
        };
    }
}

/// The part of `whole` where `name` stands, without spaces of any kind around it.
pub(super) const fn between<'a>(whole: &'a str, name: Name<'_>) -> &'a str {
    let part = part(whole, name).trim_ascii();
    if let [0x80..=0xFF, ..] | [.., 0x80..=0xFF] = part.as_bytes() {
        return trimmed(part);
    }
    part
}

const fn part<'a>(whole: &'a str, Name { start, end }: Name<'_>) -> &'a str {
    let len = whole.len();
    if let Some((line, _)) = whole.split_at_checked(len - end.len())
        && let Some((_, part)) = line.split_at_checked(len - start.len())
    {
        return part;
    }
    ""
}

const fn trimmed(name: &str) -> &str {
    let (mut text, mut kept): (_, Option<Name<'_>>) = (name.as_bytes(), None);
    while !text.is_empty() {
        let (c, end) = decode(text);
        if !is_space(c) && !c.is_ascii_whitespace() {
            let start = if let Some(kept) = kept {
                kept.start
            } else {
                text
            };
            kept = Some(Name { start, end });
        }
        text = end;
    }
    if let Some(kept) = kept {
        part(name, kept)
    } else {
        ""
    }
}

/// `name` without the `|` that ends a row of a Markdown table.
const fn without_bar(name: &str) -> &str {
    match name.as_bytes() {
        start @ [.., b'|'] => between(name, Name::new(start, b"|")),
        _ => name,
    }
}
