//! The saved game. It is kept twice, each copy with a checksum, so one may be lost.
//!
//! | Bytes | Contents |
//! |---|---|
//! | 17 | The position, as `Position::to_bytes` writes it |
//! | 1 | The index of the puzzle, or 0xFF |
//! | 60 | The index of each move's square, and then 0xFF |
//! | 2 | A CRC of all the above |

use crate::{
    game::{Game, MOVES},
    hardware::Hardware,
};
use const_reversi::{Position, Square};

pub type Record = [u8; 17 + 1 + MOVES + 2];

const NONE: u8 = 0xFF;

pub fn save(hardware: &mut impl Hardware, game: &Game) {
    let mut record: Record = [NONE; _];
    let [data @ .., high, low] = &mut record;
    data[..17].copy_from_slice(&game.position().to_bytes());
    data[17] = game.puzzle().unwrap_or(NONE);
    for (byte, square) in data[18..].iter_mut().zip(game.moves()) {
        *byte = *square as u8;
    }
    [*high, *low] = crc(data).to_be_bytes();
    hardware.store(0, &record);
    hardware.store(1, &record);
}

/// Restores the game from the first good copy, or else starts a new one.
pub fn restore(hardware: &mut impl Hardware, game: &mut Game) {
    if (0..2).all(|copy| read(&hardware.load(copy), game).is_none()) {
        game.start(None);
    }
}

fn read(record: &Record, game: &mut Game) -> Option<()> {
    let [data @ .., high, low] = record;
    if crc(data) != u16::from_be_bytes([*high, *low]) {
        return None;
    }
    game.start(Some(data[17]));
    for square in data[18..]
        .iter()
        .map_while(|&byte| Square::from_index(byte.into()))
    {
        game.play(square)?;
    }
    // The two differ where an update of the firmware has changed the puzzles.
    (Position::from_bytes(*data.first_chunk()?)? == game.position()).then_some(())
}

/// CRC-16/CCITT-FALSE, a bit at a time, which needs no table.
fn crc(bytes: &[u8]) -> u16 {
    let mut crc = 0xFFFF_u16;
    for &byte in bytes {
        crc ^= u16::from(byte) << 8;
        for _ in 0..8 {
            crc = crc << 1 ^ ((crc >> 15) * 0x1021);
        }
    }
    crc
}
