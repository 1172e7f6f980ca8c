//! Three pages of flash, played by RAM.

use embedded_storage::nor_flash::{ErrorType, NorFlash, NorFlashErrorKind, ReadNorFlash};

pub const SIZE: u32 = 3 * 1024;

pub struct Ram {
    bytes: [u8; SIZE as usize],
    last_write: usize,
    /// Whether writes and erasures are refused.
    pub is_locked: bool,
}

impl Ram {
    pub fn new() -> Ram {
        Ram {
            bytes: [0; _],
            last_write: 0,
            is_locked: false,
        }
    }

    /// Changes one bit in the middle of what was last written.
    pub fn damage_last_write(&mut self) {
        if let Some(byte) = self.bytes.get_mut(self.last_write + 20) {
            *byte ^= 0x10;
        }
    }

    pub fn erase_all(&mut self) {
        self.bytes.fill(0xFF);
    }

    fn writable(&mut self, from: usize, to: usize) -> Result<&mut [u8], NorFlashErrorKind> {
        let bytes = self.bytes.get_mut(from..to).filter(|_| !self.is_locked);
        bytes.ok_or(NorFlashErrorKind::Other)
    }
}

impl ErrorType for Ram {
    type Error = NorFlashErrorKind;
}

impl ReadNorFlash for Ram {
    const READ_SIZE: usize = 1;

    fn read(&mut self, offset: u32, bytes: &mut [u8]) -> Result<(), NorFlashErrorKind> {
        let stored = self
            .bytes
            .get(offset as usize..offset as usize + bytes.len());
        bytes.copy_from_slice(stored.ok_or(NorFlashErrorKind::OutOfBounds)?);
        Ok(())
    }

    fn capacity(&self) -> usize {
        self.bytes.len()
    }
}

impl NorFlash for Ram {
    const WRITE_SIZE: usize = 4;
    const ERASE_SIZE: usize = 1024;

    fn erase(&mut self, from: u32, to: u32) -> Result<(), NorFlashErrorKind> {
        self.writable(from as usize, to as usize)?.fill(0xFF);
        Ok(())
    }

    fn write(&mut self, offset: u32, bytes: &[u8]) -> Result<(), NorFlashErrorKind> {
        let from = offset as usize;
        self.writable(from, from + bytes.len())?
            .copy_from_slice(bytes);
        self.last_write = from;
        Ok(())
    }
}
