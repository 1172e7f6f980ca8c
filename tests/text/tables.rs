//! Packs with a header.

use crate::common::{
    assert_refused, invariants, outline,
    random::Random,
    set,
    sheet::{Role, Sheet},
};
use const_reversi::{
    Entry, Position, SquareSet, book, book_of_games, entries, game, games, parse_entries, position,
    positions,
};

/// White is to move here. The scores are a1 +2, g7 -18 and a5 -26.
macro_rules! cells {
    () => {
        "-XXXXXOXOXXXXXXXOXXXXXXOOXOXXXOO-XXXXXOOXXXXXXX-OOOXOX-XXXXXXXX-"
    };
}
pub const CELLS: &str = cells!();
pub const PUZZLE: Position = position!(concat!(cells!(), " O"));

pub type Said = (Position, SquareSet, Option<i8>, String);

fn said(entry: Entry<'_>) -> Said {
    (
        entry.position(),
        entry.best(),
        entry.score(),
        entry.name().into(),
    )
}

/// The entries of `table`, in which `@` stands for the cells.
#[track_caller]
pub fn read(table: &str) -> Vec<Said> {
    let table = &table.replace('@', cells!());
    invariants::check(table);
    parse_entries(table)
        .map(|it| said(it.expect(table)))
        .collect()
}

#[test]
#[rustfmt::skip]
fn each_field_goes_to_the_reader_that_its_column_names() {
    for (table, best, score, name) in [
        (
            "id,title,board,side,answer,difficulty\n17,Corner,@,White,A1:+2,3",
            "a1",
            Some(2),
            "Corner",
        ),
        ("board,side,best move,score\n@,O,a1,2", "a1", Some(2), ""),
        (
            "name,board,side,answer\nCorner,@,O,g7",
            "g7",
            None,
            "Corner",
        ),
        (
            "board,side,answer,line\n@,O,A1:+2,a1 h6",
            "a1",
            Some(2),
            "a1 h6",
        ),
        ("obf,best,score\n@ O,\"a1, g7\",-4", "a1 g7", Some(-4), ""),
        ("obf,score\n@ O,+2", "", Some(2), ""),
        ("obf,score\n@ O,0", "", Some(0), ""),
        ("obf,side,answer\n@ O,White,", "", None, ""),
        ("name,board,side,answer\nShort,@,O", "", None, "Short"),
        // Scored moves are part of the answer, except in an unlisted column beside one for the answer.
        ("board,player,eval,label\n@,O,A1:+2,Corner", "a1", Some(2), "Corner"),
        ("obf,best,name,all\n@ O,a1,Corner,A1:+2; G7:-18", "a1", None, "Corner"),
        ("name,board,side,answer,engine\nOne,@,O,G7:-18,A1:+2", "g7", Some(-18), "One"),
        ("board,side,answer,guess\n@,O,A1:+2,A1:+9", "a1", Some(2), ""),
        ("board,side,answer,guess\n@,O,,A1:+9", "", None, ""),
        ("obf,best,\n@ O,a1,A1:+2", "a1", Some(2), ""),
        ("obf,name,answer\n@ O,G7:+60,A1:+2", "g7", Some(60), ""),
        ("obf,answer\n@ O; G7:-18,A1:+2", "a1", Some(2), ""),
        // With no column for it, the side is the next field.
        ("board,player,label\n@,White,Corner", "", None, "Corner"),
        ("board,Mover\n@,O", "", None, ""),
        ("board,to_play\n@,O", "", None, ""),
        ("board,Side to play\n@,O", "", None, ""),
        ("board,\n@,O", "", None, ""),
        ("board,Color to move,answer\n@,White,A1:+2", "a1", Some(2), ""),
        ("board,who_is_to_play\n@,O", "", None, ""),
        ("board,COLOURTOMOVE\n@,O", "", None, ""),
        ("obf,player\n@ O,Black", "", None, "Black"),
        ("obf,player\n@ O,Ito", "", None, "Ito"),
        ("obf,winner\n@ O,Black", "", None, "Black"),
        ("board,winner,side\n@,Black,White", "", None, "Black"),
        // The name.
        ("id,opening,title,name,obf\n1,a,b,c,@ O", "", None, "c"),
        ("id,opening,title,obf\n1,a,b,@ O", "", None, "b"),
        (",obf,id,notes\n0,@ O,17,x", "", None, "17"),
        ("#\tobf\n17\t@ O", "", None, "17"),
        ("#,name,obf\n1,#2 Corner,@ O\n,", "", None, "#2 Corner"),
        ("1\nname,obf\nCounted,@ O", "", None, "Counted"),
        ("obf,name\n@ O,\"# First\u{A0}\nSecond\"", "", None, "First"),
        ("name,obf\n\"# Old\",@ O", "", None, "Old"),
        ("obf,name\n@ O,%Old #NAME?", "", None, "%Old #NAME?"),
        ("obf,answer\n@ O,A1:+2 # Corner", "a1", Some(2), "Corner"),
        ("obf,name\n@ O,First\u{2028}Second", "", None, "First"),
        ("board,side,answer\n@,O,A1:+2,# one, two", "a1", Some(2), "one, two"),
        // Markdown.
        ("| obf | answer |\n| `@ O` | `a1` |", "a1", None, ""),
        ("| name | obf |\n| a \\| b | @ O |", "", None, "a \\| b"),
        ("name | obf\nx | @ O", "", None, "x"),
        ("| name | obf | \" |\n| \"a | b\" | @ O | 5\" |", "", None, "a | b"),
        // Bars alone do not make it Markdown.
        ("name|obf\n|\n\"a\nb\"|@ O", "", None, "a"),
        // Both delimiters give this header two known columns, and the first in our list wins.
        ("obf\tnotes, moves\n@ O\tx, y", "", None, "x, y"),
        // Edax's mark for no score.
        ("obf,score\n@ O,-127", "", None, ""),
        ("obf,answer\n@ O; -127;,", "", None, ""),
        // What stands around the rows.
        (
            "\u{FEFF}sep=;\r\nEndgames;;\r\n;;\r\nobf;name\r\n;\r\n\"\";\" \"\r\n@ O;x\r\n",
            "",
            None,
            "x",
        ),
        (
            "| Name | OBF |\n|:--|--:|\n| x | @ O |\n// a, b\n# Old | f5\n% c | d\n```",
            "",
            None,
            "x",
        ),
    ] {
        assert_eq!(
            read(table),
            [(PUZZLE, set(best), score, name.into())],
            "{table}"
        );
    }
}

#[test]
fn moves_are_played_from_the_position_or_the_start() {
    for (table, position, name) in [
        (
            "game_id,winner,game_moves\n1056,-1,f5d6c3",
            position!("f5d6c3"),
            "1056",
        ),
        ("name,moves\nD8 trap,f5d6", position!("f5d6"), "D8 trap"),
        ("moves,name\n\"1. f5\n2. d6\",c3", position!("f5d6"), "c3"),
        (
            "moves,turn,score\n\"[\"\"f5\"\"]\",White,33-31",
            position!("f5"),
            "",
        ),
        (
            "moves,side,board\na1 h6,O,@",
            PUZZLE.replay("a1 h6").unwrap(),
            "",
        ),
        ("board,moves\n,f5", position!("f5"), ""),
        ("moves,board\nf5,{later}", position!("f5"), ""),
        (
            "| name | moves |\n| Tiger | `f5d6c3` |",
            position!("f5d6c3"),
            "Tiger",
        ),
    ] {
        assert_eq!(
            read(table),
            [(position, set(""), None, name.into())],
            "{table}"
        );
    }
}

#[test]
fn a_line_that_is_no_row_is_read_as_with_no_header() {
    let table = "name,moves\nf5 d6 # One\nf5,d6,c3\nTwo,@ O\n#old\n[Event \"a\"]\nf5 f6";
    let positions = [
        position!("f5d6"),
        position!("f5d6c3"),
        PUZZLE,
        position!("f5f6"),
    ];
    assert_eq!(
        read(table).into_iter().map(|it| it.0).collect::<Vec<_>>(),
        positions
    );
    // These first lines are entries, with names that happen to be headings.
    for pack in [
        "Board,f5d6",
        "f5d6|Moves",
        "f5d6 # good, moves",
        "name,moves|f5d6",
    ] {
        assert_eq!(outline(pack), ["f5d6"]);
    }
}

#[test]
#[rustfmt::skip]
fn an_error_gives_the_line_the_column_and_the_heading() {
    for (table, place, words) in [
        ("name,Game moves\nx,f5a1", (2, 5), "under `Game moves`: move 2, `a1`, is illegal"),
        ("notes,moves\n\"a\nb\",f5\nx,f5z9", (4, 5), "under `moves`: move 2, `z9`"),
        ("notes,moves\n\"a\nb\",f5z9", (3, 6), "under `moves`"),
        ("obf,best\n@ O,a1 b2", (2, 71), "under `best`: a move of the answer, `b2`, is illegal"),
        ("obf,best\n@ O,a1 h6", (2, 71), "under `best`: the answer may be a line of play"),
        ("obf,best\n@ O,corner", (2, 68), "`corner` is not an answer"),
        ("obf,best\n@ O,a1-g7", (2, 70), "is not an answer"),
        ("obf,best\n@ O,#A1:+4", (2, 68), "only where a space follows"),
        ("obf,best\n@ O,#NÉV?", (2, 68), "under `best`: `#NÉV?` is a spreadsheet's"),
        ("obf,best,name\n@ O,g7,A1:+2; G7:-18", (2, 68), "disagrees with the scores"),
        ("obf,best,score,\n@ O,a1,4,A1:+2", (2, 68), "disagrees with the scores"),
        ("obf,answer,\n@ O,A1:+4,A1:+2", (2, 68), "second, different score"),
        ("obf,score\n@ O,33", (2, 68), "under `score`: `33` has no sign"),
        ("obf,best,score\n@ O,a1,\"2,5\"", (2, 72), "is not a score"),
        ("board,side\n@,Red", (2, 66), "under `side`: `Red` is not a colour"),
        ("board,side\n@,", (2, 65), "under `board`: no side to move"),
        ("board,side\n@ O,Black", (2, 68), "under `side`: `Black` disagrees"),
        ("moves,side\nf5,Black", (2, 4), "disagrees"),
        ("board,side\n@O,O", (2, 1), "65 cells"),
        ("board,player\n@O,O", (2, 1), "65 cells"),
        ("name,board,side\nx,#NAME?,O", (2, 3), "spreadsheet"),
        ("board,side\n#NAME?,O", (2, 1), "spreadsheet"),
        ("name,moves\nSection,", (2, 9), "neither a position nor moves"),
        ("name,moves\nTiger,# todo", (2, 7), "neither a position nor moves"),
        ("name,moves\nTiger,{later}", (2, 7), "neither a position nor moves"),
        ("name,moves\nTiger,[]", (2, 7), "neither a position nor moves"),
        ("name,board\nTiger,# todo", (2, 7), "neither a position nor moves"),
        ("name,board,answer\nTiger,[],f5", (2, 7), "neither a position nor moves"),
        ("board,winner,player,answer\n@,Black,White,", (2, 66), "under `winner`"),
        ("board,winner\n@,Black", (2, 66), "`side`"),
        ("board,Auto play\n@,Black", (2, 66), "`side`"),
        ("board,to move next\n@,Black", (2, 66), "`side`"),
        ("moves,winner\n@,Black", (2, 1), "no column is for one"),
        ("obf,answer,engine\n@ O,,A1:+9,", (2, 1), "has 4 fields"),
        // A ditto mark among the data is not an empty field.
        ("| obf | answer |\n| @ O | \" |", (2, 72), "under `answer`: a `\"` is never closed"),
        ("| obf | moves |\n| \" | f5 |", (2, 3), "under `obf`: a `\"` is never closed"),
        // This would be good as a row's first field, but a line with no delimiter is no row.
        ("obf,answer\n@ O +2", (2, 68), "is not a square"),
        ("board,winner\n@,Black,a,b", (2, 1), "has 4 fields"),
        ("color,moves\nblack,f5 d6 c3", (2, 1), "rename"),
        ("| name | moves | answer |\nTiger | f5d6 | f5", (2, 1), "`|`"),
        ("name,moves\n#Old,f5", (2, 1), "may be a row or a comment"),
        ("name,moves\n%2,f5", (2, 1), "may be a row or a comment"),
        ("name,moves\n#2 Cornerf5d6", (2, 1), "neither a position nor moves"),
        ("moves,notes\nf5,\"open\nf5d6,x", (2, 4), "under `notes`: a `\"` is never closed"),
        ("moves,notes\nf5,\"open\nf5d6,\"x\"", (2, 4), "is never closed"),
        ("moves,id,notes\nf5,\"open\nf5d6,1,\",x\"", (2, 5), "is never closed"),
        ("name,moves\n#2, old,f5", (2, 1), "has 3 fields, and the header has 2"),
        ("board,side,answer\n@,O,g7,", (2, 1), "has 4 fields"),
        ("moves|name|notes\nf5|Tiger|a|b", (2, 1), "has 4 fields"),
        ("id,cells,turn,moves\n1,@,O,a1", (2, 3), "no column is for one"),
        ("Title\nboard,side,Turn\n@,O,12", (2, 12), "`Turn` is a second column"),
    ] {
        let table = &table.replace('@', cells!());
        invariants::check(table);
        assert_refused(
            parse_entries(table).collect::<Result<Vec<_>, _>>(),
            place,
            &[words],
        );
    }
    assert_eq!(
        outline("name,moves\n\"a\nb\",f5a1\n\"c,f5\nd,d3"),
        ["3:6", "4:1", "d3"]
    );
}

#[test]
fn any_other_line_below_a_title_is_read_as_with_no_header() {
    for (pack, position, name) in [
        ("Openings, 2025\nf5,d6,c3", position!("f5d6c3"), ""),
        ("# Line,Best reply\nf5d6,c3", position!("f5d6c3"), ""),
        (
            "Line,Best reply\nOpenings\nf5d6,c3",
            position!("f5d6c3"),
            "",
        ),
        ("Titel;Brett;Seite\nEcke;@;O", PUZZLE, "Ecke"),
    ] {
        assert_eq!(read(pack), [(position, set(""), None, name.into())]);
    }
    let scored = read("puzzle,side,answer\n@,O,A1:+2");
    assert_eq!(scored, [(PUZZLE, set("a1"), Some(2), String::new())]);
}

/// From 128 bytes on, clippy warns users of each function that returns one.
#[test]
fn an_error_with_its_heading_is_still_small() {
    assert!(size_of::<const_reversi::ParseError>() < 128);
}

#[test]
fn the_macros_agree_and_make_one_quote_of_two() {
    const TABLE: &str = concat!(
        "id,title,board,side,moves,answer,notes\n",
        "1,\"The \"\"quiet\"\" move\",,,f5 d6,c3,\"Try g7,\nthen +4\"\n",
        "2,A \"\"bare\"\" name,,,f5f6\n",
        "3,#2 Corner,",
        cells!(),
        ",O,,A1:+2\n",
    );
    const QUIET: &str = "The \"quiet\" move";
    let (compiled, parsed): (_, Vec<_>) =
        (entries!(TABLE), parse_entries(TABLE).flatten().collect());
    assert_eq!(
        compiled.map(|it| it.name()),
        [QUIET, "A \"\"bare\"\" name", "#2 Corner"]
    );
    assert_eq!(compiled.map(|it| it.line()), [2, 4, 5]);
    assert_eq!(
        (parsed[0].name(), &parsed[1..]),
        ("The \"\"quiet\"\" move", &compiled[1..])
    );
    assert_eq!(
        positions!(TABLE),
        [position!("f5d6"), position!("f5f6"), PUZZLE]
    );
    assert_eq!(games!(TABLE)[0], game!("f5d6"));
    for book in [book!(TABLE), book_of_games!(TABLE)] {
        assert_eq!(book.get(position!("f5d6")).unwrap().name(), QUIET);
    }
}

/// `parse_entries` lends a name with its quotes still doubled.
fn undoubled(entry: Entry<'_>) -> Said {
    let (position, best, score, name) = said(entry);
    (position, best, score, name.replace("\"\"", "\""))
}

#[test]
fn seeded_tables_read_as_their_plain_packs() {
    let mut random = Random::new(34);
    for _ in 0..300 {
        let sheet = Sheet::new(&mut random, 5);
        let table = &sheet.write(&sheet.records);
        invariants::check(table);
        let entries: Vec<_> = parse_entries(table)
            .map(|it| undoubled(it.expect(table)))
            .collect();
        assert_eq!(entries, read(&sheet.plain), "{table}");
    }
}

#[test]
fn no_unlisted_column_changes_an_entry() {
    let mut random = Random::new(38);
    for _ in 0..300 {
        let sheet = Sheet::with_decoys(&mut random, 5);
        let table = &sheet.write(&sheet.records);
        invariants::check(table);
        let entries = parse_entries(table).map(|it| undoubled(it.expect(table)));
        assert!(entries.eq(read(&sheet.plain)), "{table}");
    }
}

#[test]
fn a_heading_means_the_same_far_to_the_right() {
    for (header, row, is_read) in [
        ("board,winner,player,answer,name", "@,Black,White,,x", false),
        ("player,board,winner,name", "White,@,Black,x", false),
        ("board,player,winner,name", "@,White,Black,x", true),
        ("winner,board,,name", "Black,@,White,x", true),
        ("obf,answer,engine,name", "@ O,G7:-18,A1:+2,x", true),
        ("obf,answer,engine,name", "@ O,,,A1:+9", true),
        ("obf,answer,score,name", "@ O,,A1:+9,x", true),
        ("side,board,note,answer,name", "White,@,x,a1,y", true),
        ("board,note,side,answer,name", "@,x,White,a1,y", true),
        ("moves,side,note,name", "f5,White,x,y", true),
    ] {
        let read_after = |columns| {
            let (notes, blanks) = ("note,".repeat(columns), ",".repeat(columns));
            let table = format!("{notes}{header}\n{blanks}{row}").replace('@', cells!());
            parse_entries(&table).next().unwrap().ok().map(said)
        };
        assert_eq!(read_after(0).is_some(), is_read, "{header}");
        for columns in (58..68).chain([300]) {
            assert_eq!(read_after(columns), read_after(0), "{columns}: {header}");
        }
    }
}

#[test]
fn the_63rd_column_is_the_last_that_is_told_from_all_others() {
    let (notes, blanks) = ("note,".repeat(59), ",".repeat(59));
    let table = format!("name,obf,answer,{notes},engine\nx,@ O,,{blanks}A1:+2,G7:+9");
    assert_eq!(read(&table), [(PUZZLE, set("a1"), Some(2), "x".into())]);
}

#[test]
fn in_markdown_a_row_is_one_line() {
    for table in [
        "| name | moves | note |\n|-|-|-|\n| A | f5f4 | \" |\n| B | f5a1 | \" |",
        "| name | moves | \" |\n\n| A | f5f4 | \" |\n| B | f5a1 | \" |",
        "name | moves | note\r\n:-|-|-\r\n  A | f5f4 | \"\r\n  B | f5a1 | \"",
    ] {
        invariants::check(table);
        assert_eq!(outline(table), ["f5f4", "4:9"], "{table}");
    }
}

/// One character of the middle row is dropped, added or changed.
#[test]
fn one_typo_is_an_error_or_changes_only_its_field() {
    let (mut random, mut still_read) = (Random::new(35), 0);
    for _ in 0..200 {
        let sheet = Sheet::new(&mut random, 3);
        let [above, row, below] = [0..2, 2..3, 3..4].map(|part| sheet.write(&sheet.records[part]));
        let (row, line_end) = row.split_at(row.trim_end_matches(['\r', '\n']).len());
        let right = read(&sheet.plain);
        for _ in 0..100 {
            let mut chars: Vec<_> = row.chars().collect();
            let at = random.below(chars.len());
            let typo = random.pick(&[
                "", ",", ";", "|", "\t", " ", "\"", "#", "%", "x", "g", "7", "-", ":",
            ]);
            chars.splice(at..at + random.below(2), typo.chars());
            let damaged: String = chars.into_iter().collect();
            let table = &[&above, &damaged, line_end, &below].concat();
            let Ok(found) = parse_entries(table)
                .map(|it| it.map(undoubled))
                .collect::<Result<Vec<_>, _>>()
            else {
                continue;
            };
            if damaged.starts_with("# ") {
                // `#2 Corner` has become a comment, as it would for any reader.
                continue;
            }
            assert!(
                found.len() == 3 && found[0] == right[0] && found[2] == right[2],
                "{table}"
            );
            // A lost delimiter moves the later fields, and a row may be short, so no reader can tell that.
            let fields = sheet.read(&[&damaged, line_end].concat()).remove(0);
            let changed = |roles: &[Role]| {
                let mut pairs = sheet.roles.iter().zip(fields.iter().zip(&sheet.records[2]));
                pairs.any(|(role, (now, before))| roles.contains(role) && now != before)
            };
            let (now, before) = (&found[1], &right[1]);
            let is_moved = changed(&[Role::Position, Role::Side, Role::Moves]);
            assert!(now.0 == before.0 || is_moved, "{table}");
            assert!(
                (now.1, now.2) == (before.1, before.2) || changed(&[Role::Answer, Role::Score]),
                "{table}"
            );
            assert!(
                now.3 == before.3 || changed(&[Role::Name]) || before.3.is_empty(),
                "{table}"
            );
            still_read += 1;
        }
    }
    assert!(still_read > 2000, "{still_read}");
}
