//! What a spreadsheet writes in place of a cell that it took for a formula, as it does a board that
//! starts with `-`.

use super::fields::{COMMENT, Fields, OF_TABLES, bare_end};
use crate::text::token::{decode, is_letter, spaces};

/// The text from the error value that starts a field of `line`, before any comment.
pub(super) const fn error_value(line: &[u8]) -> Option<&[u8]> {
    let comment = bare_end(line, COMMENT);
    let mut fields = Fields::of_line(line, OF_TABLES);
    while let Some(field) = fields.next()
        && field.start.len() >= comment.len()
    {
        let mut start = field.start;
        while let [b'"', rest @ ..] = start {
            start = spaces(rest);
        }
        if is_error_value(start) {
            return Some(start);
        }
    }
    None
}

/// Whether `text` starts with an error value. Each language has its own words, so most are known by their
/// shape: `#NAME?`, `#¡VALOR!`, `#ИМЯ?`.
pub(super) const fn is_error_value(text: &[u8]) -> bool {
    let rest = match text {
        [b'#', b'N', b'/', b'A', rest @ ..]
        | [b'#', b'D', b'I', b'V', b'/', b'0', b'!', rest @ ..]
        | [b'E', b'r', b'r', b':', b'5', rest @ ..] => rest,
        [b'#', word @ ..] => match after_capitals(word) {
            Some([b'?' | b'!', rest @ ..]) => rest,
            _ => return false,
        },
        _ => return false,
    };
    !is_letter(rest)
}

/// The text after one or more capital letters, and any Spanish `¿` or `¡` before them.
const fn after_capitals(word: &[u8]) -> Option<&[u8]> {
    let ((('¿' | '¡', mut text), _) | (_, mut text)) = (decode(word), word);
    let mut after = None;
    while let (letter, rest) = decode(text)
        && is_capital(letter)
    {
        (text, after) = (rest, Some(rest));
    }
    after
}

/// Whether `c` is a Latin, Greek or Cyrillic capital. `char::is_uppercase` has a path that panics. Where the two
/// cases alternate, as with `Č` and `č`, both count.
#[rustfmt::skip]
const fn is_capital(c: char) -> bool {
    matches!(c, 'A'..='Z' | 'À'..='Þ' | 'Ā'..='ɏ' | 'Ά'..='Ϋ' | 'Ѐ'..='Я')
}
