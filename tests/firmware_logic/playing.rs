//! The referee, with moves from sensors and from keys.

use crate::{
    book::PUZZLES,
    hardware::{Event, Hardware, Input, Status, View},
    mock_flash::Flash,
    referee,
};
use const_reversi::{Color, MoveError, Position, Square, game};

struct Device<'a> {
    inputs: std::slice::Iter<'a, Input>,
    shown: Vec<View>,
}

impl Hardware for Device<'_> {
    fn wait(&mut self) -> Option<Input> {
        self.inputs.next().copied()
    }

    fn show(&mut self, view: &View) {
        self.shown.push(*view);
    }
}

/// Switches on, takes these inputs and switches off. Returns all that was shown.
pub fn views(flash: &mut Flash, inputs: &[Input]) -> Vec<View> {
    let mut device = Device {
        inputs: inputs.iter(),
        shown: Vec::new(),
    };
    let pages = flash.pages();
    referee::run(&mut device, flash, pages);
    device.shown
}

fn last_view(flash: &mut Flash, inputs: &[Input]) -> View {
    views(flash, inputs).pop().unwrap()
}

fn discs(position: Position) -> Input {
    let [black, white] = [Color::Black, Color::White].map(|color| position.discs(color));
    Input::Discs { black, white }
}

#[test]
fn sensors_and_keys_play_the_same_game() {
    let game = game!("d3c3b3b2f5a3a1c1");
    let positions = game.steps().map(|step| step.0).chain([game.position()]);
    let sensed: Vec<_> = positions.map(discs).collect();
    let keyed: Vec<_> = game.moves().iter().copied().map(Input::Move).collect();
    for inputs in [sensed, keyed] {
        let shown = views(&mut Flash::erased(3), &inputs);
        assert!(shown.iter().all(|view| view.to_fix.is_empty()));
        let last = shown.last().unwrap();
        assert_eq!(
            (last.game, last.name, last.event, last.status),
            (game, "Diagonal", Event::Played(Square::C1), Status::Passed)
        );
    }
}

#[test]
fn only_a_device_that_sends_discs_is_asked_to_fix_them() {
    let key = Input::Move(Square::F5);
    let shown = views(
        &mut Flash::erased(3),
        &[key, Input::Undo, Input::NextPuzzle],
    );
    assert!(shown.iter().all(|view| view.status == Status::Ready));
    let view = last_view(&mut Flash::erased(3), &[discs(Position::START), key]);
    assert_eq!(
        (view.status, view.to_fix.to_string()),
        (Status::Fix, "e5 f5".into())
    );
}

#[test]
fn what_changes_nothing_is_not_saved() {
    let mut flash = Flash::erased(3);
    let shown = views(
        &mut flash,
        &[Input::Move(Square::A1), Input::Undo, Input::NewGame],
    );
    assert_eq!(
        shown.iter().map(|view| view.event).collect::<Vec<_>>(),
        [
            Event::SwitchedOn,
            Event::Refused(Square::A1, MoveError::NoFlips),
            Event::NothingToUndo,
            Event::NewGame
        ]
    );
    assert_eq!(flash.last_write, 0..0);
}

#[test]
fn a_save_that_fails_or_reads_back_wrong_is_shown_and_play_goes_on() {
    let mut flashes = [(); 2].map(|()| Flash::erased(3));
    flashes[0].locked = 0..usize::MAX;
    flashes[1].stuck = 0..usize::MAX;
    for mut flash in flashes {
        let shown = views(&mut flash, &[Square::F5, Square::D6].map(Input::Move));
        assert!(
            shown
                .iter()
                .map(|view| view.is_saved)
                .eq([true, false, false])
        );
        assert_eq!(shown[2].game, game!("f5 d6"));
    }
}

#[test]
fn a_puzzle_whose_player_must_pass_first() {
    let flash = &mut Flash::erased(3);
    let first = last_view(flash, &vec![Input::NextPuzzle; PUZZLES.len()]);
    let start = first.game.start();
    assert_eq!(start.pass().map(Position::turn), Ok(Color::White));
    assert_eq!(first.game.position().turn(), Color::Black);
    assert!(first.replies > 0 && first.replies == first.game.moves().len());
    let undone = last_view(flash, &[Input::Undo]);
    assert_eq!(
        (undone.game, undone.event),
        (first.game, Event::NothingToUndo)
    );

    // Release 8e6e1d5 saved this puzzle as it stands, before the pass.
    let mut record = [0xFF; 80];
    record[..17].copy_from_slice(&start.to_bytes());
    record[17] = 12;
    record[78..].copy_from_slice(&[0x8B, 0xA0]);
    let mut old = Flash::erased(3);
    old.preload(0, &record);
    assert_eq!(last_view(&mut old, &[]).game, first.game);

    let mut position = first.game.position();
    while let Some(square) = position.solve().unwrap().best().first() {
        let inputs = [position, position.play(square).unwrap()].map(discs);
        position = last_view(flash, &inputs).game.position();
        assert_eq!(
            last_view(&mut flash.clone(), &[Input::Undo; 6]).game,
            first.game
        );
    }
    assert_eq!(
        last_view(flash, &[discs(position)]).status,
        Status::Over(14, 50)
    );
    let outcome = last_view(flash, &[]).outcome.unwrap();
    assert_eq!(
        (outcome.reached, outcome.best, outcome.is_solved()),
        (-36, -36, true)
    );
    assert!(
        last_view(flash, &[Input::NextPuzzle])
            .name
            .starts_with("1:")
    );
}
