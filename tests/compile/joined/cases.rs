//! Chosen boards in each macro, through the compiler itself.

use super::{JOININGS, Joining, assert_errors, assert_values};

/// Cells that both `board!` and `position!` read.
const CELLS: &str = ".B.......WB.......BW.......WB......BW.......WW......BB.......WB.";

/// A macro of the user's own, which passes its text on. Errors point into it, so each call has a copy.
const FIXTURE: &str = "macro_rules! fixture { ($name:ident, $text:expr) => { $name!($text) }; }";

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
                let words = match form.1.matches('\n').count() {
                    0 => format!("panicked: {words}"),
                    above => format!("line {} of the literals: {words}", above + 1),
                };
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
            let (lengths, _) = uneven(short, long);
            // Only a run of all eight rows gives the row's number.
            let words = format!(" has {} cells, expected 8: `", lengths[short.min(long)]);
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
        &[3, 5, 8, 8, 8, 8, 8, 8, 8],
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

    assert_values("joined_good", &pairs);
}

/// Numbered moves have evenly spaced dots, and a line of seven pairs may stand beside one of nine.
#[test]
fn moves_are_no_rows() {
    let game = "f5 d6 c5 f4 e3 c6 d3 f6 e6 d7 g3 c4 g5 c3 f7 d2 e7 f2 c8 f3 c7 d8 e8 g4";
    let numbered: Vec<_> = (10..)
        .zip(game.split(' '))
        .map(|(n, square)| format!("{n}. {square} "))
        .collect();
    let plain = format!("game!(\"{game}\")");
    let wrap =
        |first| [&numbered[..first], &numbered[first..16], &numbered[16..]].map(<[_]>::concat);
    let mut calls = vec![format!("game!(\"{}\")", game.replace(' ', "\\\n"))];
    calls.extend([7, 8, 9].map(|first| format!("game!({})", JOININGS[0](&wrap(first)))));
    let pairs: Vec<_> = calls
        .into_iter()
        .map(|call| (call, plain.clone()))
        .collect();
    assert_values("joined_moves", &pairs);
}

#[test]
fn each_slip_is_named() {
    let concat = |lengths: &[usize]| JOININGS[3](&pieces(&CELLS.repeat(2), lengths, ""));
    let (short, _) = uneven(1, 2);
    let spaced = pieces(CELLS, &short, " ").join("\\\n");
    let lower = "xoxoxox\\\nxoxoxoxox\\\n".to_owned() + &["xoxoxoxo"; 6].join("\\\n");
    let blank = "macro_rules! blank { () => { \"........\" } }";
    let row_1 = "panicked: row 1 (a2 to h2) has 7 cells, expected 8: `";
    let side_first = "panicked: `.` stands alone before the rows, and would shift every cell; the side to move goes after";
    let cases = [
        (
            format!("board!({})", concat(&[8, 7, 8, 8, 8, 8, 8, 8])),
            row_1,
        ),
        (
            format!("board!({})", concat(&[8, 8, 8, 8, 8, 8, 8, 7])),
            "row 7 (a8 to h8) has 7 cells",
        ),
        (
            format!("position!({})", concat(&[8, 7, 8, 8, 8, 8, 8, 8, 1])),
            row_1,
        ),
        (
            format!("position!({})", concat(&[1, 8, 8, 8, 8, 8, 8, 8, 8])),
            side_first,
        ),
        (
            format!("board!({})", concat(&[1, 7, 8, 8, 8, 8, 8, 8, 8])),
            side_first,
        ),
        // A move after the side is no further cell.
        (format!("position!(\"{spaced} W b4\")"), row_1),
        (format!("position!(\"{spaced} W --\")"), row_1),
        (
            format!("position!(\"{lower} x\")"),
            "row 0 (a1 to h1) has 7 cells, expected 8: `xoxoxox`",
        ),
        (format!("board!(\"{spaced}\\n\")"), row_1),
        (
            format!("board!(\"Take it now.\", \"{spaced}\")"),
            "line 2 of the literals: row 1 (a2",
        ),
        (
            format!("board!(\"# a\\r\\n# b\\r# c\\x0A{spaced}\")"),
            "line 4 of the literals: row 1 (a2",
        ),
        (
            format!(
                "{{ {blank} board!(concat!(blank!(), blank!(), \"..BW...\", \"..WBB....\", blank!(), blank!(), blank!(), blank!())) }}"
            ),
            "panicked: a row has 7 cells, expected 8: `..BW...`",
        ),
    ];
    assert_errors(
        "joined_slips",
        &cases.map(|(call, words)| (call, words.to_owned())),
    );
}

/// At either end of a row, such a mark leaves a piece of seven cells.
#[test]
fn a_mark_that_is_no_cell_is_named_and_not_taken_for_a_lost_one() {
    let mut cases = Vec::new();
    for form in [
        CALLS[0],
        CALLS[3],
        CALLS[6],
        CALLS[8],
        ("board!(@;)", "", ""),
    ] {
        for (index, square) in [
            (0, "a1 (row 0, col 0)"),
            (24, "a4 (row 3, col 0)"),
            (63, "h8 (row 7, col 7)"),
        ] {
            let mut cells = CELLS.to_owned();
            cells.replace_range(index..=index, "_");
            let call = call(form, pieces(&cells, &[8; 8], ""), JOININGS[0]);
            cases.push((call, format!("{square} is `_`")));
        }
    }
    assert_errors("joined_marks", &cases);
}
