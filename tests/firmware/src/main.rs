//! The core of an electronic Reversi board. A script stands in for the keypad, and the exit status
//! says whether every reply was the right one.
#![no_std]
#![no_main]

mod game;
mod puzzles;

use const_reversi::{MoveError, Position, is_legal_move};
use core::{hint::black_box, panic::PanicInfo};
use game::{Reply, enter};
use semihosting::{println, process::exit};

#[cfg(target_arch = "arm")]
use cortex_m_rt::entry;
#[cfg(target_arch = "riscv32")]
use riscv_rt::entry;

/// A whole game with some mistakes: what the players type, and the reply to each word of it.
/// `None` is for text that names no square.
const SCRIPT: &[(&str, Option<Reply>)] = &[
    ("d4", Some(Reply::Refused(MoveError::Occupied))),
    ("a1", Some(Reply::Refused(MoveError::NoFlips))),
    ("j9", None),
    ("D3 c3 b3 b2 f5 a3 a1", Some(Reply::Played)),
    ("c1", Some(Reply::PlayedAndPassed)),
    (
        "e3 d2 e6 f6 g7 h8 c5 f3 d6 b4 g5 c6 e7 b6 g3 d7 b7 b8 a7 f7 f8 f4 e2 h2 d8 \
         h6 h4 f2 c7 c4 e1 c8 b1 c2 a8 d1 b5 a6 h7 a5 h5 g6 a4 g8 g2 a2 f1 g1 g4",
        Some(Reply::Played),
    ),
    ("e8 h1", Some(Reply::PlayedAndPassed)),
    ("h3", Some(Reply::Over(44, 20))),
    ("h3", Some(Reply::Refused(MoveError::GameOver))),
];

fn solve_puzzles() -> bool {
    // `black_box` makes the processor work these out again, rather than the compiler.
    let takes_corner = |color| is_legal_move(black_box(&puzzles::CORNER), 0, 0, color);
    let mut right = takes_corner(b'B') && !takes_corner(b'W');
    for (puzzle, answer) in black_box(&puzzles::WIPEOUTS).iter().zip(puzzles::ANSWERS) {
        println!("{puzzle:#} and take every disc: {answer}\n");
        right &= puzzle.play(answer).map(Position::final_score) == Ok(Some((64, 0)));
    }
    right
}

fn play_game() -> bool {
    let (mut position, mut right) = (Position::START, true);
    for (words, expected) in SCRIPT {
        for line in words.split_ascii_whitespace() {
            let (turn, legal) = (position.turn(), position.legal_moves());
            let reply = enter(&mut position, black_box(line));
            println!("{turn} [{legal}] > {line}: {reply}");
            right &= match reply {
                Reply::NotASquare(_) => expected.is_none(),
                reply => *expected == Some(reply),
            };
        }
    }
    right
}

#[entry]
fn main() -> ! {
    if solve_puzzles() & play_game() {
        println!("Every result was right.");
        exit(0)
    }
    println!("A result was wrong.");
    exit(1)
}

#[panic_handler]
fn panic(info: &PanicInfo) -> ! {
    println!("{info}");
    exit(2)
}
