//! One position: its moves and, in an endgame, their scores and the best line.

use crate::{Outcome, progress::solving};
use const_reversi::{Game, Position};
use std::{cmp::Reverse, io::Write};

pub fn describe(out: &mut impl Write, position: Position) -> Outcome {
    writeln!(out, "{position:#}")?;
    let (turn, moves) = (position.turn(), position.legal_moves());
    if let Some((black, white)) = position.final_score() {
        return Ok(writeln!(
            out,
            "The game is over: Black {black}, White {white}"
        )?);
    } else if moves.is_empty() {
        writeln!(out, "{turn} has no legal move and must pass")?;
    } else {
        writeln!(out, "Legal moves: {moves}")?;
    }
    let Some(solution) = solving("the position", || position.solve()) else {
        return Ok(());
    };
    if !moves.is_empty() {
        writeln!(out, "Best moves: {}", solution.best())?;
    }
    writeln!(
        out,
        "Score with perfect play: {:+} for {turn}",
        solution.score()
    )?;
    let score = |square| {
        Some((
            square,
            solving(&format!("{square}"), || position.score_of(square))?,
        ))
    };
    let mut scores: Vec<_> = moves.into_iter().filter_map(score).collect();
    scores.sort_by_key(|&(_, score)| Reverse(score));
    for (square, score) in scores {
        writeln!(out, "  {square} {score:+}")?;
    }
    if let Some(line) = solving("the best line", || position.best_line()) {
        writeln!(out, "Best line: {}", with_passes(&line))?;
    }
    Ok(())
}

fn with_passes(game: &Game) -> String {
    let (mut words, mut turn) = (Vec::new(), game.start().turn());
    for (position, square) in game.steps() {
        if position.turn() != turn {
            words.push("pass");
        }
        words.push(square.name());
        turn = position.turn().opponent();
    }
    words.join(" ")
}
