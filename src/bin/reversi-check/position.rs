//! One position: its moves and, in an endgame, their scores, the best line and the proof of any answer.

use crate::{
    Outcome,
    console::progress,
    proof::Proof,
    puzzle::Puzzle,
    truth::{Claims, Truth},
};
use const_reversi::{Color, Position};
use std::{
    cmp::Reverse,
    io::{self, Write},
};

pub fn check(out: &mut impl Write, puzzle: &Puzzle<'_>) -> Outcome {
    let position = puzzle.entry.position();
    writeln!(out, "{position:#}")?;
    let (turn, moves) = (position.turn(), position.legal_moves());
    match position.final_score() {
        Some((black, white)) => {
            let reason = match position.empty_squares().len() {
                0 => "",
                _ if black == white => ", since a draw splits the empty cells",
                _ => ", since the empty cells go to the winner",
            };
            writeln!(
                out,
                "The game is over: Black {black}, White {white}{reason}"
            )?;
        }
        None if moves.is_empty() => writeln!(out, "{turn} has no legal move and must pass")?,
        None => writeln!(out, "Legal moves: {moves}")?,
    }
    writeln!(out, "{}", disc_counts(position))?;
    let mut claims: Claims = moves.into_iter().map(|it| (Some(it), None)).collect();
    claims.extend(puzzle.layout.answer().iter().map(|it| (it.square, it.lead)));
    let truth = solve(position, &claims);
    if let Some(truth) = &truth
        && !position.is_over()
    {
        describe(out, position, truth)?;
    }
    let proof = Proof::with(puzzle, truth.as_ref());
    if let Some(faults) = proof.faults() {
        return Err(format!("the answer is wrong: {faults}").into());
    } else if proof.has_unproven {
        writeln!(
            out,
            "The answer is not proven: there are too many empty cells"
        )?;
    } else if puzzle.has_answer() {
        writeln!(out, "The answer's best moves and all its scores are proven")?;
    }
    Ok(())
}

pub fn disc_counts(position: Position) -> String {
    let [black, white] = [Color::Black, Color::White].map(|it| position.discs(it).len());
    format!("Discs: Black {black}, White {white}")
}

fn solve(position: Position, claims: &Claims) -> Option<Truth> {
    let _bar = progress(0, 1);
    Truth::of(position, claims)
}

/// Says how the game ends after each move, given the `truth` about them all.
fn describe(out: &mut impl Write, position: Position, truth: &Truth) -> io::Result<()> {
    let (best, score) = (truth.solution.best(), truth.solution.score());
    if !best.is_empty() {
        writeln!(out, "Best moves: {best}")?;
    }
    writeln!(
        out,
        "Score with perfect play: {score:+} for {}",
        position.turn()
    )?;
    let mut moves = Vec::from_iter(position.legal_moves());
    moves.sort_by_key(|&square| Reverse(truth.score(Some(square))));
    for square in moves {
        writeln!(out, "  {square} {:+}", truth.score(Some(square)))?;
    }
    writeln!(out, "Best line: {}", best_line(position, truth).join(" "))
}

/// The first of the best moves at each turn, and each pass, to the end of the game.
fn best_line(position: Position, truth: &Truth) -> Vec<&'static str> {
    let (word, after) = match truth.solution.best().first() {
        Some(square) => (square.name(), position.play(square)),
        None => ("pass", position.pass()),
    };
    let Ok(after) = after else {
        return Vec::new();
    };
    let rest = solve(after, &Claims::new()).map(|truth| best_line(after, &truth));
    [vec![word], rest.unwrap_or_default()].concat()
}
