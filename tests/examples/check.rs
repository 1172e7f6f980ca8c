//! Three moves that the compiler has checked. Change a disc or a colour, and the build stops and says
//! why. Run it with `cargo run --example check`.

use const_reversi::{Board, Color, board, check_move, const_assert_illegal, const_assert_legal};
use std::{env, process::ExitCode};

// Black at row 0, column 0 closes a line of white discs.
const ROW: Board = board! {
    [. W B . . . . .]
    [. . . . . . . .]
    [. . . . . . . .]
    [. . . . . . . .]
    [. . . . . . . .]
    [. . . . . . . .]
    [. . . . . . . .]
    [. . . . . . . .]
};
const_assert_legal!(ROW, 0, 0, b'B');

// A line may be longer, and may run in any of the eight directions.
const DIAGONAL: Board = board! {
    [. . . . . . . .]
    [. B . . . . . .]
    [. . B . . . . .]
    [. . . W . . . .]
    [. . . . . . . .]
    [. . . . . . . .]
    [. . . . . . . .]
    [. . . . . . . .]
};
const_assert_legal!(DIAGONAL, 0, 0, b'W');

// A move has to flip a disc.
const ALONE: Board = board! {
    [. B . . . . . .]
    [. . . . . . . .]
    [. . . . . . . .]
    [. . . . . . . .]
    [. . . . . . . .]
    [. . . . . . . .]
    [. . . . . . . .]
    [. . . . . . . .]
};
const_assert_illegal!(ALONE, 0, 0, b'B');

/// The same check works at run time.
fn draw(board: &Board, color: Color) {
    for row in board {
        println!("{}", row.map(|cell| char::from(cell).to_string()).join(" "));
    }
    match check_move(board, 0, 0, color.into()) {
        Ok(flips) => println!("{color} at a1 is legal: it flips {flips}\n"),
        Err(why) => println!("{color} at a1 is illegal: {why}\n"),
    }
}

fn main() -> ExitCode {
    if env::args_os().len() > 1 {
        eprintln!("This example takes no arguments. To check boards of your own, use the tool:");
        eprintln!("cargo run --release --features cli --bin reversi-check -- --help");
        return ExitCode::from(2);
    }
    draw(&ROW, Color::Black);
    draw(&DIAGONAL, Color::White);
    draw(&ALONE, Color::Black);
    ExitCode::SUCCESS
}
