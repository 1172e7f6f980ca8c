//! The command-line tool, run as a program.

mod arguments;
#[path = "../common/mod.rs"]
mod common;
mod fix;
mod packs;
mod positions;
mod readings;
#[cfg(unix)]
mod rewriting;
mod streams;
mod tables;

use common::user_crate;
use std::{
    path::PathBuf,
    process::{Command, Output},
    sync::LazyLock,
};

/// The tool, which Cargo builds as it would for a user.
static TOOL: LazyLock<PathBuf> = LazyLock::new(|| {
    let manifest = concat!(env!("CARGO_MANIFEST_DIR"), "/Cargo.toml");
    let options = ["--locked", "--features", "cli", "--bins"];
    user_crate::build_package(manifest.as_ref(), &options, "reversi-check")
});

const CORNER: &str = include_str!("../../ui-tests/pass/corner.txt");

/// The true answers are `A1:+2;`, `B1:+4; H8:+4;` and `--:-30;`.
const ONE_WAY: &str = "-XXXXXOXOXXXXXXXOXXXXXXOOXOXXXOO-XXXXXOOXXXXXXX-OOOXOX-XXXXXXXX- O";
const TWO_WAYS: &str = "O-XXOOOOXXXXOOXXOXOOXOXXOXOOOXOXOXXXOXOXOOOXOOXXO-OXOOXX-OOOOO-- O";
const MUST_PASS: &str = "-XXXXXXX--OOOOXX-OOOXXXXOOOXXXOXOOXXXOOXOXXXOXOXXXOOOOO-OOOOOOOX O";

fn tool(arguments: &[&str]) -> Command {
    let mut command = Command::new(&*TOOL);
    command.args(arguments);
    command
}

fn run(arguments: &[&str]) -> (i32, String, String) {
    outcome(tool(arguments).output().unwrap())
}

/// The exit status, the output and the errors.
fn outcome(output: Output) -> (i32, String, String) {
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (
        output.status.code().unwrap(),
        text(output.stdout),
        text(output.stderr),
    )
}

/// The exit status, and what was printed: the output after a success, the error after a failure.
fn check(arguments: &[&str]) -> (i32, String) {
    let (status, output, errors) = run(arguments);
    let (printed, unused) = if status == 0 {
        (output, errors)
    } else {
        (errors, output)
    };
    assert_eq!(unused, "");
    (status, printed)
}

fn save(file: &str, contents: impl AsRef<[u8]>) -> String {
    let path = user_crate::save("check", file, contents);
    path.to_str().unwrap().to_owned()
}

#[track_caller]
fn assert_prints(arguments: &[&str], status: i32, words: &str) {
    let (found, printed) = check(arguments);
    assert!(printed.contains(words), "no {words:?} in\n{printed}");
    assert_eq!(found, status);
}
