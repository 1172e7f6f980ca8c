//! A pack's text as an array.

use crate::{
    compile::{failure::fail, literal::joined::Finding},
    play::{Entry, Game},
    rule::Position,
    text::pack::{self, Pack},
};

/// The `text` of a pack, unless its `source` shows a malformed board.
#[must_use]
#[track_caller]
pub const fn checked<'a>(text: &'a str, source: &str) -> &'a str {
    if let Some(finding) = Finding::in_expression(text.as_bytes(), source) {
        let (mut pack, mut read) = (Pack::new(text), Ok(Entry::BLANK));
        while read.is_ok() && !pack.is_empty() {
            read = pack.entry::<true>();
        }
        finding.fail_unless_bad_cell(&read);
    }
    text
}

/// A pack, where `N` is its [`count`](pack::count).
#[track_caller]
pub const fn positions<const N: usize>(text: &'static str) -> [Position; N] {
    match pack::positions(text) {
        Ok(positions) => positions,
        Err(error) => fail(&error),
    }
}

macro_rules! packs {
    ($(#[doc = $doc:literal] $name:ident: $item:ty = $blank:expr, $read:ident $arguments:tt;)*) => {$(
        #[doc = $doc]
        #[track_caller]
        pub const fn $name<const N: usize>(text: &'static str) -> [$item; N] {
            let (mut pack, mut items, mut index) = (Pack::new(text), [$blank; N], 0);
            while index < N {
                match pack.$read::<true>$arguments {
                    Ok(item) => items[index] = item,
                    Err(error) => fail(&error),
                }
                index += 1;
            }
            items
        }
    )*};
}

packs! {
    /// The same as entries, whose names still point into `text`.
    entries: Entry<'static> = Entry::BLANK, read(None);
    /// The same as games.
    games: Game = Game::START, game();
}
