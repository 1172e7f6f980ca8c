//! Packs with a header.

use crate::{
    MUST_PASS, ONE_WAY, TWO_WAYS, assert_prints,
    common::{
        planted::Planted,
        random::Random,
        sheet::{Role, Sheet},
    },
    fix::fix,
    run, save,
};
use const_reversi::parse_entries;

/// `table` with the cells of [`ONE_WAY`] for `@`, of [`TWO_WAYS`] for `&`, of [`MUST_PASS`] for `$`, and of a
/// finished game for `~`. On `^`, Black scores +12 at h1, +6 at b1 and -12 at h2. On `<`, White's best moves are g1 and g2.
fn with_cells(table: &str) -> String {
    let boards = [
        ('@', ONE_WAY),
        ('&', TWO_WAYS),
        ('$', MUST_PASS),
        (
            '<',
            "OOOOOO--XOXXXX-XXXOXXXXXXXXOOXOXXXXOOXXX-XOXOOXXXXOOOXXXOOOOOXXX",
        ),
        ('~', &"O".repeat(64)),
        (
            '^',
            "O-OOOOX-XOOOOOO-XOOXXOOOXOXXXOXOXOXXOOXOXXXOXOXOXXOXXXXOXOOOOOOO",
        ),
    ];
    let replace = |table: String, (mark, board): &(char, &str)| table.replace(*mark, &board[..64]);
    boards.iter().fold(table.into(), replace)
}

#[test]
fn it_says_which_columns_it_read() {
    let table = "Endgames\nid,Title,board,side,answer,difficulty\n17,\"The \"\"quiet\"\" one\",@,White,a1,3";
    let file = &*save("columns.csv", with_cells(table));
    let columns = "columns read: `Title` as the name, `board` as the position, `side` as the side to move, \
                   `answer` as the answer; left alone: `id`, `difficulty`\n";
    for arguments in [&[file][..], &["--pack", "--strict", file]] {
        for words in [
            "1 entry: 1 proven",
            ": line 1 was skipped as a title",
            columns,
        ] {
            assert_prints(arguments, 0, words);
        }
    }
    let (_, output, errors) = run(&["--solve", file]);
    assert_eq!(output, format!("{ONE_WAY}; A1:+2; # The \"quiet\" one\n"));
    assert!(errors.ends_with(columns), "{errors}");
}

#[test]
fn the_line_about_columns_is_true_of_unlisted_ones() {
    for (table, words) in [
        (
            "board,player,eval,label\n@,O,A1:+2,Corner",
            "`player` as the side to move, `eval` as the answer, `label` as the name\n",
        ),
        (
            "board,side,answer,guess\n@,O,A1:+2,A1:+9",
            "`answer` as the answer; left alone: `guess`\n",
        ),
        ("obf,\n@ O,A1:+2", "column 2 as the answer\n"),
        (
            "name,obf\n@ O; A1:+2",
            "read with no regard to the header: 1 entry\n",
        ),
    ] {
        assert_prints(&[&save("unlisted.csv", with_cells(table))], 0, words);
    }
}

#[test]
fn a_header_that_is_not_understood_gets_one_error() {
    for (header, row) in [
        ("puzzle,side,answer", "@,O,g7\n"),
        ("Game,Best move", "f5d6,c3\n"),
        ("id,title,sequence", "1,Tiger,f5d6c3\n"),
    ] {
        for count in [1, 30] {
            let table = format!("Puzzles\n{header}\n{}", row.repeat(count));
            let file = &*save("unknown.csv", with_cells(&table));
            for options in [&[][..], &["--pack"], &["--solve"], &["--fix"]] {
                let (status, output, errors) = run(&[options, &[file]].concat());
                assert_eq!((status, &*output, errors.lines().count()), (2, "", 1));
                assert!(
                    errors.contains("line 2, column 1: no heading in"),
                    "{errors}"
                );
            }
        }
    }
}

#[test]
fn plain_squares_are_proven_as_the_best_moves() {
    for (row, status, words) in [
        ("&,O,h8 b1,", 0, "1 proven"),
        ("&,O,b1 h8,4", 0, "1 proven"),
        ("$,O,pass,", 0, "1 proven"),
        ("&,O,b1,", 2, "the true answer is `B1:+4; H8:+4;`"),
        ("@,O,g7,", 2, "the true answer is `A1:+2;`"),
        ("@,O,a1,4", 2, "`4` should have the score +2"),
        ("@,O,a1,2.5", 2, "`2.5` should have the score +2"),
        ("^,X,h1 h2 b1,", 2, "may be a line of play"),
        (",,d6,,f5", 0, "1 not proven"),
    ] {
        let file = &*save(
            "plain.csv",
            with_cells(&format!("board,side,best,score,moves\n{row}")),
        );
        assert_prints(&[file], status, words);
    }
    // The answer is not played, so this is the move on the board itself.
    let file = &*save("plain.csv", with_cells("board,side,answer\n@,O,a1"));
    assert_prints(&[file, "a1", "W"], 0, "White at a1 is legal");
}

#[test]
fn solve_exports_no_plain_square() {
    let file = &*save("far.csv", "moves,best,score\nf5,d6,0\nf5,d6,");
    let (_, output, errors) = run(&["--solve", file]);
    let position = const_reversi::position!("f5");
    assert_eq!(output, format!("{position}; D6:+0; 0;\n{position}\n"));
    assert!(
        errors
            .contains("line 3 has too many empty cells to solve, and its best moves are left out")
    );
}

#[test]
fn fix_writes_into_the_columns_of_the_answer_and_the_score() {
    for (header, before, after) in [
        (
            "board,side,title,answer",
            "@,White,Corner,",
            "@,White,Corner,A1:+2",
        ),
        ("board,side,title,answer", "@,White", "@,White,,A1:+2"),
        ("answer,obf", "\"\",& O", "\"B1:+4 H8:+4\",& O"),
        ("obf;answer", "& O;", "& O;B1:+4 H8:+4"),
        ("| obf | answer |", "| @ O | |", "| @ O | A1:+2 |"),
        (
            "name,board,side,answer",
            "Corner,@,O,g7",
            "Corner,@,O,G7:-18 A1:+2",
        ),
        ("obf,answer", "& O,b1 h8", "& O,B1:+4 H8:+4"),
        ("obf,answer", "& O,b1h8", "& O,B1:+4 H8:+4"),
        ("obf,answer", "& O,H8:0 # x", "& O,H8:+4 B1:+4 # x"),
        ("obf,best,score", "@ O,a1,", "@ O,a1,+2"),
        ("obf,best,score", "& O,h8,6", "& O,h8 b1,+4"),
        ("obf,best,score", "@ O,g7,-18", "@ O,G7:-18 A1:+2,+2"),
        ("obf,best,score", "@ O,A1:+2,", "@ O,A1:+2,"),
        ("obf,best,score", "@ O,A1:+4", "@ O,A1:+2,+2"),
        ("obf,score,notes,best", "& O", "& O,+4,,b1 h8"),
        ("obf,answer", "@ O # x", "@ O # x,A1:+2"),
        ("obf,best,score", "$ O,,", "$ O,pass,-30"),
        ("board,side,answer", "&,O,", "&,O,B1:+4 H8:+4"),
        ("obf,best,score", "@ O,-127,-127", "@ O,a1,+2"),
        ("obf,answer", "@ O,G7:-18; -18", "@ O,G7:-18 A1:+2; +2"),
        ("board,side,answer", "@,O,a1 +7", "@,O,A1:+2"),
        ("obf,answer", "@ O,g7 -4 # x", "@ O,G7:-18 A1:+2 # x"),
        ("obf,answer", "& O,\"b1, +4\"", "& O,\"B1:+4 H8:+4\""),
        ("obf,answer", "$ O,pass -127", "$ O,pass:-30"),
        ("obf,best,score", "@ O,a1 +7,", "@ O,a1 +2,+2"),
        // These squares can be played in their order too, but they are the best moves.
        ("obf,answer", "< O,g1 g2", "< O,G1:+18 G2:+18"),
        // These headings say that the move was played.
        ("board,side,solution,transcript", "@,O,,g7", "@,O,H8:+18,g7"),
        ("obf,Game moves,answer", "@ O,g7", "@ O,g7,H8:+18"),
        // An unlisted column stays as it is.
        ("board,side,answer,guess", "@,O,,A1:+9", "@,O,A1:+2,A1:+9"),
        ("obf,all,answer", "@ O,G7:0,", "@ O,G7:0,A1:+2"),
        // None of these is a formula.
        ("obf,answer", "$ O,", "$ O,pass:-30"),
        ("obf,answer", "$ O,--", "$ O,pass:-30"),
        ("obf,answer", "$ O,--:0", "$ O,pass:-30"),
        ("obf,answer", "@ O,-4", "@ O,A1:+2"),
        ("obf,answer", "~ X,", "~ X,-64"),
        ("obf,best,score", "@ O,a1,\"4\"", "@ O,a1,\"+2\""),
        ("obf,best,score", "@ O,a1, 4 ", "@ O,a1, +2 "),
        // This field began with a sign already.
        ("obf,best,score", "@ O,a1,+4 # x", "@ O,a1,+2 # x"),
    ] {
        let text = |row| with_cells(&format!("{header}\r\n{row}\r\n"));
        let (status, fixed, printed) = fix("columns-fixed.csv", &text(before));
        assert_eq!((status, fixed), (0, text(after)), "{printed}");
    }
}

#[test]
fn fix_leaves_a_row_that_it_cannot_safely_mend() {
    for (table, words) in [
        (
            "board,side,name\n@,O,Corner",
            "add a column with the heading `answer`",
        ),
        (
            "board,side,score\n@,O,+4",
            "add a column with the heading `answer`",
        ),
        (
            "board,side,guess\n@,O,A1:+9",
            "add a column with the heading `answer`",
        ),
        (
            "obf,notes\n& O; H8:0;,x",
            "add a column with the heading `answer`",
        ),
        (
            "obf,answer\n& O; H8:0;,",
            "`H8:0` outside the column of its answer",
        ),
        (
            "Brett,Seite,Titel\n@,O,Ecke",
            "names the board or the moves",
        ),
        ("Brett,Seite,Zug\n@,O,A1:+9", "names the board or the moves"),
        ("board,side,solution\n^,X,h1 h2 b1", "only the first move"),
        ("board,side,answer\n@;O;a1", "does not fit the header"),
        ("obf,answer\n@ O; G7;,", "may be an answer or be played"),
        (
            "obf,answer,transcript\n@ O g7,,h8",
            "may be an answer or be played",
        ),
        (
            "board,side,solution,moves\n@,O,,g7",
            "the heading `transcript`",
        ),
        ("board,side,moves\n@,O,g7", "the heading `transcript`"),
        (
            "puzzle,side,answer,notes\n@,O,",
            "names the board or the moves",
        ),
        ("obf,answer\n@ O,a1 {x} +7", "keeps it the same puzzle"),
        ("board,answer\n@,O", "has no field for its answer"),
        ("board,side\n@,O,Corner", "does not fit the header"),
        ("obf,notes\n@;O", "does not fit the header"),
        ("obf,answer\n@ O,,,", "does not fit the header"),
        ("name,obf,answer\n@ O", "does not fit the header"),
        ("obf,best,score\n@ O,,# x", "`# x` where its score goes"),
        ("obf,best,score\n@ O,a1,\"{later}\"", "for a formula"),
        ("obf,best,score\n@ O,a1,4 # x", "for a formula"),
        ("obf,answer\n@ O,4; A1:+2", "for a formula"),
        ("obf,answer\n~ X, # x", "for a formula"),
    ] {
        let (status, fixed, printed) = fix("no-column.csv", &with_cells(table));
        assert_eq!((status, fixed), (2, with_cells(table)));
        assert!(printed.contains(words), "{printed}");
    }
}

#[test]
fn a_delimiter_in_a_comment_makes_no_header_of_a_title() {
    let text = |answer| with_cells(&format!("Endgames, March\n@ O{answer} # Corner, easy"));
    let (status, fixed, printed) = fix("title.obf", &text(""));
    assert_eq!((status, fixed), (0, text("; A1:+2;")), "{printed}");
}

#[test]
fn it_names_each_comment_that_would_fit_as_a_row() {
    let table = "title,board,side,answer\r\n# 2 Corner,@,O,a1\r\n# Easy, medium, hard\r\n\
                 \"One\n# x,@,O,\n\",@,O,a1\r\n\r\n// Old,&,O,\r\n% Too,@,O,a1,many\r\n# Last,$,O";
    let file = &*save("commented.csv", with_cells(table));
    for options in [&[][..], &["--pack", "--strict"], &["--solve"], &["--fix"]] {
        let (status, output, errors) = run(&[options, &[file]].concat());
        let printed = output + &errors;
        let named =
            |line: &usize| printed.contains(&format!("line {line} was skipped as a comment"));
        assert_eq!(
            (status, (1..=10).filter(named).collect()),
            (0, vec![2, 8, 10]),
            "{printed}"
        );
    }
    for mark in ["#", "%"] {
        let file = save(
            "commented.csv",
            format!("moves,name\n{mark} f5d6,Old\nd3,New"),
        );
        assert_prints(&[&file], 0, "line 2 was skipped");
    }
}

#[test]
fn fix_leaves_a_planted_line_or_gives_it_the_answer_of_its_own_puzzle() {
    let (mut random, mut mended) = (Random::new(44), 0);
    for _ in 0..900 {
        let planted = Planted::new(&mut random);
        let (_, fixed, printed) = fix("planted.csv", &planted.text);
        if fixed != planted.text && planted.is_guarded {
            let truth = planted.position.solve().unwrap();
            let entry = parse_entries(&fixed).last().unwrap().expect(&fixed);
            assert_eq!(
                (entry.position(), entry.best(), entry.score()),
                (planted.position, truth.best(), Some(truth.score())),
                "{}\n{fixed}\n{printed}",
                planted.text
            );
            mended += 1;
        }
    }
    assert!(mended > 50, "{mended}");
}

#[test]
fn seeded_tables_are_mended_and_no_other_field_changes() {
    let mut random = Random::new(36);
    for new in [Sheet::new, Sheet::with_decoys].repeat(30) {
        let sheet = new(&mut random, 8);
        let mut damaged = sheet.records.clone();
        for (row, entry) in damaged[1..].iter_mut().zip(parse_entries(&sheet.plain)) {
            let square = random.square(entry.unwrap().position().legal_moves());
            let square = square.map_or("pass", |it| it.name());
            let (answer, score) =
                random.pick(&[("", ""), ("?", ""), ("?", "7"), ("?:+7", ""), ("", "-7")]);
            for (field, role) in row.iter_mut().zip(&sheet.roles) {
                match role {
                    Role::Answer => *field = answer.replace('?', square),
                    Role::Score => *field = score.into(),
                    _ => {}
                }
            }
            while random.below(2) == 0 && row.len() > 2 && row.last().unwrap().is_empty() {
                row.pop();
            }
        }
        let (status, fixed, printed) = fix("seeded.csv", &sheet.write(&damaged));
        assert_eq!(status, 0, "{printed}");
        let answers = |text| {
            parse_entries(text)
                .flatten()
                .map(|it| (it.position(), it.best(), it.score()))
        };
        assert!(answers(&fixed).eq(answers(&sheet.plain)), "{fixed}");

        let found = sheet.read(&fixed);
        assert_eq!(found.len(), sheet.records.len());
        for (now, before) in found.iter().zip(&sheet.records) {
            assert_eq!(now.len(), before.len(), "{fixed}");
            for ((now, before), role) in now.iter().zip(before).zip(&sheet.roles) {
                let is_formula = now.starts_with(['=', '+', '-']) && now.parse::<i8>().is_err();
                let may_change = matches!(role, Role::Answer | Role::Score);
                assert!(
                    if may_change {
                        !is_formula
                    } else {
                        now == before
                    },
                    "{fixed}"
                );
            }
        }
    }
}
