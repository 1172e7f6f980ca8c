//! Whether a file with no option is read as one position or as a pack.

use crate::{ONE_WAY, TWO_WAYS, common::rows, run, save};

#[track_caller]
fn assert_read(name: &str, cases: &[(&str, i32, &str)]) {
    for (text, status, words) in cases {
        let text = text.replace('E', &ONE_WAY[..64]).replace('@', TWO_WAYS);
        let (found, output, errors) = run(&[&save(name, &text)]);
        let printed = output + &errors;
        assert!(
            found == *status && printed.contains(words),
            "{text}\n{printed}"
        );
    }
}

#[test]
fn a_position_with_a_fault_does_not_pass_as_a_pack() {
    let rows = rows("");
    assert_read(
        "faulty.txt",
        &[
            ("White to move\nE X", 2, "line 2, column 66: `X` disagrees"),
            ("It is not White to move\nE O", 2, "may not be meant"),
            ("White to move\nf5 d6", 2, "disagrees"),
            ("White to move\nf5d6 | Perpendicular", 2, "disagrees"),
            (
                "White to move\nCorner,E,X",
                2,
                "line 2, column 73: `X` disagrees",
            ),
            ("E X; White to move", 2, "White"),
            ("Last move:\nWhite\nE O", 2, "may not be meant"),
            ("1\nWhite to move\nE X", 2, "line 3, column 66"),
            ("E O\nf5", 2, "move 1, `f5`, is illegal for White"),
            ("f5 d6\nc3 d3\nc4 a1", 2, "line 3, column 4: move 6, `a1`"),
            ("1. f5 d6\n2. e6 f4", 2, "move 3, `e6`"),
            ("f5\ne6", 2, "move 2, `e6`"),
            (
                "White to move\nf5 d6\nc3 d3",
                2,
                "line 1, column 1: `White to move` disagrees",
            ),
            (
                &format!("Black's turn is over\n{rows}"),
                2,
                "may not be meant",
            ),
            (
                &format!("X{}Black\nf5", &rows[1..]),
                2,
                "a1 (row 0, col 0) is `X`",
            ),
            ("f5 d6\nc3 a1", 2, "move 4, `a1`"),
            ("f5\nd6\nc4\nd3\na1", 2, "move 5, `a1`"),
        ],
    );
}

#[test]
fn a_pack_is_read_as_one_whatever_its_faults() {
    assert_read(
        "plausible.txt",
        &[
            ("f5d6 | Perpendicular", 0, "a pack of 1 entry"),
            (
                "1\nBlack to move\nf5d6 | Perpendicular",
                0,
                "a pack of 1 entry",
            ),
            ("Black to move\nE O\n@", 0, "a pack of 2 entries"),
            (
                "// after f5\nname,moves\n\"Tiger\",\"f5d6\"",
                0,
                "a pack of 1 entry",
            ),
            ("f5d6 = Perpendicular", 0, "a pack of 1 entry"),
            ("Tiger,f5a1", 2, "move 2, `a1`"),
            ("1. f5d6c3\n2. f5f6", 0, "a pack of 2 entries"),
            ("f5d6\nf5f6", 0, "a pack of 2 entries"),
            ("f5d6\nf5a1", 2, "line 2, column 3: move 2, `a1`"),
            ("f5a1\nf5d6\nf5f6", 2, "a pack of 3 entries"),
            (
                "f5d6\nc3d3\nf5f6\nf5f4\nd3",
                2,
                "line 2, column 1: move 1, `c3`",
            ),
            ("E O\n-E O", 2, "a pack of 2 entries"),
        ],
    );
}
