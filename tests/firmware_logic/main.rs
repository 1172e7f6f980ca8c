//! The firmware's logic on the host.
#![allow(dead_code, reason = "the firmware has more than these tests look at")]

#[path = "../common/mod.rs"]
mod common;
mod failing_reads;
mod mock_flash;
mod playing;
mod saving;
mod typing;

/// The firmware's openings and puzzles, and one more puzzle, in which Black must pass first.
mod book {
    use const_reversi::{Book, Entry, book, entries};

    pub const OPENINGS: Book = book!(include_str!("../firmware/src/openings.txt"));
    pub static PUZZLES: &[Entry] = &entries!(concat!(
        include_str!("../firmware/src/puzzles.obf"),
        "XOOOOOOOXXOOOOOOXOXOOXOOXOOOOOOOXOXXXXOOXOXXXXXOXXXX-X-OX-X-O--O X; --:-36;"
    ));
}
#[path = "../firmware/src/game.rs"]
mod game;
#[path = "../firmware/src/hardware.rs"]
mod hardware;
#[path = "../firmware/src/record.rs"]
mod record;
#[path = "../firmware/src/referee.rs"]
mod referee;
#[path = "../firmware/src/sensors.rs"]
mod sensors;
#[path = "../firmware/src/serial.rs"]
mod serial;
#[path = "../firmware/src/storage.rs"]
mod storage;
#[path = "../firmware/src/terminal.rs"]
mod terminal;
