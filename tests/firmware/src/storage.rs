//! The saved game, in a ring of pages of NOR flash.
//!
//! Each save writes the whole game as a numbered record, into the next blank slot. When a page is
//! full, the next one is erased. The page with the newest good record is never erased and no slot is
//! written twice, so a power cut can spoil only the record that is being written.

use crate::{
    game::Play,
    record::{self, Record},
};
use core::ops::Range;
use embedded_storage::nor_flash::NorFlash;

/// The most bytes that a flash may read or write as one word.
const WIDEST_WORD: usize = 32;
const ERASED: u8 = 0xFF;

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
    /// The last number that was used. Each slot that a save passes takes one, so that a record which
    /// could not be read never shares its number with a later one.
    number: u32,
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
        };
        // Where the newest record no longer fits the puzzles, an older one must not take its place.
        let play = match storage.find_newest() {
            Some(newest) => record::game(&newest),
            None => storage.find_format_1(),
        };
        (storage, play.unwrap_or_else(|| Play::new(None)))
    }

    fn find_newest(&mut self) -> Option<Record> {
        let mut found = None;
        for page in 0..self.page_count() {
            let page = self.pages.start + page * Self::PAGE_SIZE;
            for index in 0..Self::SLOTS {
                let slot = Slot { page, index };
                if let Some(record) = self.read_record(slot)
                    && let Some(number) = record::number(&record)
                    && number > self.number
                {
                    (found, self.newest, self.number) = (Some(record), Some(slot), number);
                }
            }
        }
        found
    }

    /// Format 1 has a copy of the game at the start of each of the first two pages. The first good
    /// one counts, and is guarded as the newest record until there is another.
    fn find_format_1(&mut self) -> Option<Play> {
        for page in [self.pages.start, self.pages.start + Self::PAGE_SIZE] {
            let slot = Slot { page, index: 0 };
            if let Some(bytes) = self.read_record(slot)
                && let Some(play) = record::game_of_format_1(&bytes)
            {
                self.newest = Some(slot);
                return Some(play);
            }
        }
        None
    }

    /// Saves `play`, and says whether that worked. It passes over slots and pages that fail, so it
    /// gives up only when there is no good one left.
    #[must_use]
    pub fn save(&mut self, play: &Play) -> bool {
        if let Some(Slot { page, index }) = self.newest
            && self.append(page, index + 1, play)
        {
            return true;
        }
        let (mut page, spare_pages) = match self.newest {
            Some(Slot { page, .. }) => (self.page_after(page), self.page_count() - 1),
            None => (self.pages.start, self.page_count()),
        };
        for _ in 0..spare_pages {
            let is_erased = self.flash.erase(page, page + Self::PAGE_SIZE).is_ok();
            if is_erased && self.append(page, 0, play) {
                return true;
            }
            page = self.page_after(page);
        }
        false
    }

    /// Writes `play` into the first slot of `page`, from index `from` on, that is blank and then reads
    /// back right.
    fn append(&mut self, page: u32, from: u32, play: &Play) -> bool {
        for index in from..Self::SLOTS {
            let (slot, mut buffer) = (Slot { page, index }, Buffer::BLANK);
            self.number = self.number.wrapping_add(1);
            buffer.0[..size_of::<Record>()].copy_from_slice(&record::write(self.number, play));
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
