//! Moves the names of entries out of their pack's text. A name that pointed into the text would
//! bring all of it into the binary.

use super::to_array;
use crate::play::Entry;

/// How many bytes the names have together.
#[must_use]
pub const fn names_len(mut entries: &[Entry<'_>]) -> usize {
    let mut len = 0;
    while let [entry, rest @ ..] = entries {
        len += entry.name.len();
        entries = rest;
    }
    len
}

/// The names one after another, where `LEN` is their [`names_len`].
#[must_use]
pub const fn names<const LEN: usize>(mut entries: &[Entry<'_>]) -> [u8; LEN] {
    let mut names = [0; LEN];
    let mut room = names.as_mut_slice();
    while let ([entry, rest @ ..], [_, ..]) = (entries, &*room) {
        let name;
        (name, room) = room.split_at_mut(entry.name.len());
        name.copy_from_slice(entry.name.as_bytes());
        entries = rest;
    }
    names
}

/// Those bytes as text.
#[must_use]
pub const fn names_text(names: &[u8]) -> &str {
    match core::str::from_utf8(names) {
        Ok(text) => text,
        Err(_) => unreachable!(),
    }
}

/// The `N` `entries`, with their names taken from that text.
#[must_use]
pub const fn renamed<const N: usize>(
    entries: &[Entry<'static>],
    mut names: &'static str,
) -> [Entry<'static>; N] {
    let (mut entries, mut index) = (to_array(entries), 0);
    while !names.is_empty() {
        (entries[index].name, names) = names.split_at(entries[index].name.len());
        index += 1;
    }
    // The rest have no name, but an empty one may point into the pack's text too.
    while index < N {
        entries[index].name = names;
        index += 1;
    }
    entries
}
