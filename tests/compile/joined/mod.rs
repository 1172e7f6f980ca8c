//! Boards whose rows Rust joins before the reader sees them.

mod cases;
mod layouts;
mod literals;
mod short_cut;

use crate::common::user_crate::{build, errors};
use std::process::Command;

/// A way to make one expression of these pieces.
type Joining = fn(&[String]) -> String;

const JOININGS: [Joining; 8] = [
    |pieces| format!("\"{}\"", pieces.join("\\\n")),
    |pieces| format!("\"\\\n\t{}\\\n\"", pieces.join("\\\n         ")),
    |pieces| format!("\"{}\"", pieces.join("\\\r\n  ")),
    |pieces| format!("concat!(\"{}\")", pieces.join("\", \"")),
    |pieces| format!("core::concat![\"{}\",]", pieces.join("\", // \"x\"\n\"")),
    |pieces| format!("concat!(r#\"{}\"#)", pieces.join("\"#, r#\"")),
    |pieces| {
        format!(
            "concat!(\"{}\", r\"{}\")",
            pieces[0],
            pieces[1..].join("\", r\"")
        )
    },
    |pieces| {
        let (top, bottom) = pieces.split_at(pieces.len() / 2);
        let (top, bottom) = (top.join("\\\n"), bottom.join("\\\n"));
        format!("concat!(concat!(\"{top}\"), \"\", \"{bottom}\")")
    },
];

/// Asserts that each call gives one error, which has these words.
fn assert_errors(name: &str, cases: &[(String, String)]) {
    let lines: Vec<_> = cases
        .iter()
        .map(|(call, _)| format!("let _ = {call};\n"))
        .collect();
    let mut errors = errors(
        name,
        &format!("use const_reversi::*; fn main() {{\n{}}}", lines.concat()),
    );
    errors.sort_by_key(|error| error.split(':').nth(1).unwrap().parse::<usize>().unwrap());
    for ((call, words), error) in cases.iter().zip(&errors) {
        assert!(
            error.contains(words),
            "no {words:?} in {error:?} for {call}"
        );
    }
    assert_eq!(errors.len(), cases.len());
}

/// Asserts that each call compiles, and that `{:?}` writes the same for it as for the expression beside it.
fn assert_values(name: &str, cases: &[(String, String)]) {
    let same = |(call, value): &(String, String)| {
        format!("assert_eq!(format!(\"{{:?}}\", {call}), format!(\"{{:?}}\", {value}));\n")
    };
    let lines: String = cases.iter().map(same).collect();
    let main = format!("use const_reversi::*; fn main() {{\n{lines}}}");
    let output = Command::new(build(name, &main)).output().unwrap();
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
    assert!(output.status.success());
}
