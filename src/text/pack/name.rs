//! A name at either end of a line with no header: `Tiger,f5d6c3` or `f5d6c3 | Tiger`.
//!
//! A name is one field in quotes, or the fields that stand beside the data. It is skipped, so it may hold
//! nothing that was meant as data. The two ends differ in what that is: a square before the moves is only
//! mentioned, and one after them could be one more move.

use super::{
    contents::{Contents, has_number_field},
    fields::{
        COMMA, COMMENT, EQUALS, Gap, OF_TABLES, SEMICOLON, TWO_SPACES, bare_end, gap, quoted,
    },
};
use crate::{
    rule::Color,
    text::{
        board::{assignment::after_brackets, row::is_row_like, side},
        fault::head,
        game::{moves::Name, starts_game},
        token::{self, ends_line, skip},
    },
};

/// What sets a name apart at either end of its line, and what does so after the data.
pub(super) const SURE_DELIMITERS: u8 = OF_TABLES | EQUALS;
pub(super) const DELIMITERS: u8 = SURE_DELIMITERS | TWO_SPACES;

/// The name that starts `line`, and the text from the moves or the board after it. No line that reads
/// as data has one.
pub(super) const fn first(line: &[u8]) -> Option<(Name<'_>, &[u8])> {
    // Many games may share a line, so to split that for each of them would not take linear time.
    if starts_game(line) {
        return None;
    }
    let start = gap(line, DELIMITERS).rest;
    let (name, after, is_quoted) = if let Some(quoted) = quoted(start, false) {
        (Name::new(quoted.start, quoted.end), quoted.after, true)
    } else {
        let end = end_before_data(start);
        (Name { start, end }, end, false)
    };
    let gap = gap(after, DELIMITERS);
    if gap.delimiters & SURE_DELIMITERS == 0 || !starts_entry(gap.rest) {
        return None;
    }
    let contents = Contents::of(name);
    let has_sure_ends = is_quoted || contents.has_sure_ends(name, gap.delimiters);
    // Only `=` is no separator of data, so only that can end such a name as `c3 line`.
    let may_start_so = !starts_like_data(line)
        || gap.delimiters & EQUALS != 0 && (is_quoted || contents.is_one_bare_field());
    if has_sure_ends && may_start_so && contents.may_precede_data() {
        Some((name, gap.rest))
    } else {
        None
    }
}

/// The end of the first field from `text` on that data follows, or else that of the line.
const fn end_before_data(mut text: &[u8]) -> &[u8] {
    loop {
        let end = bare_end(text, DELIMITERS);
        text = gap(end, DELIMITERS).rest;
        if ends_line(text) || starts_entry(text) {
            return end;
        }
    }
}

/// The name after the data that ends at `text`, and the text from the end of its line.
pub(super) const fn last(text: &[u8]) -> Option<(Name<'_>, &[u8])> {
    // A quote there closes the data's own field.
    let ([b'"', text @ ..] | text) = text;
    let Gap {
        delimiters,
        rest: start,
    } = gap(text, DELIMITERS);
    let line_end = token::comment_end(start);
    if delimiters == 0 || starts_like_move(skip(start)) || !ends_line(line_end) {
        return None;
    }
    if let Some(name) = last_in_quotes(start)
        && let contents = Contents::of(name)
        && contents.may_follow_data()
        && !contents.has_line_break
    {
        return Some((name, line_end));
    }
    // In a list with commas or semicolons, the next one starts another field.
    let own_delimiter = match delimiters {
        SEMICOLON => SEMICOLON,
        _ if delimiters & !(COMMA | SEMICOLON) == 0 => COMMA,
        _ => 0,
    };
    let words = Name {
        start,
        end: bare_end(start, own_delimiter | COMMENT),
    };
    // A comment is part of the name, as in `Puzzle #3`.
    let name = if let [b'#' | b'%', ..] = words.end {
        Name::new(start, line_end)
    } else {
        words
    };
    if Contents::of(words).may_follow_data()
        && ends_line(skip(words.end))
        && !has_number_field(name)
    {
        Some((name, line_end))
    } else {
        None
    }
}

/// What the quotes at `text` hold, where they end their line.
const fn last_in_quotes(text: &[u8]) -> Option<Name<'_>> {
    match quoted(text, false) {
        Some(quoted) if ends_line(skip(quoted.after)) => Some(Name::new(quoted.start, quoted.end)),
        _ => None,
    }
}

/// The name in quotes that was taken for a comment, among the separators at `text`: `"#2 Corner"`.
pub(super) const fn like_comment(mut text: &[u8]) -> Option<Name<'_>> {
    loop {
        text = match (text, token::separator(text)) {
            ([b'"', b'#' | b'%', ..], _) => return last_in_quotes(text),
            (_, Some(rest)) => rest,
            (_, None) => return None,
        };
    }
}

/// Whether `name` is only the other colour than `turn`, or starts by saying that that one is to move.
pub(super) const fn denies(name: Name<'_>, turn: Color) -> bool {
    match side::leading(name.start) {
        Some(side) if side.is_phrase() || skip(side.rest).len() <= name.end.len() => {
            !matches!(side::color(side.symbols), Some(named) if named as u8 == turn as u8)
        }
        _ => false,
    }
}

/// The text after the moves that stand in one run at `text`, and how many those are.
pub(super) const fn run(mut text: &[u8]) -> (&[u8], usize) {
    let mut count = 0;
    loop {
        text = match text {
            [_, _, b':', ..] => return (text, count),
            [b'a'..=b'h' | b'A'..=b'H', b'1'..=b'8', rest @ ..] => rest,
            [b'p' | b'P' | b'-', ..] => match token::pass(text) {
                Some(rest) => rest,
                None => return (text, count),
            },
            _ => return (text, count),
        };
        count += 1;
    }
}

/// Whether `line` starts with a move, a move number, a row of cells or a game.
#[rustfmt::skip]
pub(super) const fn starts_like_data(line: &[u8]) -> bool {
    macro_rules! cell { () => { b'.' | b'-' | b'*' | b'B' | b'X' | b'W' | b'O' | b'x' | b'o' }; }
    match line {
        // These arms only spare the const interpreter the calls below.
        [b'a'..=b'h' | b'A'..=b'H', b'1'..=b'8', ..] | [b'-', b'-', ..] | [b'1', b'.', ..]
        | [cell!(), cell!(), cell!(), cell!(), cell!(), cell!(), ..] => return true,
        [b'A' | b'C'..=b'N' | b'Q'..=b'V', b'a'..=b'z', ..] => return false,
        _ => {}
    }
    let text = skip(line);
    let ([b'[' | b'-', inner @ ..] | [0xE2, 0x80, 0x93, inner @ ..] | inner) = text;
    starts_entry(inner) || is_row_like(text) || token::pass(text).is_some() || starts_game(line)
}

/// Whether `text` starts with a move, a move number or a row of cells.
const fn starts_entry(text: &[u8]) -> bool {
    if let [b'a'..=b'h' | b'A'..=b'H', b'1'..=b'8', ..] = text {
        return true;
    }
    // This is asked at each separator of a line, so looking to its end would not take linear time.
    let text = after_brackets(skip(head(text)));
    let ([b'1', b':', cells @ ..] | [b'1', cells @ ..] | cells) = text;
    token::square(text).is_some() || token::number(text).is_some() || is_row_like(cells)
}

/// Whether `text` starts with what may be a mistyped move, with or without a score, or with a comment.
const fn starts_like_move(text: &[u8]) -> bool {
    match text {
        [b'a'..=b'z' | b'A'..=b'Z', b'0'..=b'9', ..] | [b'{', ..] => true,
        [_, b':', score @ ..] | [_, _, b':', score @ ..] | [_, _, _, b':', score @ ..] => {
            matches!(token::spaces(score), [b'0'..=b'9', ..])
                && !matches!(text, [b'0'..=b'9', b':', b' ', ..])
        }
        [b'p' | b'P' | b'-', ..] => token::pass(text).is_some(),
        _ => false,
    }
}
