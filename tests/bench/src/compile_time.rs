//! What the compiler spends on generated programs, and on the crate itself.

use crate::{
    compiler::{self, Cost},
    notations,
    random::Random,
};
use const_reversi::{Board, Color, Position, Square, SquareSet};
use std::{collections::BTreeSet, fmt::Write};

const ROUNDS: usize = 5;

/// How a program writes a board: the text before, between and after its rows, and the same for
/// the cells of a row. `N` stands for the row's number.
struct Style {
    board: [&'static str; 3],
    row: [&'static str; 3],
}

const RAW: Style = Style {
    board: ["[", ",\n", "]"],
    row: ["[b'", "', b'", "']"],
};
const STRINGS: Style = Style {
    board: ["board! {", "\n", "}"],
    row: ["\"", "", "\""],
};
const FLAT: Style = Style {
    board: ["board! { [", ",\n", "] }"],
    ..STRINGS
};
const BRACKETS: Style = Style {
    board: ["board! {", "\n", "}"],
    row: ["[", " ", "]"],
};
const JSON: Style = Style {
    board: ["board! { [", ",\n", "] }"],
    row: ["[\"", "\",\"", "\"]"],
};
const SPACED_JSON: Style = Style {
    row: ["[\"", "\", \"", "\"]"],
    ..JSON
};
const BYTES: Style = Style {
    row: RAW.row,
    ..JSON
};

const CRLF: Style = Style {
    board: ["board!(\"", "\\r\\n", "\\r\\n\")"],
    row: ["", "", ""],
};
const MARKED: Style = Style {
    board: ["board!(\"\\u{FEFF}", "\n", "\n\")"],
    ..CRLF
};
const UNENDED: Style = Style {
    board: ["board!(\"", "\n", "\")"],
    ..CRLF
};
const SPACED: Style = Style {
    row: ["", " ", ""],
    ..UNENDED
};
const DIAGRAM: Style = Style {
    board: ["board!(\"  a b c d e f g h\n", "\n", "\n\")"],
    row: ["N ", " ", ""],
};
const FRAMED: Style = Style {
    board: [
        "board!(\"    a b c d e f g h\n  +-----------------+\n",
        "\n",
        "\n  +-----------------+\n\")",
    ],
    row: ["N | ", " ", " |"],
};
const GROUPS: Style = Style {
    board: ["board!(\"", " ", "\")"],
    ..CRLF
};
const ONE_RUN: Style = Style {
    board: ["board!(\"", "", "\")"],
    ..CRLF
};
const JOINED: Style = Style {
    board: ["board!(\"\\\n        ", "\\\n        ", "\")"],
    ..CRLF
};
/// No short cut reads this, so it shows what the general reader costs.
const COMMAS: Style = Style {
    row: ["", ",", ""],
    ..UNENDED
};

impl Style {
    fn write(&self, board: &Board) -> String {
        let join = |[before, between, after]: [&str; 3], parts: [String; 8]| {
            format!("{before}{}{after}", parts.join(between))
        };
        let row = |index: usize| {
            join(
                self.row,
                board[index].map(|cell| char::from(cell).to_string()),
            )
            .replace('N', &(index + 1).to_string())
        };
        join(self.board, std::array::from_fn(row))
    }

    /// `count` boards from random games, each with a true assertion on a random empty cell.
    fn program(&self, count: usize) -> String {
        let mut random = Random::new(1);
        let mut source = String::new();
        for (index, position) in positions(count).into_iter().enumerate() {
            let square = random.square(position.empty_squares()).unwrap();
            let verdict = if position.is_legal(square) {
                "legal"
            } else {
                "illegal"
            };
            let (row, col, color) = (
                square.row(),
                square.col(),
                char::from(position.turn() as u8),
            );
            writeln!(
                source,
                "pub const B{index}: Board = {};",
                self.write(&position.to_board())
            )
            .unwrap();
            writeln!(
                source,
                "const_assert_{verdict}!(B{index}, {row}, {col}, b'{color}');"
            )
            .unwrap();
        }
        source
    }
}

fn positions(count: usize) -> Vec<Position> {
    let mut random = Random::new(2);
    (0..)
        .flat_map(|_| random.game())
        .map(|(position, _)| position)
        .take(count)
        .collect()
}

/// What `write` makes of a name, a position and a legal move in it, for `count` moves of random games.
fn claims(count: usize, write: impl Fn(&str, Position, Square) -> String) -> String {
    let mut random = Random::new(2);
    let steps = (0..).flat_map(|_| random.game());
    let moves = steps.filter_map(|(position, square)| Some((position, square?)));
    let lines = moves
        .take(count)
        .enumerate()
        .map(|(index, (position, square))| write(&format!("P{index}"), position, square));
    lines.collect::<Vec<_>>().join("\n")
}

/// `count` positions, each with the true assertion that `claim` writes for its name.
fn position_claims(count: usize, claim: fn(&str, Position, Square) -> String) -> String {
    claims(count, |name, position, square| {
        let claim = claim(name, position, square);
        format!("pub const {name}: Position = position!(\"{position}\"); {claim}")
    })
}

/// `const_assert_same!` of this `call` and these `squares`.
fn same_set(call: &str, squares: SquareSet) -> String {
    let name = |square: Square| format!("Square::{}", square.name().to_uppercase());
    let names: Vec<_> = squares.into_iter().map(name).collect();
    format!(
        "const_assert_same!({call}, SquareSet::of(&[{}]));",
        names.join(", ")
    )
}

/// `count` boards, each with the true assertion that `claim` writes for its name and its colour.
fn board_claims(count: usize, claim: fn(&str, Position, Square) -> String) -> String {
    claims(count, |name, position, square| {
        let (board, color) = (
            STRINGS.write(&position.to_board()),
            char::from(position.turn() as u8),
        );
        let claim = claim(&format!("{name}, b'{color}'"), position, square);
        format!("pub const {name}: Board = {board}; {claim}")
    })
}

/// As [`programs`], for the assertions on sets of squares that take a board.
fn board_programs(few: usize) -> [(&'static str, String, &'static str); 4] {
    let moves_through = board_claims(few, |board, position, _| {
        format!(
            "const_assert_moves!(position!({board}), \"{}\");",
            position.legal_moves()
        )
    });
    let moves = board_claims(few, |board, position, _| {
        format!(
            "const_assert_moves!({board}, \"{}\");",
            position.legal_moves()
        )
    });
    let flips_through = board_claims(few, |board, position, square| {
        format!(
            "const_assert_flips!(position!({board}), Square::{square:?}, \"{}\");",
            position.flips(square)
        )
    });
    let flips = board_claims(few, |board, position, square| {
        let arguments = board.replace(',', &format!(", {}, {},", square.row(), square.col()));
        format!(
            "const_assert_flips!({arguments}, \"{}\");",
            position.flips(square)
        )
    });
    [
        (
            "moves through position!",
            moves_through,
            "moves through position!",
        ),
        ("moves of a board", moves, "moves through position!"),
        (
            "flips through position!",
            flips_through,
            "flips through position!",
        ),
        ("flips on a board", flips, "flips through position!"),
    ]
}

/// As [`programs`], for the assertions on sets of squares.
fn set_programs(few: usize) -> [(&'static str, String, &'static str); 4] {
    let same_moves = position_claims(few, |name, position, _| {
        same_set(&format!("{name}.legal_moves()"), position.legal_moves())
    });
    let moves = position_claims(few, |name, position, _| {
        format!(
            "const_assert_moves!({name}, \"{}\");",
            position.legal_moves()
        )
    });
    let same_flips = position_claims(few, |name, position, square| {
        same_set(
            &format!("{name}.flips(Square::{})", square.name().to_uppercase()),
            position.flips(square),
        )
    });
    let flips = position_claims(few, |name, position, square| {
        let (flips, square) = (position.flips(square), square.name().to_uppercase());
        format!("const_assert_flips!({name}, Square::{square}, \"{flips}\");")
    });
    [
        ("same moves", same_moves, "same moves"),
        ("const_assert_moves!", moves, "same moves"),
        ("same flips", same_flips, "same flips"),
        ("const_assert_flips!", flips, "same flips"),
    ]
}

/// As [`programs`], for packs whose source has to be searched for joins.
fn escape_programs(few: usize) -> [(&'static str, String, &'static str); 3] {
    let escaped = obf_lines(10 * few)
        .replace(" X\n", " X\\n\\\n")
        .replace(" O\n", " O\\n\\\n");
    [
        ("OBF lines x10, \\n\\", escaped, "OBF lines x10"),
        ("comment lines", below_comments(few), "comment lines"),
        ("comment lines x4", below_comments(4 * few), "comment lines"),
    ]
}

/// A pack of these lines that asserts its last position.
fn pack(lines: impl Iterator<Item = (String, Position)>) -> String {
    let (lines, positions): (Vec<String>, Vec<Position>) = lines.unzip();
    let (count, black) = (
        lines.len(),
        positions.last().unwrap().discs(Color::Black).bits(),
    );
    format!(
        "pub const PACK: [Position; {count}] = positions!(\"{}\");\n\
         const _: () = assert!(PACK[{count} - 1].discs(Color::Black).bits() == {black});",
        lines.join("\n")
    )
}

pub fn openings(count: usize) -> String {
    named(count, "@")
}

/// Each line is `form`, with the moves in place of its `@`.
fn named(count: usize, form: &str) -> String {
    let mut random = Random::new(3);
    pack(
        (0..count)
            .map(|_| random.opening())
            .map(|(moves, position)| (form.replace('@', &moves.concat()), position)),
    )
}

/// Openings of which no two end in the same position, in any image.
fn distinct_openings(count: usize) -> String {
    let (mut random, mut seen) = (Random::new(3), BTreeSet::new());
    let openings = (0..).map(|_| random.opening());
    let distinct = openings.filter(|(_, position)| seen.insert(position.canonical()));
    pack(
        distinct
            .take(count)
            .map(|(moves, position)| (moves.concat(), position)),
    )
}

fn whole_games(count: usize) -> String {
    let mut random = Random::new(5);
    let games = (0..count).map(|_| notations::moves(&random.game()).concat());
    pack(games.map(|moves| (moves.clone(), moves.parse().unwrap())))
}

fn obf_lines(count: usize) -> String {
    pack(
        positions(count)
            .into_iter()
            .map(|position| (position.to_string(), position)),
    )
}

/// A line of OBF below `count` comments that hold a bracket, each with a `\` at its end.
fn below_comments(count: usize) -> String {
    let comments = "# [#1] is left out\\n\\\n".repeat(count);
    obf_lines(1).replacen("!(\"", &format!("!(\"\\\n{comments}"), 1)
}

/// The pack of `source` through `entries!`.
fn as_entries(source: &str) -> String {
    let source = source
        .replace("[Position;", "[Entry;")
        .replace("positions!", "entries!");
    source.replace("].discs", "].position().discs")
}

/// The same through `games!`.
fn as_games(source: &str) -> String {
    as_entries(source)
        .replace("[Entry;", "[Game;")
        .replace("entries!", "games!")
}

/// The same through `book!`, which has to find the last position of the pack.
fn as_book(source: &str) -> String {
    let text = source.split('"').nth(1).unwrap();
    let last = text.lines().last().unwrap();
    format!(
        "pub const BOOK: Book = book!({text:?}); const _: () = assert!(BOOK.get(position!({last:?})).is_some());"
    )
}

/// The same through `book_of_games!`, which has to know a move at the start.
fn as_book_of_games(source: &str, cut: usize) -> String {
    let text = source.split('"').nth(1).unwrap();
    format!(
        "pub const BOOK: Book = book_of_games!({text:?}, {cut}); const_assert_same!(BOOK.get(Position::START).unwrap().best().len(), 4);"
    )
}

/// The pack of `source` with an illegal move on one more line.
fn spoilt(source: &str) -> String {
    source
        .replace(
            "pub const PACK: [Position; ",
            "pub const PACK: [Position; 1 + ",
        )
        .replacen("\");", "\nf5 a1\");", 1)
}

/// Each program's name, its source, and the name of the program that it is compared with. Those
/// whose names end in `bad` must fail.
fn programs(few: usize) -> Vec<(&'static str, String, &'static str)> {
    let raw = "raw arrays";
    let empty = "pub const B: Position = Position::START;".to_owned();
    let others = [
        ("an empty crate", empty, "an empty crate"),
        (raw, RAW.program(few), raw),
        ("string rows", STRINGS.program(few), raw),
        ("an array of strings", FLAT.program(few), raw),
        ("bracketed cells", BRACKETS.program(few), raw),
        ("JSON", JSON.program(few), raw),
        ("JSON with spaces", SPACED_JSON.program(few), raw),
        ("JSON of bytes", BYTES.program(few), raw),
        ("CRLF", CRLF.program(few), raw),
        ("byte-order mark", MARKED.program(few), raw),
        ("no final newline", UNENDED.program(few), raw),
        ("spaced rows", SPACED.program(few), raw),
        ("labelled diagram", DIAGRAM.program(few), raw),
        ("framed diagram", FRAMED.program(few), raw),
        ("groups on one line", GROUPS.program(few), raw),
        ("64 cells in one run", ONE_RUN.program(few), raw),
        ("rows joined by \\", JOINED.program(few), raw),
        ("commas, no short cut", COMMAS.program(few), raw),
        ("raw arrays x10", RAW.program(10 * few), raw),
        ("string rows x10", STRINGS.program(10 * few), "string rows"),
        ("openings", openings(few), "openings"),
        ("openings x10", openings(10 * few), "openings"),
        (
            "openings x10, bad",
            spoilt(&openings(10 * few)),
            "openings x10",
        ),
        (
            "openings x10, entries",
            as_entries(&openings(10 * few)),
            "openings x10",
        ),
        (
            "openings x10, named",
            as_entries(&named(10 * few, "@ # The main line")),
            "openings x10",
        ),
        (
            "openings x10, name last",
            as_entries(&named(10 * few, "@ | Tiger")),
            "openings x10",
        ),
        (
            "openings x10, name first",
            as_entries(&named(10 * few, "Tiger,@")),
            "openings x10",
        ),
        (
            "openings x10, table",
            as_entries(&named(10 * few, "Tiger,@")).replacen("!(\"", "!(\"name,moves\n", 1),
            "openings x10",
        ),
        (
            "openings x10, games",
            as_games(&openings(10 * few)),
            "openings x10",
        ),
        (
            "distinct x10",
            as_entries(&distinct_openings(10 * few)),
            "distinct x10",
        ),
        (
            "distinct x10, book",
            as_book(&distinct_openings(10 * few)),
            "distinct x10",
        ),
        ("whole games", whole_games(few), "whole games"),
        (
            "whole games, games",
            as_games(&whole_games(few)),
            "whole games",
        ),
        (
            "whole games, book of 12",
            as_book_of_games(&whole_games(few), 12),
            "whole games, games",
        ),
        ("OBF lines", obf_lines(few), "OBF lines"),
        ("OBF lines x10", obf_lines(10 * few), "OBF lines"),
        (
            "OBF lines x10, entries",
            as_entries(&obf_lines(10 * few)),
            "OBF lines x10",
        ),
        (
            "OBF lines x10, bad",
            spoilt(&obf_lines(10 * few)),
            "OBF lines x10",
        ),
    ];
    let more = escape_programs(few)
        .into_iter()
        .chain(set_programs(few))
        .chain(board_programs(few));
    others.into_iter().chain(more).collect()
}

fn compile(name: &str, source: &str) -> Cost {
    let cost = compiler::check(source);
    if name.ends_with("bad") {
        assert!(cost.printed.contains("`a1`, is illegal"), "{name}");
    } else {
        assert_eq!(cost.printed, "", "{name}");
    }
    cost
}

/// Compiles a small version of each program, whose assertions are its answers.
pub fn check() {
    compiler::prepare();
    let programs = programs(50);
    for (name, source, _) in &programs {
        compile(name, source);
    }
    println!("{} programs give the right verdict", programs.len());
}

pub fn measure() {
    compiler::prepare();
    let programs = programs(1000);
    let mut rows: Vec<_> = programs
        .iter()
        .map(|(name, _, base)| (*name, *base))
        .collect();
    rows.extend([
        ("build magpie", "build magpie"),
        ("build const-reversi", "build magpie"),
    ]);
    let round = |_| {
        let checks = programs
            .iter()
            .map(|(name, source, _)| compile(name, source));
        checks
            .chain(["magpie", "const-reversi"].map(compiler::clean_build))
            .collect()
    };
    let rounds: Vec<Vec<Cost>> = (0..ROUNDS).map(round).collect();

    println!(
        "{:<26}{:>8}{:>8}{:>10}{:>10}  against",
        "1,000 of", "CPU, s", "MB", "x time", "x memory"
    );
    // Whatever else the machine does can only add time, so the quickest round is the truest.
    let figures = |index: usize| {
        let least = |pick: fn(&Cost) -> f64| {
            rounds
                .iter()
                .map(|round| pick(&round[index]))
                .fold(f64::MAX, f64::min)
        };
        (least(|cost| cost.seconds), least(|cost| cost.megabytes))
    };
    for (index, (name, base)) in rows.iter().enumerate() {
        let (seconds, megabytes) = figures(index);
        print!("{name:<26}{seconds:>8.3}{megabytes:>8.0}");
        if name != base {
            let against = figures(rows.iter().position(|(name, _)| name == base).unwrap());
            print!(
                "{:>10.2}{:>10.2}  {base}",
                seconds / against.0,
                megabytes / against.1
            );
        }
        println!();
    }
}
