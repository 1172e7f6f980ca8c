//! Setting every score that an entry has against the truth.

use crate::{
    console::{progress, quote},
    puzzle::{Listed, Puzzle},
    truth::Truth,
};
use const_reversi::{ParseError, Position, Solution};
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
    /// Whether a score is of a position with too many empty cells.
    pub has_unproven: bool,
}

impl<'a> Proof<'a> {
    fn of(puzzle: &'a Puzzle<'a>, wanted: Wanted) -> Self {
        let truth = (wanted == Wanted::All || puzzle.has_answer())
            .then(|| truth_of(puzzle.entry.position(), puzzle.layout.answer()));
        Proof::with(puzzle, truth.flatten().as_ref())
    }

    /// The proof, given the `truth` of the entry's own position. Scores that stand before a played move
    /// are of an earlier position, which is solved here.
    pub fn with(puzzle: &'a Puzzle<'a>, truth: Option<&Truth>) -> Self {
        let mut proof = Proof {
            puzzle,
            solution: truth.map(|truth| truth.solution),
            wrong: Vec::new(),
            has_unproven: false,
        };
        for scores in puzzle
            .layout
            .earlier()
            .chunk_by(|a, b| a.position == b.position)
        {
            proof.compare(scores, truth_of(scores[0].position, scores).as_ref());
        }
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
            faults.push(format!("the true answer is `{truth}`"));
        }
        for (listed, score) in &self.wrong {
            let written = quote(&puzzle.text[listed.at.clone()]);
            faults.push(format!("{written} should have the score {score:+}"));
        }
        (!faults.is_empty()).then(|| faults.join(", and "))
    }
}

fn truth_of(position: Position, scores: &[Listed]) -> Option<Truth> {
    let claims = scores.iter().map(|listed| (listed.square, listed.lead));
    Truth::of(position, &claims.collect())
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
