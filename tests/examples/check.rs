//! Checks a move on a saved board, lists the moves of a position, or lists the faults of a pack.

use const_reversi::{
    Board, Color, MoveError, Position, Square, SquareSet, board, check_move, parse_board,
    parse_entries,
};
use std::{
    env,
    error::Error,
    ffi::{OsStr, OsString},
    fs,
    io::{self, Write},
    path::Path,
    process::ExitCode,
};

const USAGE: &str = "\
usage: check                     draw three moves that the compiler has checked
       check FILE SQUARE COLOR   check a move on a saved board: check board.txt a1 B
       check POSITION            list the legal moves, and solve an endgame: check f5 d6 c3
       check FILE                the same for a saved position, or list the faults of
                                 a pack of many, which may be in PGN or GGF";

/// Output goes through `writeln!`, because `println!` panics where the reader has gone.
type Outcome = Result<(), Box<dyn Error>>;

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

    fn print(&self, out: &mut impl Write) -> Outcome {
        let Checked {
            board,
            square,
            color,
            verdict,
        } = self;
        let position = Position::from_board(board, *color)?;
        writeln!(out, "{position:#}")?;
        match verdict {
            Ok(flips) => writeln!(out, "{color} at {square} is legal: it flips {flips}")?,
            Err(why) => writeln!(out, "{color} at {square} is illegal: {why}")?,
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

fn draw_cases(out: &mut impl Write) -> Outcome {
    for (title, case) in &CASES {
        writeln!(out, "{title}")?;
        case.print(out)?;
        writeln!(out)?;
    }
    Ok(writeln!(
        out,
        "The compiler worked out these verdicts. For boards of your own, see --help."
    )?)
}

fn read(file: &Path) -> Result<String, String> {
    fs::read_to_string(file).map_err(|error| format!("cannot read {}: {error}", name(file)))
}

fn name(file: &Path) -> String {
    file.display().to_string().replace(char::is_control, "?")
}

fn check_saved_move(out: &mut impl Write, file: &Path, square: &str, color: &str) -> Outcome {
    let board = parse_board(&read(file)?).map_err(|error| format!("{}: {error}", name(file)))?;
    let square = Square::parse(square)
        .map_err(|_| format!("{square:?} is not a square, expected a1 to h8"))?;
    let color =
        Color::parse(color).map_err(|_| format!("{color:?} is not a colour, expected B or W"))?;
    Checked::new(board, square, color).print(out)
}

fn list_moves(out: &mut impl Write, position: Position) -> Outcome {
    writeln!(out, "{position:#}")?;
    let turn = position.turn();
    if let Some((black, white)) = position.final_score() {
        return Ok(writeln!(
            out,
            "The game is over: Black {black}, White {white}"
        )?);
    } else if position.legal_moves().is_empty() {
        writeln!(out, "{turn} has no legal move and must pass")?;
    } else {
        writeln!(out, "Legal moves: {}", position.legal_moves())?;
    }
    if let Some(solution) = position.solve() {
        if !solution.best().is_empty() {
            writeln!(out, "Best moves: {}", solution.best())?;
        }
        writeln!(
            out,
            "Score with perfect play: {:+} for {turn}",
            solution.score()
        )?;
    }
    Ok(())
}

/// Takes the file for one position or else, where it has several entries, for a pack.
fn check_file(out: &mut impl Write, file: &Path) -> Outcome {
    let (text, file) = (read(file)?, name(file));
    let alone = match Position::parse(&text) {
        Ok(position) => return list_moves(out, position),
        Err(error) => error,
    };
    let (good, faults): (Vec<_>, Vec<_>) = parse_entries(&text).partition(Result::is_ok);
    let total = good.len() + faults.len();
    // Each row of a diagram would be a bad entry, and only the position's own fault helps there.
    let is_row =
        |line: &&str| (7..=9).contains(&line.matches(['.', '-', 'B', 'W', 'X', 'O', '*']).count());
    if total < 2
        || good.is_empty() && text.to_uppercase().lines().filter(is_row).count() > total / 2
    {
        return Err(format!("{file}: {alone:#}").into());
    } else if faults.is_empty() {
        return Ok(writeln!(out, "{file}: all {total} entries are good")?);
    }
    let mut lines = vec![format!("{} of {total} entries are bad", faults.len())];
    lines.extend(
        faults
            .iter()
            .filter_map(|fault| Some(format!("{file}: {}", fault.err()?))),
    );
    Err(lines.join("\n").into())
}

fn run(out: &mut impl Write, arguments: &[OsString]) -> Outcome {
    let is_file = |argument: &OsString| Path::new(argument).exists();
    let text = arguments.join(OsStr::new(" "));
    match (arguments, Position::parse(&text.to_string_lossy())) {
        ([], _) => draw_cases(out),
        ([flag], _) if flag == "--help" || flag == "-h" => Ok(writeln!(out, "{USAGE}")?),
        ([file], _) if is_file(file) => check_file(out, file.as_ref()),
        ([first, ..], Ok(position)) if !is_file(first) => list_moves(out, position),
        ([file, square, color], _)
            if is_file(file) || Color::parse(&color.to_string_lossy()).is_ok() =>
        {
            check_saved_move(
                out,
                file.as_ref(),
                &square.to_string_lossy(),
                &color.to_string_lossy(),
            )
        }
        ([first, ..], Err(error)) if !is_file(first) => {
            Err(format!("this is neither a file nor a position: {error:#}").into())
        }
        _ => Err(
            format!("expected nothing after the file, or a square and a colour\n{USAGE}").into(),
        ),
    }
}

fn main() -> ExitCode {
    let arguments: Vec<_> = env::args_os().skip(1).collect();
    let Err(error) = run(&mut io::stdout(), &arguments) else {
        return ExitCode::SUCCESS;
    };
    if error.downcast_ref().map(io::Error::kind) == Some(io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    // If this cannot be written either, the status is all that is left to tell.
    let _ = writeln!(io::stderr(), "error: {error}");
    ExitCode::from(2)
}
