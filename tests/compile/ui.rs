//! What the compiler accepts, and its words for what it does not. To renew the snapshots, run
//! `TRYBUILD=overwrite cargo test --test compile ui`, and read each one that changed.

use crate::common::user_crate;
use std::{
    fs,
    path::{Path, PathBuf},
};

/// The files in each subject's folder of failing cases.
fn failing_files() -> Vec<PathBuf> {
    let list = |folder: PathBuf| {
        let entries =
            fs::read_dir(&folder).unwrap_or_else(|_| panic!("{} is no folder", folder.display()));
        entries.map(|entry| entry.unwrap().path())
    };
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("ui-tests/fail");
    list(root).flat_map(list).collect()
}

/// A set with no passing case is run by `cargo check`, which is where these must fail.
#[test]
fn mistakes_fail_cargo_check() {
    trybuild::TestCases::new().compile_fail("ui-tests/fail/*/*.rs");
}

/// trybuild would say nothing of a case that its pattern misses, or of a snapshot that has lost its case.
#[test]
fn each_failing_case_stands_where_trybuild_looks() {
    let files = failing_files();
    assert!(files.len() > 200);
    for file in files {
        assert!(file.with_extension("rs").is_file(), "{}", file.display());
    }
}

#[test]
fn good_programs_build_and_run() {
    trybuild::TestCases::new().pass("ui-tests/pass/*.rs");
}

/// These errors are in rustc's own words, which differ between its versions, so they have no snapshot.
#[test]
fn a_colour_or_a_set_of_a_wrong_type_fails_cargo_check_in_a_function_that_is_never_called() {
    let mistakes = [
        "assert_legal!(BOARD, 2, 3, letter);",
        "assert_legal!(BOARD, 2, 3, color);",
        "assert_illegal!(BOARD, Square::A1, is_black);",
        "assert_illegal!(BOARD, Square::A1, b\"B\");",
        "assert_moves!(Position::START, [\"d3\"]);",
        "assert_moves!(BOARD, letter, \"d3\");",
        "assert_moves!(BOARD, \"d3\", b'B');",
        "assert_flips!(BOARD, 4, 5, is_black, \"e5\");",
        "assert_flips!(BOARD, Square::F5, b'B', 1_u64);",
        "assert_flips!(Position::START, Square::F5, Square::E5);",
        "position!(BOARD, Some(Color::Black));",
    ];
    let function = |(index, line)| {
        format!("fn f{index}(letter: &char, color: &Color, is_black: bool) {{ {line} }}\n")
    };
    let main = mistakes
        .iter()
        .enumerate()
        .map(function)
        .collect::<String>()
        + "use const_reversi::*; const BOARD: Board = Position::START.to_board(); fn main() {}";
    let errors = user_crate::errors("wrong-colours", &main);
    assert_eq!(errors.len(), mistakes.len(), "{errors:#?}");
    for line in 1..=mistakes.len() {
        let is_its =
            |error: &String| error.contains(&format!("main.rs:{line}:")) && error.contains("E0599");
        assert!(errors.iter().any(is_its), "{errors:#?}");
    }
}

/// No arm can tell this from a board, a row, a column and a colour, so its errors are rustc's too.
#[test]
fn a_message_with_a_format_fails_cargo_check() {
    let main = "use const_reversi::*; fn main() {}
        fn case(position: Position, index: usize) { assert_legal!(position, Square::D3, \"case {}\", index); }";
    let errors = user_crate::errors("formatted-message", main);
    let is_its = |error: &String| error.contains("main.rs:2:") && error.contains("E0308");
    assert!(errors.iter().any(is_its), "{errors:#?}");
}

/// The lines of `text` without their indentation, which rustc's versions and the README choose differently.
fn trimmed(text: &str) -> String {
    text.lines().map(str::trim).collect::<Vec<_>>().join("\n")
}

#[test]
fn each_error_that_the_readme_shows_is_in_a_snapshot() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let snapshots: Vec<_> = failing_files()
        .into_iter()
        .filter(|path| path.extension().is_some_and(|it| it == "stderr"))
        .map(|path| trimmed(&fs::read_to_string(path).unwrap()))
        .collect();
    let readme = fs::read_to_string(root.join("README.md")).unwrap();
    let shown: Vec<_> = readme
        .split("```text")
        .skip(1)
        .map(|it| it.split("```").next().unwrap())
        .collect();
    assert_eq!(shown.len(), readme.matches("error[").count());
    assert!(shown.len() >= 3);
    for error in shown {
        let error = trimmed(error.trim()) + "\n";
        assert!(snapshots.iter().any(|it| it.contains(&error)), "{error}");
    }
}
