//! The main loop: it takes each input, saves the game and says what to show.

use crate::{
    book::PUZZLES,
    game::Play,
    hardware::{Event, Hardware, Input, Status, View},
    sensors::Sensors,
    storage::{FEWEST_PAGES, Storage},
};
use const_reversi::Square;
use core::ops::Range;
use embedded_storage::nor_flash::NorFlash;

/// Whether `pages` is a range of a flash `F` that is fit for the game: three or more whole pages. Assert
/// this in a constant beside the range.
#[must_use]
pub const fn are_enough<F: NorFlash>(pages: &Range<u32>) -> bool {
    let (start, end) = (pages.start as usize, pages.end as usize);
    start.is_multiple_of(F::ERASE_SIZE) && end >= start + FEWEST_PAGES * F::ERASE_SIZE
}

/// Runs from power-on until the hardware switches off. The game is kept in the `pages` of `flash`: a
/// range of offsets that holds [three or more](are_enough) whole pages, and nothing else.
// A caller may keep large buffers on the stack, and a Cortex-M0 needs more code to reach past those.
// Inlined, this takes about 280 bytes more in `scripted`.
#[inline(never)]
pub fn run(hardware: &mut impl Hardware, flash: impl NorFlash, pages: Range<u32>) {
    let (mut storage, play) = Storage::open(flash, pages);
    let mut referee = Referee {
        play,
        sensors: Sensors::default(),
        is_mistake: false,
        is_saved: storage.is_sure(),
    };
    let (mut event, mut replies) = (Event::SwitchedOn, referee.play.answer());
    loop {
        hardware.show(&referee.view(event, replies));
        let Some(input) = hardware.wait() else {
            return;
        };
        let before = referee.play;
        event = referee.take(input);
        replies = referee.play.answer();
        let has_changed = referee.play != before;
        if has_changed {
            referee.sensors.await_match();
        } else if event == Event::Undone {
            (event, replies) = (Event::NothingToUndo, 0);
        }
        // Starting afresh must also replace a game that is in the flash, and could not be read.
        let is_fresh = matches!(event, Event::NewGame | Event::NewPuzzle);
        if has_changed || is_fresh && !referee.is_saved {
            referee.is_saved = storage.save(&referee.play);
        }
    }
}

struct Referee {
    play: Play,
    sensors: Sensors,
    /// Whether the player's last move in a puzzle gave away discs.
    is_mistake: bool,
    is_saved: bool,
}

impl Referee {
    fn take(&mut self, input: Input) -> Event {
        let event = match input {
            Input::Move(square) => return self.take_move(square),
            Input::Discs { black, white } => {
                let made = self.sensors.read((black, white), self.play.game.position());
                return made.map_or(Event::DiscsMoved, |square| self.take_move(square));
            }
            Input::Undo => {
                self.play.undo();
                Event::Undone
            }
            Input::NewGame => {
                self.play = Play::new(None);
                Event::NewGame
            }
            Input::NextPuzzle => {
                self.play = Play::new(Some(self.play.next_puzzle()));
                Event::NewPuzzle
            }
            Input::Puzzle(number) if (1..=PUZZLES.len()).contains(&number) => {
                self.play = Play::new(u8::try_from(number - 1).ok());
                Event::NewPuzzle
            }
            Input::Puzzle(_) => {
                return Event::NoSuchPuzzle {
                    last: u8::try_from(PUZZLES.len()).unwrap_or(u8::MAX),
                };
            }
            Input::Show => return Event::Shown,
        };
        self.is_mistake = false;
        event
    }

    fn take_move(&mut self, square: Square) -> Event {
        match self.play.play(square) {
            Ok(is_mistake) => {
                self.is_mistake = is_mistake;
                Event::Played(square)
            }
            Err(why) => Event::Refused(square, why),
        }
    }

    fn view(&mut self, event: Event, replies: usize) -> View {
        let position = self.play.game.position();
        let to_fix = self.sensors.compare(position);
        let status = match position.final_score() {
            _ if !to_fix.is_empty() => Status::Fix,
            Some((black, white)) => Status::Over(black, white),
            None if self.is_mistake => Status::Mistake,
            None if self.play.is_after_pass() => Status::Passed,
            None => Status::Ready,
        };
        View {
            game: self.play.game,
            name: self.play.name(),
            event,
            replies,
            status,
            to_fix,
            outcome: self.play.outcome(),
            is_saved: self.is_saved,
        }
    }
}
