//! What is shown as saved is what the next clean start shows, whatever reads have failed.

use crate::{
    common::random::Random,
    game::Play,
    hardware::Input,
    mock_flash::{FIRST, Flash, PAGE},
    playing::views,
    saving::{advance, play_on, restore},
    storage::Storage,
};
use const_reversi::{Square, game};

fn fail_reads(flash: &mut Flash, from: usize, count: usize) {
    flash.failing_reads.push(from..from + count);
}

#[test]
fn a_game_that_could_not_be_read_does_not_come_back() {
    let moves = [Square::F5, Square::D6, Square::C3].map(Input::Move);
    let mut flash = Flash::erased(4);
    let old = play_on(&mut flash, 12);
    flash.switch_on();
    fail_reads(&mut flash, 0, 12);

    // Until the player starts afresh, the old game stays, and the one on show is not called saved.
    let mut untouched = flash.clone();
    assert!(
        views(&mut untouched, &[Input::Show])
            .iter()
            .all(|view| !view.is_saved)
    );
    assert!(restore(&mut untouched) == old);

    let mut renewed = flash.clone();
    assert!(views(&mut renewed, &[Input::NewGame])[1].is_saved);
    assert!(restore(&mut renewed) == Play::new(None));

    assert!(
        views(&mut flash, &moves)[1..]
            .iter()
            .all(|view| view.is_saved)
    );
    assert_eq!(restore(&mut flash).game, game!("f5 d6 c3"));
}

#[test]
fn while_nothing_can_be_read_nothing_is_erased() {
    let mut flash = Flash::<4>::erased(3);
    play_on(&mut flash, 15);
    let bytes = flash.bytes.clone();
    flash.unreadable = 0..usize::MAX;
    assert!(!views(&mut flash, &[Input::Move(Square::F5)])[1].is_saved);
    assert!(flash.bytes == bytes);
}

#[test]
fn a_page_that_can_be_neither_read_nor_erased_is_told_of() {
    let mut flash = Flash::<4>::erased(3);
    play_on(&mut flash, 15);
    flash.unreadable = FIRST + PAGE..FIRST + 2 * PAGE;
    flash.locked = flash.unreadable.clone();
    assert!(!views(&mut flash, &[Input::NewGame])[1].is_saved);
}

/// An erasure that is cut short may spoil the newest of the unread records and leave the others.
#[test]
fn a_cut_while_an_unread_page_is_erased_brings_back_no_earlier_move() {
    let mut used = Flash::<4>::erased(3);
    let (old, new) = (play_on(&mut used, 20), Play::new(Some(0)));
    for (steps, seed) in (0..30).flat_map(|steps| (0..40).map(move |seed| (steps, seed))) {
        let mut flash = used.clone();
        flash.unreadable = FIRST + PAGE..FIRST + 2 * PAGE;
        flash.cut_after(steps, seed);
        let pages = flash.pages();
        let is_saved = Storage::open(&mut flash, pages).0.save(&new);
        flash.unreadable = 0..0;
        let restored = restore(&mut flash);
        assert!(
            restored == new || restored == old && !is_saved,
            "{steps} {seed}"
        );
    }
}

/// One run from power-on with random faults. Returns the games that a clean start may show after it: the
/// last that counted as saved, and any whose save has failed since.
fn faulty_run(flash: &mut Flash, random: &mut Random, mut allowed: Vec<Play>) -> Vec<Play> {
    let (pages, count) = (flash.pages(), flash.erasures.len());
    let any_page = |random: &mut Random| FIRST + random.below(count) * PAGE;
    flash.switch_on();
    for _ in 0..random.below(4) {
        fail_reads(
            flash,
            random.below(150),
            random.pick(&[1, 1, 2, 12, 40, 200]),
        );
    }
    if random.below(4) == 0 {
        let page = any_page(random);
        flash.locked = page..page + PAGE;
    }
    if random.below(4) == 0 {
        let at = any_page(random) + random.below(PAGE);
        flash.unreadable = at..at + random.pick(&[1, PAGE]);
    }
    if random.below(3) == 0 {
        flash.cut_after(random.below(100), random.below(1 << 30));
    }
    let (mut storage, mut play) = Storage::open(&mut *flash, pages);
    if storage.is_sure() {
        assert!(allowed.contains(&play));
        allowed = vec![play];
    }
    for _ in 0..random.below(15) {
        play = advance(random, play);
        if storage.save(&play) {
            allowed.clear();
        }
        allowed.push(play);
    }
    (flash.locked, flash.unreadable) = (0..0, 0..0);
    allowed
}

#[test]
fn seeded_failing_reads_with_power_cuts_and_dead_pages() {
    for pages in [3, 4] {
        let (mut flash, mut random) = (Flash::<4>::erased(pages), Random::new(67));
        let (mut allowed, mut certain) = (vec![Play::new(None)], 0);
        for run in 0..400 {
            allowed = faulty_run(&mut flash, &mut random, allowed);
            let mut clean = flash.clone();
            assert!(
                allowed.contains(&restore(&mut clean)),
                "run {run} on {pages} pages"
            );
            certain += usize::from(allowed.len() == 1);
            play_on(&mut clean, 1);
        }
        assert!(certain > 100, "{certain}");
    }
}

#[test]
fn saving_works_again_once_the_errors_stop() {
    let mut used = Flash::<4>::erased(3);
    play_on(&mut used, 20);
    for failures in 0..200 {
        let (mut flash, mut random) = (used.clone(), Random::new(68));
        flash.switch_on();
        fail_reads(&mut flash, failures % 50, failures);
        let pages = flash.pages();
        let (mut storage, mut play) = Storage::open(&mut flash, pages);
        let mut is_saved = false;
        for _ in 0..20 {
            play = advance(&mut random, play);
            is_saved = storage.save(&play);
        }
        assert!(is_saved && restore(&mut flash) == play, "{failures}");
    }
}
