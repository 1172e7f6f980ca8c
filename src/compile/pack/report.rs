//! The one error of `const_assert_solved!`, which counts the faulty entries and lists the first few.

use super::{
    entries::describe_entry,
    proof::{SHARES, is_too_large, too_large},
};
use crate::{
    compile::failure::stop,
    message::Message,
    play::{Entry, Solution, origin},
    rule::SquareSet,
    text::LINE_OF_PLAY,
};

/// How many entries the error lists.
const LISTED: usize = 8;
/// The bytes for a diagram and that many entries, each with a name and two answers of 16 moves.
const ROOM: usize = 256 + LISTED * 448;

/// The entries that are too large or, where none is, those that are wrong.
pub struct Report {
    total: usize,
    faulty: usize,
    /// The first ones, in the order of their lines and as their text has them. A book has them in
    /// another order, and turned.
    listed: [Option<Entry<'static>>; LISTED],
}

impl Report {
    /// Sums up what each of the `shares` found wrong. `N` is 0 where an entry is too large.
    #[must_use]
    pub const fn new<const N: usize>(
        entries: &[Entry<'static>],
        shares: &[Option<[bool; N]>; SHARES],
    ) -> Report {
        let mut report = Report {
            total: entries.len(),
            faulty: 0,
            listed: [None; LISTED],
        };
        let was_searched = N == report.total;
        if was_searched && !any_finds(shares, None) {
            return report;
        }
        let mut index = 0;
        while index < report.total {
            let entry = &entries[index];
            if is_too_large(entry.position) || was_searched && any_finds(shares, Some(index)) {
                report.add(entry.as_written());
            }
            index += 1;
        }
        report
    }

    const fn add(&mut self, mut entry: Entry<'static>) {
        self.faulty += 1;
        let mut places = self.listed.as_mut_slice();
        while let [place, rest @ ..] = places {
            match place {
                Some(listed) if listed.line <= entry.line => {}
                Some(listed) => core::mem::swap(listed, &mut entry),
                None => return *place = Some(entry),
            }
            places = rest;
        }
    }

    /// The true answer of the entry at this `place` in the list. The macro asks for each in a constant
    /// of its own, since each takes a whole search.
    #[must_use]
    pub const fn truth(&self, place: usize) -> Option<Solution> {
        match &self.listed[place] {
            Some(entry) if !is_too_large(entry.position) => entry.position.solve(),
            _ => None,
        }
    }

    /// Fails where any entry is faulty.
    #[track_caller]
    pub const fn assert_clean(&self, truths: &[Option<Solution>; LISTED]) {
        if self.faulty == 0 {
            return;
        }
        let mut buffer = [0; ROOM];
        let m = &mut Message::new(&mut buffer);
        m.number(self.faulty).text(" of ").number(self.total);
        m.text(if self.total == 1 {
            " entry"
        } else {
            " entries"
        });
        m.text(if self.faulty == 1 { " is" } else { " are" });
        m.text(if truths[0].is_some() {
            " wrong: "
        } else {
            " too large: "
        });
        let mut place = 0;
        while place < LISTED
            && let Some(entry) = &self.listed[place]
        {
            describe_entry(m.text(if place == 0 { "" } else { "\n" }), entry);
            match truths[place] {
                Some(truth) => correct(m, entry, truth),
                None => too_large(m, entry.position),
            }
            if place == 0 {
                m.text("\n").diagram(entry.position, None);
            }
            place += 1;
        }
        if self.faulty > LISTED {
            m.text("\nand ").number(self.faulty - LISTED).text(" more");
        }
        stop(m)
    }
}

/// Whether any of the `shares` has found the entry at `index` wrong or, for `None`, any entry.
const fn any_finds<const N: usize>(mut shares: &[Option<[bool; N]>], index: Option<usize>) -> bool {
    while let [share, rest @ ..] = shares {
        match (share, index) {
            (Some(_), None) => return true,
            (Some(wrong), Some(index)) if wrong[index] => return true,
            _ => shares = rest,
        }
    }
    false
}

const fn correct(m: &mut Message<'_>, entry: &Entry<'_>, truth: Solution) {
    match (entry.score, entry.origin) {
        _ if entry.may_give_line_of_play(truth.best) => {
            m.text(" has an answer that").text(LINE_OF_PLAY)
        }
        (Some(score), _) => answer(m.text(" says `"), entry, entry.best, score).text("`"),
        (None, _) if entry.best.is_empty() => m.text(" has no answer"),
        (None, origin::LINE) => m.text(" has a score that is not a whole number from -64 to 64"),
        (None, _) => m
            .text(" says `")
            .squares(entry.best)
            .text("`, which needs a whole score from -64 to 64"),
    };
    answer(
        m.text(", and the true answer is `"),
        entry,
        truth.best,
        truth.score,
    )
    .text("`");
}

/// An answer that can be pasted where `entry` came from. A spreadsheet would take `--:-30;` for a formula.
const fn answer<'m, 'b>(
    m: &'m mut Message<'b>,
    entry: &Entry<'_>,
    best: SquareSet,
    score: i8,
) -> &'m mut Message<'b> {
    match (entry.origin, best) {
        (origin::LINE, _) | (_, SquareSet(1..)) => m.answer(best, score),
        _ if entry.position.pass().is_ok() => m.text("pass:").score(score as i32),
        _ => m.score(score as i32),
    }
}
