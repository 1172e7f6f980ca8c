//! What the compiler spends on proving endgames.

use crate::{
    compare,
    compile_time::openings,
    compiler,
    games::{Game, games},
    median, notations,
};
use const_reversi::Position;
use std::{path::Path, time::Instant};

const ROUNDS: usize = 5;

/// The positions of these games that have `empty` empty cells and a move to make.
fn endgames(games: &[Game], empty: usize) -> impl Iterator<Item = Position> {
    let played = games
        .iter()
        .flatten()
        .filter_map(|(position, square)| square.and(Some(*position)));
    played.filter(move |position| position.empty_squares().len() == empty)
}

/// A proof of the first `count` of those.
fn proof(games: &[Game], count: usize, empty: usize) -> String {
    let lines: Vec<_> = endgames(games, empty)
        .take(count)
        .map(notations::solved)
        .collect();
    assert_eq!(lines.len(), count);
    format!("const_assert_solved!(entries!({:?}));", lines.join("\n"))
}

pub fn check() {
    assert_eq!(compiler::check(&proof(&games(None), 10, 8)).printed, "");
    println!("10 endgames are proved");
}

pub fn measure(corpus: Option<&Path>) {
    compiler::prepare();
    let games = games(corpus);
    let programs = [openings(10_000), proof(&games, 100, 10)];
    let seconds = |index: usize| {
        let cost = compiler::check(&programs[index]);
        assert_eq!(cost.printed, "");
        cost.seconds
    };
    let [pack, proofs, ratio] = compare(ROUNDS, || (seconds(0), seconds(1)));
    println!(
        "100 proofs of 10 empty cells: {proofs:.1} s, {ratio:.2} times the {pack:.1} s of 10,000 openings"
    );

    let idle = compiler::check("").seconds;
    println!(
        "{:<14}{:>10}{:>12}  warning",
        "empty cells", "endgames", "s for each"
    );
    for (empty, count) in [(6, 200_u8), (8, 100), (10, 50), (12, 20), (14, 6), (16, 2)] {
        let cost = compiler::check(&proof(&games, count.into(), empty));
        assert!(!cost.printed.contains("error"), "{}", cost.printed);
        let each = (cost.seconds - idle) / f64::from(count);
        println!(
            "{empty:<14}{count:>10}{each:>12.3}  {}",
            !cost.printed.is_empty()
        );
    }
    at_run_time(&games);
}

/// `Position::solve` as machine code, on 50 endgames of each size.
fn at_run_time(games: &[Game]) {
    let seconds = |position: Position| {
        let start = Instant::now();
        assert!(std::hint::black_box(position).solve().is_some());
        start.elapsed().as_secs_f64()
    };
    println!(
        "{:<14}{:>12}{:>12}",
        "empty cells", "median, s", "longest, s"
    );
    for empty in [16, 18, 20] {
        let times: Vec<f64> = endgames(games, empty).take(50).map(seconds).collect();
        let longest = times.iter().copied().fold(0.0, f64::max);
        println!("{empty:<14}{:>12.3}{longest:>12.3}", median(times));
    }
}
