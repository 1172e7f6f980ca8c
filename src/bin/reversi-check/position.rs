//! One position: its moves and, in an endgame, their scores, the best line and the proof of any answer.

use super::{
    Outcome,
    console::{quote, solving},
    puzzle::Puzzle,
};
use const_reversi::{Game, Position, Solution};
use std::{
    cmp::Reverse,
    io::{self, Write},
};

pub fn check(out: &mut impl Write, puzzle: &Puzzle<'_>) -> Outcome {
    let position = puzzle.entry.position();
    writeln!(out, "{position:#}")?;
    let truth = describe(out, position)?;
    if !puzzle.has_answer() {
        return Ok(());
    }
    match truth {
        None => writeln!(
            out,
            "The answer is not proven: there are too many empty cells"
        )?,
        Some(truth) if puzzle.agrees_with(truth) => {
            writeln!(out, "The answer's best moves and their score are proven")?;
        }
        Some(truth) => {
            let answer = quote(&puzzle.answer());
            return Err(format!("{answer} is wrong: the true answer is `{truth}`").into());
        }
    }
    Ok(())
}

/// Says what can be played and how it ends. Returns the solution, where that is within reach.
fn describe(out: &mut impl Write, position: Position) -> io::Result<Option<Solution>> {
    let (turn, moves) = (position.turn(), position.legal_moves());
    if let Some((black, white)) = position.final_score() {
        writeln!(out, "The game is over: Black {black}, White {white}")?;
        return Ok(position.solve());
    } else if moves.is_empty() {
        writeln!(out, "{turn} has no legal move and must pass")?;
    } else {
        writeln!(out, "Legal moves: {moves}")?;
    }
    let Some(solution) = solving("the position", || position.solve()) else {
        return Ok(None);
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
    Ok(Some(solution))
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
