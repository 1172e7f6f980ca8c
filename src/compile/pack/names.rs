//! Moves the names of entries out of their pack's text. A name that pointed into the text would
//! bring all of it into the binary. On the way, a doubled quote in a table's field becomes one.

use super::entries::to_array;
use crate::play::{Entry, origin::QUOTED_NAME};

/// How many bytes the names have together.
#[must_use]
pub const fn names_len(mut entries: &[Entry<'_>]) -> usize {
    let mut len = 0;
    while let [entry, rest @ ..] = entries {
        len += if entry.origin & QUOTED_NAME == 0 {
            entry.name.len()
        } else {
            undouble(entry.name, &mut [])
        };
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
        if entry.origin & QUOTED_NAME != 0 {
            let len = undouble(entry.name, room);
            room = room.split_at_mut(len).1;
        } else {
            let name;
            (name, room) = room.split_at_mut(entry.name.len());
            name.copy_from_slice(entry.name.as_bytes());
        }
        entries = rest;
    }
    names
}

/// Copies `name` with one quote for each doubled one, for as long as there is `room`. Returns the length of all
/// of it.
const fn undouble(name: &str, mut room: &mut [u8]) -> usize {
    let (mut name, mut len) = (name.as_bytes(), 0);
    while let [byte @ b'"', b'"', rest @ ..] | [byte, rest @ ..] = name {
        if let [place, more @ ..] = room {
            (*place, room) = (*byte, more);
        }
        (name, len) = (rest, len + 1);
    }
    len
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
        let entry = &mut entries[index];
        let mut len = entry.name.len();
        if entry.origin & QUOTED_NAME != 0 {
            len = undouble(entry.name, &mut []);
            entry.origin &= !QUOTED_NAME;
        }
        (entry.name, names) = names.split_at(len);
        index += 1;
    }
    // The rest have no name, but an empty one may point into the pack's text too.
    while index < N {
        entries[index].name = names;
        index += 1;
    }
    entries
}
