//! The pages of the chip's own flash that `memory.x` reserves for the game. Offsets count from the
//! first of them, so no call can reach the program.

use core::ptr;
use embedded_storage::nor_flash::{
    ErrorType, NorFlash, NorFlashErrorKind, ReadNorFlash, check_erase, check_read, check_write,
};
use nrf51_pac::{NVMC, nvmc::config::WEN_A};

const ERASED: u8 = 0xFF;

unsafe extern "C" {
    static _game_start: u8;
    static _game_end: u8;
}

fn address(offset: u32) -> usize {
    (&raw const _game_start).addr() + offset as usize
}

/// The byte at an `address` that has been checked to lie in the reserved pages.
fn byte_at(address: usize) -> u8 {
    // SAFETY: those pages hold nothing of Rust's.
    unsafe { ptr::with_exposed_provenance::<u8>(address).read_volatile() }
}

/// The bytes of all the pages.
#[expect(clippy::cast_possible_truncation, reason = "addresses have 32 bits")]
pub fn size() -> u32 {
    ((&raw const _game_end).addr() - address(0)) as u32
}

pub struct Flash(NVMC);

impl Flash {
    pub fn new(controller: NVMC) -> Flash {
        Flash(controller)
    }

    /// Does `operation` with writing or erasing allowed, and waits until it is done.
    fn allowing(&self, mode: WEN_A, operation: impl FnOnce()) {
        self.0.config.write(|w| w.wen().variant(mode));
        self.wait();
        operation();
        self.wait();
        self.0.config.write(|w| w.wen().ren());
    }

    fn wait(&self) {
        while self.0.ready.read().ready().is_busy() {}
    }
}

impl ErrorType for Flash {
    type Error = NorFlashErrorKind;
}

impl ReadNorFlash for Flash {
    const READ_SIZE: usize = 1;

    fn read(&mut self, offset: u32, bytes: &mut [u8]) -> Result<(), NorFlashErrorKind> {
        check_read(self, offset, bytes.len())?;
        for (address, byte) in (address(offset)..).zip(bytes) {
            *byte = byte_at(address);
        }
        Ok(())
    }

    fn capacity(&self) -> usize {
        size() as usize
    }
}

impl NorFlash for Flash {
    const WRITE_SIZE: usize = 4;
    const ERASE_SIZE: usize = 1024;

    #[expect(clippy::cast_possible_truncation, reason = "addresses have 32 bits")]
    fn erase(&mut self, from: u32, to: u32) -> Result<(), NorFlashErrorKind> {
        check_erase(self, from, to)?;
        for page in (address(from)..address(to)).step_by(Self::ERASE_SIZE) {
            // SAFETY: this is the start of one of the reserved pages.
            let erase = || self.0.erasepage().write(|w| unsafe { w.bits(page as u32) });
            self.allowing(WEN_A::EEN, erase);
        }
        // The controller reports no failure, so only reading shows one.
        if (address(from)..address(to)).all(|address| byte_at(address) == ERASED) {
            Ok(())
        } else {
            Err(NorFlashErrorKind::Other)
        }
    }

    fn write(&mut self, offset: u32, bytes: &[u8]) -> Result<(), NorFlashErrorKind> {
        check_write(self, offset, bytes.len())?;
        let start = ptr::with_exposed_provenance_mut::<u32>(address(offset));
        for (index, word) in bytes.as_chunks().0.iter().enumerate() {
            // SAFETY: the word is aligned, and lies in the reserved pages.
            let write = || unsafe { start.add(index).write_volatile(u32::from_ne_bytes(*word)) };
            self.allowing(WEN_A::WEN, write);
        }
        Ok(())
    }
}
