//! The saved game. It is kept twice, each copy with a checksum, so one may be lost.
//!
//! | Bytes | Contents |
//! |---|---|
//! | 17 | The position, as `Position::to_bytes` writes it |
//! | 1 | The index of the puzzle, or 0xFF |
//! | 60 | The index of each move's square, and then 0xFF |
//! | 2 | A CRC of all the above |

use crate::{game::Play, hardware::Hardware};
use const_reversi::Square;

/// The most moves that a game has.
const MOVES: usize = 60;

pub type Record = [u8; 17 + 1 + MOVES + 2];

const NONE: u8 = 0xFF;

pub fn save(hardware: &mut impl Hardware, play: &Play) {
    let mut record: Record = [NONE; _];
    let [data @ .., high, low] = &mut record;
    data[..17].copy_from_slice(&play.game.position().to_bytes());
    data[17] = play.puzzle.unwrap_or(NONE);
    for (byte, square) in data[18..].iter_mut().zip(play.game.moves()) {
        *byte = *square as u8;
    }
    [*high, *low] = crc(data).to_be_bytes();
    // The copy that `restore` would take is written last. After a power cut the other one may be
    // damaged or older, so it cannot be relied on until it has been written again.
    let first = usize::from(read(hardware, 0).is_some());
    hardware.store(first, &record);
    hardware.store(1 - first, &record);
}

/// The game of the first good copy, or else a new one.
pub fn restore(hardware: &mut impl Hardware) -> Play {
    for copy in 0..2 {
        if let Some(play) = read(hardware, copy) {
            return play;
        }
    }
    Play::new(None)
}

fn read(hardware: &mut impl Hardware, copy: usize) -> Option<Play> {
    let [data @ .., high, low] = &hardware.load(copy);
    if crc(data) != u16::from_be_bytes([*high, *low]) {
        return None;
    }
    let mut play = Play::new(Some(data[17]));
    for square in data[18..]
        .iter()
        .map_while(|&byte| Square::from_index(byte.into()))
    {
        play.game.play(square).ok()?;
    }
    // A record with no move holds the start as it stands, even where a pass is due there.
    let game = &play.game;
    let position = if game.moves().is_empty() {
        game.start()
    } else {
        game.position()
    };
    // The two differ where an update of the firmware has changed the puzzles.
    (data[..17] == position.to_bytes()).then_some(play)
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
