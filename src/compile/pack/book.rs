//! Turns and sorts the entries of a book. Each step is a constant of its own, so that each has its own
//! budget of steps in the const interpreter.

use super::entries::{describe_entry, to_array};
use crate::{
    compile::failure::{ROOM, stop},
    message::Message,
    play::{Book, Entry, symmetry::TOUR},
    rule::{Color, SquareSet},
};

/// The `N` `entries`, each in its canonical image.
#[must_use]
pub const fn turned<const N: usize>(entries: &[Entry<'static>]) -> [Entry<'static>; N] {
    let mut entries = to_array(entries);
    let mut left = entries.as_mut_slice();
    while let [entry, rest @ ..] = left {
        turn(entry);
        left = rest;
    }
    entries
}

/// Turns `entry` into its canonical image. Returns whether its position is symmetric, so that several
/// symmetries would do.
pub(super) const fn turn(entry: &mut Entry<'_>) -> bool {
    let (image, fits) = entry.position.least_image();
    entry.position = image;
    entry.turned = TOUR[fits.trailing_zeros() as usize];
    if let SquareSet(1..) = entry.best {
        entry.best = entry.best.transform(entry.turned);
    }
    fits & (fits - 1) != 0
}

/// An entry's place in the order of positions, as numbers that the interpreter compares in one step.
#[derive(Clone, Copy)]
pub(super) struct Key {
    discs: u128,
    turn: u8,
    pub(super) index: usize,
}

impl Key {
    pub(super) const fn repeats(&self, other: &Key) -> bool {
        self.discs == other.discs && self.turn == other.turn
    }
}

/// The keys of `entries`, in the order of their positions and then of the entries.
pub(super) const fn order<const N: usize>(entries: &[Entry<'static>; N]) -> [Key; N] {
    let mut keys = [Key {
        discs: 0,
        turn: 0,
        index: 0,
    }; N];
    let mut index = 0;
    while index < N {
        let position = entries[index].position;
        let (black, white) = (
            position.discs(Color::Black).0,
            position.discs(Color::White).0,
        );
        let discs = (black as u128) << 64 | white as u128;
        keys[index] = Key {
            discs,
            turn: position.turn as u8,
            index,
        };
        index += 1;
    }
    merge_sort(keys)
}

/// The turned `entries` in the order of their positions. Fails where two have the same one.
#[must_use]
#[track_caller]
pub const fn sorted<const N: usize>(entries: &[Entry<'static>; N]) -> [Entry<'static>; N] {
    let keys = order(entries);
    let (mut sorted, mut place) = (*entries, 0);
    while place < N {
        let key = &keys[place];
        if place > 0 && key.repeats(&keys[place - 1]) {
            stands_twice(&entries[keys[place - 1].index], &entries[key.index]);
        }
        sorted[place] = entries[key.index];
        place += 1;
    }
    sorted
}

/// Merges runs of one key, then of two, and so on. Equal keys keep their order.
const fn merge_sort<const N: usize>(mut keys: [Key; N]) -> [Key; N] {
    let mut width = 1;
    while width < N {
        let (from, mut to) = (keys, 0);
        while to < N {
            let middle = if to + width < N { to + width } else { N };
            let end = if middle + width < N {
                middle + width
            } else {
                N
            };
            let (mut left, mut right) = (to, middle);
            while to < end {
                let takes_right = left == middle
                    || right < end && {
                        let (a, b) = (&from[right], &from[left]);
                        a.discs < b.discs || a.discs == b.discs && a.turn < b.turn
                    };
                if takes_right {
                    keys[to] = from[right];
                    right += 1;
                } else {
                    keys[to] = from[left];
                    left += 1;
                }
                to += 1;
            }
        }
        width *= 2;
    }
    keys
}

#[track_caller]
const fn stands_twice(first: &Entry<'_>, second: &Entry<'_>) -> ! {
    let mut buffer = [0; ROOM];
    let m = &mut Message::new(&mut buffer);
    let (first, second) = (&first.as_written(), &second.as_written());
    describe_entry(m.text("a position stands twice in the book: "), second);
    m.text(if first.position.is_same(second.position) {
        " repeats "
    } else {
        " is a turned or mirror image of "
    });
    describe_entry(m, first);
    stop(m.text("\n").diagram(first.position, None))
}

/// The book of those sorted entries, with the count of `games` for each or for none.
#[must_use]
pub const fn book(entries: &'static [Entry<'static>], games: &'static [u16]) -> Book {
    Book { entries, games }
}
