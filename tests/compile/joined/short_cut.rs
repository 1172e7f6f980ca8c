//! The look at a macro's source, run here on seeded sources: with its short cut, without it, and against the rule as
//! plain code.

use super::JOININGS;
use crate::common::random::Random;
use const_reversi::__private::{Comma, Slip, first_slip};

/// The lengths of a run's pieces. Most are rows, so that the short cut is often taken or only just missed.
fn lengths(random: &mut Random) -> Vec<usize> {
    let mut lengths = vec![8; random.pick(&[2, 3, 7, 8, 8, 8, 8, 9, 10, 16])];
    for _ in 0..random.below(3) {
        let index = random.below(lengths.len());
        lengths[index] = random.pick(&[1, 3, 6, 7, 7, 9, 9, 10]);
    }
    for end in [0, lengths.len()].into_iter().rev() {
        if random.below(6) == 0 {
            lengths.insert(end, 1);
        }
    }
    lengths
}

fn piece(random: &mut Random, length: usize, gap: &str) -> String {
    let cell = |_| format!("{}{gap}", char::from(random.pick(b".-*BbXxWwOo")));
    (0..length).map(cell).collect()
}

/// The length of the piece that the rule refuses.
fn refused(lengths: &[usize]) -> Option<usize> {
    let (last, before) = lengths.split_last().unwrap();
    let rows = lengths.len() - usize::from(lengths[0] == 1) - usize::from(*last == 1);
    let are_rows = rows >= 2 && lengths.iter().sum::<usize>().abs_diff(8 * rows) <= 1;
    let short_last = (rows == 8 && *last == 7).then_some(last);
    let uneven = before.iter().find(|&&length| length != 8).or(short_last);
    uneven.copied().filter(|_| are_rows)
}

#[test]
fn a_run_gets_the_verdict_of_the_rule() {
    let (mut random, mut slips) = (Random::new(53), 0);
    for _ in 0..20_000 {
        let (lengths, gap) = (lengths(&mut random), random.pick(&["", " ", ",", " | "]));
        let pieces: Vec<_> = lengths
            .iter()
            .map(|&length| piece(&mut random, length, gap))
            .collect();
        // `stringify!` gives neither a comment nor a CR.
        let source = random.pick(&JOININGS)(&pieces)
            .replace("// \"x\"", "")
            .replace('\r', "");
        let found = first_slip::<true>(&source, Comma::Joins).map(|(_, slip)| match slip {
            Slip::SideFirst(_) => 1,
            Slip::RowLength { cells, .. } => cells,
        });
        assert_eq!(found, refused(&lengths), "{source}");
        slips += usize::from(found.is_some());
    }
    assert!((2_000..18_000).contains(&slips), "{slips}");
}

#[test]
fn the_short_cut_changes_no_verdict() {
    const ODDS: [&str; 12] = [
        "", " ", " ", ",", "\n", "Z", "1", "[", "# ", "W|", "Box,", " X",
    ];
    let (mut random, mut slips) = (Random::new(54), 0);
    for _ in 0..50_000 {
        let (mut pieces, mut gap) = (Vec::new(), random.pick(&["", " "]));
        for length in lengths(&mut random) {
            let mut piece = piece(&mut random, length, gap);
            match random.below(40) {
                0 => {
                    gap = random.pick(&["", " "]);
                    piece += gap;
                }
                1 => piece = piece.trim_end().to_owned(),
                2 => piece.insert_str(random.below(piece.len()), random.pick(&ODDS)),
                3..6 => piece += random.pick(&ODDS),
                _ => {}
            }
            pieces.push(piece);
        }
        let source = random.pick(&JOININGS)(&pieces);
        for comma in [Comma::Joins, Comma::EndsLine] {
            let [quick, plain] = [first_slip::<true>, first_slip::<false>]
                .map(|look| look(&source, comma).map(|(line, _)| line));
            assert_eq!(quick, plain, "{source}");
            slips += usize::from(plain.is_some());
        }
    }
    assert!(slips > 5_000, "{slips}");
}
