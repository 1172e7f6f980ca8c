//! `--pack`, `--strict` and `--solve`.

use crate::{
    MUST_PASS, ONE_WAY, TWO_WAYS, assert_prints, check, common::random::Random, outcome, run, save,
    tool,
};
use const_reversi::{Position, Symmetry, position};
use std::{fmt::Write, fs};

/// The status and the lines of the report on a pack, without the file's name.
fn report(name: &str, pack: &str) -> (i32, Vec<String>) {
    let file = save(name, pack);
    let (status, printed) = check(&[&file]);
    let finding = |line: &str| line.split_once(&format!("{file}: ")).unwrap().1.to_owned();
    (status, printed.lines().map(finding).collect())
}

#[test]
fn says_what_it_has_proven_and_what_not() {
    let pack = format!(
        "# Draft\nEndgames\nVolume 2\n{ONE_WAY}; a1:+2; g7:-18\n{MUST_PASS}; PS:-30\n{TWO_WAYS}\n\
         f5; d6:+0; # One\nd3 # \x1B[2J\nf5\n"
    );
    let (status, lines) = report("good.obf", &pack);
    assert_eq!(
        lines,
        [
            "read as a pack of 6 entries: 2 proven, 3 with no answer, 1 not proven, with too many empty cells",
            "lines 2 to 3 were skipped as a title",
            "line 6 has no answer",
            "line 8 (`\\u{1B}[2J`) is a turned or mirror image of line 7 (`One`)",
            "line 8 (`\\u{1B}[2J`) has no answer",
            "line 9 repeats line 7 (`One`)",
            "line 9 has no answer",
        ]
    );
    assert_eq!(status, 0);
    let (status, lines) = report("good.pgn", "[A \"\"]\nf5\n[A \"\"] f5 d6");
    assert_eq!(
        (status, lines.concat()),
        (0, "read as a pack of 2 entries: 2 with no answer".into())
    );
}

#[test]
fn lists_every_wrong_answer_and_bad_line() {
    let pack =
        format!("1\n{ONE_WAY}; a1:+4; # One\nf5 a1\n{TWO_WAYS}; b1:+4\n\n{MUST_PASS}; -28;\n");
    let (status, lines) = report("wrong.obf", &pack);
    let starts = [
        "read as a pack of 4 entries: 3 wrong, 1 unreadable or illegal",
        "line 1 was skipped as a title",
        "line 2 (`One`) is wrong: the true answer is `A1:+2;`",
        "line 3, column 4: move 2, `a1`, is illegal",
        "line 4 is wrong: the true answer is `B1:+4; H8:+4;`",
        "line 6 is wrong: the true answer is `--:-30;`",
    ];
    assert_eq!((status, lines.len()), (2, starts.len()));
    for (line, start) in lines.iter().zip(starts) {
        assert!(line.starts_with(start), "{line}");
    }
    let (status, _, errors) = run(&[&save("alone.obf", format!("{ONE_WAY}; a1:+2.5"))]);
    assert!(
        status == 2 && errors.contains("the true answer is `A1:+2;`"),
        "{errors}"
    );
}

#[test]
fn prints_a_pack_with_its_true_answers() {
    let pack = format!(
        "{ONE_WAY} # One\n{TWO_WAYS}; g8:+9\nf5 a1\n{MUST_PASS}\nf5; d6:+0; # Far\nd3; c3:+1.5\n"
    );
    let file = save("draft.obf", &pack);
    let (status, output, errors) = run(&["--solve", &file]);
    let (far, other) = (position!("f5"), position!("d3"));
    assert_eq!(
        output,
        format!(
            "{ONE_WAY}; A1:+2; # One\n{TWO_WAYS}; B1:+4; H8:+4;\n{MUST_PASS}; --:-30;\n\
             {far}; D6:+0; # Far\n{other}; C3:+1.5;\n"
        )
    );
    for words in [
        "line 3, column 4",
        "line 5 (`Far`) has too many",
        "line 6 has",
        "left out 1 of 6",
    ] {
        assert!(errors.contains(words), "no {words:?} in\n{errors}");
    }
    assert_eq!((status, fs::read_to_string(file).unwrap()), (2, pack));
    let again = save("solved.obf", &output);
    assert_eq!(run(&["--solve", &again]).0, 0);
    assert_prints(&[&again], 0, "3 proven, 2 not proven");
}

#[test]
fn a_score_that_no_game_can_have_is_a_wrong_answer() {
    for score in ["+66", "+2.5"] {
        let file = save("impossible.obf", format!("{ONE_WAY}; {score};"));
        assert_prints(&["--pack", &file], 2, "line 1 is wrong");
    }
}

#[test]
fn strict_fails_on_what_is_otherwise_only_noted() {
    let good = format!("Title\n{ONE_WAY}; A1:+2; G7:-18; +2;\n");
    let image = ONE_WAY
        .parse::<Position>()
        .unwrap()
        .transform(Symmetry::Rotate180);
    for (line, words) in [
        (TWO_WAYS.to_owned(), "line 3 has no answer"),
        ("f5; d6:+0".to_owned(), "line 3 has too many empty cells"),
        (format!("{ONE_WAY}; A1:+2;"), "line 3 repeats line 2"),
        (format!("{image}; H8:+2;"), "line 3 is a turned or mirror"),
    ] {
        let file = &*save("strict.obf", format!("{good}{line}"));
        assert_eq!(run(&["--pack", file]).0, 0, "{line}");
        assert_prints(&["--pack", "--strict", file], 2, words);
    }
    let file = &*save("strict.obf", good);
    assert_prints(&[file, "--strict", "--pack"], 0, "1 entry: 1 proven");
}

#[test]
fn solve_keeps_the_whole_answer_of_what_it_cannot_solve() {
    let position = position!("f5d6");
    for answer in ["C3:+0; C4:-4;", "+1.5;", "--:+66; C3:-0.25;"] {
        let file = save("far.obf", format!("f5d6; {} % a\n", answer.to_lowercase()));
        let (status, output, _) = run(&["--solve", &file]);
        assert_eq!((status, output), (0, format!("{position}; {answer} # a\n")));
    }
}

/// A tool that looked through the file again for each line would not finish this.
#[test]
fn a_long_pack_is_read_once() {
    const LINES: usize = 16_000;
    let file = &*save("long.obf", "f5d6c3d3c4; f4:+1.5; # name\n".repeat(LINES));
    let line = format!("{}; F4:+1.5; # name\n", position!("f5d6c3d3c4"));
    assert!(run(&["--solve", file]).1 == line.repeat(LINES));
    assert_eq!(run(&["--pack", file]).1.lines().count(), LINES);
    assert_eq!(run(&["--fix", file]).2.lines().count(), LINES);
}

#[test]
fn every_score_that_is_written_is_proven() {
    for (line, words) in [
        (
            format!("{ONE_WAY}; A1:+2; G7:-16;"),
            "`G7:-16` should have the score -18",
        ),
        (
            format!("{TWO_WAYS}; B1:+4; H8:+4; g8:-14;"),
            "`g8:-14` should have the score -12",
        ),
        (
            format!("{TWO_WAYS}; +6; B1:+4; H8:+4;"),
            "`+6` should have the score +4",
        ),
        (
            format!("{ONE_WAY}; G7:-16; a1"),
            "`G7:-16` should have the score -18",
        ),
    ] {
        let file = &*save("scores.obf", &line);
        for arguments in [&["--pack", file][..], &[file], &[&line]] {
            let (status, _, errors) = run(arguments);
            assert!(
                status == 2 && errors.contains(words),
                "{arguments:?}: {errors}"
            );
        }
    }
}

/// The tool searches in its own way, and has to agree with the library whatever the text claims.
#[test]
fn seeded_claims_on_any_number_of_threads() {
    let (mut random, mut pack, mut solved, mut wrong) =
        (Random::new(44), String::new(), String::new(), 0);
    for _ in 0..150 {
        let position = random.position(8);
        write!(pack, "{position};").unwrap();
        for square in position.legal_moves() {
            if let Some(error) = random.pick(&[None, Some(0), Some(0), Some(-2), Some(1), Some(8)])
            {
                write!(
                    pack,
                    " {square}:{:+};",
                    position.score_of(square).unwrap() + error
                )
                .unwrap();
                wrong += usize::from(error != 0);
            }
        }
        pack.push('\n');
        writeln!(solved, "{position}; {}", position.solve().unwrap()).unwrap();
    }
    let file = &*save("threads.obf", pack);
    let on = |threads, option| {
        outcome(
            tool(&[option, file])
                .env("RAYON_NUM_THREADS", threads)
                .output()
                .unwrap(),
        )
    };
    let report = on("1", "--pack");
    assert_eq!(report.2.matches("should have the score").count(), wrong);
    for threads in ["1", "2", "7"] {
        assert!(on(threads, "--pack") == report && on(threads, "--solve").1 == solved);
    }
}

#[test]
fn no_control_character_of_a_name_is_printed() {
    let file = &*save(
        "controls.obf",
        format!("{ONE_WAY}; A1:0; # \x1B[2J\x07\u{9B}\u{202E}\u{200F}\u{61C}น้ำ"),
    );
    for option in ["--pack", "--solve", "--fix"] {
        let (_, output, errors) = run(&[option, file]);
        assert!(
            (output + &errors).contains(r"\u{1B}[2J\u{07}\u{9B}\u{202E}\u{200F}\u{061C}น้ำ"),
            "{option}"
        );
    }
}

#[test]
fn solve_keeps_the_spelling_of_a_name() {
    let name = "می\u{200C}برد\t👩\u{200D}💻";
    let file = &*save("spelling.obf", format!("{ONE_WAY} # {name}"));
    let expected = format!("{ONE_WAY}; A1:+2; # {name}\n");
    assert_eq!(check(&["--solve", file]), (0, expected));
}

#[test]
fn too_many_entries_are_refused_by_their_limit() {
    let file = &*save("many.obf", "f5\n".repeat(4_000_001));
    for arguments in [&["--pack", file][..], &[file]] {
        assert_prints(arguments, 2, "limit of 4 million entries");
    }
}
