//! What `book_of_games!` should give, as a plain map that holds every image of every position. The
//! programs that the tests generate use this file too.

use const_reversi::{Book, Game, Position, SquareSet, Symmetry, parse_entries, parse_games};
use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
};

/// The moves played in a position, its name and its line.
type Facts<'a> = (SquareSet, &'a str, usize);

fn plain_book(pack: &str, cut: usize) -> BTreeMap<Position, Facts<'_>> {
    let mut map = BTreeMap::new();
    for (game, entry) in parse_games(pack).zip(parse_entries(pack)) {
        let (game, entry) = (game.unwrap(), entry.unwrap());
        for played in 0..=game.moves().len().min(cut) {
            let position = game.after(played).unwrap().position();
            for symmetry in Symmetry::ALL {
                let (best, name, line) = map.entry(position.transform(symmetry)).or_insert((
                    SquareSet::EMPTY,
                    "",
                    entry.line(),
                ));
                match game.moves().get(played) {
                    Some(square) if played < cut => *best = best.with(square.transform(symmetry)),
                    None if name.is_empty() && !entry.name().is_empty() => {
                        (*name, *line) = (entry.name(), entry.line());
                    }
                    _ => {}
                }
            }
        }
    }
    map
}

/// How many of the games reach each position, in any image.
fn plain_counts(pack: &str, cut: usize) -> BTreeMap<Position, usize> {
    let mut counts = BTreeMap::new();
    for game in parse_games(pack).map(Result::unwrap) {
        let positions = game.steps().map(|step| step.0).chain([game.position()]);
        let kept = positions.take(cut.saturating_add(1));
        let images = kept.flat_map(|position| Symmetry::ALL.map(|it| position.transform(it)));
        for image in images.collect::<BTreeSet<_>>() {
            *counts.entry(image).or_insert(0) += 1;
        }
    }
    counts
}

/// Checks `games_at` in each position of `map` and after each legal move there, and `suggest`.
fn assert_counts(
    book: Book,
    map: &BTreeMap<Position, Facts<'_>>,
    counts: &BTreeMap<Position, usize>,
) {
    let count = |position: Position| {
        *counts
            .get(&position.pass().unwrap_or(position))
            .unwrap_or(&0)
    };
    for (&position, (best, ..)) in map {
        let after = |square| position.play(square).unwrap();
        for position in position
            .legal_moves()
            .into_iter()
            .map(after)
            .chain([position])
        {
            assert_eq!(book.games_at(position), count(position), "{position}");
        }
        let most_played = best.into_iter().min_by_key(|&it| Reverse(count(after(it))));
        assert_eq!(book.suggest(position), most_played, "{position}");
    }
}

/// Asserts that `book` is what the games of `pack` give when they are cut after `cut` moves.
pub fn assert_is_book_of(book: Book, pack: &str, cut: usize) {
    let map = plain_book(pack, cut);
    assert_counts(book, &map, &plain_counts(pack, cut));
    for (&position, &facts) in &map {
        let entry = book.get(position).expect("the book should have it");
        assert_eq!((entry.best(), entry.name(), entry.line()), facts, "{entry}");
        assert_eq!((entry.position(), entry.score()), (position, None));
    }
    let positions: BTreeSet<_> = map.keys().map(|position| position.canonical()).collect();
    let entries = positions
        .iter()
        .map(|&position| book.get(position).unwrap());
    assert!(entries.eq(book.entries().iter().copied()));

    for game in parse_games(pack).map(Result::unwrap) {
        let positions = game.steps().map(|step| step.0).chain([game.position()]);
        let is_named = |position: &Position| map.get(position).is_some_and(|it| !it.1.is_empty());
        let latest = positions.filter(is_named).last();
        let opening = |game: &Game| book.opening(game).map(|entry| entry.position());
        for symmetry in Symmetry::ALL {
            assert_eq!(
                opening(&game.transform(symmetry)),
                latest.map(|position| position.transform(symmetry))
            );
        }
    }
}
