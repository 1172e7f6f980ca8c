//! What a spreadsheet writes in place of a cell that it took for a formula, as it does a board that
//! starts with `-`.

use super::token::is_letter;

/// Those of Excel, Google Sheets and `LibreOffice`. A board gives `#NAME?`, so that one is also here as
/// other languages have it.
#[rustfmt::skip]
const ERROR_VALUES: &[&str] = &[
    "#NAME?", "#VALUE!", "#REF!", "#DIV/0!", "#N/A", "#NUM!", "#NULL!", "#SPILL!", "#CALC!", "#ERROR!", "Err:5",
    "#NOM?", "#NOME?", "#¿NOMBRE?", "#NAAM?", "#NAVN?", "#NAMN?", "#NIMI?", "#NAZWA?", "#ИМЯ?",
];

/// The text from the error value that starts a field of `line`, before any comment.
pub(crate) const fn error_value(mut line: &[u8]) -> Option<&[u8]> {
    let mut starts_field = true;
    loop {
        (starts_field, line) = match line {
            [b'#' | b'E', ..] if starts_field && starts_with_any(line) => return Some(line),
            [] | [b'\n' | b'\r' | b'#' | b'%', ..] => return None,
            [b'\t' | b',' | b';' | b'|', rest @ ..] => (true, rest),
            // The last of these is the byte-order mark.
            [b' ' | b'"', rest @ ..] | [0xEF, 0xBB, 0xBF, rest @ ..] => (starts_field, rest),
            [_, rest @ ..] => (false, rest),
        };
    }
}

const fn starts_with_any(text: &[u8]) -> bool {
    // This only spares the const interpreter the list, for most comments.
    if let [b'#', b' ', ..] = text {
        return false;
    }
    let mut values = ERROR_VALUES;
    while let [value, others @ ..] = values {
        let (mut value, mut rest) = (value.as_bytes(), text);
        while let ([a, more @ ..], [b, after @ ..]) = (value, rest)
            && *a == *b
        {
            (value, rest) = (more, after);
        }
        if value.is_empty() && !is_letter(rest) {
            return true;
        }
        values = others;
    }
    false
}
