//! A flash that enforces the rules of NOR, and can lose its power, fail to read or wear out.

use crate::common::random::Random;
use embedded_storage::nor_flash::{
    ErrorType, NorFlash, NorFlashErrorKind, ReadNorFlash, check_erase, check_read, check_write,
};
use std::ops::Range;

pub const PAGE: usize = 1024;
/// A page of the program comes before the game's pages, and another after them.
pub const FIRST: usize = PAGE;

/// It writes words of `WRITE` bytes, and reads words of `READ`.
#[derive(Clone)]
pub struct Flash<const WRITE: usize = 4, const READ: usize = 1> {
    pub bytes: Vec<u8>,
    /// Whether each byte has been wholly erased since it was last written.
    is_erased: Vec<bool>,
    /// How many more words or pages can be changed. The power fails in the middle of the next.
    pub power: usize,
    pub is_off: bool,
    seed: u64,
    /// How often each of the game's pages has been erased.
    pub erasures: Vec<usize>,
    pub last_write: Range<usize>,
    /// The bytes that refuse to change, those that stay set in silence, and those that cannot be read.
    pub locked: Range<usize>,
    pub stuck: Range<usize>,
    pub unreadable: Range<usize>,
    /// How many reads there have been since the power came on, and which of them fail.
    pub reads: usize,
    pub failing_reads: Vec<Range<usize>>,
}

impl<const WRITE: usize, const READ: usize> Flash<WRITE, READ> {
    /// A flash with so many `pages` for the game, which hold what `byte` gives.
    pub fn filled(pages: usize, byte: impl FnMut() -> u8) -> Self {
        let bytes: Vec<u8> = std::iter::repeat_with(byte)
            .take((pages + 2) * PAGE)
            .collect();
        Flash {
            is_erased: bytes.iter().map(|&byte| byte == 0xFF).collect(),
            bytes,
            power: usize::MAX,
            is_off: false,
            seed: 0,
            erasures: vec![0; pages],
            last_write: 0..0,
            locked: 0..0,
            stuck: 0..0,
            unreadable: 0..0,
            reads: 0,
            failing_reads: Vec::new(),
        }
    }

    pub fn erased(pages: usize) -> Self {
        Flash::filled(pages, || 0xFF)
    }

    pub fn pages(&self) -> Range<u32> {
        let offset = |at| u32::try_from(at).unwrap();
        offset(FIRST)..offset(self.bytes.len() - PAGE)
    }

    /// Puts `bytes` at the start of one of the game's pages, as an earlier firmware did.
    pub fn preload(&mut self, page: usize, bytes: &[u8]) {
        let at = FIRST + page * PAGE;
        self.bytes[at..][..bytes.len()].copy_from_slice(bytes);
        self.is_erased[at..][..bytes.len()].fill(false);
    }

    /// Lets the power fail after `steps` words or pages. The `seed` picks the bits that then change.
    pub fn cut_after(&mut self, steps: usize, seed: usize) {
        (self.power, self.seed) = (steps, seed as u64);
    }

    pub fn switch_on(&mut self) {
        (self.power, self.is_off, self.reads) = (usize::MAX, false, 0);
        self.failing_reads.clear();
    }

    /// Moves the bytes `at` towards `goal`: all the way, or by any of the bits if the power fails now.
    fn change(&mut self, at: Range<usize>, goal: &[u8]) -> Result<(), NorFlashErrorKind> {
        assert!(
            FIRST <= at.start && at.end <= self.bytes.len() - PAGE,
            "the program is hit"
        );
        if self.is_off || overlap(&at, &self.locked) {
            return Err(NorFlashErrorKind::Other);
        }
        self.is_off = self.power == 0;
        self.power = self.power.saturating_sub(1);
        let mut random = Random::new(self.seed);
        // From next to no bit, over half of them, to all.
        let per_thousand = if self.is_off {
            random.pick(&[0, 2, 500, 998, 1000])
        } else {
            1000
        };
        for (index, goal) in at.zip(goal) {
            let reached = |bit| (random.below(1000) < per_thousand).then_some(1_u8 << bit);
            let mask: u8 = match per_thousand {
                1000 => 0xFF,
                _ => (0..8).filter_map(reached).sum(),
            };
            self.bytes[index] ^= (self.bytes[index] ^ goal) & mask;
            if self.stuck.contains(&index) {
                self.bytes[index] = 0xFF;
            }
        }
        if self.is_off {
            Err(NorFlashErrorKind::Other)
        } else {
            Ok(())
        }
    }
}

fn overlap(a: &Range<usize>, b: &Range<usize>) -> bool {
    a.start < b.end && b.start < a.end
}

impl<const WRITE: usize, const READ: usize> ErrorType for Flash<WRITE, READ> {
    type Error = NorFlashErrorKind;
}

impl<const WRITE: usize, const READ: usize> ReadNorFlash for Flash<WRITE, READ> {
    const READ_SIZE: usize = READ;

    fn read(&mut self, offset: u32, bytes: &mut [u8]) -> Result<(), NorFlashErrorKind> {
        check_read(self, offset, bytes.len()).unwrap();
        let at = offset as usize..offset as usize + bytes.len();
        let fails = self.failing_reads.iter().any(|it| it.contains(&self.reads));
        self.reads += 1;
        if self.is_off || fails || overlap(&at, &self.unreadable) {
            return Err(NorFlashErrorKind::Other);
        }
        bytes.copy_from_slice(&self.bytes[at]);
        Ok(())
    }

    fn capacity(&self) -> usize {
        self.bytes.len()
    }
}

impl<const WRITE: usize, const READ: usize> NorFlash for Flash<WRITE, READ> {
    const WRITE_SIZE: usize = WRITE;
    const ERASE_SIZE: usize = PAGE;

    fn erase(&mut self, from: u32, to: u32) -> Result<(), NorFlashErrorKind> {
        check_erase(self, from, to).unwrap();
        for page in (from as usize..to as usize).step_by(PAGE) {
            let was_on = !self.is_off;
            let result = self.change(page..page + PAGE, &[0xFF; PAGE]);
            if result.is_ok() || was_on && self.is_off {
                // A page whose erasure was cut short is not erased, even where it looks so.
                self.is_erased[page..page + PAGE].fill(result.is_ok());
                self.erasures[(page - FIRST) / PAGE] += 1;
            }
            result?;
        }
        Ok(())
    }

    fn write(&mut self, offset: u32, bytes: &[u8]) -> Result<(), NorFlashErrorKind> {
        check_write(self, offset, bytes.len()).unwrap();
        self.last_write = offset as usize..offset as usize + bytes.len();
        for (start, word) in self
            .last_write
            .clone()
            .step_by(WRITE)
            .zip(bytes.chunks(WRITE))
        {
            let at = start..start + WRITE;
            assert!(
                !self.is_erased[at.clone()].contains(&false),
                "{at:?} is not erased"
            );
            let result = self.change(at.clone(), word);
            // A write that failed before it changed a bit has not happened.
            let is_written = result.is_ok() || self.bytes[at.clone()] != [0xFF; WRITE];
            self.is_erased[at.clone()].fill(!is_written || overlap(&at, &self.stuck));
            result?;
        }
        Ok(())
    }
}
