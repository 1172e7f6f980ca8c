//! Boards that were written for another program, with its mark for an empty cell. None is read, and the error is true.

use crate::common::{assert_refused, random::Random, rows, write};
use const_reversi::{Board, ParseError, Position, Square, parse_board, parse_entries};

const MARKS: [char; 7] = ['_', '-', '0', '·', 'N', 'E', ' '];

/// The gap between cells, and a row with `#` for its number and `@` for its cells.
const LAYOUTS: [(&str, &str); 12] = [
    ("", "@"),
    (" ", "@"),
    (", ", "[@],"),
    ("", "\"@\","),
    (" | ", "| @ |"),
    ("", "# @"),
    ("", "#@"),
    (" ", "# @"),
    (" ", "#: @"),
    (" ", "# @ #"),
    (" | ", "# | @ |"),
    (" │ ", "# │ @ │ #"),
];

const HEADINGS: [&str; 4] = [
    "",
    "  a b c d e f g h\n",
    "Opening position\n",
    "  a b c d e f g h\n +-----------------+\n",
];

fn lines(board: &Board, mark: char, (gap, row): (&str, &str)) -> Vec<String> {
    let text = write(board, gap, |number, cells| {
        let cells = cells.replace('.', &mark.to_string());
        row.replace('#', &number.to_string()).replace('@', &cells) + "\n"
    });
    text.lines().map(String::from).collect()
}

/// `text` as a message quotes it, without what only separates.
fn marks(text: &str) -> String {
    text.replace([' ', '|', '│', '"', ',', '[', ']'], "")
}

/// Asserts that what `error` says of a square is true of these `rows`, and says whether it names one.
fn check(error: ParseError, board: &Board, mark: char, rows: &[String]) -> bool {
    let message = error.to_string();
    let context = format!("{message}\n{}", rows.join("\n"));
    assert!(!message.contains("`#`"), "{context}");
    let cause = message.split_once(": ").unwrap().1;
    let Ok(square) = Square::parse(&cause[..2]) else {
        return false;
    };
    assert_eq!(board[square.row()][square.col()], b'.', "{context}");
    let named = if mark == ' ' {
        " is blank".to_owned()
    } else {
        format!(" is `{mark}`")
    };
    assert!(cause.contains(&named) && cause.contains("`."), "{context}");
    let quote = cause.split(", in `").nth(1).unwrap().split('`').next();
    let row = marks(&rows[square.row()]);
    let quoted = marks(quote.unwrap());
    let is_cut = cause.contains("`…");
    let right_label = (square.row() + 1).to_string();
    let is_whole = row == quoted || row == quoted.clone() + &right_label;
    assert!(is_whole || is_cut && row.starts_with(&quoted), "{context}");
    true
}

#[test]
fn the_error_names_a_cell_that_holds_the_mark_and_quotes_its_row() {
    let mut random = Random::new(48);
    let games = (0..3).flat_map(|_| random.game());
    let boards = games.map(|(position, _)| position.to_board());
    for (index, board) in boards.enumerate() {
        let heading = HEADINGS[index % HEADINGS.len()];
        for mark in MARKS {
            for layout in LAYOUTS {
                let rows = lines(&board, mark, layout);
                let text = format!("{heading}{}\n", rows.join("\n"));
                // Only bars show where a cell stands that is a space.
                let shows_cells = mark != ' ' || layout.0.contains(['|', '│']);
                let mut errors = vec![parse_board(&text).expect_err(&text)];
                if mark != '-' {
                    errors.push(Position::parse(&format!("{text}Black to move")).expect_err(&text));
                }
                for error in errors {
                    assert!(
                        check(error, &board, mark, &rows) || !shows_cells,
                        "{error}\n{text}"
                    );
                }
            }
        }
    }
}

#[test]
fn a_board_with_a_letter_for_an_empty_cell_is_never_skipped_as_a_title() {
    let board = Position::START.play(Square::F5).unwrap().to_board();
    let one_line = [("", "@"), ("", "@ ")].map(|it| (it, ""));
    for (layout, line_end) in LAYOUTS.map(|it| (it, "\n")).into_iter().chain(one_line) {
        for mark in ['N', 'E', 'e', '口'] {
            let rows = lines(&board, mark, layout).join(line_end);
            for below in ["d3", "[Event \"Open\"]\n1. d3", "name,moves\nOne,d3"] {
                let text = format!("Puzzle\n{rows}\n{below}\n");
                assert!(Position::parse(&text).is_err(), "{text}");
                assert!(parse_entries(&text).any(|it| it.is_err()), "{text}");
            }
        }
    }
    let above_moves = rows("").replace('.', "N") + "d3";
    assert_refused(Position::parse(&above_moves), (1, 1), &["a1", "is `N`"]);
    let first_entry = parse_entries(&above_moves).next().unwrap();
    assert_refused(first_entry, (1, 1), &["a1", "is `N`"]);

    for title in [
        "Book III",
        "Workbook",
        "*** AAA ***",
        "NNNWBNN",
        "序盤の定石の練習問題",
    ] {
        let text = format!("{title}\nd3");
        assert_eq!(Position::parse(&text), Position::parse("d3"), "{title}");
    }
}

#[test]
fn the_error_says_what_to_write() {
    let with = |mark: &str| parse_board(&rows("").replace('.', mark));
    let a1 = "a1 (row 0, col 0) is `_`, expected `.`, `B` or `W`, in `________`";
    assert_refused(with("_"), (1, 1), &[a1]);
    assert_refused(
        with("-"),
        (1, 1),
        &["is `-`", "in `--------`", "`position!`"],
    );

    // The reader stops at the `X`, below lines that it took for borders.
    let stops_later = format!("{}XO------", "--------\n".repeat(7));
    assert_refused(parse_board(&stops_later), (1, 1), &["a1", "is `-`"]);

    let in_bars = lines(&Position::START.to_board(), ' ', (" | ", "# | @ |")).join("\n");
    let blank = ["a1 (row 0, col 0) is blank", "`.`", "a space is no cell"];
    assert_refused(parse_board(&in_bars), (1, 4), &blank);
    let bare = rows(" ").replace('.', " ");
    assert_refused(parse_board(&bare), (4, 7), &["a space is no cell", "`.`"]);
}

#[test]
fn rows_that_share_a_line_or_have_borders_of_their_own_length_are_found_too() {
    for mark in ["_", "N"] {
        let rows = rows("")
            .replace('.', mark)
            .replacen(&mark.repeat(8), "BBBBBBBB", 1);
        let quote = format!(
            "a2 (row 1, col 0) is `{mark}`, expected `.`, `B` or `W`, in `{}`",
            mark.repeat(8)
        );
        assert_refused(parse_board(&rows.replace('\n', " ")), (1, 10), &[&quote]);
        assert_refused(
            parse_board(&format!("========\n{rows}========")),
            (3, 1),
            &[&quote],
        );
    }
}

#[test]
fn a_cell_that_one_of_our_errors_has_marked_is_refused_for_its_brackets() {
    for square in Square::ALL {
        let text = write(&Position::START.to_board(), " ", |number, cells| {
            let mut row = format!("{number} {cells} \n").into_bytes();
            if number == square.row() + 1 {
                (row[2 * square.col() + 1], row[2 * square.col() + 3]) = (b'[', b']');
            }
            String::from_utf8(row).unwrap()
        });
        let place = (square.row() + 1, 2 * square.col() + 2);
        assert_refused(parse_board(&text), place, &["a cell in brackets"]);
        assert_refused(
            Position::parse(&(text + "X")),
            place,
            &["a cell in brackets"],
        );
    }
}
