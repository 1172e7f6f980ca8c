//! A name at either end of a line of a pack.

use crate::common::{assert_refused, invariants, outline, random::Random, set};
use const_reversi::{Entry, Position, entries, parse_entries, position};

/// White is to move here, and the answer is `A1:+2;`.
macro_rules! cells {
    () => {
        "-XXXXXOXOXXXXXXXOXXXXXXOOXOXXXOO-XXXXXOOXXXXXXX-OOOXOX-XXXXXXXX-"
    };
}
const PUZZLE: Position = position!(concat!(cells!(), " O"));
const TIGER: Position = position!("f5d6c3");
const SEPARATORS: [&str; 8] = ["\t", "|", " | ", "=", " = ", ",", ", ", ";"];

#[track_caller]
fn only(pack: &str) -> Entry<'_> {
    invariants::check(pack);
    let entries: Vec<_> = parse_entries(pack).map(|it| it.expect(pack)).collect();
    assert_eq!(entries.len(), 1, "{pack}");
    entries[0]
}

#[test]
fn in_the_compiler() {
    const PACK: &str = concat!(
        "name,moves\n// after f5\nTiger = f5d6c3\nTiger\tf5d6c3\nTiger,f5d6c3\nf5d6c3;Tiger\n",
        "\"Tiger, early\",f5d6c3\nTiger with c3 | f5d6c3\nc3 line=f5d6c3\n",
        cells!(),
        ",O,A1:+2,Corner\n"
    );
    let [openings @ .., puzzle] = entries!(PACK);
    assert_eq!(
        openings.map(|it| it.name()),
        [
            "Tiger",
            "Tiger",
            "Tiger",
            "Tiger",
            "Tiger, early",
            "Tiger with c3",
            "c3 line"
        ]
    );
    assert_eq!(openings.map(|it| it.position()), [TIGER; 7]);
    assert_eq!(
        (
            puzzle.position(),
            puzzle.name(),
            puzzle.best(),
            puzzle.score(),
            puzzle.line()
        ),
        (PUZZLE, "Corner", set("a1"), Some(2), 10)
    );
    assert!(parse_entries(PACK).eq(entries!(PACK).map(Ok)));
    assert_eq!(const_reversi::games!(PACK)[6].to_string(), "f5d6c3");
    assert_eq!(const_reversi::positions!(PACK)[6], TIGER);
}

#[test]
fn each_separator_at_each_end() {
    let names = [
        "Tiger",
        "Rose-v-Toth (2)",
        "X-square",
        "Box up",
        "虎",
        "3-4-5 line",
        "Puzzle #3",
        "Leader's 55%",
    ];
    for gap in SEPARATORS {
        for (data, position, score) in [
            ("f5d6c3".to_owned(), TIGER, None),
            ("F5D6C3; d3:+0".to_owned(), TIGER, Some(0)),
            (format!("{} O", cells!()), PUZZLE, None),
            (
                format!("{},White to move,A1:+2; G7:-18", cells!()),
                PUZZLE,
                Some(2),
            ),
        ] {
            for name in names {
                for line in [
                    format!("{name}{gap}{data}"),
                    format!("{data}{gap}{name}"),
                    format!("\u{FEFF}\"{name}\"{gap}\"{data}\"\r\n"),
                    format!("moves{gap}name\n\"{data}\"{gap}\"{name}\"\n"),
                ] {
                    let entry = only(&line);
                    assert_eq!(
                        (entry.position(), entry.name(), entry.score()),
                        (position, name, score),
                        "{line}"
                    );
                }
            }
        }
    }
}

#[test]
fn where_a_name_ends() {
    for (line, name) in [
        ("| Tiger | f5d6c3 |", "Tiger"),
        ("Tiger   = f5d6c3  # a remark", "Tiger"),
        (",Tiger,,f5d6c3,,", "Tiger"),
        ("f5d6c3,\"\",Tiger,,", "Tiger"),
        ("Tiger, early = f5d6c3", "Tiger, early"),
        ("f5d6c3;Tiger, early", "Tiger, early"),
        ("f5d6c3,\"a, b; c | d = ef\"", "a, b; c | d = ef"),
        ("\"The \"\"Cat\"\", too\",f5d6c3", "The \"\"Cat\"\", too"),
        ("f5d6c3  \"Old\" line", "\"Old\" line"),
        ("Game1 (c3),f5d6c3", "Game1 (c3)"),
        ("1. Tiger = f5d6c3", "1. Tiger"),
        ("f5d6c3,Level: 3", "Level: 3"),
        ("f5d6c3 | Tiger | 55%", "Tiger | 55%"),
        ("Game1 c3,f5d6c3", "Game1 c3"),
        ("\"#2 Tiger\",f5d6c3", "#2 Tiger"),
        ("\"% of wins\",f5d6c3", "% of wins"),
        ("f5d6c3,\"#2 Tiger\"", "#2 Tiger"),
        ("\u{3000}虎 = f5d6c3", "虎"),
        ("\" 虎\u{2003}\"\u{3000}|f5d6c3", "虎"),
        ("f5d6c3 #\u{3000}虎\u{A0}", "虎"),
        // These read in full as data.
        ("f5,d6,c3,33-31", ""),
        ("{best=d3} f5d6c3", ""),
        ("f5d6c3 # line=d3", "line=d3"),
    ] {
        assert_eq!(
            (only(line).position(), only(line).name()),
            (TIGER, name),
            "{line}"
        );
    }
}

#[test]
fn what_could_hide_data_is_no_name() {
    for line in [
        "f5 d66,c4",
        "f5 and then,c4",
        "1. Tiger,f5d6",
        "xf5d6,c4",
        "с4,d3",
        "f5d6=c4",
        "f5d6 | Tiger=c4",
        "f5d6  Tiger=c4",
        "Tiger,f5 d6,c4",
        "Tiger  f5d6",
        "of a name\",f5d6",
        "Tiger,early,f5d6",
        "f5d6,Tiger,early",
        "f5d6,\"Tiger, c3\"",
        "f5,d6,Tiger",
        "f5d6,Tiger +4",
        "Tiger\u{2028}Cat,f5d6",
        "Puzzle @ O;f5",
        "@ O; A1:+2; G:-18",
        "@ O; A1:+2; Gg: 18",
        "@ O; A1:+2; Corner G:-18",
        "@\tO\t+4\tCorner",
        "@ O Corner",
        "@,Corner",
        "@ O; Black to move",
        "Black to move,@,O",
        "@,O,Black",
    ] {
        let line = line.replace('@', cells!());
        invariants::check(&line);
        assert_eq!(outline(&format!("{line}\nf5"))[0][..2], *"1:", "{line}");
    }
    assert!(Position::parse("Tiger,f5d6").is_err());
}

#[test]
fn the_messages() {
    for (line, column, words) in [
        ("17,f5d6c3,52", 1, "`17` is in a column of numbers"),
        ("\"f5d6c3\";\"0.5\"", 11, "`0.5` is in a column of numbers"),
        ("Tiger\tf5d6c3\t52", 14, "column of numbers"),
        ("17,@,O", 1, "column of numbers"),
        ("f5d6 | Tiger +4", 8, "`Tiger +4` is not read as a name"),
        ("f5d6,Tiger,early", 6, "double quotes"),
        ("Tiger,f5a1", 9, "move 2, `a1`"),
        ("Tiger | f5 d6", 12, "moves in one run"),
        ("Corner,@,O,easy", 75, "`easy` is a second name"),
        ("@\tO\t6\tCorner", 68, "`6` is in a column of numbers"),
        ("| @ | O | Corner | 0,5 |", 83, "column of numbers"),
        ("17|Tiger = f5d6", 1, "`17` is in a column of numbers"),
        (
            "Tiger: f5d6c3d3,c4",
            1,
            "`Tiger: f5d6c3d3` may start an entry",
        ),
        ("\"Tiger 1. f5 2. d6\",c4", 2, "may start an entry"),
        ("A1 trap,@,O", 1, "`A1 trap` may start an entry"),
        ("#2 Corner,@,O,G7:+2", 1, "`#2 Corner` may start an entry"),
        ("#2 = f5", 1, "may start an entry"),
        ("Puzzle # 1,@,O,G7:+2", 1, "`Puzzle # 1` may start an entry"),
        ("Wins 55 % = f5d6", 1, "may start an entry"),
    ] {
        let line = line.replace('@', cells!());
        let remedy = if words.contains("move 2") {
            ""
        } else {
            "a header such as"
        };
        let pack = format!("{line}\nf5");
        assert_refused(
            parse_entries(&pack).next().unwrap(),
            (1, column),
            &[words, remedy],
        );
    }
}

#[test]
fn a_name_in_backticks_is_no_comment() {
    for pack in ["`#2 Corner`,f5d6c3", "| `#2 Corner` | `f5d6c3` |"] {
        assert_eq!(
            (only(pack).position(), only(pack).name()),
            (TIGER, "`#2 Corner`")
        );
    }
}

#[test]
fn a_numbered_name_beside_other_quotes_does_not_vanish() {
    for (line, read) in [
        ("'#2 Corner',f5d6c3", "f5d6c3"),
        ("‘#2 Corner’,f5d6c3", "f5d6c3"),
        ("“#2 Corner” | f5d6c3", "f5d6c3"),
        ("#2 Corner,'f5d6c3'", "2:1"),
    ] {
        let pack = &format!("f5f6\n{line}\nf5f4");
        invariants::check(pack);
        assert_eq!(outline(pack), ["f5f6", read, "f5f4"], "{line}");
    }
}

#[test]
fn a_comment_that_is_no_entry_stays_one() {
    let comments = "# Old,f5d6\n#f5d6\n#1 choice, f5 is best\n\"# old\",d3\n#Nice!\n#привет!";
    assert_eq!(
        outline(&format!("Title # one, two\n{comments}\nf5\n{comments}")),
        ["f5"]
    );
}

/// One character is dropped, added or changed. Whatever is still read has a name that holds no more than
/// a piece of a move: the rest of the line gives the same entry alone.
#[test]
fn a_damaged_line_hides_nothing_in_its_name() {
    let (mut random, mut read) = (Random::new(28), 0);
    for _ in 0..20_000 {
        let moves = random.opening().0.concat();
        let data = match random.below(3) {
            0 => moves,
            1 => format!("{} O; A1:+2; G7:-18", cells!()),
            _ => format!("{},O,A1:+2", cells!()),
        };
        let (gap, is_first) = (random.pick(&SEPARATORS), random.below(2) == 0);
        let line = if is_first {
            format!("Tiger{gap}{data}")
        } else {
            format!("{data}{gap}Tiger")
        };
        let mut damaged = line.clone();
        let at = random.below(line.len());
        let piece = random.pick(&[
            "", ",", ";", "=", "|", "\t", " ", "\"", "x", "g", "9", "-", ":",
        ]);
        damaged.replace_range(at..at + random.below(2), piece);
        if let Some(Ok(entry)) = parse_entries(&damaged).next() {
            let name = entry.name();
            let is_piece_of_data =
                |c: char| !"Tiger".contains(c) && !piece.contains(c) && !gap.contains(c);
            assert!(
                name.matches(is_piece_of_data).count() <= 1,
                "{damaged}: {name}"
            );
            let rest = damaged.replacen(name, "", 1).replace('=', " ");
            let alone = parse_entries(&rest).next().unwrap().expect(&damaged);
            assert_eq!(
                (alone.position(), alone.best(), alone.score()),
                (entry.position(), entry.best(), entry.score())
            );
            read += 1;
        }
    }
    assert!(read > 1000, "{read}");
}

#[test]
fn a_backslash_escapes_a_bar_only_in_a_table_between_bars() {
    let entry = only("Tiger\\|f5d6c3");
    assert_eq!((entry.position(), entry.name()), (TIGER, "Tiger\\"));
}
