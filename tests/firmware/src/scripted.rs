//! Hardware made of a script, for QEMU: the players, a display that prints, and storage in RAM.

mod script;

use crate::{
    hardware::{Hardware, Input, Status, View},
    storage::Record,
};
use const_reversi::{Color, Position, Square, SquareSet};
use semihosting::{process::exit, sys::arm_compat::sys_writec};

#[derive(Clone, Copy)]
enum Step {
    /// Black puts down a disc, and turns none.
    Place(Square),
    /// The side to move puts down a disc and turns the others.
    Play(Square),
    /// The players make the board match the display.
    Tidy,
    Undo,
    NewGame,
    NextPuzzle,
    /// A bit of this copy of the saved game changes.
    Damage(u8),
    Erase,
    Restart,
}

pub struct Scripted {
    steps: &'static [Step],
    /// The discs on the board.
    board: Position,
    /// The position on the display, or `None` just after a start.
    shown: Option<Position>,
    storage: [Record; 2],
}

impl Scripted {
    pub fn new() -> Scripted {
        Scripted {
            steps: script::STEPS,
            board: const {
                Position::from_discs(SquareSet::EMPTY, SquareSet::EMPTY, Color::Black).unwrap()
            },
            shown: None,
            storage: [[0; _]; 2],
        }
    }
}

impl Hardware for Scripted {
    fn wait(&mut self) -> Option<Input> {
        let mut placed = SquareSet::EMPTY;
        while let Some(shown) = self.shown {
            let Some(&step) = self.steps.split_off_first() else {
                exit(0)
            };
            match step {
                Step::Place(square) => placed = square.into(),
                Step::Play(square) => self.board = shown.play(square).unwrap_or(shown),
                Step::Tidy => self.board = shown,
                Step::Undo => return Some(Input::Undo),
                Step::NewGame => return Some(Input::NewGame),
                Step::NextPuzzle => return Some(Input::NextPuzzle),
                Step::Damage(copy) => {
                    self.storage[usize::from(copy & 1)][17] ^= 0x10;
                    continue;
                }
                Step::Erase => {
                    self.storage = [[0xFF; _]; 2];
                    continue;
                }
                Step::Restart => {
                    print("restart\n");
                    self.shown = None;
                    return None;
                }
            }
            break;
        }
        Some(Input::Discs {
            black: self.board.discs(Color::Black) | placed,
            white: self.board.discs(Color::White),
        })
    }

    fn show(&mut self, view: &View) {
        self.shown = Some(view.position);
        print(view.name);
        print(match view.status {
            Status::Ready => "> play",
            Status::Passed => "> play again",
            Status::Fix => "> fix",
            Status::Illegal => "> illegal, fix",
            Status::Mistake => "> a mistake, play",
            Status::Over(..) => "> score",
        });
        if let Status::Over(black, white) = view.status {
            [black, white].into_iter().for_each(print_number);
        }
        for square in if view.to_fix.is_empty() {
            view.legal
        } else {
            view.to_fix
        } {
            print(" ");
            print(square.name());
        }
        print("\n");
    }

    fn load(&mut self, copy: usize) -> Record {
        self.storage[copy & 1]
    }

    fn store(&mut self, copy: usize, record: &Record) {
        self.storage[copy & 1] = *record;
    }
}

fn print(text: &str) {
    text.bytes().for_each(sys_writec);
}

/// A number below 100. The Cortex-M0 cannot divide, and a routine for that would take 150 bytes.
fn print_number(number: u8) {
    let tens = ((u16::from(number) * 205) >> 11) as u8;
    [b' ', b'0' + tens, b'0' + number - 10 * tens]
        .into_iter()
        .for_each(sys_writec);
}
