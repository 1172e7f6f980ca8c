//! The assertions that are expressions, in constants and at run time.

use const_reversi::{
    __private::board_from_literals, Board, Color, Position, Square, assert_flips, assert_illegal,
    assert_legal, assert_moves, assert_same, board, position,
};
use std::{
    panic::{self, UnwindSafe},
    sync::mpsc,
    thread,
};

const START: Board = Position::START.to_board();

trait Opening {
    const FIRST: Square;
    const CHECKED: Square = {
        assert_legal!(START, Self::FIRST, "B");
        assert_illegal!(START, Self::FIRST.row(), Self::FIRST.col(), Color::White);
        assert_flips!(Position::START, Self::FIRST, "e5");
        assert_same!(Position::START.is_legal(Self::FIRST), true);
        Self::FIRST
    };
}

impl Opening for () {
    const FIRST: Square = Square::F5;
}

const fn check(board: &Board, square: Square, color: &str, is_legal: bool) {
    match (is_legal, square) {
        (true, _) => assert_legal!(board, square, color),
        (false, _) => assert_illegal!(*board, square.row(), square.col(), color,),
    }
}

#[test]
fn they_take_variables_and_self() {
    const _: () = check(&START, <()>::CHECKED, "B", true);
    for square in Square::ALL {
        let color = String::from("B");
        check(&START, square, &color, Position::START.is_legal(square));
    }
}

#[test]
fn each_argument_is_evaluated_once_and_in_order() {
    let mut order = Vec::new();
    macro_rules! noted {
        ($number:literal, $value:expr) => {{
            order.push($number);
            $value
        }};
    }
    assert_legal!(noted!(1, START), noted!(2, 2), noted!(3, 3), noted!(4, 'B'));
    assert_illegal!(noted!(5, START), noted!(6, Square::A1), noted!(7, b'W'));
    assert_legal!(noted!(8, Position::START), noted!(9, Square::D3));
    assert_same!(noted!(10, START), noted!(11, START));
    assert_moves!(
        noted!(12, Position::START),
        noted!(13, "d3 c4 f5 e6"),
        "{}",
        noted!(14, "")
    );
    assert_flips!(
        noted!(15, Position::START),
        noted!(16, Square::F5),
        noted!(17, "e5")
    );
    assert_moves!(
        noted!(18, START),
        noted!(19, 'B'),
        noted!(20, "d3 c4 f5 e6"),
        "{}",
        noted!(21, "")
    );
    assert_flips!(
        noted!(22, START),
        noted!(23, Square::F5),
        noted!(24, "B"),
        noted!(25, [Square::E5])
    );
    assert_flips!(
        noted!(26, START),
        noted!(27, 4),
        noted!(28, 5),
        noted!(29, b'B'),
        noted!(30, "e5"),
        "{}",
        noted!(31, "")
    );
    assert_eq!(order, (1..=31).collect::<Vec<_>>());
}

/// The message of the panic of `assertion`, which has to name this `line` of this file.
fn failure(line: u32, assertion: impl FnOnce() + UnwindSafe) -> String {
    let ((sender, receiver), ours) = (mpsc::channel(), thread::current().id());
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |info| match info.location() {
        Some(place)
            if thread::current().id() == ours
                && sender.send((place.file().to_owned(), place.line())).is_ok() => {}
        _ => usual(info),
    }));
    let message = panic::catch_unwind(assertion).unwrap_err();
    let place = receiver.recv().unwrap();
    drop(receiver);
    assert_eq!(place, (file!().to_owned(), line));
    *message.downcast().unwrap()
}

#[test]
#[rustfmt::skip]
fn a_false_one_panics_at_its_line_and_says_what_is_true() {
    let after = position!("f5").to_board();
    for (message, words) in [
        (failure(line!(), || assert_legal!(START, 0, 0, b'B')), "Black at a1 (row 0, col 0) is illegal"),
        (failure(line!(), || assert_legal!(START, 2, 3, b'W')), "White at d3 (row 2, col 3) is illegal"),
        (failure(line!(), || assert_legal!(Position::START, Square::A1)), "Black can play d3 c4 f5 e6"),
        (failure(line!(), || assert_illegal!(START, Square::D3, 'B')), "is legal: it flips d4\n"),
        (failure(line!(), || assert_illegal!(START, 8, 0, Color::Black)), "is off the board"),
        (failure(line!(), || assert_illegal!(START, 0, 0, "b")), "the colour is the text `b`"),
        (failure(line!(), || assert_same!(START, after)), "the boards differ at e5 f5\n"),
        (failure(line!(), || assert_moves!(Position::START, "d3")), "Black can play d3 c4 f5 e6, not d3\n"),
        (failure(line!(), || assert_moves!(Position::START, "pass")), "so Black may not pass\n"),
        (failure(line!(), || assert_moves!(Position::START, "d9")), "`d9` is not a square"),
        (failure(line!(), || assert_flips!(Position::START, Square::F5, "")), "flips e5, and the claim has no square\n"),
        (failure(line!(), || assert_flips!(Position::START, Square::A1, "")), "is illegal"),
        (failure(line!(), || assert_moves!(START, b'W', "game over")), "the game is not over: White can play e3 f4 c5 d6\n"),
        (failure(line!(), || assert_moves!(START, b'W', [Square::D3])), "White can play e3 f4 c5 d6, not d3\n"),
        (failure(line!(), || assert_moves!(START, 'w', "")), "the colour is 'w'"),
        (failure(line!(), || assert_moves!([[0; 8]; 8], b'B', "")), "a1 (row 0, col 0) holds neither"),
        (failure(line!(), || assert_flips!(START, Square::F5, b'B', &"d5")), "flips e5, not d5\n"),
        (failure(line!(), || assert_flips!(START, 4, 13, b'B', "e5")), "is off the board"),
    ] {
        assert!(message.contains(words), "{message}");
    }
}

#[test]
#[rustfmt::skip]
fn a_name_starts_the_error() {
    let (name, after) = (&"a row", position!("f5").to_board());
    for (message, start) in [
        (failure(line!(), || assert_legal!(START, 0, 0, b'B', "{}", name)), "a row: Black at a1"),
        (failure(line!(), || assert_legal!(START, Square::A1, "W", "{}", name,)), "a row: White at a1"),
        (failure(line!(), || assert_legal!(Position::START, Square::A1, "{}", name)), "a row: Black at a1"),
        (failure(line!(), || assert_illegal!(START, 2, 3, 'B', "{}", &format!("case {}", 7))), "case 7: Black at d3"),
        (failure(line!(), || assert_illegal!(START, 8, 0, 'B', "{}", name)), "a row: row 8"),
        (failure(line!(), || assert_illegal!(START, 0, 0, 'b', "{}", name)), "a row: the colour is 'b'"),
        (failure(line!(), || assert_same!(START, after, "{}", name)), "a row: the boards differ"),
        (failure(line!(), || assert_moves!(Position::START, "", "{}", name)), "a row: Black can play"),
        (failure(line!(), || assert_flips!(Position::START, Square::F5, "", "{}", name,)), "a row: Black at f5"),
        (failure(line!(), || assert_flips!(Position::START, Square::A1, "", "{}", name)), "a row: Black at a1"),
        (failure(line!(), || assert_moves!(START, 'B', "game over", "{}", name)), "a row: the game is not over"),
        (failure(line!(), || assert_moves!(START, 'X', "", "{}", name)), "a row: the colour is 'X'"),
        (failure(line!(), || assert_moves!([[0; 8]; 8], 'B', "", "{}", name)), "a row: a1 (row 0, col 0) holds"),
        (failure(line!(), || assert_flips!(START, Square::F5, 'B', "", "{}", name)), "a row: Black at f5"),
        (failure(line!(), || assert_flips!(START, 8, 5, 'B', "", "{}", &format!("case {}", 7))), "case 7: row 8"),
        (failure(line!(), || assert_same!(true, false, "{}", "\u{1B}[2J\nx")), "\\u{1B}[2J x: the values"),
        (failure(line!(), || assert_same!(true, false, "{}", " ")), "the values differ"),
    ] {
        assert!(message.starts_with(start), "{message}");
    }
}

#[test]
fn a_long_name_keeps_both_ends_and_leaves_the_longest_message_whole() {
    let [left, right] =
        [b'B', b'W'].map(|cell| Position::from_board(&[[cell; 8]; 8], Color::Black).unwrap());
    let plain = failure(line!(), || assert_same!(left, right));
    for (mark, shown) in [
        ("虎", "虎"),
        ("\u{202E}", "\\u{202E}"),
        ("\x1B", "\\u{1B}"),
        ("x", "x"),
    ] {
        let name = format!("first{}last", mark.repeat(1000));
        let [start, end] = [75, 76].map(|bytes| shown.repeat(bytes / mark.len()));
        let message = failure(line!(), || assert_same!(left, right, "{}", &name));
        assert_eq!(message, format!("first{start}…{end}last: {plain}"));
    }
}

#[test]
fn a_name_of_160_bytes_is_shown_whole() {
    let plain = failure(line!(), || assert_legal!(START, 0, 0, b'B'));
    for name in ["x".repeat(160), "虎".repeat(53) + "x"] {
        let message = failure(line!(), || assert_legal!(START, 0, 0, b'B', "{}", &name));
        assert_eq!(message, format!("{name}: {plain}"));
        assert!(
            failure(line!(), || assert_legal!(
                START,
                0,
                0,
                b'B',
                "{}",
                &format!("{name}x")
            ))
            .contains('…')
        );
    }
}

#[test]
fn a_colour_may_borrow_from_a_temporary() {
    let text = String::from("b");
    assert_legal!(START, 2, 3, text.to_uppercase().as_str());
    assert_illegal!(START, Square::A1, text.to_uppercase().as_str());
}

#[test]
#[rustfmt::skip]
fn each_way_to_write_literal_rows() {
    let boards = [
        board! { b"........", b"........", b"........", b"...WB...", b"...BW...", b"........", b"........", b"........" },
        board! { start = [*b"........", *b"........", *b"........", *b"...WB...", *b"...BW...", *b"........", *b"........", *b"........",]; },
        board! { ". . . . . . . ." ". . . . . . . ." ". . . . . . . ." ". . . W B . . ." ". . . B W . . ." ". . . . . . . ." ". . . . . . . ." ". . . . . . . ." },
        board! { "\u{FE_FF}........\r........\t% \\ \0" b"\x2E\x2e......" "\"...W\u{42}...\'" br##"...BW... # "#\n"## "....\
                  ...." "........\n........" },
        board! { [b"........", b"........", b"........", b"...WB...", b"...BW...", b"........", b"........", b"........"] },
        board! { start = [b"........", b"........", b"........", b"...WB...", b"...BW...", b"........", b"........", b"........"] },
        board! { "# Start" "........\n" ". . . . . . . ." "........" "...wb..." r"...BW..." "........" "........" "........" },
    ];
    assert_eq!(boards, [START; 7]);
}

/// A run of 64 cells has to be evenly spaced, so the indentation after each `\` must not count.
#[test]
fn a_literal_goes_on_after_a_backslash() {
    let board = board! {
        "# Start"
        "....................\
         .......WB......BW...\
         ........................"
    };
    assert_eq!(board, START);
}

#[test]
#[rustfmt::skip]
fn literal_rows_may_have_16_kib_and_no_more() {
    let source = |len: usize| {
        let rows = format!("\"{}\",", Position::START.to_board().as_flattened().escape_ascii());
        format!("\"#{}\",{rows}", "x".repeat(len - rows.len() - "\"#\",".len()))
    };
    assert_eq!(board_from_literals(&source(16 * 1024)), START);
    let message = failure(line!(), || _ = board_from_literals(&source(16 * 1024 + 1)));
    assert!(message.contains("over 16 KiB"), "{message}");
}
