//! The saved game, in a ring of pages of NOR flash.
//!
//! Each save writes the whole game as a numbered record, into the next blank slot. When a page is
//! full, the next one is erased. The page with the newest good record is never erased, and only a slot
//! that reads as blank is written, so a power cut can spoil only the record that is being written.
//!
//! A slot that could not be read may hold a newer record than any that was. Until each such page has been
//! read or erased, nobody knows what the next start would show, and so no game counts as saved.

use crate::{
    game::Play,
    record::{self, Record},
};
use core::ops::Range;
use embedded_storage::nor_flash::NorFlash;

/// The most bytes that a flash may read or write as one word.
const WIDEST_WORD: usize = 32;
const ERASED: u8 = 0xFF;
/// With two pages, power cuts can spoil all of one but its last record, and the record before that is then
/// erased to make room. A third is also room to save in while one cannot be read.
pub const FEWEST_PAGES: usize = 3;
/// How far the numbers leap while a page is unread. That puts a new record ahead of those in it, as a rule,
/// even if the power fails before it has been erased.
const LEAP: u32 = 1024;

/// Room for a record, padded to whole words of any flash. Some drivers need it to be aligned.
#[repr(align(4))]
struct Buffer([u8; size_of::<Record>() + WIDEST_WORD]);

impl Buffer {
    const BLANK: Buffer = Buffer([ERASED; _]);
}

/// The place of a record: the offset of its page in the flash, and its index in that page.
#[derive(Clone, Copy)]
struct Slot {
    page: u32,
    index: u32,
}

pub struct Storage<F> {
    flash: F,
    pages: Range<u32>,
    /// The record that a reset would restore.
    newest: Option<Slot>,
    /// The highest number that was seen or used. Each slot that a save tries takes one, since a record
    /// may be whole although writing it seemed to fail.
    number: u32,
    /// The [bits](Self::bit) of the pages that have a slot which could not be read.
    unread: u32,
}

#[expect(
    clippy::cast_possible_truncation,
    reason = "NorFlash's offsets are u32"
)]
impl<F: NorFlash> Storage<F> {
    const PAGE_SIZE: u32 = F::ERASE_SIZE as u32;
    const SLOT_SIZE: usize = {
        let word = F::WRITE_SIZE.next_multiple_of(F::READ_SIZE);
        assert!(
            word <= WIDEST_WORD && word.is_multiple_of(F::WRITE_SIZE),
            "the flash must read and write words of at most 32 bytes, one size a multiple of the other"
        );
        size_of::<Record>().next_multiple_of(word)
    };
    const SLOTS: u32 = {
        let slots = F::ERASE_SIZE / Self::SLOT_SIZE;
        assert!(slots >= 2, "a page of the flash must hold two saved games");
        slots as u32
    };

    /// The storage in these `pages`, and the game that it holds, or else a new one.
    pub fn open(flash: F, pages: Range<u32>) -> (Self, Play) {
        let mut storage = Storage {
            flash,
            pages,
            newest: None,
            number: 0,
            unread: 0,
        };
        let play = storage.survey().unwrap_or_else(|| Play::new(None));
        (storage, play)
    }

    /// Whether it is known what the next start would show: no slot that matters is unread.
    pub fn is_sure(&self) -> bool {
        self.unread == 0
    }

    /// Reads every slot, and returns the game of the newest record.
    fn survey(&mut self) -> Option<Play> {
        let (mut latest, mut of_format_1, mut highest) = (None, None, 0);
        (self.newest, self.unread) = (None, 0);
        for page in self.all_pages() {
            for index in 0..Self::SLOTS {
                let slot = Slot { page, index };
                let Some(record) = self.read_record(slot) else {
                    self.unread |= Self::bit(page);
                    continue;
                };
                if let Some(number) = record::number(&record)
                    && number > highest
                {
                    (latest, self.newest, highest) = (Some(record), Some(slot), number);
                } else if self.newest.is_none()
                    && self.may_have_format_1(slot)
                    && let Some(play) = record::game_of_format_1(&record)
                {
                    (of_format_1, self.newest) = (Some(play), Some(slot));
                }
            }
        }
        let leap = if self.is_sure() { 0 } else { LEAP };
        self.number = self.number.max(highest.saturating_add(leap));
        // Where the newest record no longer fits the puzzles, an older one must not take its place.
        latest.map_or(of_format_1, |record| record::game(&record))
    }

    /// Format 1 has a copy of the game at the start of each of the first two pages. The first good one
    /// counts, until there is a record of format 2.
    fn may_have_format_1(&self, slot: Slot) -> bool {
        slot.index == 0 && slot.page <= self.pages.start + Self::PAGE_SIZE
    }

    /// Saves `play`, and says whether the next start is sure to show it.
    #[must_use]
    pub fn save(&mut self, play: &Play) -> bool {
        if !self.is_sure() {
            self.survey();
        }
        // The unread pages go only once the new record stands, since they may hold the only good one.
        self.write(play) && self.erase_unread()
    }

    /// Writes a record of `play` into a page that has been read. It passes over slots and pages that fail,
    /// so it gives up only when there is no good one left.
    fn write(&mut self, play: &Play) -> bool {
        if let Some(Slot { page, index }) = self.newest
            && !self.is_unread(page)
            && self.append(page, index + 1, play)
        {
            return true;
        }
        let (mut page, spare_pages) = match self.newest {
            Some(Slot { page, .. }) => (self.page_after(page), self.page_count() - 1),
            None => (self.pages.start, self.page_count()),
        };
        for _ in 0..spare_pages {
            if !self.is_unread(page) && self.erase(page) && self.append(page, 0, play) {
                return true;
            }
            page = self.page_after(page);
        }
        false
    }

    fn erase_unread(&mut self) -> bool {
        for page in self.all_pages() {
            if self.is_unread(page) && !self.erase(page) {
                return false;
            }
        }
        self.unread = 0;
        true
    }

    fn erase(&mut self, page: u32) -> bool {
        self.flash.erase(page, page + Self::PAGE_SIZE).is_ok()
    }

    /// Writes `play` into the first slot of `page`, from index `from` on, that is blank and then reads
    /// back right.
    fn append(&mut self, page: u32, from: u32, play: &Play) -> bool {
        for index in from..Self::SLOTS {
            let (slot, mut buffer) = (Slot { page, index }, Buffer::BLANK);
            let Some(number) = self.number.checked_add(1) else {
                return false;
            };
            self.number = number;
            buffer.0[..size_of::<Record>()].copy_from_slice(&record::write(number, play));
            let bytes = &buffer.0[..Self::SLOT_SIZE];
            if self.holds(slot, &Buffer::BLANK)
                && self.flash.write(Self::offset(slot), bytes).is_ok()
                && self.holds(slot, &buffer)
            {
                self.newest = Some(slot);
                return true;
            }
        }
        false
    }

    fn holds(&mut self, slot: Slot, expected: &Buffer) -> bool {
        self.read(slot).is_some_and(|found| found.0 == expected.0)
    }

    fn read_record(&mut self, slot: Slot) -> Option<Record> {
        self.read(slot)?.0.first_chunk().copied()
    }

    fn read(&mut self, slot: Slot) -> Option<Buffer> {
        let mut buffer = Buffer::BLANK;
        let bytes = &mut buffer.0[..Self::SLOT_SIZE];
        self.flash.read(Self::offset(slot), bytes).ok()?;
        Some(buffer)
    }

    fn offset(slot: Slot) -> u32 {
        slot.page + slot.index * Self::SLOT_SIZE as u32
    }

    /// The bit of `page` in a set of pages. Beyond 32 of them some share one, which only costs erasures.
    fn bit(page: u32) -> u32 {
        1 << (page / Self::PAGE_SIZE % u32::BITS)
    }

    fn is_unread(&self, page: u32) -> bool {
        self.unread & Self::bit(page) != 0
    }

    fn all_pages(&self) -> impl Iterator<Item = u32> + use<F> {
        let start = self.pages.start;
        (0..self.page_count()).map(move |index| start + index * Self::PAGE_SIZE)
    }

    fn page_count(&self) -> u32 {
        (self.pages.end - self.pages.start) / Self::PAGE_SIZE
    }

    fn page_after(&self, page: u32) -> u32 {
        match page + Self::PAGE_SIZE {
            next if next + Self::PAGE_SIZE <= self.pages.end => next,
            _ => self.pages.start,
        }
    }
}
