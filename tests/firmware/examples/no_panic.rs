//! Calls every public const fn with arguments that the optimiser cannot see. It links only if no
//! panic is reachable, because the panic handler names a symbol that does not exist.
#![no_std]
#![no_main]

use const_reversi::{
    Board, Color, ParseError, Position, Square, SquareSet, check_move, is_legal_move, parse_board,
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
fn main() -> ! {
    let (board, position): (&Board, _) = (&[[0; 8]; 8], Position::START);
    let (color, square, set) = (Color::Black, Square::A1, SquareSet::EMPTY);
    call! {
        is_legal_move(board, 0, 0, 0);
        check_move(board, 0, 0, 0);
        parse_board("");
        Color::opponent(color);
        Square::new(0, 0);
        Square::row(square);
        Square::col(square);
        Square::parse("");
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
    }
    if let Some(error) = black_box(None::<&ParseError>) {
        call! {
            ParseError::line(error);
            ParseError::column(error);
        }
    }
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
