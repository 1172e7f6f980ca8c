//! `solve` against a plain minimax and known endgames, and proofs in the compiler.

use crate::common::{final_lead, random::Random, reference, set, user_crate};
use const_reversi::{
    Entry, Position, Square, SquareSet, const_assert_best, const_assert_solved, entries, position,
};
use std::{cmp::Ordering, fmt::Write, panic::catch_unwind};

/// The final lead of `color`, who is to move, and the moves that reach it.
fn minimax(board: &reference::Board, color: u8, has_passed: bool) -> (i8, u64) {
    let other = if color == b'B' { b'W' } else { b'B' };
    let mut scores = Vec::new();
    for index in 0..64 {
        let flips = reference::flips(board, index / 8, index % 8, color);
        if flips != 0 {
            let mut after = *board;
            for cell in (0..64).filter(|&cell| cell == index || flips >> cell & 1 == 1) {
                after[cell / 8][cell % 8] = color;
            }
            scores.push((-minimax(&after, other, false).0, 1 << index));
        }
    }
    if let Some(&(top, _)) = scores.iter().max() {
        return (
            top,
            scores.iter().filter(|it| it.0 == top).map(|it| it.1).sum(),
        );
    } else if !has_passed {
        return (-minimax(board, other, true).0, 0);
    }
    let [own, other] = [color, other].map(|color| {
        board
            .as_flattened()
            .iter()
            .map(|&cell| i8::from(cell == color))
            .sum::<i8>()
    });
    let empty = 64 - own - other;
    let lead = match own.cmp(&other) {
        Ordering::Greater => own - other + empty,
        Ordering::Less => own - other - empty,
        Ordering::Equal => 0,
    };
    (lead, 0)
}

fn solved(position: Position) -> (i8, SquareSet) {
    let solution = position.solve().unwrap();
    (solution.score(), solution.best())
}

/// Holds `score_of` and `best_line` to the minimax, which gives `position` this `score`.
fn assert_scores_and_line(position: Position, score: i8) {
    let plain = |position: Position| minimax(&position.to_board(), position.turn().into(), false);
    for square in Square::ALL {
        let expected = position.play(square).ok().map(|after| -plain(after).0);
        assert_eq!(
            position.score_of(square),
            expected,
            "{square} in {position}"
        );
    }
    let line = position.best_line().unwrap();
    assert_eq!((line.start(), final_lead(&line)), (position, score));
    for (position, square) in line.steps() {
        assert_eq!(
            SquareSet::from_bits(plain(position).1).first(),
            Some(square),
            "{position}"
        );
    }
}

#[test]
fn equals_a_plain_minimax() {
    let mut random = Random::new(16);
    let (mut passes, mut finished) = (0, 0);
    for round in 0..700 {
        let position = match round % 14 {
            0 => random.endgame(8),
            // Mostly one colour, so that there are many passes.
            1..=3 => {
                let mut board = random.position(8).to_board();
                for cell in board
                    .as_flattened_mut()
                    .iter_mut()
                    .filter(|cell| **cell == b'W')
                {
                    *cell = random.pick(b"BBBBBBBBBBBBW");
                }
                Position::from_board(&board, random.position(0).turn()).unwrap()
            }
            _ => random.position(8),
        };
        passes += usize::from(position.pass().is_ok());
        finished += usize::from(position.is_over() && !position.empty_squares().is_empty());
        let (score, best) = minimax(&position.to_board(), position.turn().into(), false);
        assert_eq!(
            solved(position),
            (score, SquareSet::from_bits(best)),
            "{position}"
        );
        if round % 3 == 0 {
            assert_scores_and_line(position, score);
        }
    }
    assert!(passes > 10 && finished > 3, "{passes} {finished}");
}

/// The search sorts its moves only above seven empty cells, where minimax is too slow for many.
#[test]
fn deeper_scores_follow_from_those_after_each_move() {
    let mut random = Random::new(17);
    for position in (9..13).cycle().take(60).map(|empty| random.endgame(empty)) {
        let score_of = |square| -solved(position.play(square).unwrap()).0;
        let moves = position.legal_moves().into_iter();
        let top = moves.clone().map(score_of).max().unwrap();
        assert_eq!(
            solved(position),
            (
                top,
                moves.filter(|&square| score_of(square) == top).collect()
            )
        );
    }
}

const KNOWN: [Entry; 5] = entries!(
    "-XXXXXOXOXXXXXXXOXXXXXXOOXOXXXOO-XXXXXOOXXXXXXX-OOOXOX-XXXXXXXX- O; a1:+2; g7:-18; a5:-26;
     O-XXOOOOXXXXOOXXOXOOXOXXOXOOOXOXOXXXOXOXOOOXOOXXO-OXOOXX-OOOOO-- O; b1:+4; h8:+4; g8:-12;
     -XXXXXXX--OOOOXX-OOOXXXXOOOXXXOXOOXXXOOXOXXXOXOXXXOOOOO-OOOOOOOX O; PS:-30;
     -XXXXXXX--OOOOXX-OOOXXXXOOOXXXOXOOXXXOOXOXXXOXOXXXOOOOO-OOOOOOOX O; -30;
     ----------------XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX O; --:-64;"
);
const_assert_solved!(KNOWN);
const_assert_solved!(&KNOWN);
const_assert_solved!(entries!(""));
const_assert_best!(KNOWN[1].position(), Square::B1);
const_assert_best!(KNOWN[1].position(), Square::H8);

/// This calls what `const_assert_best!` does. Two discs are the least by which a move can be worse.
#[test]
fn only_a_best_move_is_proved_best() {
    let (mut random, mut narrow) = (Random::new(50), 0);
    for _ in 0..60 {
        let position = random.endgame(5);
        let (top, _) = minimax(&position.to_board(), position.turn() as u8, false);
        for square in position.legal_moves() {
            let after = position.play(square).unwrap();
            let loss = top + minimax(&after.to_board(), after.turn() as u8, false).0;
            let proof = catch_unwind(|| const_reversi::__private::assert_best(position, square));
            assert_eq!(proof.is_ok(), loss == 0, "{square} in {position}");
            narrow += usize::from(loss == 2);
        }
    }
    assert!(narrow >= 5, "{narrow}");
}

#[test]
fn known_endgames() {
    let answers = [(2, "a1"), (4, "b1 h8"), (-30, ""), (-30, ""), (-64, "")];
    for (entry, (score, best)) in KNOWN.iter().zip(answers) {
        assert_eq!(solved(entry.position()), (score, set(best)));
    }
    for (index, square, score) in [
        (0, Square::G7, -18),
        (0, Square::A5, -26),
        (1, Square::G8, -12),
    ] {
        assert_eq!(KNOWN[index].position().score_of(square), Some(score));
    }
    assert_eq!(
        KNOWN.map(|entry| entry.position().solve().unwrap().to_string()),
        ["A1:+2;", "B1:+4; H8:+4;", "--:-30;", "--:-30;", "--:-64;"]
    );
    let stuck = position!("XOOOOOOOXXOOOOOOXOXOOXOOXOOOOOOOXOXXXXOOXOXXXXXOXXXX-X-OX-X-O--O X");
    assert_scores_and_line(stuck, -36);
}

#[test]
fn twenty_empty_cells_are_the_most() {
    let black = |empty: usize| {
        format!("{}{} X", "-".repeat(empty), "X".repeat(64 - empty))
            .parse::<Position>()
            .unwrap()
    };
    assert_eq!(solved(black(20)), (64, SquareSet::EMPTY));
    assert_eq!([black(21), position!("f5")].map(Position::solve), [None; 2]);
    assert_eq!(
        [black(20), black(21)].map(|it| it.best_line().is_some()),
        [true, false]
    );
    let row = |empty: usize| format!("{}O{} X", "-".repeat(empty), "X".repeat(63 - empty));
    let score = |empty| {
        row(empty)
            .parse::<Position>()
            .unwrap()
            .score_of(Square::ALL[empty - 1])
    };
    assert_eq!([20, 21].map(score), [Some(64), None]);
}

#[test]
#[ignore = "slow to compile"]
fn two_hundred_puzzles_compile_with_no_warning() {
    let (mut random, mut pack) = (Random::new(18), String::new());
    for _ in 0..200 {
        writeln!(
            pack,
            "{}",
            crate::common::notations::solved(random.endgame(10))
        )
        .unwrap();
    }
    user_crate::build(
        "puzzles",
        &format!(
            "const_reversi::const_assert_solved!(const_reversi::entries!({pack:?})); fn main() {{}}"
        ),
    );
}
