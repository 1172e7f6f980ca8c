//! Opening books.

use crate::common::{random::Random, set, user_crate};
use const_reversi::{
    Book, Color, Entry, Position, Symmetry, book, const_assert_same, const_assert_solved, entries,
    game, position,
};
use std::{collections::BTreeSet, fmt::Write, process::Command};

const TEXT: &str = "
    f5; d6:+0; # One move
    f5 d6; c3:+0; c5:+0; c4:-4; # Perpendicular
    f5 f6; e6:+0; # Diagonal
    f5f6e6f4g6d7 # Four images
    f5d6c3d3c4 | Tiger
    -XXXXXOXOXXXXXXXOXXXXXXOOXOXXXOO-XXXXXOOXXXXXXX-OOOXOX-XXXXXXXX- O; A1:+2; # White's
    -XXXXXOXOXXXXXXXOXXXXXXOOXOXXXOO-XXXXXOOXXXXXXX-OOOXOX-XXXXXXXX- X # Black's";
const BOOK: Book = book!(TEXT);

const_assert_same!(
    BOOK.get(position!("c4 e3")).unwrap().name(),
    "Perpendicular"
);

#[test]
fn each_entry_is_found_in_all_eight_images() {
    for entry in entries!(TEXT) {
        for symmetry in Symmetry::ALL {
            let image = entry.position().transform(symmetry);
            let found = BOOK.get(image).unwrap();
            assert_eq!(
                (found.position(), found.best(), found.score()),
                (image, entry.best().transform(symmetry), entry.score())
            );
            assert_eq!((found.name(), found.line()), (entry.name(), entry.line()));
        }
    }
    for image in [
        "f5f6e6f4g6d7",
        "e6f6f5d6f7g4",
        "c4c3d3c5b3e2",
        "d3c3c4e3c2b5",
    ] {
        assert_eq!(
            BOOK.get(image.parse().unwrap()).unwrap().name(),
            "Four images"
        );
    }
}

#[test]
fn the_entries_are_canonical_and_in_order() {
    let mut expected = entries!(TEXT).map(|entry| entry.position().canonical());
    expected.sort();
    assert!(BOOK.entries().iter().map(Entry::position).eq(expected));
    for entry in BOOK.entries() {
        assert_eq!(BOOK.get(entry.position()), Some(*entry));
    }
}

#[test]
fn a_position_that_is_its_own_image_gets_each_image_of_its_answer() {
    let book = book!("---------------------------OX------XO--------------------------- X; f5:+0");
    for symmetry in Symmetry::ALL {
        let start = Position::START.transform(symmetry);
        assert_eq!(book.get(start).unwrap().best(), start.legal_moves());
    }
    // Only the diagonal from a1 mirrors this one onto itself.
    let book = book!("XO------O------------------------------------------------------- X; c1:+0");
    let corner = position!("XO------O------------------------------------------------------- X");
    assert_eq!(book.get(corner).unwrap().best(), set("c1 a3"));
}

#[test]
fn a_miss_and_an_empty_book() {
    let [black, white] = [Color::Black, Color::White].map(|color| position!("f5").discs(color));
    let other_side = Position::from_discs(black, white, Color::Black).unwrap();
    for position in [Position::START, position!("f5 f4"), other_side] {
        assert_eq!(
            [BOOK.get(position), book!("# To do").get(position)],
            [None; 2]
        );
    }
    assert_eq!(book!("").entries(), []);
}

#[test]
fn a_due_pass_does_not_hide_an_entry() {
    let stuck = position!("d3c3b3b2f5a3a1c1");
    let passed = stuck.pass().unwrap();
    let before = book!("d3c3b3b2f5a3a1c1; -20 # Stuck");
    let after = book!("d3c3b3b2f5a3a1c1 pass; e3:+6 # Passed");
    let both = book!("d3c3b3b2f5a3a1c1; -20 # Stuck\nd3c3b3b2f5a3a1c1 pass; e3:+6");
    for symmetry in Symmetry::ALL {
        for (book, position, best, score, name) in [
            (before, stuck, "", -20, "Stuck"),
            (before, passed, "", 20, "Stuck"),
            (after, stuck, "", -6, "Passed"),
            (both, stuck, "", -20, "Stuck"),
            (both, passed, "e3", 6, ""),
        ] {
            let image = position.transform(symmetry);
            let entry = book.get(image).unwrap();
            assert_eq!(
                (entry.position(), entry.best(), entry.score(), entry.name()),
                (image, set(best).transform(symmetry), Some(score), name)
            );
        }
    }
    for book in [before, both] {
        for game in [game!("d3c3b3b2f5a3a1c1"), game!("d3c3b3b2f5a3a1c1e3")] {
            assert_eq!(book.opening(&game).unwrap().name(), "Stuck");
        }
    }
    // No pass is due once the game is over.
    let over = book!("X--------------------------------------------------------------- X");
    let other_side =
        position!("X--------------------------------------------------------------- O");
    assert_eq!(over.get(other_side), None);
}

#[test]
fn the_opening_is_the_latest_named_position() {
    let name = |book: Book, game: &str| Some(book.opening(&game.parse().unwrap())?.name());
    assert_eq!(name(BOOK, "c4 e3 f6 e6"), Some("Perpendicular"));
    assert_eq!(name(BOOK, "c4 e3 f6 e6 f5 c5"), Some("Tiger"));
    assert_eq!(name(BOOK, &Position::START.to_string()), None);
    let unnamed =
        book!("---------------------------OX------XO--------------------------- X # Start\nf5");
    assert_eq!(name(unnamed, "f5 d6"), Some("Start"));
}

const_assert_solved!(
    book!(
        "-XXXXXOXOXXXXXXXOXXXXXXOOXOXXXOO-XXXXXOOXXXXXXX-OOOXOX-XXXXXXXX- O; A1:+2;
         O-XXOOOOXXXXOOXXOXOOXOXXOXOOOXOXOXXXOXOXOOOXOOXXO-OXOOXX-OOOOO-- O; B1:+4; H8:+4;"
    )
    .entries()
);

#[test]
#[ignore = "slow to compile"]
fn ten_thousand_openings_compile_with_no_warning() {
    let (mut random, mut pack, mut sorted) = (Random::new(23), String::new(), BTreeSet::new());
    while sorted.len() < 10_000 {
        let (moves, position) = random.opening();
        if sorted.insert(position.canonical()) {
            writeln!(pack, "{} | Opening {}", moves.concat(), sorted.len()).unwrap();
        }
    }
    user_crate::save("book", "pack.txt", &pack);
    let binary = user_crate::build(
        "book",
        r#"const BOOK: const_reversi::Book = const_reversi::book!(include_str!("pack.txt"));
        fn main() { BOOK.entries().iter().for_each(|entry| println!("{}", BOOK.get(entry.position()).unwrap().position())); }"#,
    );
    let printed = String::from_utf8(Command::new(binary).output().unwrap().stdout).unwrap();
    assert!(
        printed.lines().eq(sorted.iter().map(Position::to_string)),
        "the entries differ"
    );
}
