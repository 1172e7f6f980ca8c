//! The `check` example, run as a program.

mod common;

use common::user_crate;
use std::{path::PathBuf, process::Command, sync::LazyLock};

static CHECK: LazyLock<PathBuf> =
    LazyLock::new(|| user_crate::build("check", include_str!("examples/check.rs")));

const CORNER: &str = include_str!("../ui-tests/pass/corner.txt");

/// The exit status, and what was printed: the output after a success, the error after a failure.
fn check(arguments: &[&str]) -> (i32, String) {
    let output = Command::new(&*CHECK).args(arguments).output().unwrap();
    let (printed, unused) = if output.status.success() {
        (output.stdout, output.stderr)
    } else {
        (output.stderr, output.stdout)
    };
    assert_eq!(unused, b"");
    (
        output.status.code().unwrap(),
        String::from_utf8(printed).unwrap(),
    )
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

#[test]
fn draws_the_defining_cases() {
    let (status, printed) = check(&[]);
    let verdicts: Vec<_> = printed.lines().filter(|l| l.contains(" at ")).collect();
    assert_eq!(
        verdicts,
        [
            "Black at a1 is legal: it flips b1",
            "White at a1 is legal: it flips b2 c3",
            "Black at a1 is illegal: the move flips no disc",
        ]
    );
    assert!(status == 0 && printed.contains("1 . W B . . . . .\n"));
}

#[test]
fn checks_a_move_on_a_saved_board() {
    let file = &*save("corner.txt", CORNER);
    assert_prints(&[file, "a1", "B"], 0, "is legal: it flips b1\n");
    assert_prints(&[file, "A1", "white"], 0, "illegal: the move flips no disc");
    assert_prints(&[file, "b1", "b"], 0, "illegal: the cell is taken");

    let empty = r#",[".",".",".",".",".",".",".","."]"#.repeat(7);
    let json = format!(r#"[[".","W","B",".",".",".",".","."]{empty}]"#);
    assert_prints(&[&save("corner.json", json), "a1", "B"], 0, "flips b1\n");
}

#[test]
fn lists_the_moves_of_a_position() {
    assert_prints(&["f5"], 0, "White to move\nLegal moves: f4 d6 f6\n");
    assert_prints(&["d3c3b3b2f5a3a1c1"], 0, "Black has no legal move");
    assert_prints(&["e6f4e3f6g5d6e7f5c5"], 0, "over: Black 64, White 0");
    let file = save("position.txt", format!("{CORNER}White to move"));
    assert_prints(&[&file], 0, "Legal moves: d1\n");
}

#[test]
fn takes_moves_without_quotes_and_solves_an_endgame() {
    assert_prints(
        &["f5", "d6", "c3"],
        0,
        "White to move\nLegal moves: d3 f3 f4 g5\n",
    );
    assert_prints(&["f5", "d6", "a1"], 2, "move 3, `a1`, is illegal");
    let cells = "O-XXOOOOXXXXOOXXOXOOXOXXOXOOOXOXOXXXOXOXOOOXOOXXO-OXOOXX-OOOOO--";
    assert_prints(
        &[cells, "O"],
        0,
        "Best moves: b1 h8\nScore with perfect play: +4 for White\n",
    );
}

#[test]
fn checks_a_pack() {
    assert_prints(
        &[&save("good.pgn", "[A \"\"]\nf5\n[A \"\"]\nd3")],
        0,
        "all 2 entries are good",
    );
    let file = &*save("bad.txt", "f5 a1\nf5 d6\n\nf5 z9\n");
    for words in [
        "2 of 3 entries are bad",
        "line 1, column 4",
        "line 4, column 4",
    ] {
        assert_prints(&[file], 2, words);
    }
    assert_prints(&[&save("worse.txt", "f5 a1\nf5 z9")], 2, "2 of 2 entries");
}

#[test]
fn ends_quietly_on_a_closed_pipe() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = Command::new(&*CHECK).stdout(writer).output().unwrap();
    assert_eq!(
        (output.status.code(), &output.stderr[..]),
        (Some(0), &b""[..])
    );
}

#[test]
fn explains_bad_input() {
    let file = &*save("good.txt", CORNER);
    assert_prints(&[file, "i1", "B"], 2, r#""i1" is not a square"#);
    assert_prints(&[file, "a1", "red"], 2, r#""red" is not a colour"#);
    assert_prints(&[file, "a1"], 2, "usage:");
    assert_prints(&[file], 2, "no side to move");
    assert_prints(&["missing.txt", "a1", "B"], 2, "cannot read missing.txt");
    assert_prints(&["f5 f5"], 2, "move 2, `f5`, is illegal for White");
    let short = save("short.txt", CORNER.replace("W B .", "W B"));
    assert_prints(&[&short, "a1", "B"], 2, "line 3, column 1: row 0");
    assert_prints(&[&save("utf16.txt", b"\xFF\xFE.\0"), "a1", "B"], 2, "UTF-8");
}
