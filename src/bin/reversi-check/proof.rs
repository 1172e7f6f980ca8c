//! Setting every score that an entry has against the truth.

use crate::{
    console::{progress, quote},
    puzzle::{Listed, Puzzle},
    truth::{Claims, Truth},
};
use const_reversi::{ParseError, Solution, Square};
use rayon::prelude::*;

/// How many entries are solved before any is reported. Cores may be idle at the end of each batch.
const BATCH: usize = 512;

/// Whether an entry that has no answer is solved all the same.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wanted {
    OnlyAnswered,
    All,
}

pub struct Proof<'a> {
    pub puzzle: &'a Puzzle<'a>,
    /// `None` where it has too many empty cells, or was not wanted.
    pub solution: Option<Solution>,
    /// Each score that is wrong, with the true one.
    pub wrong: Vec<(&'a Listed, i8)>,
    /// The true score of each of the answer's plain squares.
    pub scores_of_best: Vec<i8>,
    /// Whether a score or a plain square is of a position with too many empty cells.
    pub has_unproven: bool,
}

impl<'a> Proof<'a> {
    fn of(puzzle: &'a Puzzle<'a>, wanted: Wanted) -> Self {
        let truth = (wanted == Wanted::All || puzzle.has_answer())
            .then(|| Truth::of(puzzle.entry.position(), &claims_of(puzzle)));
        Proof::with(puzzle, truth.flatten().as_ref())
    }

    /// The proof, given the `truth` of the entry's own position. Scores that stand before a played move
    /// are of an earlier position, which is solved here.
    pub fn with(puzzle: &'a Puzzle<'a>, truth: Option<&Truth>) -> Self {
        let mut proof = Proof {
            puzzle,
            solution: truth.map(|truth| truth.solution),
            wrong: Vec::new(),
            scores_of_best: Vec::new(),
            has_unproven: truth.is_none() && puzzle.has_answer(),
        };
        for scores in puzzle
            .layout
            .earlier()
            .chunk_by(|a, b| a.position == b.position)
        {
            let truth = Truth::of(scores[0].position, &claims(scores).collect());
            proof.compare(scores, truth.as_ref());
        }
        let best = puzzle.layout.best.iter();
        proof
            .scores_of_best
            .extend(best.filter_map(|(square, _)| Some(truth?.score(*square))));
        proof.compare(puzzle.layout.answer(), truth);
        proof
    }

    fn compare(&mut self, scores: &'a [Listed], truth: Option<&Truth>) {
        for listed in scores {
            match truth.map(|truth| truth.score(listed.square)) {
                Some(score) if listed.lead != Some(score) => self.wrong.push((listed, score)),
                Some(_) => {}
                None => self.has_unproven = true,
            }
        }
    }

    /// Words for all that is wrong, if anything is.
    pub fn faults(&self) -> Option<String> {
        let (puzzle, mut faults) = (self.puzzle, Vec::new());
        if let Some(truth) = self.solution
            && puzzle.has_answer()
            && !puzzle.agrees_with(truth)
        {
            faults.extend(
                puzzle
                    .as_line_of_play(truth)
                    .map(|words| format!("it {words}")),
            );
            faults.push(format!("the true answer is `{truth}`"));
        }
        for (listed, score) in &self.wrong {
            let written = quote(&puzzle.text[listed.at.clone()]);
            faults.push(format!("{written} should have the score {score:+}"));
        }
        (!faults.is_empty()).then(|| faults.join(", and "))
    }
}

fn claims(scores: &[Listed]) -> impl Iterator<Item = (Option<Square>, Option<i8>)> {
    scores.iter().map(|listed| (listed.square, listed.lead))
}

/// All that the answer of `puzzle` says.
fn claims_of(puzzle: &Puzzle<'_>) -> Claims {
    let plain = puzzle
        .layout
        .best
        .iter()
        .map(|(square, _)| (*square, puzzle.entry.score()));
    plain.chain(claims(puzzle.layout.answer())).collect()
}

/// The proof of each good entry among `all`, in their order. They are found as they are asked for.
pub fn proofs<'a>(
    all: &'a [Result<Puzzle<'a>, ParseError>],
    wanted: Wanted,
) -> impl Iterator<Item = Result<Proof<'a>, &'a ParseError>> {
    all.chunks(BATCH)
        .enumerate()
        .flat_map(move |(index, batch)| {
            let bar = progress(index * BATCH, all.len());
            let proofs = batch.par_iter().with_max_len(1).map(|puzzle| {
                let proof = puzzle.as_ref().map(|puzzle| Proof::of(puzzle, wanted));
                bar.inc(1);
                proof
            });
            proofs.collect::<Vec<_>>()
        })
}
