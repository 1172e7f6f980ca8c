//! Rows that `board!` takes as tokens. `stringify!` breaks their lines where it likes, and no verdict may depend on that.

use super::{assert_errors, assert_values};

const ROWS: [&str; 8] = [
    ".B......", ".WB.....", "..BW....", "...WB...", "...BW...", "....WW..", "....BB..", ".....WB.",
];

fn plain() -> String {
    format!("board!({:?})", ROWS.join(" "))
}

/// The `rows` as literals, of which the first has a comment of this `length`. That moves each line break.
fn commented(rows: &[&str], length: usize, prefix: &str) -> String {
    let first = format!("{prefix}\"{} #{}\"", rows[0], "=".repeat(length));
    let others = rows[1..].iter().map(|row| format!(", {prefix}{row:?}"));
    others.fold(first, |list, row| list + &row)
}

#[test]
fn a_comment_in_a_flat_array_ends_with_its_string() {
    let twelve = [&ROWS[..], &ROWS[..4]].concat();
    let (mut good, mut bad) = (Vec::new(), Vec::new());
    for length in (0..80).step_by(4) {
        for (vec, prefix) in [("", ""), ("", "b"), ("vec!", ""), ("", "*b")] {
            let call = |rows| format!("board!({vec}[{}])", commented(rows, length, prefix));
            good.push((call(&ROWS), plain()));
            bad.push((call(&twelve), "the board has a 9th row".to_owned()));
        }
    }
    assert_values("flat_good", &good);
    assert_errors("flat_bad", &bad);
}

/// Brackets around several rows are one line, so a comment there is refused. At some lengths it used to hide the
/// rows up to a line break, which made up for those too many.
#[test]
fn a_comment_among_rows_in_brackets_hides_none() {
    let mut cases = Vec::new();
    for length in (0..80).step_by(4) {
        for extra in 0..5 {
            let top = commented(&[&ROWS[..extra], &ROWS[..4]].concat(), length, "");
            let bottom = format!("{:?}", &ROWS[4..]);
            let calls = [
                format!("board!([{top}] {bottom})"),
                format!("board!([[{top}] {bottom} \"\"])"),
            ];
            cases.extend(calls.map(|call| (call, "evaluation panicked".to_owned())));
        }
    }
    assert_errors("bracketed_comments", &cases);
}

#[test]
fn a_literal_is_a_line_and_no_piece() {
    let rows = format!("{ROWS:?}").replace(['[', ']'], "");
    let remark = format!("\"# {}\"", "=".repeat(64));
    let lines = "macro_rules! lines { ($($line:literal),*) => { concat!($($line, \"\\n\"),*) } }";
    let position = format!("position!(\"{} W\")", ROWS.join(" "));
    let mut cases = Vec::new();
    for border in [7, 9, 15].map(|length| format!("{:?}", "-".repeat(length))) {
        cases.extend([
            (format!("board!(\"Endgame\", {border}, {rows}, {remark})"), plain()),
            (
                format!("{{ {lines} position!(lines!(\"Endgame\", {border}, {rows}, \"W\", {remark})) }}"),
                position.clone(),
            ),
        ]);
    }
    cases.push((
        format!("{{ {lines} position!(lines!(\"W\", {rows})) }}"),
        position,
    ));
    assert_values("literal_lines", &cases);
}

#[test]
fn each_escape_is_read_as_rust_reads_it() {
    let rest = format!("{:?}", &ROWS[1..]).replace(['[', ']'], "");
    let firsts = [
        r#""\x2E\u{42}\u{0_2e}.....""#,
        r#"".\tB\u{A0}. . . . . .""#,
        r#"b"\xEF\xBB\xBF.B......""#,
        "\".B..\\\n   ....\"",
        r#""\"A title\'\0\r\n.B......""#,
        r###"br##""# a \n . remark"## r".B......""###,
    ];
    let cases = firsts.map(|first| (format!("board!({first}, {rest})"), plain()));
    assert_values("literal_escapes", &cases);
}

#[test]
fn what_is_no_list_of_rows_is_named() {
    let repeated = [
        "[\"........\"; 8]",
        "[b\"........\"; 8]",
        "vec![\"........\"; 8]",
        "vec![*b\"........\"; 8]",
    ];
    let mut cases =
        Vec::from(repeated.map(|rows| (format!("board!({rows})"), "a repeated row".to_owned())));
    for cell in ["\".\"", "'.'", "b'.'", "."] {
        let call = format!("board!([{}])", [cell; 64].join(", "));
        cases.push((call, "a flat list".to_owned()));
    }
    let long = format!("\"#{}\"", "=".repeat(16 * 1024));
    let too_long = [
        format!("board!({long}, {long})"),
        format!("board!([{long}] [{long}])"),
    ];
    cases.extend(too_long.map(|call| (call, "over 16 KiB".to_owned())));
    assert_errors("no_rows", &cases);
}
