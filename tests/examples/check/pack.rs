//! A pack of many positions: proving its answers, or printing it with the true ones.

use crate::{File, Outcome, printable, progress::solving};
use const_reversi::{Entry, Solution, parse_entries};
use std::{
    collections::BTreeMap,
    io::{self, Write},
};

/// What was found out about an entry, in the order of the summary.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Verdict {
    Proven,
    NoAnswer,
    OutOfReach,
    Wrong,
    Bad,
}

impl Verdict {
    fn words(&self) -> &'static str {
        match self {
            Verdict::Proven => "proven",
            Verdict::NoAnswer => "with no answer",
            Verdict::OutOfReach => "not proven, with too many empty cells",
            Verdict::Wrong => "wrong",
            Verdict::Bad => "unreadable or illegal",
        }
    }
}

/// Proves each answer. Where an entry is wrong or bad, the report is the error.
pub fn check(out: &mut impl Write, file: &File) -> Outcome {
    let (mut findings, mut counts) = (Vec::from_iter(title(file)), BTreeMap::new());
    let (mut seen, total) = (BTreeMap::new(), parse_entries(&file.text).count());
    for (index, entry) in parse_entries(&file.text).enumerate() {
        let (verdict, finding) = match entry {
            Ok(entry) => {
                let first = *seen
                    .entry(entry.position().canonical())
                    .or_insert((index, entry));
                findings.extend((first.0 != index).then(|| repeat(&entry, &first.1)));
                judge(&entry, || solve(&entry, index, total))
            }
            Err(error) => (Verdict::Bad, Some(error.to_string())),
        };
        *counts.entry(verdict).or_insert(0_usize) += 1;
        findings.extend(finding);
    }
    if total == 0 {
        return Err(format!("{}: the file holds no entry", file.name).into());
    }
    let summary: Vec<_> = counts
        .iter()
        .map(|(verdict, count)| format!("{count} {}", verdict.words()))
        .collect();
    let entries = if total == 1 { "entry" } else { "entries" };
    let summary = format!(
        "read as a pack of {total} {entries}: {}",
        summary.join(", ")
    );
    let lines = [summary].into_iter().chain(findings);
    let report = lines
        .map(|line| format!("{}: {line}", file.name))
        .collect::<Vec<_>>()
        .join("\n");
    if counts.contains_key(&Verdict::Wrong) || counts.contains_key(&Verdict::Bad) {
        return Err(report.into());
    }
    Ok(writeln!(out, "{report}")?)
}

/// As for `const_assert_solved!`, an answer is the best moves and their score.
fn judge(entry: &Entry, solve: impl FnOnce() -> Option<Solution>) -> (Verdict, Option<String>) {
    if !has_answer(entry) {
        return (Verdict::NoAnswer, None);
    }
    match solve() {
        None => (Verdict::OutOfReach, None),
        Some(truth) if (truth.best(), Some(truth.score())) == (entry.best(), entry.score()) => {
            (Verdict::Proven, None)
        }
        Some(truth) => (
            Verdict::Wrong,
            Some(format!(
                "{} is wrong: the true answer is `{truth}`",
                place(entry)
            )),
        ),
    }
}

pub fn has_answer(entry: &Entry) -> bool {
    entry.score().is_some() || !entry.best().is_empty()
}

/// Prints the pack with its true answers, and on stderr all that it could not solve.
pub fn print_solved(out: &mut impl Write, file: &File) -> Outcome {
    let note = |words: String| writeln!(io::stderr(), "{}: {words}", file.name);
    title(file).map(note).transpose()?;
    let (mut bad, total) = (0, parse_entries(&file.text).count());
    for (index, entry) in parse_entries(&file.text).enumerate() {
        match entry.map(|entry| (entry, solve(&entry, index, total))) {
            Ok((entry, Some(truth))) => {
                let gap = if entry.name().is_empty() { "" } else { " # " };
                writeln!(out, "{}; {truth}{gap}{}", entry.position(), entry.name())?;
            }
            Ok((entry, None)) => {
                writeln!(out, "{}", unchanged(file, &entry))?;
                note(format!(
                    "{} has too many empty cells to solve, and keeps any answer that it had",
                    place(&entry)
                ))?;
            }
            Err(error) => {
                note(error.to_string())?;
                bad += 1;
            }
        }
    }
    match (bad, total) {
        (_, 0) => Err(format!("{}: the file holds no entry", file.name).into()),
        (0, _) => Ok(()),
        _ => Err(format!("{}: left out {bad} of {total} entries", file.name).into()),
    }
}

/// The entry as a line. An `Entry` keeps no score such as `+1.5`, so that comes from the file.
fn unchanged(file: &File, entry: &Entry) -> String {
    if entry.score().is_none() && has_answer(entry) {
        let text = file.text.replace("\r\n", "\n");
        let line = text
            .split(['\n', '\r'])
            .nth(entry.line() - 1)
            .unwrap_or_default();
        if parse_entries(line).eq([Ok(*entry)]) {
            return line.to_owned();
        }
    }
    entry.to_string()
}

fn solve(entry: &Entry, index: usize, total: usize) -> Option<Solution> {
    let what = format!("line {}, entry {} of {total}", entry.line(), index + 1);
    solving(&what, || entry.position().solve())
}

fn place(entry: &Entry) -> String {
    match entry.name() {
        "" => format!("line {}", entry.line()),
        name => format!("line {} (`{}`)", entry.line(), printable(name)),
    }
}

fn repeat(entry: &Entry, first: &Entry) -> String {
    let is_same = entry.position() == first.position();
    let how = if is_same {
        "repeats"
    } else {
        "is a turned or mirror image of"
    };
    format!("{} {how} {}", place(entry), place(first))
}

/// Says which lines at the top were skipped. A title stands only above the first entry, so with
/// another entry put above it, each of its lines shows as one more fault.
fn title(file: &File) -> Option<String> {
    let untitled = format!("f5\n{}", file.text);
    let lines = parse_entries(&untitled)
        .count()
        .checked_sub(parse_entries(&file.text).count() + 1)?;
    let last = parse_entries(&untitled).nth(lines)?.err()?.line() - 1;
    Some(match parse_entries(&untitled).nth(1)?.err()?.line() - 1 {
        first if first == last => format!("line {first} was skipped as a title"),
        first => format!("lines {first} to {last} were skipped as a title"),
    })
}
