//! The steps of `book_of_games!`: read the pack, make an entry of each position on the way, and merge
//! those that are equal. `book.rs` turns and sorts them.

use super::{
    book::{order, turn},
    entries::to_array,
};
use crate::{
    compile::failure::fail,
    play::{Entry, Game, Record, Symmetry, origin},
    rule::{Position, SquareSet, bitboard::walking::flips_from},
    text::pack::Pack,
};

/// A game of the pack, with its name and the line where it starts.
#[derive(Clone, Copy)]
pub struct NamedGame {
    record: Record,
    name: &'static str,
    origin: u8,
    line: usize,
}

/// A pack, where `N` is its [`count`](crate::text::pack::count).
#[must_use]
#[track_caller]
pub const fn named_games<const N: usize>(text: &'static str) -> [NamedGame; N] {
    let blank = NamedGame {
        record: Record::BLANK,
        name: "",
        origin: origin::LINE,
        line: 0,
    };
    let (mut pack, mut games) = (Pack::new(text), [blank; N]);
    let mut left = games.as_mut_slice();
    while let [
        NamedGame {
            record,
            name,
            origin,
            line,
        },
        rest @ ..,
    ] = left
    {
        match pack.read::<true>(Some(record)) {
            Ok(entry) => (*name, *origin, *line) = (entry.name, entry.origin, entry.line),
            Err(error) => fail(&error),
        }
        left = rest;
    }
    games
}

impl NamedGame {
    /// How many of its moves a book keeps that cuts games after `cut`.
    const fn kept(&self, cut: usize) -> usize {
        let len = self.record.len as usize;
        if len < cut { len } else { cut }
    }
}

/// How many positions the `games` visit in their first `cut` moves, with repeats.
#[must_use]
pub const fn visit_count(mut games: &[NamedGame], cut: usize) -> usize {
    let mut count = 0;
    while let [game, rest @ ..] = games {
        count += game.kept(cut) + 1;
        games = rest;
    }
    count
}

/// An entry for each of those `N` visits, in its canonical image, with the move played there.
#[must_use]
pub const fn visits<const N: usize>(mut games: &[NamedGame], cut: usize) -> [Entry<'static>; N] {
    let (mut visits, mut count) = ([Entry::BLANK; N], 0);
    while let [named, rest @ ..] = games {
        let (mut position, kept, mut played) = (named.record.start, named.kept(cut), 0);
        while played < kept {
            let bit = named.record.moves[played].bit();
            let after = play(&mut position, bit);
            visit(&mut visits[count], position, SquareSet(bit), named.line);
            (position, played, count) = (after, played + 1, count + 1);
        }
        let last = Game::new(position).position;
        visit(&mut visits[count], last, SquareSet::EMPTY, named.line);
        if kept == named.record.len as usize {
            (visits[count].name, visits[count].origin) = (named.name, named.origin);
        }
        (games, count) = (rest, count + 1);
    }
    visits
}

/// The position after the move on `bit`, which the reader has checked. So where it flips nothing, a
/// pass was due, and that is made in `position` first. This spares listing the legal moves.
const fn play(position: &mut Position, bit: u64) -> Position {
    let mut flips = flips_from(position.own, position.other, bit);
    if flips == 0 {
        *position = position.with_other_turn();
        flips = flips_from(position.own, position.other, bit);
    }
    Position {
        own: position.other ^ flips,
        other: position.own | flips | bit,
        turn: position.turn.opponent(),
    }
}

/// Fills in the blank `entry`. In a symmetric position, a move stands for all its images.
const fn visit(entry: &mut Entry<'_>, position: Position, best: SquareSet, line: usize) {
    (entry.position, entry.best, entry.line) = (position, best, line);
    if turn(entry) {
        let mut symmetries = Symmetry::ALL.as_slice();
        while let [symmetry, rest @ ..] = symmetries {
            if entry.position.transform(*symmetry).is_same(entry.position) {
                entry.best = entry.best.union(entry.best.transform(*symmetry));
            }
            symmetries = rest;
        }
    }
}

/// One entry for each position among `N` visits, and how many games visit it. The arrays end in padding.
pub struct Merged<const N: usize> {
    entries: [Entry<'static>; N],
    games: [u16; N],
    len: usize,
}

impl<const N: usize> Merged<N> {
    /// Merges the `visits`, in the order of their positions. Each move adds a disc, so no game visits a
    /// position twice.
    #[must_use]
    pub const fn new(visits: &[Entry<'static>; N]) -> Self {
        let keys = order(visits);
        let (mut entries, mut games, mut len, mut place) = (*visits, [1_u16; N], 0, 0);
        while place < N {
            let visit = &visits[keys[place].index];
            if place > 0 && keys[place].repeats(&keys[place - 1]) {
                merge(&mut entries[len - 1], visit);
                games[len - 1] = games[len - 1].saturating_add(1);
            } else {
                entries[len] = *visit;
                len += 1;
            }
            place += 1;
        }
        Merged {
            entries,
            games,
            len,
        }
    }

    /// The entries, without the padding.
    #[must_use]
    pub const fn entries(&self) -> &[Entry<'static>] {
        self.entries.split_at(self.len).0
    }

    /// A copy of the counts of those `LEN` entries, so that the padding stays out of the binary.
    #[must_use]
    pub const fn games<const LEN: usize>(&self) -> [u16; LEN] {
        to_array(&self.games)
    }
}

/// Adds a later `visit` of the same position to `entry`. The first name wins, with its line.
const fn merge(entry: &mut Entry<'static>, visit: &Entry<'static>) {
    entry.best.0 |= visit.best.0;
    if !visit.name.is_empty() && entry.name.is_empty() {
        (entry.name, entry.origin) = (visit.name, visit.origin);
        (entry.line, entry.turned) = (visit.line, visit.turned);
    }
}
