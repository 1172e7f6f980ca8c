//! The `check` example, run as a program.

mod common;

use common::user_crate;
use std::{fs, path::PathBuf, process::Command, sync::LazyLock};

static CHECK: LazyLock<PathBuf> = LazyLock::new(|| {
    let main = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/examples/check/main.rs");
    user_crate::build_file("check", main.as_ref())
});

const CORNER: &str = include_str!("../ui-tests/pass/corner.txt");

/// The true answers are `A1:+2;`, `B1:+4; H8:+4;` and `--:-30;`.
const ONE_WAY: &str = "-XXXXXOXOXXXXXXXOXXXXXXOOXOXXXOO-XXXXXOOXXXXXXX-OOOXOX-XXXXXXXX- O";
const TWO_WAYS: &str = "O-XXOOOOXXXXOOXXOXOOXOXXOXOOOXOXOXXXOXOXOOOXOOXXO-OXOOXX-OOOOO-- O";
const MUST_PASS: &str = "-XXXXXXX--OOOOXX-OOOXXXXOOOXXXOXOOXXXOOXOXXXOXOXXXOOOOO-OOOOOOOX O";

/// The exit status, the output and the errors.
fn run(arguments: &[&str]) -> (i32, String, String) {
    let output = Command::new(&*CHECK).args(arguments).output().unwrap();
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
        "Best moves: b1 h8\nScore with perfect play: +4 for White\n  b1 +4\n  h8 +4\n  g8 -12\nBest line: b1 ",
    );
    assert_prints(&[MUST_PASS], 0, "-30 for White\nBest line: pass ");
}

/// The status and the lines of the report on a pack, without the file's name.
fn report(name: &str, pack: &str) -> (i32, Vec<String>) {
    let file = save(name, pack);
    let (status, printed) = check(&[&file]);
    let finding = |line: &str| line.split_once(&format!("{file}: ")).unwrap().1.to_owned();
    (status, printed.lines().map(finding).collect())
}

#[test]
fn says_what_it_has_proven_and_what_not() {
    let pack = format!(
        "# Draft\nEndgames\nVolume 2\n{ONE_WAY}; a1:+2; g7:-18\n{MUST_PASS}; PS:-30\n{TWO_WAYS}\n\
         f5; d6:+0; # One\nd3 # \x1B[2J\nf5\n"
    );
    let (status, lines) = report("good.obf", &pack);
    assert_eq!(
        lines,
        [
            "read as a pack of 6 entries: 2 proven, 3 with no answer, 1 not proven, with too many empty cells",
            "lines 2 to 3 were skipped as a title",
            "line 8 (`\\u{1b}[2J`) is a turned or mirror image of line 7 (`One`)",
            "line 9 repeats line 7 (`One`)",
        ]
    );
    assert_eq!(status, 0);
    let (status, lines) = report("good.pgn", "[A \"\"]\nf5\n[A \"\"] f5 d6");
    assert_eq!(
        (status, lines.concat()),
        (0, "read as a pack of 2 entries: 2 with no answer".into())
    );
}

#[test]
fn lists_every_wrong_answer_and_bad_line() {
    let pack =
        format!("1\n{ONE_WAY}; a1:+4; # One\nf5 a1\n{TWO_WAYS}; b1:+4\n\n{MUST_PASS}; -28;\n");
    let (status, lines) = report("wrong.obf", &pack);
    let starts = [
        "read as a pack of 4 entries: 3 wrong, 1 unreadable or illegal",
        "line 1 was skipped as a title",
        "line 2 (`One`) is wrong: the true answer is `A1:+2;`",
        "line 3, column 4: move 2, `a1`, is illegal",
        "line 4 is wrong: the true answer is `B1:+4; H8:+4;`",
        "line 6 is wrong: the true answer is `--:-30;`",
    ];
    assert_eq!((status, lines.len()), (2, starts.len()));
    for (line, start) in lines.iter().zip(starts) {
        assert!(line.starts_with(start), "{line}");
    }
    let (status, _, errors) = run(&[&save("alone.obf", format!("{ONE_WAY}; a1:+2.5"))]);
    assert!(
        status == 2 && errors.contains("the true answer is `A1:+2;`"),
        "{errors}"
    );
}

#[test]
fn says_which_reading_it_took() {
    const HINT: &str = "read as one position; to read each line as an entry, use --pack\n";
    let file = &*save("either.txt", "f5 d6\nc4 d3\n");
    assert_prints(&[file], 0, HINT);
    assert_prints(
        &["--pack", file],
        2,
        "a pack of 2 entries: 1 with no answer, 1 unreadable",
    );
    let file = &*save("worse.txt", "f5 a1\nf5 z9");
    assert_prints(&[file], 2, HINT);
    assert_prints(&[file, "--pack"], 2, "line 2, column 4");
    let diagram = save(
        "diagram.txt",
        format!("{}White", CORNER.replace("W B .", "W B")),
    );
    let (status, printed) = check(&[&diagram]);
    assert!(
        status == 2 && printed.contains("has 7 cells") && printed.lines().count() == 2,
        "{printed}"
    );
    assert_prints(
        &["--pack", &save("empty.txt", "# To do")],
        2,
        "holds no entry",
    );
    assert_prints(&["--pack"], 2, "expected one file");
}

#[test]
fn prints_a_pack_with_its_true_answers() {
    let pack = format!(
        "{ONE_WAY} # One\n{TWO_WAYS}; g8:+9\nf5 a1\n{MUST_PASS}\nf5; d6:+0; # Far\nd3; c3:+1.5\n"
    );
    let file = save("draft.obf", &pack);
    let (status, output, errors) = run(&["--solve", &file]);
    let far = const_reversi::position!("f5");
    assert_eq!(
        output,
        format!(
            "{ONE_WAY}; A1:+2; # One\n{TWO_WAYS}; B1:+4; H8:+4;\n{MUST_PASS}; --:-30;\n\
             {far}; D6:+0; # Far\nd3; c3:+1.5\n"
        )
    );
    for words in [
        "line 3, column 4",
        "line 5 (`Far`) has too many",
        "line 6 has",
        "left out 1 of 6",
    ] {
        assert!(errors.contains(words), "no {words:?} in\n{errors}");
    }
    assert_eq!((status, fs::read_to_string(file).unwrap()), (2, pack));
    let again = save("solved.obf", &output);
    assert_eq!(run(&["--solve", &again]).0, 0);
    assert_prints(&[&again], 0, "3 proven, 2 not proven");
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
