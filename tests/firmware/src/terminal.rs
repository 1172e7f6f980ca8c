//! Hardware made of a serial line: the players type commands, and read the board as text.

use crate::{
    hardware::{Event, Hardware, Input, Outcome, Status, View},
    serial::{Editor, Serial},
};
use const_reversi::{Color, MoveError, Position, Square};

const PROMPT: &str = "> ";
const HELP: &str = "Type a square such as f5, or undo, new, puzzle or puzzle 5.\n";

pub struct Terminal<S> {
    serial: S,
    editor: Editor,
}

impl<S: Serial> Hardware for Terminal<S> {
    fn wait(&mut self) -> Option<Input> {
        loop {
            self.serial.print(PROMPT);
            if let Some(input) = self.editor.read(&mut self.serial).and_then(command) {
                return Some(input);
            }
            self.serial.print(HELP);
        }
    }

    fn show(&mut self, view: &View) {
        let position = view.game.position();
        self.print_diagram(position);
        if !view.name.is_empty() {
            self.serial.print(view.name);
            self.serial.print("\n");
        }
        self.print_event(view);
        if let Some(outcome) = view.outcome {
            self.print_outcome(outcome);
        }
        self.print_choices(position);
        for byte in position.to_obf() {
            self.serial.write(byte);
        }
        self.serial.print("\n");
    }
}

/// What a `line` in lower case asks for.
fn command(line: &[u8]) -> Option<Input> {
    match line.trim_ascii() {
        b"" => Some(Input::Show),
        b"undo" => Some(Input::Undo),
        b"new" => Some(Input::NewGame),
        b"puzzle" => Some(Input::NextPuzzle),
        [b'p', b'u', b'z', b'z', b'l', b'e', rest @ ..] => {
            number(rest.trim_ascii()).map(Input::Puzzle)
        }
        name => Square::from_name(name).map(Input::Move),
    }
}

/// The number that `digits` are. One that is too large or negative stays out of any range of puzzles.
fn number(digits: &[u8]) -> Option<usize> {
    let (mut number, digits) = match digits {
        [b'-', digits @ ..] => (usize::MAX, digits),
        _ => (0, digits),
    };
    for &digit in digits {
        let value = char::from(digit).to_digit(10)? as usize;
        number = number.saturating_mul(10).saturating_add(value);
    }
    Some(number)
}

impl<S: Serial> Terminal<S> {
    pub fn new(serial: S) -> Self {
        Terminal {
            serial,
            editor: Editor::default(),
        }
    }

    fn print_diagram(&mut self, position: Position) {
        self.serial.print("  a b c d e f g h\n");
        for (label, row) in (b'1'..).zip(&position.to_board()) {
            self.serial.write(label);
            for &cell in row {
                self.serial.write(b' ');
                self.serial.write(cell);
            }
            self.serial.print("\n");
        }
    }

    /// One line that says what has happened.
    fn print_event(&mut self, view: &View) {
        let (words, square) = match view.event {
            Event::SwitchedOn | Event::DiscsMoved | Event::Shown => ("Ready", None),
            Event::Played(square) => ("Played", Some(square)),
            Event::Refused(square, _) => ("Illegal move:", Some(square)),
            Event::Undone => ("Undone", None),
            Event::NothingToUndo => ("Nothing to undo", None),
            Event::NewGame => ("New game", None),
            Event::NewPuzzle => ("New puzzle", None),
            Event::NoSuchPuzzle { .. } => ("The puzzles are numbered 1 to ", None),
        };
        self.serial.print(words);
        if let Some(square) = square {
            self.print_square(square);
        }
        match view.event {
            Event::Refused(_, MoveError::Occupied) => self.serial.print(". That square is taken"),
            Event::Refused(_, MoveError::GameOver) => self.serial.print(". The game is over"),
            Event::Refused(..) => self.serial.print(". That move flips nothing"),
            Event::NoSuchPuzzle { last } => self.print_number(last),
            _ => {}
        }
        if view.replies > 0 {
            self.serial.print(". The board answers");
            let moves = view.game.moves();
            for &square in moves.iter().skip(moves.len() - view.replies) {
                self.print_square(square);
            }
        }
        self.serial.print(match view.status {
            Status::Mistake => ". Your last move was a mistake; try undo",
            Status::Passed => ". The other side has to pass",
            Status::Fix | Status::Over(..) | Status::Ready => "",
        });
        self.serial.print(match view.event {
            _ if view.is_saved => "",
            Event::SwitchedOn => ". The saved game could not be read; reset to try again",
            _ => ". The game could not be saved",
        });
        self.serial.print(".\n");
    }

    /// One line that says whether a puzzle was solved.
    fn print_outcome(&mut self, outcome: Outcome) {
        self.serial.print(if outcome.is_solved() {
            "Solved"
        } else {
            "Not solved"
        });
        for (words, lead) in [
            (": the best score is ", outcome.best),
            (", and yours is ", outcome.reached),
        ] {
            self.serial.print(words);
            self.serial.write(if lead < 0 { b'-' } else { b'+' });
            self.print_number(lead.unsigned_abs());
        }
        self.serial.print(".\n");
    }

    /// One line with the legal moves, or the score.
    fn print_choices(&mut self, position: Position) {
        if let Some((black, white)) = position.final_score() {
            self.serial.print("Game over: Black ");
            self.print_number(black);
            self.serial.print(", White ");
            self.print_number(white);
        } else {
            self.serial.print(match position.turn() {
                Color::Black => "Black can play",
                Color::White => "White can play",
            });
            for square in position.legal_moves() {
                self.print_square(square);
            }
        }
        self.serial.print("\n");
    }

    fn print_square(&mut self, square: Square) {
        self.serial.print(" ");
        self.serial.print(square.name());
    }

    /// A score or the number of a puzzle, so at most 255.
    fn print_number(&mut self, number: u8) {
        if number >= 10 {
            self.print_number(number / 10);
        }
        self.serial.write(b'0' + number % 10);
    }
}
