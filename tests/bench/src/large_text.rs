//! The parsers on 10 MB and 100 MB of text that holds no position.

use crate::compare;
use const_reversi::{Position, parse_board};
use std::{hint::black_box, time::Instant};

const ROUNDS: usize = 5;

/// Each text is a start and then a piece, repeated.
const TEXTS: [(&str, &str, &str); 13] = [
    ("blank lines", "", "\n"),
    ("comments", "", "# f5 d6 c3 .WB.....\n"),
    ("one comment", "#", "x"),
    ("words", "", "junk "),
    ("cells", "", "."),
    ("borders", "", "+--------+\n"),
    ("brackets", "", "["),
    ("comments in brackets", "[", " # x\n"),
    ("move numbers", "f5", " 1."),
    ("titles", "", "Black to move\n"),
    ("PGN tags", "[Event \"?\"]\n", "[Site \"?\"]\n"),
    ("PGN comments", "[Event \"?\"]\n", "{a} "),
    ("GGF properties", "(;", "PB[x]"),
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
        let [small, large, ratio] = compare(ROUNDS, || (time(&small), time(&large)));
        println!("{name:<22}{small:>11.3}{large:>11.3}{ratio:>8.1}");
    }
}
