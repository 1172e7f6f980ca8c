//! The saved game, through power cuts, damage and wear.

use crate::{
    common::{random::Random, stored::stored},
    game::Play,
    mock_flash::{FIRST, Flash, PAGE},
    record::Record,
    storage::Storage,
};
use const_reversi::{Game, Position, Square, game};

/// What one page holds with words of 4 bytes.
const SLOTS: usize = 11;

pub fn restore<const W: usize, const R: usize>(flash: &mut Flash<W, R>) -> Play {
    flash.switch_on();
    let pages = flash.pages();
    Storage::open(flash, pages).1
}

/// Saves `play` just after a reset, and says whether that worked.
fn save<const W: usize, const R: usize>(flash: &mut Flash<W, R>, play: &Play) -> bool {
    let pages = flash.pages();
    Storage::open(flash, pages).0.save(play)
}

/// `play` with one more random move, or else the first move of another game.
pub fn advance(random: &mut Random, mut play: Play) -> Play {
    if play.game.position().is_over() {
        play = Play::new(None);
    }
    let square = random.square(play.game.position().legal_moves());
    play.game.play(square.unwrap()).unwrap();
    play
}

/// Saves so many more moves, and returns the game after them.
pub fn play_on<const W: usize, const R: usize>(flash: &mut Flash<W, R>, moves: usize) -> Play {
    let (mut random, mut play) = (Random::new(60), restore(flash));
    for _ in 0..moves {
        play = advance(&mut random, play);
        assert!(
            save(flash, &play) && restore(flash) == play,
            "{}",
            play.game
        );
    }
    play
}

/// Saves one more move, with a cut after `steps`. Returns whether the cut came before the end.
#[track_caller]
fn survives_cut<const W: usize, const R: usize>(
    flash: &mut Flash<W, R>,
    random: &mut Random,
    steps: usize,
) -> bool {
    let before = restore(flash);
    let after = advance(random, before);
    flash.cut_after(steps, random.below(1 << 30));
    let (is_saved, was_cut) = (save(flash, &after), flash.is_off);
    let restored = restore(flash);
    assert_eq!(is_saved, !was_cut);
    assert!(
        restored == after || restored == before && was_cut,
        "{} in place of {} after {steps} steps",
        restored.game,
        after.game
    );
    was_cut
}

/// Calls `then` with the flash that each cut in the next save leaves: at every word, and many times at
/// the first step, which may be an erasure.
fn after_every_cut<const W: usize, const R: usize>(
    flash: &Flash<W, R>,
    random: &mut Random,
    mut then: impl FnMut(&mut Flash<W, R>, &mut Random),
) {
    for steps in [0; 10].into_iter().chain(1..) {
        let mut flash = flash.clone();
        if !survives_cut(&mut flash, random, steps) {
            return;
        }
        then(&mut flash, random);
    }
}

fn cuts_round_the_ring<const W: usize, const R: usize>(pages: usize) {
    let (mut flash, mut random) = (Flash::<W, R>::filled(pages, || 0), Random::new(61));
    while flash.erasures[pages - 1] < 4 {
        after_every_cut(&flash, &mut random, |flash, _| {
            play_on(flash, 1);
        });
        play_on(&mut flash, 1);
    }
}

#[test]
fn a_cut_at_every_word_loses_at_most_its_move() {
    cuts_round_the_ring::<1, 1>(3);
    cuts_round_the_ring::<4, 1>(4);
    cuts_round_the_ring::<2, 8>(3);
    cuts_round_the_ring::<8, 8>(3);
    cuts_round_the_ring::<16, 4>(3);
    cuts_round_the_ring::<32, 32>(3);
}

#[test]
fn so_does_each_of_two_cuts_in_a_row() {
    let (mut flash, mut random) = (Flash::<16>::erased(3), Random::new(62));
    while flash.erasures[1] < 3 {
        after_every_cut(&flash, &mut random, |flash, random| {
            after_every_cut(flash, random, |_, _| {});
        });
        play_on(&mut flash, 1);
    }
}

#[test]
fn and_each_of_a_long_series() {
    for pages in [3, 4] {
        let (mut flash, mut random) = (Flash::<4>::erased(pages), Random::new(63));
        // Most saves are cut, so whole pages fill up with spoilt records.
        for _ in 0..3000 {
            let steps = random.below(26);
            survives_cut(&mut flash, &mut random, steps);
        }
        assert!(flash.erasures.iter().all(|&count| count > 10));
    }
}

#[test]
fn a_damaged_record_loses_only_its_own_move() {
    let (mut flash, mut before) = (Flash::<4>::erased(3), Play::new(None));
    let mut previous = 0..0;
    for saves in 0..5 * SLOTS {
        let after = play_on(&mut flash, 1);
        let last = flash.last_write.clone();
        for (record, expected) in [(last.clone(), before), (previous, after)] {
            for index in record.take(size_of::<Record>()) {
                let mut flash = flash.clone();
                flash.bytes[index] ^= 1 << ((index + saves) % 8);
                assert!(restore(&mut flash) == expected, "byte {index}");
                play_on(&mut flash, 1);
            }
        }
        (before, previous) = (after, last);
    }
}

/// An erasure that is cut short sets bits in an old record's number, and the CRC may fit by chance.
#[test]
fn an_old_record_cannot_pass_for_a_new_one() {
    let mut flash = Flash::<4>::erased(3);
    let play = play_on(&mut flash, 2);
    flash.bytes[FIRST + 4] = 0xFF;
    let crc = FIRST + size_of::<Record>() - 2;
    for chance in 0..=u16::MAX {
        flash.bytes[crc..crc + 2].copy_from_slice(&chance.to_be_bytes());
        let record = flash.bytes[FIRST..].first_chunk().unwrap();
        assert_eq!(crate::record::number(record), None);
    }
    assert!(restore(&mut flash) == play);
}

fn wear<const W: usize>(pages: usize, saves_per_erasure: usize) {
    let mut flash = Flash::<W>::erased(pages);
    play_on(&mut flash, 5 * pages * saves_per_erasure);
    assert_eq!(flash.erasures, vec![5; pages]);
}

#[test]
fn at_most_one_erasure_in_ten_saves_and_spread_evenly() {
    wear::<1>(3, SLOTS);
    wear::<4>(4, SLOTS);
    wear::<32>(3, 10);
}

#[test]
fn a_whole_run_with_no_reset_writes_the_same() {
    let (mut flash, mut with_resets) = (Flash::<4>::erased(3), Flash::<4>::erased(3));
    let (pages, mut random) = (flash.pages(), Random::new(60));
    let (mut storage, mut play) = Storage::open(&mut flash, pages);
    for _ in 0..100 {
        play = advance(&mut random, play);
        assert!(storage.save(&play));
    }
    play_on(&mut with_resets, 100);
    assert!(flash.bytes == with_resets.bytes);
}

#[test]
fn erased_zeroed_or_random_flash_starts_a_new_game() {
    let mut random = Random::new(64);
    let mut flashes = vec![Flash::<4>::erased(3), Flash::filled(3, || 0)];
    flashes.extend((0..50).map(|_| Flash::filled(4, || u8::try_from(random.below(256)).unwrap())));
    for mut flash in flashes {
        assert!(restore(&mut flash) == Play::new(None));
        play_on(&mut flash, 2);
    }
}

#[test]
fn a_page_or_a_slot_that_fails_is_passed_over() {
    let second_page = FIRST + PAGE..FIRST + 2 * PAGE;
    let mut flashes = [(); 4].map(|()| Flash::<4>::erased(3));
    for flash in &mut flashes {
        play_on(flash, 3 * SLOTS);
    }
    flashes[0].locked = second_page.clone();
    flashes[1].stuck = second_page.clone();
    flashes[2].unreadable = second_page;
    flashes[3].stuck = FIRST + 12..FIRST + 13;
    for mut flash in flashes {
        play_on(&mut flash, 9 * SLOTS);
    }
}

#[test]
fn the_only_good_page_is_not_given_up() {
    let mut flash = Flash::<4>::erased(3);
    let saved = play_on(&mut flash, 4 * SLOTS);
    flash.locked = FIRST + PAGE..FIRST + 3 * PAGE;
    assert!(!save(&mut flash, &advance(&mut Random::new(1), saved)));
    assert!(restore(&mut flash) == saved);
}

#[test]
fn a_record_that_was_unreadable_once_does_not_come_back() {
    let mut flash = Flash::<4>::erased(3);
    play_on(&mut flash, 5);
    flash.unreadable = flash.last_write.clone();
    let other = Play::new(Some(0));
    assert!(save(&mut flash, &other));
    flash.unreadable = 0..0;
    assert!(restore(&mut flash) == other);
}

/// Its checksum is right and its move is legal, but an update has changed one disc of its puzzle.
fn outdated() -> Play {
    let mut play = Play::new(Some(0));
    let mut cells = play.game.start().to_board();
    cells[7][0] = if cells[7][0] == b'B' { b'W' } else { b'B' };
    play.game = Game::new(Position::from_board(&cells, play.game.start().turn()).unwrap());
    play.game.play(Square::A1).unwrap();
    assert!(Play::new(Some(0)).game.play(Square::A1).is_ok());
    play
}

#[test]
fn an_outdated_record_starts_a_new_game_and_not_an_older_one() {
    let mut flash = Flash::<4>::erased(3);
    play_on(&mut flash, 3);
    assert!(save(&mut flash, &outdated()) && restore(&mut flash) == Play::new(None));
    play_on(&mut flash, 1);
}

/// The first copy is a whole game in all but its checksum, so nothing else could refuse it.
#[test]
fn a_copy_of_format_1_needs_its_checksum() {
    let copies = stored("firmware");
    let (mut bad, good) = (
        hex::decode(copies[0].1).unwrap(),
        hex::decode(copies[1].1).unwrap(),
    );
    bad[79] ^= 1;
    let mut flash = Flash::<4>::erased(3);
    flash.preload(0, &bad);
    flash.preload(1, &good);
    let play = restore(&mut flash);
    assert_eq!(
        format!("{}/{}", play.game.position(), play.name()),
        copies[1].0
    );
}

#[test]
fn format_1_opens_and_survives_a_cut_in_the_first_save() {
    let mut random = Random::new(65);
    for (value, hex) in stored("firmware") {
        let good = hex::decode(hex).unwrap();
        let mut bad = good.clone();
        bad[17] ^= 1;
        for (copies, rest) in [
            ([&good, &good], 0xFF),
            ([&good, &bad], 0),
            ([&bad, &good], 0),
        ] {
            let mut flash = Flash::<4>::filled(3, || rest);
            flash.preload(0, copies[0]);
            flash.preload(1, copies[1]);
            let play = restore(&mut flash);
            assert_eq!(format!("{}/{}", play.game.position(), play.name()), value);
            after_every_cut(&flash, &mut random, |_, _| {});
            play_on(&mut flash, 3 * SLOTS);
        }
    }
}

#[test]
fn an_outdated_copy_of_format_1_does_not_count_as_a_good_one() {
    let game = game!("f5");
    let copy = |puzzle: u8, crc: u16| {
        let position = game.position().to_bytes();
        [
            &position[..],
            &[puzzle, 37],
            &[0xFF; 59],
            &crc.to_be_bytes(),
        ]
        .concat()
    };
    // Both checksums are right, but the first copy names a puzzle that its move does not fit.
    let mut flash = Flash::<4>::filled(3, || 0);
    flash.preload(0, &copy(0, 0x23BE));
    flash.preload(1, &copy(0xFF, 0x3D9A));
    assert_eq!(restore(&mut flash).game, game);
    after_every_cut(&flash, &mut Random::new(66), |_, _| {});
}

#[test]
fn format_2_opens() {
    for (value, hex) in stored("firmware 2") {
        let mut flash = Flash::<4>::erased(3);
        flash.preload(1, &hex::decode(hex).unwrap());
        let play = restore(&mut flash);
        assert_eq!(format!("{}/{}", play.game.position(), play.name()), value);
        play_on(&mut flash, 2);
    }
}

/// Users store this, so it may not change.
#[test]
fn the_bytes_of_format_2() {
    let mut flash = Flash::<4>::erased(3);
    let play = Play {
        game: game!("f5"),
        puzzle: None,
    };
    assert!(save(&mut flash, &play));
    let position = play.game.position().to_bytes();
    let header = [2, 1, 0, 0, 0, 0xFE, 0xFF, 0xFF, 0xFF];
    let expected = [
        &header[..],
        &position,
        &[0xFF, 37],
        &[0xFF; 59],
        &[0xF5, 0x55],
    ]
    .concat();
    assert_eq!(flash.bytes[FIRST..][..expected.len()], expected);
}
