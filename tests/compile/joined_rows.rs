//! Boards whose rows Rust joins before the reader sees them, through the compiler itself.

use crate::common::user_crate::{build, errors};
use std::process::Command;

/// Cells that both `board!` and `position!` read.
const CELLS: &str = ".B.......WB.......BW.......WB......BW.......WW......BB.......WB.";

/// A macro of the user's own, which passes its text on. Errors point into it, so each call has a copy.
const FIXTURE: &str = "macro_rules! fixture { ($name:ident, $text:expr) => { $name!($text) }; }";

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

/// A call with `@` for its text, and what that has before and after the cells.
const CALLS: [(&str, &str, &str); 16] = [
    ("board!(@)", "", ""),
    ("board!((@))", "A title\n", "\n"),
    ("fixture!(board, @)", "", ""),
    ("position!(@)", "", " X"),
    ("position!(@)", "Black to move\n", ""),
    ("fixture!(position, @)", "", " White"),
    ("game!(@)", "", " W"),
    ("positions!(@)", "", " B"),
    ("positions!(@)", "f5 d6\n\nf5 f6\n", " B\nf5 f4"),
    ("fixture!(positions, @)", "", " B # Box"),
    ("entries!(@)", "name,board\nBox,", " B"),
    ("entries!(@)", "side|board\nW|", ""),
    ("games!(@)", "", " B"),
    ("book!(@)", "", " B"),
    ("book_of_games!(@)", "", " B"),
    ("book_of_games!(@, 2)", "", " B"),
];

/// The `cells` in pieces of these `lengths`, with `gap` between any two.
fn pieces(cells: &str, lengths: &[usize], gap: &str) -> Vec<String> {
    let mut cells = cells.chars().peekable();
    let mut cell = || {
        format!(
            "{}{}",
            cells.next().unwrap(),
            if cells.peek().is_some() { gap } else { "" }
        )
    };
    let piece = |&length: &usize| (0..length).map(|_| cell()).collect();
    lengths.iter().map(piece).collect()
}

fn call(
    (form, before, after): (&str, &str, &str),
    mut pieces: Vec<String>,
    joining: Joining,
) -> String {
    pieces[0].insert_str(0, before);
    pieces.last_mut().unwrap().push_str(after);
    let call = form.replace('@', &joining(&pieces));
    if form.starts_with("fixture") {
        format!("{{ {FIXTURE} {call} }}")
    } else {
        call
    }
}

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

/// The lengths of rows with a `short` and a `long` one, and the words for the first of those.
fn uneven(short: usize, long: usize) -> ([usize; 8], String) {
    let (mut lengths, row) = ([8; 8], short.min(long));
    (lengths[short], lengths[long]) = (7, 9);
    let words = format!(
        "row {row} (a{0} to h{0}) has {1} cells, expected 8: `",
        row + 1,
        lengths[row]
    );
    (lengths, words)
}

fn pairs() -> impl Iterator<Item = (usize, usize)> {
    (0..64)
        .map(|index| (index / 8, index % 8))
        .filter(|(short, long)| short != long)
}

#[test]
fn each_pair_of_a_short_and_a_long_row_is_refused_however_they_are_joined() {
    let mut cases = Vec::new();
    for (short, long) in pairs() {
        let (lengths, words) = uneven(short, long);
        for (joining, gap) in JOININGS
            .into_iter()
            .flat_map(|joining| [(joining, ""), (joining, " ")])
        {
            let pieces = pieces(CELLS, &lengths, gap);
            let words = format!("{words}{}`", pieces[short.min(long)].trim());
            cases.push((call(CALLS[0], pieces, joining), words));
        }
    }
    assert_errors("joined_pairs", &cases);
}

#[test]
fn each_macro_that_reads_a_text_refuses_them() {
    let mut cases = Vec::new();
    for form in CALLS {
        for (joining, (short, long)) in JOININGS.into_iter().zip(pairs().step_by(6)) {
            // The first and the last piece also hold what is not the board.
            for (short, long) in [(short, long), (0, 7), (7, 0)] {
                let (lengths, words) = uneven(short, long);
                let words = format!(
                    "line {} of the literals: {words}",
                    1 + form.1.matches('\n').count()
                );
                cases.push((call(form, pieces(CELLS, &lengths, ""), joining), words));
            }
        }
    }
    assert_errors("joined_macros", &cases);
}

#[test]
fn they_are_refused_in_any_symbols_and_after_good_boards() {
    let (lengths, words) = uneven(2, 5);
    let joined = |cells: &str, lengths, gap| pieces(cells, lengths, gap).join("\\\n");
    let edax = CELLS.replace('.', "-").replace('B', "X").replace('W', "O");
    let (good, bad) = (joined(&edax, &[8; 8], ""), joined(&edax, &lengths, ""));
    let calls = [
        format!("position!(\"{bad}X\")"),
        format!("position!(\"{} o\")", bad.to_lowercase()),
        format!("position!(\"{} X\")", bad.replace('-', "\\x2D")),
        format!(
            "position!(\"(;GM[Othello]BO[8 {} *];)\")",
            bad.replace('X', "*")
        ),
        format!("positions!(\"{good} X\\n\\\n{good} O\n{bad} X\")"),
        format!("positions!(concat!(\"# \", '\"', '\\n', \"{bad} X\"))"),
        format!("board!(\"{}\")", joined(CELLS, &lengths, "\\t")),
        format!("board!(\"{}\")", joined(CELLS, &lengths, "\\u{a0}")),
        format!("board!(\"board = [{}]\")", joined(CELLS, &lengths, "")),
        format!("board!(\"A title\", \"{}\")", joined(CELLS, &lengths, "")),
        format!("board!(b\"{}\";)", joined(CELLS, &lengths, ",")),
    ];
    assert_errors("joined_symbols", &calls.map(|call| (call, words.clone())));
}

/// Calls that have a board in brackets, where it may span lines. Each has a way to end a line, and one to join two.
const IN_BRACKETS: [(&str, &str, &str); 9] = [
    ("board!(\"[@]\")", "\n", "\\\n"),
    ("board!(\"\\\n[@]\")", "\n", "\\\n"),
    ("board!(\"board = [\n  @\n]\")", "\\r\\n", "\\\n  "),
    ("board!(\"[ # Box\n@]\")", " # Box [B]\n", "\\\n"),
    ("board!(concat!(\"[@]\"))", "\\n\", \"", "\", \""),
    ("position!(\"\\\n  [[@]] B\")", "\\n\\\n  ", "\\\n  "),
    ("position!(\"(;BO[8 @ *];)\")", "\n  ", "\\\n  "),
    (
        "game!(\"(;GM[Othello]PB[Box]\nBO[8\n@\nO];)\")",
        "\n",
        "\\\n",
    ),
    ("games!(\"(;BO[8 @ *];)\")", "\\n", "\\\n"),
];

/// One of those calls, in which the pieces whose index `is_joined` have no line end after them.
fn call_in_brackets(
    (form, line_end, join): (&str, &str, &str),
    lengths: &[usize],
    is_joined: impl Fn(usize) -> bool,
) -> String {
    let ggf = CELLS.replace('.', "-").replace('B', "*").replace('W', "O");
    let cells = if form.contains("BO[") { &ggf } else { CELLS };
    let pieces = pieces(cells, lengths, "");
    let mut board = pieces[0].clone();
    for (index, piece) in pieces[1..].iter().enumerate() {
        board += if is_joined(index) { join } else { line_end };
        board += piece;
    }
    form.replace('@', &board)
}

#[test]
fn they_are_refused_in_brackets_where_other_rows_end_their_lines() {
    let mut cases = Vec::new();
    for form in IN_BRACKETS {
        for (short, long) in pairs() {
            let (lengths, words) = uneven(short, long);
            // A line end between the two would show the reader the fault.
            let between = short.min(long)..short.max(long);
            let fewest_joins = call_in_brackets(form, &lengths, |row| between.contains(&row));
            let one_line_end = call_in_brackets(form, &lengths, |row| row != between.end);
            cases.extend([fewest_joins, one_line_end].map(|call| (call, words.clone())));
        }
    }
    assert_errors("joined_brackets", &cases);
}

#[test]
fn good_boards_keep_their_value() {
    let mut pairs = Vec::new();
    let wrapped: [&[usize]; 5] = [
        &[8; 8],
        &[7, 57],
        &[31, 2, 31],
        &[9, 9, 9, 9, 9, 9, 10],
        &[1, 7, 8, 8, 8, 8, 8, 8, 8],
    ];
    for (index, form) in CALLS.into_iter().enumerate() {
        let plain = call(form, vec![CELLS.to_owned()], JOININGS[0]);
        for (lengths, joining) in wrapped.into_iter().cycle().skip(index).zip(JOININGS) {
            pairs.push((
                call(form, pieces(CELLS, lengths, ""), joining),
                plain.clone(),
            ));
        }
    }
    for form in IN_BRACKETS {
        let plain = call_in_brackets(form, &[64], |_| true);
        let rows = call_in_brackets(form, &[8; 8], |row| row % 3 == 0);
        let wrapped = call_in_brackets(form, &[7, 25, 32], |piece| piece == 0);
        pairs.extend([(rows, plain.clone()), (wrapped, plain)]);
    }
    // Eight pieces that are no rows, where brackets or labels show the rows. The dashes could be two rows together.
    let marked = [
        "[[.B..\\\n....]\n[.WB.....][..BW....]\n[...WB...]\n[...BW...]\n[....WW..]\n[....BB..]\n[.....WB.]]",
        "[1 .B..\n.... 2 .WB.....\n3 ..BW....\n4 ...WB...\n5 ...BW...\n6 ....WW..\n7 ....BB..\n8 .....WB.]",
    ];
    pairs.extend(marked.map(|rows| {
        let call = format!("board!(\"{rows}\\\n # {}\")", "-".repeat(16));
        (call, format!("board!(\"{CELLS}\")"))
    }));
    let plain = format!("position!(\"{CELLS} B\")");
    let (rows, spaced) = (pieces(CELLS, &[8; 8], ""), pieces(CELLS, &[8; 8], " "));
    // Eight pieces, of which some have their own line ends. The long comment leaves room for a run.
    let (first, comment) = (&rows[0], format!("# {}", "=".repeat(70)));
    let (middle, last) = (rows[1..6].join("\\n\", \""), rows[6..].join("\\n"));
    let texts = [
        format!(
            "concat!(\"{comment}\\n{}\", \"{}\\n\", \"{middle}\\n\", \"{last} B\")",
            &first[..3],
            &first[3..]
        ),
        format!(
            "concat!(\"{comment}\\n{}\", \"{}\", '\\n', \"{middle}\\n\", \"{last} B\")",
            &first[..3],
            &first[3..]
        ),
        format!("\"{} B\"", rows.join(" \\\n  ")),
        format!("\"{} B\"", rows.join("\\n\\\n  ")),
        format!("\"{} B\"", spaced.join("\\\n  ")),
        format!(
            "\"{} B\"",
            spaced
                .join("\\\n  ")
                .replace(' ', "\\t")
                .replace("\n\\t\\t", "\n")
        ),
    ];
    pairs.extend(texts.map(|text| (format!("position!({text})"), plain.clone())));
    let moves = format!("{comment}\nd3 c3 b3 b2 f5 a3 a1 c1 -- e3");
    let joined = moves.replace("3 ", "3\\\n").replace("1 ", "1 \\\n");
    pairs.push((
        format!("game!(\"{joined}\")"),
        format!("game!(\"{moves}\")"),
    ));

    let same = |(left, right): &(String, String)| {
        format!("assert_eq!(format!(\"{{:?}}\", {left}), format!(\"{{:?}}\", {right}));\n")
    };
    let main = format!(
        "use const_reversi::*; fn main() {{ {} }}",
        pairs.iter().map(same).collect::<String>()
    );
    assert!(
        Command::new(build("joined_good", &main))
            .status()
            .unwrap()
            .success()
    );
}
