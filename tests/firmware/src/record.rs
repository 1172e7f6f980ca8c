//! The bytes of a saved game. Users have them in their flash, so both formats stay readable.
//!
//! | Format 2 | Format 1 | Bytes | Contents |
//! |---|---|---|---|
//! | ✓ | | 1 | The format, 2. It is never 0xFF, so a record that has been begun does not look erased. |
//! | ✓ | | 4 | The record's number, little-endian, which is higher for each save |
//! | ✓ | | 4 | The same with all bits inverted |
//! | ✓ | ✓ | 17 | The position, as `Position::to_bytes` writes it |
//! | ✓ | ✓ | 1 | The index of the puzzle, or 0xFF |
//! | ✓ | ✓ | 60 | The index of each move's square, and then 0xFF |
//! | ✓ | ✓ | 2 | A CRC of all the above, big-endian |
//!
//! A write or an erasure that is cut short leaves bits set that should be clear, and never the
//! reverse. So it cannot change a number and its inverse alike, and an old record cannot pass for a
//! new one even where the CRC fits by chance.

use crate::game::Play;
use const_reversi::Square;
use crc::{CRC_16_IBM_3740, Crc, NoTable};

const FORMAT: u8 = 2;
const NONE: u8 = 0xFF;

const HEADER: usize = 1 + 4 + 4;
const POSITION: usize = 17;
const MOST_MOVES: usize = 60;
const GAME: usize = POSITION + 1 + MOST_MOVES;
const CRC: usize = 2;

pub type Record = [u8; HEADER + GAME + CRC];

pub fn write(number: u32, play: &Play) -> Record {
    let mut record: Record = [NONE; _];
    let [data @ .., high, low] = &mut record;
    let (start, game) = data.split_at_mut(HEADER);
    start.copy_from_slice(&header(number));
    game[..POSITION].copy_from_slice(&play.game.position().to_bytes());
    game[POSITION] = play.puzzle.unwrap_or(NONE);
    for (byte, square) in game[POSITION + 1..].iter_mut().zip(play.game.moves()) {
        *byte = *square as u8;
    }
    [*high, *low] = crc(data).to_be_bytes();
    record
}

/// The number of a record of format 2, unless it is damaged.
pub fn number(record: &Record) -> Option<u32> {
    let number = u32::from_le_bytes(*record[1..].first_chunk()?);
    (record[..HEADER] == header(number) && has_right_crc(record)).then_some(number)
}

/// The game in a record that has a [`number`]. It is `None` where an update of the firmware has
/// changed its puzzle.
pub fn game(record: &Record) -> Option<Play> {
    replay(record[HEADER..].first_chunk()?)
}

/// The game in the record of format 1 that `bytes` start with.
pub fn game_of_format_1(bytes: &Record) -> Option<Play> {
    has_right_crc(&bytes[..GAME + CRC]).then(|| replay(bytes.first_chunk()?))?
}

fn header(number: u32) -> [u8; HEADER] {
    let mut header = [FORMAT; HEADER];
    header[1..5].copy_from_slice(&number.to_le_bytes());
    header[5..].copy_from_slice(&(!number).to_le_bytes());
    header
}

fn replay(bytes: &[u8; GAME]) -> Option<Play> {
    let mut play = Play::new(Some(bytes[POSITION]));
    let moves = bytes[POSITION + 1..].iter();
    for square in moves.map_while(|&byte| Square::from_index(byte.into())) {
        play.game.play(square).ok()?;
    }
    // A record with no move holds the start as it stands, even where a pass is due there.
    let game = &play.game;
    let position = if game.moves().is_empty() {
        game.start()
    } else {
        game.position()
    };
    (bytes[..POSITION] == position.to_bytes()).then_some(play)
}

fn has_right_crc(bytes: &[u8]) -> bool {
    matches!(bytes, [data @ .., high, low] if crc(data) == u16::from_be_bytes([*high, *low]))
}

fn crc(bytes: &[u8]) -> u16 {
    /// This is also called CRC-16/CCITT-FALSE. A table would take 512 bytes of flash.
    const CHECKSUM: Crc<u16, NoTable> = Crc::<u16, NoTable>::new(&CRC_16_IBM_3740);
    CHECKSUM.checksum(bytes)
}
