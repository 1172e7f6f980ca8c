//! The firmware's logic on the host, with a flash that loses its power at any byte.
#![allow(dead_code, reason = "the firmware has more than these tests look at")]

/// The firmware's openings and puzzles, and one more puzzle, in which Black must pass first.
mod book {
    use const_reversi::{Book, Entry, book, entries};

    pub const OPENINGS: Book = book!(include_str!("firmware/src/openings.txt"));
    pub static PUZZLES: &[Entry] = &entries!(concat!(
        include_str!("firmware/src/puzzles.obf"),
        "XOOOOOOOXXOOOOOOXOXOOXOOXOOOOOOOXOXXXXOOXOXXXXXOXXXX-X-OX-X-O--O X; --:-36;"
    ));
}
mod common;
#[path = "firmware/src/game.rs"]
mod game;
#[path = "firmware/src/hardware.rs"]
mod hardware;
#[path = "firmware/src/referee.rs"]
mod referee;
#[path = "firmware/src/storage.rs"]
mod storage;

use common::stored::{bytes, stored};
use const_reversi::{Color, Game, Position, Square, game};
use game::Play;
use hardware::{Hardware, Input, Status, View};
use storage::Record;

const ERASED: Record = [0xFF; _];
/// The bytes that one save changes: it erases and then writes each of two copies.
const SAVE: usize = 4 * size_of::<Record>();

#[derive(Clone)]
struct Device {
    flash: [Record; 2],
    /// How many more bytes can be changed before the power fails.
    power: usize,
    inputs: std::vec::IntoIter<Input>,
    shown: Option<View>,
}

impl Hardware for Device {
    fn wait(&mut self) -> Option<Input> {
        self.inputs.next()
    }

    fn show(&mut self, view: &View) {
        self.shown = Some(*view);
    }

    fn load(&mut self, copy: usize) -> Record {
        self.flash[copy]
    }

    fn store(&mut self, copy: usize, record: &Record) {
        for bytes in [&ERASED, record] {
            let count = self.power.min(bytes.len());
            self.flash[copy][..count].copy_from_slice(&bytes[..count]);
            self.power -= count;
        }
    }
}

impl Device {
    fn new(flash: [Record; 2]) -> Device {
        Device {
            flash,
            power: usize::MAX,
            inputs: Vec::new().into_iter(),
            shown: None,
        }
    }

    /// Switches on, takes these inputs and switches off. Returns what it showed last.
    fn run(&mut self, inputs: &[Input]) -> View {
        self.inputs = Vec::from(inputs).into_iter();
        referee::run(self);
        self.shown.unwrap()
    }

    /// Saves the restored game with one more move, and loses power after `power` bytes.
    #[track_caller]
    fn assert_survives(&mut self, power: usize) -> Game {
        let mut play = storage::restore(self);
        let before = play.game;
        play.play(before.position().legal_moves().first().unwrap());
        self.power = power;
        storage::save(self, &play);
        let restored = storage::restore(self).game;
        assert!(
            restored == play.game || restored == before && power < SAVE,
            "{restored} after {power} bytes"
        );
        restored
    }
}

fn discs(position: Position) -> Input {
    let [black, white] = [Color::Black, Color::White].map(|color| position.discs(color));
    Input::Discs { black, white }
}

#[test]
fn two_power_cuts_in_a_row_lose_at_most_their_own_moves() {
    let mut device = Device::new([ERASED; 2]);
    storage::save(
        &mut device,
        &Play {
            game: game!("f5 d6"),
            puzzle: None,
        },
    );
    assert_eq!(storage::restore(&mut device).game, game!("f5 d6"));
    for first in 0..=SAVE {
        let mut device = device.clone();
        device.assert_survives(first);
        for second in 0..=SAVE {
            device.clone().assert_survives(second);
        }
    }
}

/// Such a copy has a right checksum, but an update has changed its puzzle.
#[test]
fn an_outdated_copy_does_not_count_as_a_good_one() {
    let [outdated, good] = [Some(0), None].map(|puzzle| {
        let mut device = Device::new([ERASED; 2]);
        storage::save(
            &mut device,
            &Play {
                game: game!("f5 d6"),
                puzzle,
            },
        );
        device.flash[0]
    });
    for power in 0..=SAVE {
        let restored = Device::new([outdated, good]).assert_survives(power);
        assert_eq!(restored.after(2), Some(game!("f5 d6")));
    }
}

#[test]
fn what_a_release_saved_is_restored_and_saved_alike() {
    for (value, hex) in stored("firmware") {
        let record: Record = bytes(hex).try_into().unwrap();
        for flash in [[record, ERASED], [ERASED, record]] {
            let mut device = Device::new(flash);
            let view = device.run(&[discs(Position::START)]);
            assert_eq!(format!("{}/{}", view.position, view.name), value);
            let play = storage::restore(&mut device);
            storage::save(&mut device, &play);
            assert_eq!(device.flash, [record; 2]);
        }
    }
}

#[test]
fn a_puzzle_whose_player_must_pass_first() {
    let mut device = Device::new([ERASED; 2]);
    let first = device.run(&vec![Input::NextPuzzle; book::PUZZLES.len()]);
    assert_eq!(
        first.game.start().pass().map(Position::turn),
        Ok(Color::White)
    );
    assert!(first.position.turn() == Color::Black && !first.legal.is_empty());
    assert_eq!(device.run(&[Input::Undo]).game, first.game);

    // Release 8e6e1d5 saved this puzzle as it stands, before the pass.
    let mut record = ERASED;
    record[..17].copy_from_slice(&first.game.start().to_bytes());
    record[17] = 12;
    record[78..].copy_from_slice(&[0x8B, 0xA0]);
    assert_eq!(
        Device::new([record; 2]).run(&[discs(first.position)]).game,
        first.game
    );

    let mut view = first;
    while let Some(square) = view.position.solve().unwrap().best().first() {
        view = device.run(&[
            discs(view.position),
            discs(view.position.play(square).unwrap()),
        ]);
        assert_eq!(device.clone().run(&[Input::Undo; 6]).game, first.game);
    }
    assert!(device.run(&[discs(view.position)]).status == Status::Over(14, 50));
    assert!(device.run(&[Input::NextPuzzle]).name.starts_with("1:"));
}

#[test]
fn the_view_has_the_moves() {
    let game = game!("f5 d6 c3");
    let mut inputs: Vec<_> = game
        .steps()
        .map(|step| discs(step.0))
        .flat_map(|input| [input; 2])
        .collect();
    inputs.push(discs(game.position()));
    let view = Device::new([ERASED; 2]).run(&inputs);
    assert_eq!(
        (view.game.moves(), view.name),
        (&[Square::F5, Square::D6, Square::C3][..], "Perpendicular")
    );
}
