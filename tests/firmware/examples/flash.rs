//! An image with nothing in it but what `--cfg keep="…"` names. Its size, less that of the image
//! that keeps nothing, is what that part costs with all its tables and helper routines.
#![no_std]
#![no_main]
#![allow(unused, reason = "each build keeps one part")]

#[path = "../src/book.rs"]
mod book;
mod fixtures;
#[cfg(feature = "defmt")]
mod logger;
mod plain;
#[path = "../../common/textbook.rs"]
mod textbook;

use const_reversi::{
    Book, Color, Entries, Game, ParseError, Position, Square, SquareSet, check_move, is_legal_move,
    parse_board, parse_entries, play_move,
};
use core::hint::black_box;

// The sizes that the docs give.
const _: () = assert!(size_of::<Game>() == 120 && size_of::<const_reversi::Entry>() == 48);

static PUZZLE_BOOK: Book = const_reversi::book!(include_str!("../src/puzzles.obf"));
/// These games visit seven positions, which merge into four entries.
static OPENING_TREE: Book = const_reversi::book_of_games!("f5 d6 # Perpendicular\nc4 e3 f6");

/// The same puzzles as the docs of `Entry` keep them where their names are never shown.
static PAIRS: [(Position, SquareSet); book::PUZZLES.len()] = {
    let (mut pairs, mut index) = (
        [(Position::START, SquareSet::EMPTY); book::PUZZLES.len()],
        0,
    );
    while index < pairs.len() {
        pairs[index] = (book::PUZZLES[index].position(), book::PUZZLES[index].best());
        index += 1;
    }
    pairs
};

/// A function whose address escapes is compiled whole, for any argument.
macro_rules! keep {
    ($($name:literal: $($item:expr),+;)*) => {$(
        #[cfg(keep = $name)]
        {
            $(black_box($item as *const ());)+
        }
    )*};
}

fn display(position: &Position, out: &mut dyn core::fmt::Write) -> core::fmt::Result {
    write!(out, "{position}")
}

fn assert_legal(board: &const_reversi::Board, square: Square, color: Color) {
    const_reversi::assert_legal!(board, square, color);
}

fn assert_moves(position: Position, squares: &str) {
    const_reversi::assert_moves!(position, squares);
}

fn assert_flips(position: Position, square: Square, squares: &str) {
    const_reversi::assert_flips!(position, square, squares);
}

fn assert_same(left: Position, right: Position) {
    const_reversi::assert_same!(left, right);
}

#[cfg(feature = "defmt")]
fn log<T: defmt::Format>(value: &T) {
    defmt::println!("{}", value);
}

#[cfg(feature = "serde")]
fn to_postcard(position: &Position, buffer: &mut [u8]) -> bool {
    postcard::to_slice(position, buffer).is_ok()
}

#[cfg(feature = "serde")]
fn from_postcard(bytes: &[u8]) -> Option<Position> {
    postcard::from_bytes(bytes).ok()
}

#[cortex_m_rt::entry]
fn main() -> ! {
    keep! {
        "textbook": textbook::is_legal_move;
        "is_legal_move": is_legal_move;
        "textbook_play": textbook::play_move;
        "play_move": play_move;
        "check_move": check_move;
        "assert_legal": assert_legal;
        "assert_moves": assert_moves;
        "assert_flips": assert_flips;
        "assert_same": assert_same;
        "rules": Position::legal_moves, Position::play, Position::pass, Position::final_score;
        "plain_rules": plain::legal_moves, plain::play, plain::must_pass, plain::final_score;
        "Game": Position::legal_moves, Position::play, Position::pass, Position::final_score, Game::new, Game::play, Game::undo;
        "book": (&raw const PUZZLE_BOOK);
        "Book::get": Book::get;
        "Book::suggest": Book::suggest;
        "Book::opening": Book::opening;
        "book_of_games": (&raw const OPENING_TREE);
        "fixtures": (&raw const fixtures::CORNER), (&raw const fixtures::WIPEOUTS);
        "entries": (&raw const book::PUZZLES);
        "pairs": (&raw const PAIRS);
        "bytes": Position::from_discs, Position::to_bytes, Position::from_bytes;
        "obf": Position::to_obf, Position::from_obf, Square::from_name;
        "bytes_and_obf": Position::to_bytes, Position::from_bytes, Position::to_obf, Position::from_obf, Square::from_name;
        "as_str": const_reversi::MoveError::as_str;
        "Display": display;
        "Position::parse": Position::parse;
        "symmetry_to": Position::symmetry_to;
        "solve": Position::solve;
        "postcard": to_postcard, from_postcard;
        "defmt": log::<u8>;
        "defmt-Position": log::<u8>, log::<Position>;
        "defmt-SquareSet": log::<u8>, log::<SquareSet>;
        "defmt-ParseError": log::<u8>, log::<ParseError>;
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
