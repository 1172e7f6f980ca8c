//! Calls the crate's functions for QEMU to trace, on the positions of whole random games, and
//! checks that the answers agree.
#![no_std]
#![no_main]

#[path = "../../common/textbook.rs"]
mod textbook;

use const_reversi::{
    Board, Book, Entry, MoveError, ParseError, Position, Solution, Square, SquareSet, Symmetry,
};
use core::hint::black_box;
use fastrand::Rng;
use semihosting::{println, process::exit};

mod plain;
mod thousand;

const BOOK: Book = const_reversi::book!(thousand::PACK);
const _: () = assert!(BOOK.entries().len() == 1000);

const GAMES: usize = 10;
/// How many of them are solved from ten empty cells, which is slow to trace.
const DEEP_GAMES: usize = 3;

/// Each function calls a twin that the trace can name, through a pointer that the optimiser cannot
/// see, so that the twin is compiled for any argument.
macro_rules! probes {
    ($($name:ident($($argument:ident: $type:ty),*) -> $result:ty = $function:path;)*) => {$(
        fn $name($($argument: $type),*) -> $result {
            #[unsafe(export_name = concat!("probe_", stringify!($name)))]
            fn twin($($argument: $type),*) -> $result {
                $function($($argument),*)
            }
            // The outer `black_box` prevents a tail call: the trace waits for the return here.
            black_box(black_box(twin as fn($($type),*) -> $result)($($argument),*))
        }
    )*};
}

probes! {
    textbook(board: &Board, row: usize, col: usize, color: u8) -> bool = textbook::is_legal_move;
    is_legal_move(board: &Board, row: usize, col: usize, color: u8) -> bool = const_reversi::is_legal_move;
    check_move(board: &Board, row: usize, col: usize, color: u8) -> Result<SquareSet, MoveError> = const_reversi::check_move;
    textbook_play(board: &mut Board, row: usize, col: usize, color: u8) -> u64 = textbook::play_move;
    play_move(board: &mut Board, row: usize, col: usize, color: u8) -> Result<SquareSet, MoveError> = const_reversi::play_move;
    is_legal(position: Position, square: Square) -> bool = Position::is_legal;
    legal_moves(position: Position) -> SquareSet = Position::legal_moves;
    play(position: Position, square: Square) -> Result<Position, MoveError> = Position::play;
    final_score(position: Position) -> Option<(u8, u8)> = Position::final_score;
    plain_moves(board: &Board, color: u8) -> u64 = plain::legal_moves;
    plain_play(board: &mut Board, row: usize, col: usize, color: u8) -> bool = plain::play;
    symmetry_to(position: Position, other: Position) -> Option<Symmetry> = Position::symmetry_to;
    solve_6(position: Position) -> Option<Solution> = solve::<6>;
    solve_8(position: Position) -> Option<Solution> = solve::<8>;
    solve_10(position: Position) -> Option<Solution> = solve::<10>;
    get(book: Book, position: Position) -> Option<Entry<'static>> = Book::get;
    suggest(book: Book, position: Position) -> Option<Square> = Book::suggest;
    parse(text: &str) -> Result<Position, ParseError> = Position::parse;
}

/// `solve` where there are `EMPTY` empty cells. The test also keeps the three probes from being
/// merged into one function.
fn solve<const EMPTY: usize>(position: Position) -> Option<Solution> {
    (position.empty_squares().len() == EMPTY).then(|| position.solve())?
}

fn play_game(rng: &mut Rng, is_deep: bool) {
    let mut position = Position::START;
    while final_score(position).is_none() {
        let moves = legal_moves(position);
        let empty = rng.choice(position.empty_squares()).unwrap();
        match position.empty_squares().len() {
            6 => assert!(solve_6(position).is_some()),
            8 => assert!(solve_8(position).is_some()),
            10 if is_deep => assert!(solve_10(position).is_some()),
            // No image matches, which takes longest.
            50 => assert!(symmetry_to(position, Position::START).is_none()),
            _ => {}
        }
        let (board, color) = (&position.to_board(), position.turn().into());
        let answers = [
            textbook(board, empty.row(), empty.col(), color),
            is_legal_move(board, empty.row(), empty.col(), color),
            check_move(board, empty.row(), empty.col(), color).is_ok(),
            is_legal(position, empty),
        ];
        assert_eq!(answers, [moves.contains(empty); 4]);
        assert_eq!(plain_moves(board, color), moves.bits());
        let mut after = *board;
        position = if let Some(square) = rng.choice(moves) {
            let (row, col, [mut ours, mut theirs]) = (square.row(), square.col(), [*board; 2]);
            let flips = play_move(&mut ours, row, col, color).unwrap();
            assert_eq!(textbook_play(&mut theirs, row, col, color), flips.bits());
            assert!(plain_play(&mut after, row, col, color));
            assert_eq!([ours, theirs], [after; 2]);
            play(position, square).unwrap()
        } else {
            assert!(plain::must_pass(board, color));
            position.pass().unwrap()
        };
        assert_eq!(after, position.to_board());
    }
    assert_eq!(
        plain::final_score(&position.to_board()),
        position.final_score()
    );
}

fn look_up() {
    // Hits, with the best move turned to match, and then misses.
    for (entry, symmetry) in BOOK
        .entries()
        .iter()
        .step_by(25)
        .zip(Symmetry::ALL.into_iter().cycle())
    {
        let position = entry.position().transform(symmetry);
        assert!(get(BOOK, position).is_some_and(|found| found.line() == entry.line()));
        assert!(suggest(BOOK, position).is_some());
        assert!(
            get(
                BOOK,
                position
                    .play(position.legal_moves().first().unwrap())
                    .unwrap()
            )
            .is_none()
        );
    }
}

#[cortex_m_rt::entry]
fn main() -> ! {
    // The book has an image of its own, where it cannot change what is inlined in the other probes.
    if cfg!(keep = "book") {
        look_up();
        exit(0)
    }
    let mut rng = Rng::with_seed(2026);
    for game in 0..GAMES {
        play_game(&mut rng, game < DEEP_GAMES);
    }
    // Each reader, to its deepest call: moves, a diagram, and an error in both.
    for (text, is_good) in [
        ("d3c3b3b2f5a3a1c1 e3", true),
        ("1. f5 a1", false),
        (concat!("--------\n", "1 .WB.....\n2 .......\n"), false),
        (
            "........ ........ ........ ...WB... ...BW... ........ ........ ........ Black to move",
            true,
        ),
    ] {
        assert_eq!(parse(text).is_ok(), is_good);
    }
    exit(0)
}

#[panic_handler]
fn panic(info: &core::panic::PanicInfo) -> ! {
    println!("{info}");
    exit(2)
}
