//! `--pack`: proving the answers of a pack.

use crate::{
    Outcome,
    file::File,
    proof::{Proof, Wanted, proofs},
    puzzle::Puzzle,
    puzzles::{Puzzles, count_of_entries},
};
use std::{collections::BTreeMap, io::Write};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rigor {
    /// Only a bad entry fails, or one with a wrong answer.
    Usual,
    /// Every entry has to be proven, and to stand once.
    Strict,
}

/// What was found out about an entry, in the order of the summary.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Verdict {
    Proven,
    NoAnswer,
    OutOfReach,
    Wrong,
    Bad,
}

impl Verdict {
    fn words(self) -> &'static str {
        match self {
            Verdict::Proven => "proven",
            Verdict::NoAnswer => "with no answer",
            Verdict::OutOfReach => "not proven, with too many empty cells",
            Verdict::Wrong => "wrong",
            Verdict::Bad => "unreadable or illegal",
        }
    }

    fn fails(self, rigor: Rigor) -> bool {
        match self {
            Verdict::Proven => false,
            Verdict::NoAnswer | Verdict::OutOfReach => rigor == Rigor::Strict,
            Verdict::Wrong | Verdict::Bad => true,
        }
    }
}

/// Proves each answer. Where the pack fails, the report is the error.
pub fn check(out: &mut impl Write, file: &File, pack: &Puzzles<'_>, rigor: Rigor) -> Outcome {
    let all = &pack.all;
    // In a list of openings no line has an answer, and none is missed.
    let expects_answers = all.iter().flatten().any(Puzzle::has_answer);
    let (mut findings, mut counts) = (pack.remarks(), BTreeMap::new());
    let (mut seen, mut has_failed) = (BTreeMap::new(), false);
    for (index, proof) in proofs(all, Wanted::OnlyAnswered).enumerate() {
        let (verdict, finding) = match proof {
            Ok(proof) => {
                let puzzle = proof.puzzle;
                let canonical = puzzle.entry.position().canonical();
                let (first_index, first) = *seen.entry(canonical).or_insert((index, puzzle));
                if first_index != index {
                    findings.push(repeat(puzzle, first));
                    has_failed |= rigor == Rigor::Strict;
                }
                let (verdict, words) = judge(&proof);
                (verdict, format!("{} {words}", puzzle.place()))
            }
            Err(error) => (Verdict::Bad, error.to_string()),
        };
        *counts.entry(verdict).or_insert(0_usize) += 1;
        has_failed |= verdict.fails(rigor);
        if verdict.fails(rigor) || verdict == Verdict::NoAnswer && expects_answers {
            findings.push(finding);
        }
    }
    let count = |(verdict, count): (Verdict, usize)| format!("{count} {}", verdict.words());
    let counts: Vec<_> = counts.into_iter().map(count).collect();
    let summary = format!(
        "read as a pack of {}: {}",
        count_of_entries(all.len()),
        counts.join(", ")
    );
    let report = file.report([summary].into_iter().chain(findings));
    if has_failed {
        return Err(report.into());
    }
    Ok(writeln!(out, "{report}")?)
}

/// The verdict on an entry, and the words for it that follow its place.
fn judge(proof: &Proof<'_>) -> (Verdict, String) {
    if let Some(faults) = proof.faults() {
        (Verdict::Wrong, format!("is wrong: {faults}"))
    } else if !proof.puzzle.has_answer() {
        (Verdict::NoAnswer, "has no answer".into())
    } else if proof.has_unproven {
        (
            Verdict::OutOfReach,
            "has too many empty cells to be proven".into(),
        )
    } else {
        (Verdict::Proven, "is proven".into())
    }
}

fn repeat(puzzle: &Puzzle<'_>, first: &Puzzle<'_>) -> String {
    let is_same = puzzle.entry.position() == first.entry.position();
    let how = if is_same {
        "repeats"
    } else {
        "is a turned or mirror image of"
    };
    format!("{} {how} {}", puzzle.place(), first.place())
}
