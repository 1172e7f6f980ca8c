//! The scores of OBF, which list a move and do not play it.

use crate::common::{CELLS, WHITE, assert_refused, reads, refused, rows};
use const_reversi::{Position, position};

#[test]
fn obf_as_programs_write_it() {
    for end in [
        "X",
        " X.",
        " X; +0;",
        " X; --:+0;",
        " X; -64",
        " x;0 ;",
        " X; +1.5; # draw",
        "X; d3:+0;",
    ] {
        reads(&format!("{CELLS}{end}"), Position::START);
    }
    let over = position!("e6f4e3f6g5d6e7f5c5");
    reads(&format!("{over}; --:-64;"), over);
    reads(
        &format!("{} O", rows(" ").replace('\n', " ").trim_end()),
        WHITE,
    );
}

#[test]
fn a_score_on_a_played_move() {
    for (text, column) in [
        ("f5d6c3:+2", 5),
        ("f5 d6 c3: 1523", 7),
        ("f5 d6:-2 f4", 4),
        ("f5 d6:-2; f4", 4),
        ("f5 d6:+0 f6:-1;", 4),
        ("f5 d6:+0;", 4),
        ("f5:+0", 1),
        ("f5; d6:+0; d6 c3:+2", 15),
        ("f5 --:+0", 4),
        ("f5 {;} d6:+0", 8),
    ] {
        refused(
            text,
            (1, column),
            &["remove its score", "put `;` before it"],
        );
        assert_refused(Position::START.replay(text), (1, column), &["OBF entry"]);
    }
    refused(&format!("{CELLS} X f5 d6:+0"), (1, 71), &["`d6:+0`"]);
    for text in ["f5; d6:+0 f4", "f5; d6:+0 2. f4", "f5; d6:+0-f4"] {
        refused(text, (1, text.len() - 1), &["`f4` follows a scored move"]);
    }
    for text in [
        "f5 d6:+0; f6:-1;",
        "f5; d6:+0",
        "f5; 2. d6:+0 f6:-1",
        "f5; +0",
    ] {
        assert_eq!(Position::parse(text), Ok(position!("f5")), "{text}");
    }
    assert_eq!(Position::parse("f5; d6:+0; 2. f4"), Ok(position!("f5 f4")));
}
