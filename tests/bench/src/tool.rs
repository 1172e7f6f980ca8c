//! The command-line tool on packs of 10,000 and 100,000 lines, whose solving takes next to no time,
//! and on published problems, where it takes nearly all.

use crate::{compare, compiler, random::Random};
use std::{fs, path::Path, process::Command, time::Instant};

const ROUNDS: usize = 5;
const SIZES: [usize; 2] = [10_000, 100_000];

/// Endgames of two empty cells with a wrong answer, by turns with openings that are too large to solve.
fn pack(lines: usize) -> String {
    let mut random = Random::new(6);
    let line = |index: usize| match index % 2 {
        0 => format!("{}; +1.5; # Puzzle\n", random.endgame(2)),
        _ => format!("{}; +1.5; # Opening\n", random.opening().0.concat()),
    };
    (0..lines).map(line).collect()
}

pub fn measure(corpus: Option<&Path>) {
    let folder = compiler::scratch();
    let installed = Command::new(env!("CARGO"))
        .args([
            "install",
            "--quiet",
            "--force",
            "--features",
            "cli",
            "--path",
        ])
        .arg(Path::new(env!("CARGO_MANIFEST_DIR")).join("../.."))
        .arg("--root")
        .arg(&folder)
        .env_remove("RUSTFLAGS")
        .status();
    assert!(installed.unwrap().success());

    let (packs, file) = (SIZES.map(pack), folder.join("pack.obf"));
    println!(
        "{:<18}{:>10}{:>10}{:>8}",
        "CPU, s", SIZES[0], SIZES[1], "ratio"
    );
    for options in ["", "--pack", "--pack --strict", "--solve", "--fix"] {
        let seconds = |pack: &str| {
            fs::write(&file, pack).unwrap();
            let mut tool = Command::new(folder.join("bin/reversi-check"));
            tool.args(options.split_whitespace()).arg(&file);
            let output = fs::File::create(folder.join("stdout.txt")).unwrap();
            compiler::cost(tool.stdout(output)).seconds
        };
        let [small, large, ratio] = compare(ROUNDS, || (seconds(&packs[0]), seconds(&packs[1])));
        println!("{options:<18}{small:>10.3}{large:>10.3}{ratio:>8.1}");
    }
    if let Some(corpus) = corpus {
        measure_proofs(
            &folder.join("bin/reversi-check"),
            &corpus.join("fforum-20-39.obf"),
        );
    }
}

/// Proving every score on two threads, against finding only the best moves with `solve` on one.
fn measure_proofs(tool: &Path, problems: &Path) {
    let seconds = |work: &dyn Fn()| {
        let start = Instant::now();
        work();
        start.elapsed().as_secs_f64()
    };
    let text = fs::read_to_string(problems).unwrap();
    let best_moves = || {
        for entry in const_reversi::parse_entries(&text) {
            std::hint::black_box(entry.unwrap().position().solve());
        }
    };
    let all_scores = || {
        let mut tool = Command::new(tool);
        let output = tool
            .env("RAYON_NUM_THREADS", "2")
            .arg("--pack")
            .arg(problems)
            .output();
        assert!(
            String::from_utf8(output.unwrap().stderr)
                .unwrap()
                .contains("14 proven")
        );
    };
    let [best, all, ratio] = compare(ROUNDS, || (seconds(&best_moves), seconds(&all_scores)));
    println!("All scores: {all:.1} s, {ratio:.2} times the {best:.1} s of the best moves alone");
}
