//! Hardware made of a script: players who move the discs, and a display that prints.

use crate::script::Step;
use const_reversi::{Color, Position, SquareSet};
use reversi_firmware::hardware::{Event, Hardware, Input, Status, View};
use semihosting::sys::arm_compat::sys_writec;

const NO_DISCS: Position =
    Position::from_discs(SquareSet::EMPTY, SquareSet::EMPTY, Color::Black).unwrap();

pub struct Players {
    steps: &'static [Step],
    /// The discs on the board, and the position on the display.
    board: Position,
    shown: Position,
}

impl Players {
    pub fn new() -> Players {
        Players {
            steps: &[],
            board: NO_DISCS,
            shown: NO_DISCS,
        }
    }

    /// Switches on for these `steps`. The discs stay where they were.
    pub fn begin(&mut self, steps: &'static [Step]) {
        print("switch on\n");
        self.steps = steps;
    }
}

impl Hardware for Players {
    fn wait(&mut self) -> Option<Input> {
        let mut placed = SquareSet::EMPTY;
        match *self.steps.split_off_first()? {
            Step::Look => {}
            Step::Place(square) => placed = square.into(),
            Step::Play(square) => self.board = self.shown.play(square).unwrap_or(self.shown),
            Step::Tidy => self.board = self.shown,
            Step::Key(square) => return Some(Input::Move(square)),
            Step::Undo => return Some(Input::Undo),
            Step::NewGame => return Some(Input::NewGame),
            Step::NextPuzzle => return Some(Input::NextPuzzle),
        }
        Some(Input::Discs {
            black: self.board.discs(Color::Black) | placed,
            white: self.board.discs(Color::White),
        })
    }

    fn show(&mut self, view: &View) {
        self.shown = view.game.position();
        print(view.name);
        print(if view.is_saved { "> " } else { "> not saved, " });
        if let Event::Refused(..) = view.event {
            print("illegal, ");
        }
        print(match view.status {
            Status::Ready => "play",
            Status::Passed => "play again",
            Status::Fix => "fix",
            Status::Mistake => "a mistake, play",
            Status::Over(..) => "score",
        });
        if let Status::Over(black, white) = view.status {
            print_score(black);
            print_score(white);
        }
        if let Some(outcome) = view.outcome {
            print(if outcome.is_solved() {
                ", solved"
            } else {
                ", not solved"
            });
        }
        let squares = match view.status {
            Status::Fix => view.to_fix,
            _ => self.shown.legal_moves(),
        };
        for square in squares {
            print(" ");
            print(square.name());
        }
        print("\n");
    }
}

fn print(text: &str) {
    text.bytes().for_each(sys_writec);
}

/// A space and two digits.
fn print_score(score: u8) {
    for byte in [b' ', b'0' + score / 10, b'0' + score % 10] {
        sys_writec(byte);
    }
}
