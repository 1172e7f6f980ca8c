//! An image with nothing in it but what `--cfg keep="…"` names. Its size, less that of the image
//! that keeps nothing, is what that part costs with all its tables and helper routines.
#![no_std]
#![no_main]
#![allow(unused, reason = "each build keeps one part")]

#[path = "../src/puzzles.rs"]
mod puzzles;
#[path = "../../common/textbook.rs"]
mod textbook;

use const_reversi::{Color, Entries, Position, Square, check_move, is_legal_move, parse_board, parse_entries};
use core::hint::black_box;

/// A function whose address escapes is compiled whole, for any argument.
macro_rules! keep {
    ($($name:literal: $($item:expr),+;)*) => {$(
        #[cfg(keep = $name)]
        {
            $(black_box($item as *const ());)+
        }
    )*};
}

#[cortex_m_rt::entry]
fn main() -> ! {
    keep! {
        "textbook": textbook::is_legal_move;
        "is_legal_move": is_legal_move;
        "check_move": check_move;
        "game": Position::legal_moves, Position::play, Position::pass, Position::final_score;
        "puzzles": (&raw const puzzles::CORNER), (&raw const puzzles::WIPEOUTS);
        "Square::parse": Square::parse;
        "parse_board": parse_board;
        "Position::replay": Position::replay;
        "parsers": Square::parse, Color::parse, parse_board, Position::parse, Position::replay, parse_entries, <Entries as Iterator>::next;
    }
    loop {
        core::hint::spin_loop();
    }
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    loop {
        core::hint::spin_loop();
    }
}
