//! What the words of a title or a margin say about the position. They are skipped, so whatever they
//! say about the colours or the side to move must be either understood or refused.

use super::{
    line,
    side::{Side, after_apostrophe, leading, side, term},
};
use crate::text::token::{
    BLACK, WHITE, decode, digits, ends_line, is_letter, is_word, separator, skip, spaces, symbol,
};

/// The sides to move that a text has named so far.
#[derive(Clone, Copy)]
pub(crate) struct Sides<'a> {
    pub(crate) symbols: u8,
    /// The symbols of those that are surely meant, and where the latest of those was named.
    pub(crate) sure: u8,
    pub(crate) at: &'a [u8],
    /// Whether a symbol that is joined to the cells may be one cell too many. Only a side that is
    /// [unadorned](Side::is_unadorned) makes it so, because stored texts have the others as mere titles above one.
    pub(crate) doubts_joined_symbol: bool,
    /// A line whose side may not be meant.
    pub(crate) doubt: Option<&'a [u8]>,
}

impl<'a> Sides<'a> {
    pub(crate) const NONE: Self = Sides {
        symbols: 0,
        sure: 0,
        at: &[],
        doubts_joined_symbol: false,
        doubt: None,
    };

    pub(crate) const fn add(&mut self, side: &Side<'_>, at: &'a [u8]) {
        self.symbols |= side.symbols;
        (self.sure, self.at) = (self.sure | side.symbols, at);
        self.doubts_joined_symbol |= side.is_unadorned;
    }

    /// Adds each side that the line at `text` says is to move.
    pub(crate) const fn read(&mut self, text: &'a [u8]) {
        self.read_part(text, text);
    }

    /// The same for the `words` that `line` starts with.
    pub(crate) const fn read_part(&mut self, words: &[u8], line: &'a [u8]) {
        let (line, said) = (skip(line), Said::of(words));
        self.symbols |= said.sides();
        self.doubts_joined_symbol |= said.has_unadorned_side;
        let sure = if said.is_doubtful() {
            self.doubt = Some(line);
            said.opening_clause
        } else {
            said.sides()
        };
        if sure != 0 {
            (self.sure, self.at) = (self.sure | sure, line);
        }
    }
}

/// What one line says about the colours. Each `u8` is a set of symbols.
struct Said {
    /// The sides that it says are to move: at the start of a clause, and after another word.
    opening_clause: u8,
    mid_sentence: u8,
    /// The sides whose turn it only speaks of, as in `Black's turn is over`.
    described: u8,
    /// Whether one of those is [unadorned](Side::is_unadorned), and whether one is written as a symbol.
    has_unadorned_side: bool,
    uses_symbols: bool,
    /// The colours that it mentions in any way.
    by_name: u8,
    by_symbol: u8,
    is_negated: bool,
}

impl Said {
    const fn of(mut text: &[u8]) -> Said {
        let mut said = Said {
            opening_clause: 0,
            mid_sentence: 0,
            described: 0,
            has_unadorned_side: false,
            uses_symbols: false,
            by_name: 0,
            by_symbol: 0,
            is_negated: false,
        };
        let (line, mut previous, mut is_after_word) = (skip(text), b' ', false);
        while let at @ &[mark, ref rest @ ..] = skip(text)
            && !ends_line(at)
        {
            let starts_clause = quotes(text).len() > at.len();
            is_after_word &= !starts_clause;
            let is_after_gap = previous == b' ' || at.len() < text.len();
            let is_after_punctuation = !previous.is_ascii_alphanumeric() && mark != b'*';
            if is_after_gap || is_after_punctuation {
                said.add_word(at, at.len() == line.len(), is_after_word);
            }
            // This is the `n't` of a word such as `isn't`.
            said.is_negated |= mark == b'n' && matches!(after_apostrophe(rest), Some([b't', ..]));
            // Markdown's `**` may stand between a word and the side.
            is_after_word = is_letter(at) || is_after_word && mark == b'*';
            (text, previous) = (decode(at).1, mark);
        }
        said
    }

    /// Notes what the word at `text` says.
    const fn add_word(&mut self, text: &[u8], starts_line: bool, is_after_word: bool) {
        let term = lone(text);
        match &term {
            Some(term) if term.is_symbol() => self.by_symbol |= term.symbols,
            Some(term) => self.by_name |= term.symbols,
            None => {}
        }
        if let Some(side) = side(text, starts_line)
            && side.is_phrase()
        {
            if side.is_described_turn() {
                self.described |= side.symbols;
            } else if is_after_word {
                self.mid_sentence |= side.symbols;
            } else {
                self.opening_clause |= side.symbols;
            }
            self.has_unadorned_side |= side.is_unadorned;
            self.uses_symbols |= matches!(term, Some(term) if term.is_symbol());
        }
        self.is_negated |= is_word(text, b"not");
    }

    const fn sides(&self) -> u8 {
        self.opening_clause | self.mid_sentence | self.described
    }

    /// Whether a side may not be meant: its turn is only described, or it stands in mid-sentence and the
    /// line has `not` or the other colour. A lone `x` or `o` counts as a colour only where a side is
    /// written that way too.
    const fn is_doubtful(&self) -> bool {
        let by_symbol = if self.uses_symbols { self.by_symbol } else { 0 };
        let mentioned = self.mid_sentence | self.by_name | by_symbol;
        let is_contested = self.is_negated || has_both_colors(mentioned);
        self.described != 0 || self.mid_sentence != 0 && is_contested
    }
}

pub(super) const fn has_both_colors(symbols: u8) -> bool {
    symbols & BLACK != 0 && symbols & WHITE != 0
}

/// Whether `line` is a label below which a colour names the side that moved last or has won: it has `last`
/// or `winner` in it and ends in a colon, or is just `Last move` or `Winner`.
pub(crate) const fn is_label_of_past(line: &[u8]) -> bool {
    let (mut text, mut is_past, mut has_colon, mut has_other_word) = (line, false, false, false);
    while let at @ [mark, ..] = skip(text)
        && !ends_line(at)
    {
        text = decode(at).1;
        if is_letter(at) {
            while is_letter(text) {
                text = decode(text).1;
            }
            let is_key = is_word(at, b"last") || is_word(at, b"winner");
            is_past |= is_key;
            has_other_word |= !is_key && !is_word(at, b"move");
        }
        // Markdown's `**` may close the label.
        has_colon = *mark == b':' || has_colon && *mark == b'*';
    }
    is_past && (has_colon || !has_other_word)
}

/// The colour's name or symbol at `text`, unless it only starts a word such as `X-square` or `O'Neil`.
pub(super) const fn lone(text: &[u8]) -> Option<Side<'_>> {
    let Some(term) = term(text) else {
        return None;
    };
    let next = match (after_apostrophe(term.rest), term.rest) {
        (Some(rest), _) | (_, [b'-', rest @ ..]) if term.is_symbol() => rest,
        (_, rest) => rest,
    };
    if is_in_word(next) { None } else { Some(term) }
}

pub(super) const fn is_in_word(text: &[u8]) -> bool {
    is_letter(text) || matches!(text, [b'0'..=b'9', ..])
}

/// `text` without the spaces and quotes that it starts with. Other separators end a clause.
pub(super) const fn quotes(mut text: &[u8]) -> &[u8] {
    while !matches!(text, [b',' | b';' | b'|' | b'/' | b'#' | b'%' | b'b', ..])
        && let Some(rest) = separator(text)
    {
        text = rest;
    }
    text
}

/// Whether `text`, which follows a row's last cell, is two spaces and then words that could not be a
/// ninth cell or a wrong label.
pub(crate) const fn is_set_apart(text: &[u8]) -> bool {
    let ([b' ', b'|', gap @ ..] | [b'|', gap @ ..] | gap) = text;
    let words = spaces(gap);
    let mut rest = words;
    while let (1.., [_, more @ ..]) = (symbol(rest), rest) {
        rest = more;
    }
    let is_margin = match (rest.len() < words.len(), words) {
        (true, _) if is_letter(rest) || matches!(rest, [b':', ..]) => true,
        (true, _) => matches!(leading(words), Some(side) if side.is_phrase()),
        (_, [b'1'..=b'8', more @ ..]) => digits(more).is_some(),
        _ => symbol(skip(words)) == 0,
    };
    matches!(gap, [b' ', b' ', ..]) && is_margin && line::words(words).is_some()
}
