//! Checks a move on a saved board, or lists the legal moves of a position.

use const_reversi::{
    Board, Color, MoveError, Position, Square, SquareSet, board, check_move, parse_board,
};
use std::{env, fs, path::Path, process::ExitCode};

const USAGE: &str = "\
usage: check                     draw three moves that the compiler has checked
       check FILE SQUARE COLOR   check a move on a saved board: check board.txt a1 B
       check POSITION            list the legal moves of a position or a transcript,
                                 in a file or in quotes: check \"f5 d6 c3\"";

/// A move on a board, with its verdict.
struct Checked {
    board: Board,
    square: Square,
    color: Color,
    verdict: Result<SquareSet, MoveError>,
}

impl Checked {
    const fn new(board: Board, square: Square, color: Color) -> Checked {
        let verdict = check_move(&board, square.row(), square.col(), color as u8);
        Checked {
            board,
            square,
            color,
            verdict,
        }
    }

    fn print(&self) -> Result<(), String> {
        let Checked {
            board,
            square,
            color,
            verdict,
        } = self;
        let position = Position::from_board(board, *color).map_err(|error| error.to_string())?;
        println!("{position:#}");
        match verdict {
            Ok(flips) => println!("{color} at {square} is legal: it flips {flips}"),
            Err(why) => println!("{color} at {square} is illegal: {why}"),
        }
        Ok(())
    }
}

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

/// A constant, so the compiler works out these verdicts.
const CASES: [(&str, Checked); 3] = [
    ("A row", Checked::new(ROW, Square::A1, Color::Black)),
    (
        "A diagonal",
        Checked::new(DIAGONAL, Square::A1, Color::White),
    ),
    (
        "Only its own colour beside it",
        Checked::new(ALONE, Square::A1, Color::Black),
    ),
];

fn draw_cases() -> Result<(), String> {
    for (title, case) in &CASES {
        println!("{title}");
        case.print()?;
        println!();
    }
    println!("The compiler worked out these verdicts. For boards of your own, see --help.");
    Ok(())
}

fn read(file: &Path) -> Result<String, String> {
    fs::read_to_string(file).map_err(|error| format!("cannot read {}: {error}", name(file)))
}

fn name(file: &Path) -> String {
    file.display().to_string().replace(char::is_control, "?")
}

fn check_saved_move(file: &Path, square: &str, color: &str) -> Result<(), String> {
    let board = parse_board(&read(file)?).map_err(|error| format!("{}: {error}", name(file)))?;
    let square = Square::parse(square)
        .map_err(|_| format!("{square:?} is not a square, expected a1 to h8"))?;
    let color = match color.to_ascii_lowercase().as_str() {
        "b" | "black" => Color::Black,
        "w" | "white" => Color::White,
        _ => return Err(format!("{color:?} is not a colour, expected B or W")),
    };
    Checked::new(board, square, color).print()
}

fn list_moves(source: &Path) -> Result<(), String> {
    let position = if source.exists() {
        Position::parse(&read(source)?).map_err(|error| format!("{}: {error:#}", name(source)))
    } else {
        Position::parse(&source.to_string_lossy())
            .map_err(|error| format!("the argument is neither a file nor a position: {error:#}"))
    }?;
    println!("{position:#}");
    if let Some((black, white)) = position.final_score() {
        println!("The game is over: Black {black}, White {white}");
    } else if position.legal_moves().is_empty() {
        println!("{} has no legal move and must pass", position.turn());
    } else {
        println!("Legal moves: {}", position.legal_moves());
    }
    Ok(())
}

fn main() -> ExitCode {
    let arguments: Vec<_> = env::args_os().skip(1).collect();
    let result = match arguments.as_slice() {
        [] => draw_cases(),
        [flag] if flag == "--help" || flag == "-h" => {
            println!("{USAGE}");
            Ok(())
        }
        [source] => list_moves(source.as_ref()),
        [file, square, color] => check_saved_move(
            file.as_ref(),
            &square.to_string_lossy(),
            &color.to_string_lossy(),
        ),
        _ => Err(format!("expected no argument, one or three\n{USAGE}")),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(message) => {
            eprintln!("error: {message}");
            ExitCode::from(2)
        }
    }
}
