//! `--fix`.

use crate::{
    MUST_PASS, ONE_WAY, TWO_WAYS, assert_prints,
    common::{notations, random::Random},
    run, save,
};
use const_reversi::{Position, Square, SquareSet, parse_entries};
use std::{fmt::Write, fs};

/// Fixes `text` as the file `name`. Returns the status, the new text and all that was printed, having
/// seen that a second run changes nothing.
pub fn fix(name: &str, text: &str) -> (i32, String, String) {
    let file = &*save(name, text);
    let (status, output, errors) = run(&["--fix", file]);
    let fixed = fs::read_to_string(file).unwrap();
    let again = run(&["--fix", file]);
    assert_eq!(
        (again.0, &fs::read_to_string(file).unwrap()),
        (status, &fixed)
    );
    assert!(!again.1.contains("line "), "{}", again.1);
    (
        status,
        fixed,
        (output + &errors).replace(&format!("{file}: "), ""),
    )
}

/// The moves of a game, in one run, that leave one empty cell, and the answer there.
fn endgame_as_moves() -> (Vec<String>, String) {
    let game = Random::new(40).game();
    let (last, before) = game.split_last().unwrap();
    (
        notations::moves(before),
        last.0.solve().unwrap().to_string(),
    )
}

#[test]
fn mends_the_answers_and_keeps_all_else() {
    let (moves, answer) = endgame_as_moves();
    let (run, list) = (moves.concat(), moves.join(" "));
    let lines = [
        (ONE_WAY, "", "; A1:+2;"),
        (ONE_WAY, ";", "; A1:+2;"),
        (ONE_WAY, "%Name", "; A1:+2;%Name"),
        (ONE_WAY, "; G7:-18; # Name", "; G7:-18; A1:+2; # Name"),
        (
            ONE_WAY,
            " a1: 4, g7:-18.0 {x} a5:0",
            " a1: +2, g7:-18.0 {x} a5:-26",
        ),
        (
            ONE_WAY,
            "; A1:+2; G7:+1; G7:+1;",
            "; A1:+2; G7:-18; G7:-18;",
        ),
        (ONE_WAY, "; +66;", "; +2; A1:+2;"),
        (ONE_WAY, "; -2.5", "; +2; A1:+2;"),
        (TWO_WAYS, "; h8:4", "; h8:4; B1:+4;"),
        (MUST_PASS, "\t", "; --:-30;\t"),
        (MUST_PASS, "; PS:0", "; PS:-30"),
        (&list, " 27-37 # a", "; @ {27-37} # a"),
        (&list, " # Name", "; @ # Name"),
        (&run, "  Name #2 ", "; @  Name #2 "),
        (&run, " | Name", "; @ | Name"),
        (&run, " | Name |", "; @ | Name |"),
    ];
    let (mut text, mut expected) = (String::new(), String::new());
    for (start, before, after) in lines {
        write!(text, "{start}{before}\r\n").unwrap();
        write!(expected, "{start}{}\r\n", after.replace('@', &answer)).unwrap();
    }
    let framed = |lines: &str| format!("\u{FEFF}Title\r% Credits\n\n{lines}# The end");
    let (status, fixed, printed) = fix("forms.obf", &framed(&text));
    assert_eq!((status, fixed), (0, framed(&expected)));
    for words in [
        "line 1 was skipped as a title\n",
        "line 4: added `A1:+2;`\n",
        "line 7 (`Name`): `G7:-18;` is now `G7:-18; A1:+2;`\n",
        "mended 16 of 16 entries\n",
    ] {
        assert!(printed.contains(words), "no {words:?} in\n{printed}");
    }
}

#[test]
fn leaves_and_names_what_it_cannot_mend() {
    for (line, status, words) in [
        ("f5 z9", 2, "line 1, column 4"),
        (
            &format!("{ONE_WAY}; A1:+9; H1:-20;"),
            2,
            "line 1, column 76",
        ),
        ("f5d6; c3:+1.5 # Far", 0, "line 1 (`Far`) has too many"),
    ] {
        let (found, fixed, printed) = fix("left.obf", &format!("{line}\n{ONE_WAY}"));
        assert_eq!(
            (found, fixed),
            (status, format!("{line}\n{ONE_WAY}; A1:+2;"))
        );
        assert!(printed.contains(words), "no {words:?} in\n{printed}");
    }
}

#[test]
fn refuses_pgn_and_ggf() {
    let game = Random::new(41).game();
    for game in [notations::pgn(&game), notations::ggf(&game), "(;B[".into()] {
        let text = format!("{ONE_WAY}\n{game}");
        let (status, fixed, printed) = fix("games.txt", &text);
        assert!(status == 2 && fixed == text && printed.contains("use --solve"));
    }
}

/// An untidy line for a random endgame: with a damaged answer, and as `--fix` should leave it.
fn damaged_line(random: &mut Random) -> [String; 2] {
    // A few random games end early, with too many empty cells to solve.
    let mut games = std::iter::repeat_with(|| random.game());
    let game = games.find(|game| game.len() >= 60).unwrap();
    let played = game.len() - random.below(6) - 1;
    let (position, truth) = (game[played].0, game[played].0.solve().unwrap());
    let written = |step: &(Position, Option<_>)| step.1.map_or("pa", Square::name);
    let moves: Vec<_> = game[..played].iter().map(written).collect();
    let start = match random.below(4) {
        0 => moves.join(random.pick(&["", " ", ", "])),
        1 => position.to_string().to_lowercase(),
        2 => format!(
            "  {} {} to move",
            &position.to_string()[..64],
            position.turn()
        ),
        _ => position.to_string(),
    };
    let (mut lines, mut listed) = ([start.clone(), start], SquareSet::EMPTY);
    for square in position.legal_moves() {
        let score = position.score_of(square).unwrap();
        let (right, wrong) = (format!("{score:+}"), format!("{}", score + 2));
        let plain = format!("{score}.0");
        let scores = match random.below(5) {
            0 => continue,
            1 => [&wrong, &right],
            2 => [&"+99.5".to_owned(), &right],
            3 => [&plain, &plain],
            _ => [&right, &right],
        };
        let gap = random.pick(&["; ", ";", " ;\t", "; {note} "]);
        for (line, score) in lines.iter_mut().zip(scores) {
            write!(line, "{gap}{square}:{score}").unwrap();
        }
        listed = listed.with(square);
    }
    if truth.best().is_empty() {
        write!(lines[1], "; --:{:+}", truth.score()).unwrap();
    }
    for square in truth.best() - listed {
        write!(lines[1], "; {square:?}:{:+}", truth.score()).unwrap();
    }
    let name = random.pick(&["", " # Één; a1:+2", "\t% b", " {x}", ",,"]);
    let end = random.pick(&["\n", "\r\n", "\r", "\n\n# f5; d6:+0\n"]);
    lines.map(|line| format!("{line};{name}{end}"))
}

#[test]
fn seeded_damage_is_undone_and_every_other_byte_stays() {
    for seed in 0..8 {
        let mut random = Random::new(42 + seed);
        let top = random.pick(&["", "\u{FEFF}", "Endgames\n====\n", "40\n% By the club\n"]);
        let [mut damaged, mut expected] = [top; 2].map(String::from);
        for _ in 0..40 {
            let [before, after] = damaged_line(&mut random);
            damaged += &before;
            expected += &after;
        }
        let strict = |text| run(&["--pack", "--strict", &save("seeded-strict.obf", text)]).0;
        let (status, fixed, _) = fix("seeded.obf", &damaged);
        assert_eq!((status, &fixed), (0, &expected));
        assert_eq!([&damaged, &fixed].map(strict), [2, 0]);
        let identities = |text| {
            let entries = parse_entries(text).map(Result::unwrap);
            entries.map(|it| (it.position(), it.name(), it.line()))
        };
        assert!(identities(&damaged).eq(identities(&fixed)));
    }
}

#[test]
fn a_move_with_no_score_after_a_board_is_left_alone() {
    let after = ONE_WAY
        .parse::<Position>()
        .unwrap()
        .play(Square::G7)
        .unwrap();
    for end in ["; G7; # x", " g7", ",G7,", "; A1:+2; G7;", "; G7; H8:+63;"] {
        let line = format!("{ONE_WAY}{end}");
        let (status, fixed, printed) = fix("doubt.obf", &line);
        assert_eq!((status, &fixed), (2, &line));
        assert!(
            printed.contains("`G7:+0;`") && printed.contains(&after.to_string()),
            "{printed}"
        );
    }
    assert_eq!(fix("doubt.obf", &format!("{MUST_PASS}; PS")).0, 2);

    // Each piece of advice works, and a move that White cannot play on the board is no answer.
    assert_eq!(
        fix("doubt.obf", &format!("{ONE_WAY}; G7:+0;")).1,
        format!("{ONE_WAY}; G7:-18; A1:+2;")
    );
    assert_eq!(fix("doubt.obf", &after.to_string()).0, 0);
    assert_eq!(fix("doubt.obf", &format!("{ONE_WAY}; G7 h8")).0, 0);
}

#[test]
fn with_no_header_the_answer_is_a_field_of_its_own() {
    let text = |forms: &[&str]| {
        let lines = forms.iter().map(|form| {
            form.replace('E', &ONE_WAY[..64])
                .replace('T', &TWO_WAYS[..64])
        });
        lines.collect::<Vec<_>>().join("\r\n")
    };
    let (before, after): (Vec<_>, Vec<_>) = [
        (r##""E","O","","# x""##, r##""E","O","A1:+2","# x""##),
        ("E\tO\t\t# x", "E\tO\tA1:+2\t# x"),
        ("E,O,", "E,O,A1:+2"),
        ("E,O", "E,O,A1:+2"),
        (r#""E","O""#, r#""E","O",A1:+2"#),
        ("E,White to move,# x", "E,White to move,A1:+2,# x"),
        ("| E | O | | # x", "| E | O | A1:+2 | # x"),
        ("| E | O |", "| E | O | A1:+2 |"),
        ("T,O,,,", "T,O,B1:+4; H8:+4,,"),
        ("T,O,H8:0,# x", "T,O,H8:+4; B1:+4,# x"),
        ("E,O,,Corner", "E,O,A1:+2,Corner"),
        ("E,O,Corner", "E,O,A1:+2,Corner"),
        ("Corner\tE\tO\t", "Corner\tE\tO\tA1:+2"),
        (r#""A, bad","E","O","""#, r#""A, bad","E","O","A1:+2""#),
        ("| E | O | | Corner |", "| E | O | A1:+2 | Corner |"),
        ("E,O,a1 h6", "E,O,a1 h6,; G7:+2"),
        ("E;O;a1 h6", "E;O;a1 h6;G7:+2"),
        ("T;O;;Corner", "T;O;B1:+4 H8:+4;Corner"),
        ("T;O;;# x", "T;O;B1:+4 H8:+4;# x"),
        ("T;O;H8:+4;# x", "T;O;H8:+4 B1:+4;# x"),
    ]
    .into_iter()
    .unzip();
    let (status, fixed, _) = fix("table.csv", &text(&before));
    assert_eq!((status, fixed), (0, text(&after)));
}

/// After an answer and its `;`, the start of this name would be read as a score.
#[test]
fn a_line_that_would_become_another_puzzle_is_left_alone() {
    let line = format!("{} | 12; Corner", endgame_as_moves().0.concat());
    let (status, fixed, printed) = fix("other.obf", &line);
    assert!(
        status == 2 && fixed == line && printed.contains("has no place"),
        "{fixed}"
    );
}

#[test]
fn a_name_stays_where_it_stood() {
    let (moves, answer) = endgame_as_moves();
    for (data, answer) in [(&*moves.concat(), &*answer), (ONE_WAY, "A1:+2;")] {
        for (form, name) in [
            ("Tiger = @", "Tiger"),
            ("Tiger\t@", "Tiger"),
            ("\"Tiger, early\",@", "Tiger, early"),
            ("@,Tiger", "Tiger"),
            ("@  Tiger, early", "Tiger, early"),
            ("@,\"Tiger, early\"", "Tiger, early"),
        ] {
            let line = form.replace('@', data);
            let (status, solved, _) = run(&["--solve", &save("named.obf", &line)]);
            assert!(
                status == 0 && solved.ends_with(&format!("; {answer} # {name}\n")),
                "{solved}"
            );
            let (status, fixed, _) = fix("named.obf", &line);
            assert_eq!(
                (status, fixed),
                (0, form.replace('@', &format!("{data}; {answer}")))
            );
        }
    }
}

#[test]
fn the_mark_of_edax_for_no_score_is_neither_proven_nor_mended() {
    let text = |answers: [&str; 4]| {
        let lines = [ONE_WAY, TWO_WAYS, MUST_PASS, ONE_WAY].iter().zip(answers);
        let lines = lines.map(|(line, answer)| [line, ";", answer, " --:-127;\n"].concat());
        lines.collect::<String>()
    };
    let right = text([" A1:+2;", " B1:+4; H8:+4;", " --:-30;", " A1:+2;"]);
    let (status, fixed, _) = fix("edax.obf", &text([" A1:+2;", " B1:+2;", "", ""]));
    assert_eq!((status, &fixed), (0, &right));
    assert_prints(&["--pack", &save("edax.obf", right)], 0, "4 proven");
}

/// With this many empty cells, and no score to start from, the threads share the search of one move. Every
/// move loses here, so a score with the wrong sign would be the best.
#[test]
fn a_large_endgame_gets_the_answer_of_the_library() {
    let mut random = Random::new(45);
    let solved = |position: Position| (position, position.solve().unwrap());
    let mut endgames = std::iter::repeat_with(|| solved(random.endgame(16)));
    let (position, truth) = endgames.find(|(_, truth)| truth.score() < 0).unwrap();
    let (status, fixed, _) = fix("large.obf", &position.to_string());
    assert_eq!((status, fixed), (0, format!("{position}; {truth}")));
}
