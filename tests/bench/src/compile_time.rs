//! What the compiler spends on generated programs, and on the crate itself.

use crate::{median, random::Random};
use const_reversi::{Board, Color, Position};
use std::{
    env,
    fmt::Write,
    fs,
    path::{Path, PathBuf},
    process::Command,
};
use wait4::Wait4;

const ROUNDS: usize = 9;

#[derive(Clone, Copy)]
struct Cost {
    /// User and system time, with that of child processes.
    seconds: f64,
    megabytes: f64,
}

fn cost(command: &mut Command) -> Cost {
    let used = command.spawn().unwrap().wait4().unwrap();
    assert!(used.status.success(), "{command:?} failed");
    Cost {
        seconds: (used.rusage.utime + used.rusage.stime).as_secs_f64(),
        megabytes: f64::from(u32::try_from(used.rusage.maxrss / 1000).unwrap()) / 1000.0,
    }
}

fn scratch() -> PathBuf {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("target/compile-time");
    fs::create_dir_all(&folder).unwrap();
    folder
}

/// Runs Cargo on one package of this workspace, with the default flags.
fn cargo(verb: &str, package: &str, target: &str) -> Cost {
    cost(
        Command::new(env!("CARGO"))
            .args([verb, "--quiet", "--offline", "--package", package])
            .env_remove("RUSTFLAGS")
            .env("CARGO_INCREMENTAL", "0")
            .env("CARGO_TARGET_DIR", scratch().join(target))
            .current_dir(env!("CARGO_MANIFEST_DIR")),
    )
}

fn clean_build(package: &str) -> Cost {
    let cost = cargo("build", package, "clean");
    fs::remove_dir_all(scratch().join("clean")).unwrap();
    cost
}

/// Checks a library with this source, as `cargo check` does when it has nothing cached.
fn check_source(source: &str) -> Cost {
    let folder = scratch();
    fs::write(
        folder.join("user.rs"),
        format!("#![no_std]\nuse const_reversi::*;\n{source}"),
    )
    .unwrap();
    cost(
        Command::new("rustc")
            .args([
                "user.rs",
                "--edition=2024",
                "--crate-type=lib",
                "--emit=metadata",
            ])
            .args([
                "--extern",
                "const_reversi=library/debug/libconst_reversi.rlib",
            ])
            .current_dir(folder),
    )
}

/// How a program writes a board: the text around it, around each row, and around each cell.
struct Style {
    board: [&'static str; 3],
    row: [&'static str; 3],
}

const RAW: Style = Style {
    board: ["[", ",\n", "]"],
    row: ["[b'", "', b'", "']"],
};
const STRINGS: Style = Style {
    board: ["board! {", "\n", "}"],
    row: ["\"", "", "\""],
};
const BRACKETS: Style = Style {
    board: ["board! {", "\n", "}"],
    row: ["[", " ", "]"],
};
const JSON: Style = Style {
    board: ["board! { [", ",\n", "] }"],
    row: ["[\"", "\",\"", "\"]"],
};
const SPACED_JSON: Style = Style {
    row: ["[\"", "\", \"", "\"]"],
    ..JSON
};
const BYTES: Style = Style {
    row: RAW.row,
    ..JSON
};

impl Style {
    fn write(&self, board: &Board) -> String {
        let join = |[before, between, after]: [&str; 3], parts: [String; 8]| {
            format!("{before}{}{after}", parts.join(between))
        };
        join(
            self.board,
            board.map(|row| join(self.row, row.map(|cell| char::from(cell).to_string()))),
        )
    }

    /// `count` boards from random games, each with a true assertion on a random empty cell.
    fn program(&self, count: usize) -> String {
        let mut random = Random(1);
        let mut source = String::new();
        for (index, position) in positions(count).into_iter().enumerate() {
            let square = random
                .square(!(position.discs(Color::Black) | position.discs(Color::White)))
                .unwrap();
            let verdict = if position.is_legal(square) {
                "legal"
            } else {
                "illegal"
            };
            let (row, col, color) = (
                square.row(),
                square.col(),
                char::from(position.turn() as u8),
            );
            writeln!(
                source,
                "pub const B{index}: Board = {};",
                self.write(&position.to_board())
            )
            .unwrap();
            writeln!(
                source,
                "const_assert_{verdict}!(B{index}, {row}, {col}, b'{color}');"
            )
            .unwrap();
        }
        source
    }
}

fn positions(count: usize) -> Vec<Position> {
    let mut random = Random(2);
    (0..)
        .flat_map(|_| random.game())
        .map(|(position, _)| position)
        .take(count)
        .collect()
}

/// A pack of these lines that asserts its last position.
fn pack(lines: impl Iterator<Item = (String, Position)>) -> String {
    let (lines, positions): (Vec<String>, Vec<Position>) = lines.unzip();
    let (count, black) = (
        lines.len(),
        positions.last().unwrap().discs(Color::Black).bits(),
    );
    format!(
        "pub const PACK: [Position; {count}] = positions!(\"{}\");\n\
         const _: () = assert!(PACK[{count} - 1].discs(Color::Black).bits() == {black});",
        lines.join("\n")
    )
}

fn openings(count: usize) -> String {
    let mut random = Random(3);
    pack(
        (0..count)
            .map(|_| random.opening())
            .map(|(moves, position)| (moves.concat(), position)),
    )
}

fn obf_lines(count: usize) -> String {
    pack(
        positions(count)
            .into_iter()
            .map(|position| (position.to_string(), position)),
    )
}

/// Each program's name, its source, and the name of the program that it is compared with.
fn programs(few: usize) -> Vec<(&'static str, String, &'static str)> {
    vec![
        (
            "an empty crate",
            "pub const B: Position = Position::START;".to_owned(),
            "an empty crate",
        ),
        ("raw arrays", RAW.program(few), "raw arrays"),
        ("string rows", STRINGS.program(few), "raw arrays"),
        ("bracketed cells", BRACKETS.program(few), "raw arrays"),
        ("JSON", JSON.program(few), "raw arrays"),
        ("JSON with spaces", SPACED_JSON.program(few), "raw arrays"),
        ("JSON of bytes", BYTES.program(few), "raw arrays"),
        ("raw arrays x10", RAW.program(10 * few), "raw arrays"),
        ("string rows x10", STRINGS.program(10 * few), "string rows"),
        ("openings", openings(few), "openings"),
        ("openings x10", openings(10 * few), "openings"),
        ("OBF lines", obf_lines(few), "OBF lines"),
        ("OBF lines x10", obf_lines(10 * few), "OBF lines"),
    ]
}

/// Compiles a small version of each program, whose assertions are its answers.
pub fn check() {
    cargo("build", "const-reversi", "library");
    let programs = programs(50);
    for (_, source, _) in &programs {
        check_source(source);
    }
    println!("{} programs compile with their assertions", programs.len());
}

pub fn measure() {
    cargo("build", "const-reversi", "library");
    let programs = programs(1000);
    let mut rows: Vec<_> = programs
        .iter()
        .map(|(name, _, base)| (*name, *base))
        .collect();
    rows.extend([
        ("build magpie", "build magpie"),
        ("build const-reversi", "build magpie"),
    ]);
    let round = |_| {
        let checks = programs.iter().map(|(_, source, _)| check_source(source));
        checks
            .chain(["magpie", "const-reversi"].map(clean_build))
            .collect()
    };
    let rounds: Vec<Vec<Cost>> = (0..ROUNDS).map(round).collect();

    println!(
        "{:<22}{:>8}{:>8}{:>10}{:>10}  against",
        "1,000 of", "CPU, s", "MB", "x time", "x memory"
    );
    for (index, (name, base)) in rows.iter().enumerate() {
        let against = rows.iter().position(|(name, _)| name == base).unwrap();
        let column = |pick: fn(Cost, Cost) -> f64| {
            median(rounds.iter().map(|r| pick(r[index], r[against])).collect())
        };
        print!(
            "{name:<22}{:>8.3}{:>8.0}",
            column(|a, _| a.seconds),
            column(|a, _| a.megabytes)
        );
        if name != base {
            print!(
                "{:>10.2}{:>10.2}  {base}",
                column(|a, b| a.seconds / b.seconds),
                column(|a, b| a.megabytes / b.megabytes)
            );
        }
        println!();
    }
}
