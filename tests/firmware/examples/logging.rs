//! Logs each public type through `defmt`: `cargo run --release --features defmt --example logging`.
#![no_std]
#![no_main]

mod logger;

use const_reversi::{
    Color, MoveError, Position, Square, Symmetry, book, entries, game, parse_entries, parse_games,
};
use semihosting::process::exit;

#[cortex_m_rt::entry]
fn main() -> ! {
    let moves = Position::START.legal_moves();
    defmt::println!("{} {}", Color::Black, MoveError::BadCell(Square::E4));
    defmt::println!("{} {}", moves, moves.into_iter());
    defmt::println!("{} {}", Position::START, Position::parse("f5 a1"));
    let [entry] = entries!("f5 d6; c3:+0; # Tiger");
    defmt::println!("{} {}", entry, parse_entries(""));
    defmt::println!("{} {}", Symmetry::Rotate90, entry.position().solve());
    let game = game!("f5 d6");
    defmt::println!("{} {}", game, game.steps());
    defmt::println!("{} {}", book!("f5"), parse_games(""));
    exit(0)
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    exit(2)
}
