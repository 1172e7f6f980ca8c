//! The crate's benchmark. `README.md` has the method and the figures.

mod compile_time;
mod compiler;
mod games;
#[cfg(target_feature = "avx2")]
mod intrinsics;
#[path = "../../common/notations.rs"]
mod notations;
mod pack_sizes;
mod proofs;
#[allow(dead_code, reason = "shared with the tests")]
#[path = "../../common/random.rs"]
mod random;
mod run_time;
#[path = "../../common/textbook.rs"]
mod textbook;
mod tool;

use std::{env, process::ExitCode};

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

/// Takes two times in each round. Returns the median of each, and the second of those over the first.
fn compare(rounds: usize, times: impl Fn() -> (f64, f64)) -> [f64; 3] {
    let rounds: Vec<_> = (0..rounds).map(|_| times()).collect();
    let column = |pick: fn(&(f64, f64)) -> f64| median(rounds.iter().map(pick).collect());
    let (first, second) = (column(|r| r.0), column(|r| r.1));
    [first, second, second / first]
}

fn main() -> ExitCode {
    let arguments: Vec<String> = env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["run-time"] => run_time::measure(),
        ["compile-time"] => compile_time::measure(),
        ["proofs"] => proofs::measure(None),
        ["proofs", corpus] => proofs::measure(Some(corpus.as_ref())),
        ["tool"] => tool::measure(None),
        ["tool", corpus] => tool::measure(Some(corpus.as_ref())),
        ["pack-sizes"] => pack_sizes::measure(None),
        ["pack-sizes", corpus] => pack_sizes::measure(Some(corpus.as_ref())),
        ["check"] => {
            run_time::check();
            compile_time::check();
            proofs::check();
        }
        _ => {
            eprintln!(
                "expected `run-time`, `compile-time`, `proofs [CORPUS]`, `tool [CORPUS]`, `pack-sizes [CORPUS]` or `check`"
            );
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
}
