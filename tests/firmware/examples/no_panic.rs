//! Calls every public const fn with arguments that the optimiser cannot see. It links only if no
//! panic is reachable, because the panic handler names a symbol that does not exist.
#![no_std]
#![no_main]

use const_reversi::{
    Board, Book, Color, Entry, Game, MoveError, ParseError, Position, Solution, Square, SquareSet,
    Symmetry, book, check_move, is_legal_move, parse_board, parse_entries, parse_games, play_move,
};
use core::hint::black_box;

#[cfg(target_arch = "arm")]
use cortex_m_rt::entry;
#[cfg(target_arch = "riscv32")]
use riscv_rt::entry;

macro_rules! call {
    ($($($function:ident)::+($($argument:expr),*);)*) => {
        $(let _ = black_box($($function)::+($(black_box($argument)),*));)*
    };
}

#[entry]
#[allow(clippy::too_many_lines, reason = "one line for each function")]
fn main() -> ! {
    let (board, position): (&Board, _) = (&[[0; 8]; 8], Position::START);
    let (color, square, set) = (Color::Black, Square::A1, SquareSet::EMPTY);
    let (symmetry, game, book) = (Symmetry::Identity, &mut Game::default(), book!("f5"));
    call! {
        is_legal_move(board, 0, 0, 0);
        check_move(board, 0, 0, 0);
        play_move(&mut [[0; 8]; 8], 0, 0, 0);
        parse_board("");
        Color::opponent(color);
        MoveError::as_str(MoveError::NoFlips);
        Square::new(0, 0);
        Square::row(square);
        Square::col(square);
        Square::parse("");
        SquareSet::parse("");
        SquareSet::of(&[square][..]);
        SquareSet::from_bits(0);
        SquareSet::bits(set);
        SquareSet::contains(set, square);
        SquareSet::len(set);
        SquareSet::is_empty(set);
        SquareSet::first(set);
        Position::from_board(board, color);
        Position::to_board(position);
        Position::turn(position);
        Position::discs(position, color);
        Position::is_legal(position, square);
        Position::legal_moves(position);
        Position::flips(position, square);
        Position::play(position, square);
        Position::pass(position);
        Position::is_over(position);
        Position::final_score(position);
        Position::parse("");
        Position::replay(position, "");
        parse_entries("");
        Color::from_byte(0);
        Color::parse("");
        Square::from_index(0);
        Square::index(square);
        Square::name(square);
        Square::transform(square, symmetry);
        SquareSet::with(set, square);
        SquareSet::without(set, square);
        SquareSet::union(set, set);
        SquareSet::intersection(set, set);
        SquareSet::difference(set, set);
        SquareSet::transform(set, symmetry);
        Symmetry::inverse(symmetry);
        Position::from_discs(set, set, color);
        Position::disc_at(position, square);
        Position::empty_squares(position);
        Position::to_bytes(position);
        Position::from_bytes([0; 17]);
        Position::to_obf(position);
        Position::from_obf(&[0][..]);
        Square::from_name(&[0][..]);
        Position::transform(position, symmetry);
        Position::symmetry_to(position, position);
        Position::canonical(position);
        Position::solve(position);
        Position::score_of(position, square);
        Position::best_line(position);
        parse_games("");
        Game::new(position);
        Game::parse("");
        Game::start(&*game);
        Game::position(&*game);
        Game::moves(&*game);
        Game::play(&mut *game, square);
        Game::undo(&mut *game);
        Game::after(&*game, 0);
        Game::steps(&*game);
        Game::transform(&*game, symmetry);
        Book::get(book, position);
        Book::opening(book, &*game);
        Book::entries(book);
        Book::games_at(book, position);
        Book::suggest(book, position);
    }
    if let Some((error, entry, solution)) = black_box(None::<(&ParseError, &Entry, Solution)>) {
        call! {
            ParseError::line(error);
            ParseError::column(error);
            ParseError::move_error(error);
            Entry::position(entry);
            Entry::name(entry);
            Entry::best(entry);
            Entry::score(entry);
            Entry::line(entry);
            Solution::best(solution);
            Solution::score(solution);
        }
    }
    // These are not const, but do more than forward to what is.
    black_box(black_box(parse_entries("")).next());
    black_box(black_box(parse_games("")).next());
    black_box(black_box(game.steps()).next());
    black_box(black_box("").parse::<SquareSet>().is_ok());
    black_box(black_box(set.into_iter()).next_back());
    // `prove` builds this once, to see that the link does fail.
    #[cfg(keep = "unchecked_index")]
    black_box(board[black_box(0)]);
    loop {
        core::hint::spin_loop();
    }
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    unsafe extern "C" {
        safe fn a_panic_is_reachable() -> !;
    }
    a_panic_is_reachable()
}
