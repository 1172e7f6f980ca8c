//! Books of every position along some games.

use crate::common::{notations, plain_book::assert_is_book_of, random::Random, set, user_crate};
use const_reversi::{
    Book, Game, Position, Square, Symmetry, book, book_of_games, const_assert_same, game, position,
    positions,
};
use std::{fmt::Write, fs};

#[test]
fn known_answers() {
    const LINES: &str = "f5d6c3d3c4  Tiger\nf5d6c4d3c3\nf5f6";
    const BOOK: Book = book_of_games!(LINES);
    const CUT: Book = book_of_games!(LINES, 1 + 1,);
    for (position, best) in [
        (Position::START, "d3 c4 f5 e6"),
        (position!("f5"), "d6 f6"),
        (position!("f5d6"), "c3 c4"),
    ] {
        assert_eq!(BOOK.get(position).unwrap().best(), set(best));
    }
    assert_eq!(
        BOOK.opening(&game!("f5d6c4d3c3f4")).unwrap().name(),
        "Tiger"
    );

    let last = CUT.get(position!("f5d6")).unwrap();
    assert_eq!((last.best(), last.name()), (set(""), ""));
    assert_eq!(CUT.get(position!("f5d6c3")), None);
}

#[test]
fn the_move_that_is_played_most() {
    const LINES: &str = "f5d6c3d3c4\nf5d6c4d3c3\nc4e3\nf5f4";
    const BOOK: Book = book_of_games!(LINES);
    const CUT: Book = book_of_games!(LINES, 2);
    const_assert_same!(BOOK.games_at(Position::START), 4);
    const_assert_same!(BOOK.suggest(position!("f5")), Some(Square::D6));
    assert_eq!(
        positions!("f5d6\nf5d6c3d3c4\nf5f6").map(|it| BOOK.games_at(it)),
        [3, 2, 0]
    );
    assert_eq!(
        positions!("f5d6\nf5f4\nf5f6").map(|it| BOOK.suggest(it)),
        [Some(Square::C3), None, None]
    );
    assert_eq!(
        positions!("f5d6\nf5d6c3").map(|it| CUT.games_at(it)),
        [3, 0]
    );
}

#[test]
fn an_entry_of_a_plain_book_counts_once() {
    const BOOK: Book =
        book!("d3c3b3b2f5a3a1c1; -20 # Stuck\nf5; f4:+0; d6:+0; f6:-2\nf5d6; c3:+0; c5:+0\nf5f6");
    let stuck = position!("d3c3b3b2f5a3a1c1");
    assert_eq!(
        [stuck, stuck.pass().unwrap(), Position::START].map(|it| BOOK.games_at(it)),
        [1, 1, 0]
    );
    assert_eq!(
        positions!("f5\nf5d6").map(|it| BOOK.suggest(it)),
        [Square::D6, Square::C3].map(Some)
    );
}

#[test]
fn awkward_lines_at_each_cut() {
    const LINES: &str = "Openings
        f5d6c4d3c3
        f5; d6:+4; f6; e6:-2; # Its answers are not kept
        c4e3f6e6f5 | The first name
        f5d6c3d3c4 | A later name
        d3c3b3b2f5a3a1c1 # Ends before a pass
        d3c3b3b2f5a3a1c1 pass e3 # Passes
        e6f4e3f6g5d6e7f5c5 # Over
        ---------------------------OX------XO--------------------------- X # No move
        ---------------------------OX------XO--------------------------- O e3
        XO------O------------------------------------------------------- X c1 # Symmetric
        XO------O------------------------------------------------------- O a3
        [Event \"a\"] 1. d3 c3 *";
    macro_rules! check {
        ($($cut:literal)*) => {$(assert_is_book_of(book_of_games!(LINES, $cut), LINES, $cut);)*};
    }
    check!(0 1 2 5 8 9);
    assert_is_book_of(book_of_games!(LINES), LINES, usize::MAX);
}

#[test]
fn an_empty_pack() {
    for book in [book_of_games!(""), book_of_games!("# To do", 0)] {
        assert_eq!(book.entries(), []);
        assert_eq!(book.opening(&Game::default()), None);
    }
}

#[test]
fn seeded_games() {
    let (mut random, mut pack, mut passes) = (Random::new(30), String::new(), 0);
    for index in 0..30 {
        let played = random.game();
        passes += played.iter().filter(|step| step.1.is_none()).count();
        let whole: Game = notations::moves(&played).concat().parse().unwrap();
        let image = whole.transform(random.pick(&Symmetry::ALL));
        let opening = image.after(random.below(5)).unwrap();
        // Games as short as these often reach one position by different orders of moves.
        let short = random.opening().0[..5].concat();
        let ending = notations::ggf(&played[played.len() - 10..]);
        writeln!(pack, "{whole}\n{opening} # Line {index}\n{ending}\n{short}").unwrap();
    }
    assert!(passes > 5, "{passes}");
    user_crate::check_books("seeded-games", &pack, &[0, 3, usize::MAX]);
}

/// Even an empty name would keep the whole text in the binary, if it pointed into that.
#[test]
fn a_pack_that_ends_with_no_name_leaves_no_text_behind() {
    let binary = user_crate::build(
        "unnamed",
        r#"use const_reversi::*;
        fn main() {
            println!("{:?}", entries!("Left behind\nf5 # One\nf5 d6"));
            println!("{:?}", book!("Left behind\nf5;\nf5 d6"));
            println!("{:?}", book_of_games!("Left behind\nf5 d6"));
        }"#,
    );
    let binary = fs::read(binary).unwrap();
    assert!(!binary.windows(11).any(|bytes| bytes == b"Left behind"));
}

#[test]
fn only_the_merged_names_reach_the_binary() {
    let binary = user_crate::build(
        "merged-names",
        r#"static BOOK: const_reversi::Book = const_reversi::book_of_games!(
            "Heading\nf5d6 # Chosen name\nc4e3 # Second name\nf5d6c3 # Cut-off name", 2);
        fn main() { println!("{:?}", BOOK.entries()); }"#,
    );
    let binary = fs::read(binary).unwrap();
    let has = |text: &str| binary.windows(text.len()).any(|it| it == text.as_bytes());
    assert_eq!(
        ["Chosen name", "Second name", "Cut-off name", "f5d6c3"].map(has),
        [true, false, false, false]
    );
}

/// The compiler would take minutes over so many games, so this calls the steps of the macro itself.
#[test]
fn a_count_of_games_stops_at_its_limit() {
    use const_reversi::__private::{Merged, named_games, visits};
    const GAMES: usize = 65_537;
    let count = || {
        let games = named_games::<GAMES>("f5\n".repeat(GAMES).leak());
        Merged::<GAMES>::new(&visits(&games, 0)).games::<1>()
    };
    let thread = std::thread::Builder::new().stack_size(256 << 20);
    assert_eq!(thread.spawn(count).unwrap().join().unwrap(), [65_535]);
}
