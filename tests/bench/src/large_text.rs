//! The parsers on 10 MB and 100 MB of text that holds no position.

use crate::median;
use const_reversi::{Position, parse_board};
use std::{hint::black_box, time::Instant};

const ROUNDS: usize = 5;

/// Each text is a start and then a piece, repeated.
const TEXTS: [(&str, &str, &str); 9] = [
    ("blank lines", "", "\n"),
    ("comments", "", "# f5 d6 c3 .WB.....\n"),
    ("one comment", "#", "x"),
    ("words", "", "junk "),
    ("cells", "", "."),
    ("borders", "", "+--------+\n"),
    ("brackets", "", "["),
    ("comments in brackets", "[", " # x\n"),
    ("move numbers", "f5", " 1."),
];

/// The seconds that `parse_board` and `Position::parse` take together.
fn time(text: &str) -> f64 {
    let start = Instant::now();
    black_box((
        parse_board(black_box(text)).ok(),
        Position::parse(black_box(text)).ok(),
    ));
    start.elapsed().as_secs_f64()
}

pub fn measure() {
    println!(
        "{:<22}{:>11}{:>11}{:>8}",
        "", "10 MB, s", "100 MB, s", "ratio"
    );
    for (name, start, piece) in TEXTS {
        let [small, large] = [10_000_000, 100_000_000]
            .map(|size| start.to_owned() + &piece.repeat(size / piece.len()));
        let rounds: Vec<_> = (0..ROUNDS).map(|_| (time(&small), time(&large))).collect();
        let column = |pick: fn(&(f64, f64)) -> f64| median(rounds.iter().map(pick).collect());
        println!(
            "{name:<22}{:>11.3}{:>11.3}{:>8.1}",
            column(|r| r.0),
            column(|r| r.1),
            column(|r| r.1 / r.0)
        );
    }
}
