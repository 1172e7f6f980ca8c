//! What the compiler spends on proving endgames.

use crate::{
    compare,
    compile_time::openings,
    compiler,
    games::{Game, games},
    notations,
};
use std::path::Path;

const ROUNDS: usize = 5;

/// A proof of the first `count` of these games' positions that have `empty` empty cells.
fn proof(games: &[Game], count: usize, empty: usize) -> String {
    let endgames = games
        .iter()
        .flatten()
        .filter(|(position, square)| square.is_some() && position.empty_squares().len() == empty);
    let lines: Vec<_> = endgames
        .take(count)
        .map(|(position, _)| notations::solved(*position))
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
    let programs = [openings(10_000, ""), proof(&games, 100, 10)];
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
}
