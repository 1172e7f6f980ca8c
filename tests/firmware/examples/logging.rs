//! Logs each public type through `defmt`, to a logger that writes the raw frames to the host.
#![no_std]
#![no_main]

use const_reversi::{Color, MoveError, Position, Square};
use semihosting::{io::Write, process::exit};

#[defmt::global_logger]
struct Logger;

// SAFETY: there is one thread and no interrupt, so two frames cannot overlap.
unsafe impl defmt::Logger for Logger {
    fn acquire() {}
    unsafe fn flush() {}
    unsafe fn release() {}
    unsafe fn write(bytes: &[u8]) {
        semihosting::io::stdout().unwrap().write_all(bytes).unwrap();
    }
}

#[cortex_m_rt::entry]
fn main() -> ! {
    let moves = Position::START.legal_moves();
    defmt::println!("{} {}", Color::Black, MoveError::BadCell(Square::E4));
    defmt::println!("{} {}", moves, moves.into_iter());
    defmt::println!("{} {}", Position::START, Position::parse("f5 a1"));
    exit(0)
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    exit(2)
}
