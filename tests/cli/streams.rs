//! Standard input, and output that is closed or full.

use crate::{CORNER, ONE_WAY, outcome, save, tool};
use std::{
    fs::File,
    io::{self, PipeWriter, Write},
    process::Stdio,
};

/// A pipe whose reader has gone.
fn closed() -> PipeWriter {
    io::pipe().unwrap().1
}

#[test]
fn a_hyphen_is_standard_input() {
    let wrong = format!("{ONE_WAY}; G7:+60; % Mine\r\n");
    for (arguments, input, status, words) in [
        (&["-", "a1", "B"][..], CORNER, 0, "it flips b1"),
        (&["-"], "f5", 0, "Legal moves: f4 d6 f6"),
        (&["-"], &wrong, 2, "is wrong"),
        (&["--pack", "-"], &wrong, 2, "standard input: line 1"),
        (&["--solve", "-"], &wrong, 0, "O; A1:+2; # Mine\n"),
    ] {
        let input = File::open(save("input.txt", input)).unwrap();
        let (found, output, errors) = outcome(tool(arguments).stdin(input).output().unwrap());
        assert!(
            found == status && (output + &errors).contains(words),
            "{arguments:?}"
        );
    }
    let input = File::open(save("input.txt", &wrong)).unwrap();
    let (status, output, errors) = outcome(tool(&["--fix", "-"]).stdin(input).output().unwrap());
    assert_eq!(output, format!("{ONE_WAY}; G7:-18; A1:+2; % Mine\r\n"));
    assert!(status == 0 && errors.contains("mended 1 of 1 entry"));
}

#[test]
fn a_closed_pipe_changes_no_status() {
    let wrong = format!("{ONE_WAY}; G7:+60;");
    let file = &*save("piped.obf", &wrong);
    let bad = &*save("piped-bad.obf", format!("{wrong}\nf5 a1"));
    for (arguments, status) in [
        (&["f5"][..], 0),
        (&[&*wrong], 2),
        (&[file], 2),
        (&["--pack", file], 2),
        (&["--solve", file], 0),
        (&["--solve", bad], 2),
        (&["--fix", bad], 2),
    ] {
        let (found, _, errors) = outcome(tool(arguments).stdout(closed()).output().unwrap());
        assert_eq!(
            (found, errors.is_empty()),
            (status, status == 0),
            "{arguments:?}"
        );
        let both = tool(arguments).stdout(closed()).stderr(closed()).status();
        assert_eq!(both.unwrap().code(), Some(status), "{arguments:?}");
    }
}

#[test]
fn a_closed_stderr_does_not_stop_the_work() {
    let file = &*save("noisy.obf", format!("Title\nf5\nf5 d6\n{ONE_WAY}"));
    let (status, output, _) = outcome(tool(&["--solve", file]).stderr(closed()).output().unwrap());
    assert_eq!((status, output.lines().count()), (0, 3));
    let (status, output, _) = outcome(tool(&["--fix", file]).stderr(closed()).output().unwrap());
    assert!(status == 0 && output.contains("mended 1 of 3"));
}

#[test]
#[cfg(target_os = "linux")]
fn output_that_cannot_be_written_is_an_error() {
    let full = File::options().write(true).open("/dev/full").unwrap();
    let file = &*save("unwritten.obf", ONE_WAY);
    let (status, _, errors) = outcome(tool(&["--solve", file]).stdout(full).output().unwrap());
    assert!(status == 2 && errors.contains("No space"), "{errors}");
}

#[test]
#[cfg(unix)]
fn long_input_is_refused_by_its_limit_before_its_end() {
    const MEBIBYTES: usize = 300;
    // The byte is not UTF-8, so a tool with no limit fails at once when it has read them all.
    let block = vec![0xFF; 1 << 20];
    for path in ["/dev/stdin", "-"] {
        let (reader, mut writer) = io::pipe().unwrap();
        let mut command = tool(&[path]);
        command.stdin(reader).stderr(Stdio::piped());
        let child = command.spawn().unwrap();
        drop(command);
        let is_cut_off = (0..MEBIBYTES).any(|_| writer.write_all(&block).is_err());
        drop(writer);
        let (status, _, errors) = outcome(child.wait_with_output().unwrap());
        assert!(
            is_cut_off && status == 2 && errors.contains("limit of 256 MiB"),
            "{errors}"
        );
    }
}
