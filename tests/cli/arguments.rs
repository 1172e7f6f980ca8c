//! Options, several files, and the example that is not the tool.

use crate::{
    ONE_WAY, TWO_WAYS, assert_prints, check, common::user_crate, outcome, run, save, tool,
};
use const_reversi::Position;
use std::{fs, path::PathBuf, process::Command};

#[test]
fn options() {
    let version = format!("reversi-check {}\n", env!("CARGO_PKG_VERSION"));
    assert_eq!(check(&["--version"]), (0, version));
    assert_prints(&["--help"], 0, "Export one line of OBF for each entry");
    assert_eq!(check(&[]), (2, check(&["-h"]).1));
    assert_prints(&["--strict", "a.obf"], 2, "--pack");
    assert_prints(&["--fix", "--strict", "a.obf"], 2, "cannot be used with");
    assert_prints(&["--fix", "--solve", "a.obf"], 2, "cannot be used with");
    assert_prints(&["a.obf", "--pakc"], 2, "'--pack'");
    assert_prints(&["--pack", "--", "--fix"], 2, "cannot read --fix");
}

#[test]
fn an_unknown_option_ends_the_run_before_any_file_is_read() {
    let text = format!("{ONE_WAY}; A1:+4;");
    let file = &*save("unknown-option.obf", &text);
    let options = "--dry-run,-o out.obf,--output=out.obf,-j2,-x,-2,--xo,---,-é,--fix=no";
    for option in options.split(',') {
        let option: &[&str] = &option.split(' ').collect::<Vec<_>>();
        for mode in [&["--fix"][..], &["--pack"], &["--solve"], &[]] {
            for arguments in [[mode, option, &[file]], [&[file], option, mode]] {
                let (status, printed) = check(&arguments.concat());
                assert!(status == 2 && printed.contains("unexpected"), "{printed}");
                assert!(!printed.contains("unknown-option.obf:"), "{printed}");
            }
        }
    }
    assert_eq!(fs::read_to_string(file).unwrap(), text);
}

#[test]
fn a_file_that_starts_with_a_hyphen_follows_two() {
    let file = PathBuf::from(save("-hyphen.obf", ONE_WAY));
    let mut command = tool(&["--fix", "--", "-hyphen.obf"]);
    let output = command.current_dir(file.parent().unwrap()).output();
    assert_eq!(outcome(output.unwrap()).0, 0);
    assert!(fs::read_to_string(file).unwrap().ends_with("A1:+2;"));
}

#[test]
fn hyphens_that_are_no_options() {
    let start = Position::START.to_string();
    for arguments in [
        &["-", "f5", "-", "d6"][..],
        &[&start],
        &[&start[..64], "X"],
        &["--", &start.to_lowercase()],
        &[&ONE_WAY[..64], "X"],
    ] {
        assert_prints(arguments, 0, "Black to move");
    }
    assert_prints(&["d3c3b3b2f5a3a1c1", "--"], 0, "White to move");
}

#[test]
fn every_file_is_checked_and_the_worst_status_counts() {
    let good = &*save("several-good.obf", format!("{ONE_WAY}; A1:+2;"));
    let wrong = &*save("several-wrong.obf", format!("{TWO_WAYS}; B1:+4;"));
    for options in [&[][..], &["--pack"], &["--strict", "--pack"]] {
        for (files, status) in [
            (&[good, good][..], 0),
            (&[good, good, good], 0),
            (&[wrong, good], 2),
            (&[good, good, wrong, good], 2),
            (&["missing.obf", good], 2),
        ] {
            let (found, output, errors) = run(&[options, files].concat());
            let reports = (output + &errors).matches("several-good.obf: ").count();
            let expected = files.iter().filter(|file| **file == good).count();
            assert_eq!(
                (found, reports),
                (status, expected),
                "{options:?} {files:?}"
            );
        }
    }
    assert_eq!(run(&["--solve", wrong, good]).1.lines().count(), 2);
    assert_eq!(run(&["--fix", "missing.obf", wrong]).0, 2);
    assert!(fs::read_to_string(wrong).unwrap().ends_with("H8:+4;"));
}

#[test]
fn the_example_draws_three_moves_and_names_the_tool() {
    let main = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/examples/check.rs");
    let example = user_crate::build_file("check", main.as_ref());
    let (status, printed, _) = outcome(Command::new(&example).output().unwrap());
    let verdicts: Vec<_> = printed.lines().filter(|l| l.contains(" at ")).collect();
    assert_eq!(
        verdicts,
        [
            "Black at a1 is legal: it flips b1",
            "White at a1 is legal: it flips b2 c3",
            "Black at a1 is illegal: the move flips no disc",
        ]
    );
    assert!(status == 0 && printed.starts_with(". W B . . . . .\n"));
    let (status, printed, errors) = outcome(Command::new(&example).arg("f5").output().unwrap());
    assert!(status == 2 && printed.is_empty() && errors.contains("--bin reversi-check"));
}
