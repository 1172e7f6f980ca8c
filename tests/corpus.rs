//! Published problems (the FFO endgame set, from Fforum) and tournament games (WTHOR, of the
//! Fédération Française d'Othello). The files are not in this repository:
//!
//! | File | Contents |
//! |---|---|
//! | `fforum-1-19.obf`, `fforum-20-39.obf` | The problems, as the Edax engine ships them |
//! | `wthor-2025.txt` | The 2,010 games of 2025, each on a line as `f5d6… # 31-33` |
//! | `wthor-2025-first-40.pgn` | The first 40 of those in PGN |
//!
//! Put them in a folder, and run
//! `REVERSI_CORPUS=folder cargo test --test corpus -- --ignored`

mod common;

use common::{
    set,
    user_crate::{self, compile_pack},
};
use const_reversi::{Game, Position, parse_entries, parse_games};
use std::{env, fs, path::Path, process::Command};

const PROBLEMS: &[&str] = &["fforum-1-19.obf", "fforum-20-39.obf"];
const GAMES: &[&str] = &["wthor-2025.txt"];

fn read(files: &[&str]) -> String {
    let folder = env::var_os("REVERSI_CORPUS").expect("REVERSI_CORPUS should name the folder");
    let read = |file| fs::read_to_string(Path::new(&folder).join(file)).expect(file);
    files.iter().copied().map(read).collect()
}

fn entries(text: &str) -> impl Iterator<Item = &str> {
    text.lines()
        .filter(|line| !line.trim().is_empty() && !line.starts_with(['#', '%']))
}

/// Each problem is `cells side; G8:+18; H1:+12; …`, with an entry for each legal move.
#[test]
#[ignore = "needs REVERSI_CORPUS"]
fn problems_have_the_listed_moves() {
    let text = read(PROBLEMS);
    for line in entries(&text) {
        let position = Position::parse(line).unwrap();
        let listed: String = line
            .split(';')
            .filter_map(|entry| Some(entry.split_once(':')?.0.trim().to_lowercase()))
            .collect();
        assert_eq!(position.legal_moves(), set(&listed), "{line}");
        assert_eq!(position.to_string(), line[..66]);
    }
    assert_eq!(entries(&text).count(), 39);
}

/// Each game is `f5d6… # 31-33`, with its passes left out.
#[test]
#[ignore = "needs REVERSI_CORPUS"]
fn games_end_with_the_recorded_score() {
    let text = read(GAMES);
    for line in entries(&text) {
        let (black, white) = Position::parse(line).unwrap().final_score().expect(line);
        assert_eq!(format!("{black}-{white}"), line.split_once("# ").unwrap().1);
    }
    assert_eq!(entries(&text).count(), 2010);
}

#[test]
#[ignore = "needs REVERSI_CORPUS"]
fn games_give_back_their_moves() {
    let text = read(GAMES);
    let moves: Vec<_> = entries(&text)
        .map(|line| line.split_once(' ').unwrap().0)
        .collect();
    for (pack, count) in [(&text, 2010), (&read(&["wthor-2025-first-40.pgn"]), 40)] {
        let games: Vec<Game> = parse_games(pack).map(Result::unwrap).collect();
        assert_eq!(
            games.iter().map(Game::to_string).collect::<Vec<_>>(),
            moves[..count]
        );
    }
}

#[test]
#[ignore = "needs REVERSI_CORPUS"]
fn the_compiler_reads_them_all_alike() {
    for (name, files, count) in [("problems", PROBLEMS, 39), ("games", GAMES, 2010)] {
        let text = read(files);
        let (compiled, _) = compile_pack(name, &text);
        let parsed = entries(&text).map(|line| Position::parse(line).unwrap().to_string());
        assert!(compiled.len() == count && parsed.eq(compiled), "{name}");
    }
}

#[test]
#[ignore = "needs REVERSI_CORPUS"]
fn published_pgn_equals_the_same_games_as_lines() {
    let (compiled, _) = compile_pack("pgn", &read(&["wthor-2025-first-40.pgn"]));
    let text = read(GAMES);
    let lines = entries(&text)
        .take(40)
        .map(|line| Position::parse(line).unwrap().to_string());
    assert_eq!(compiled, lines.collect::<Vec<_>>());
}

#[test]
#[ignore = "needs REVERSI_CORPUS"]
fn a_margin_after_a_game_is_not_read_as_an_entry() {
    for line in entries(&read(GAMES)) {
        let text = format!("{}: 2", line.split_once(' ').unwrap().0);
        let error = Position::parse(&text).unwrap_err().to_string();
        assert!(error.contains("remove its score"), "{error}");
    }
}

#[test]
#[ignore = "needs REVERSI_CORPUS"]
fn solve_gives_the_published_answers() {
    let (text, mut solved) = (read(PROBLEMS), 0);
    for entry in parse_entries(&text).map(Result::unwrap) {
        if let Some(solution) = entry.position().solve() {
            assert_eq!(
                (solution.best(), Some(solution.score())),
                (entry.best(), entry.score()),
                "{entry:?}"
            );
            solved += 1;
        }
    }
    assert_eq!(solved, 34);
}

#[test]
#[ignore = "needs REVERSI_CORPUS"]
fn each_move_has_its_published_score() {
    // The one published score that is wrong: a separate search also gives -32 for this move.
    const MISPRINT: (&str, &str) = ("G2:-16; G1:-30;", "G2:-16; G1:-32;");
    let (text, mut scored) = (read(PROBLEMS).replacen(MISPRINT.0, MISPRINT.1, 1), 0);
    for line in entries(&text) {
        let position = Position::parse(line).unwrap();
        let Some(best) = position.best_line() else {
            assert!(position.empty_squares().len() > 20);
            continue;
        };
        let mut highest = i8::MIN;
        for (square, score) in line.split(';').filter_map(|entry| entry.split_once(':')) {
            let score = score.parse().unwrap();
            assert_eq!(
                position.score_of(square.parse().unwrap()),
                Some(score),
                "{square} in {line}"
            );
            (highest, scored) = (highest.max(score), scored + 1);
        }
        assert_eq!(common::final_lead(&best), highest, "{line}");
    }
    assert_eq!(scored, 275);
}

#[test]
#[ignore = "needs REVERSI_CORPUS"]
fn the_compiler_proves_the_first_three_problems() {
    let text = read(PROBLEMS);
    let pack = entries(&text).take(3).collect::<Vec<_>>().join("\n");
    user_crate::build(
        "ffo",
        &format!(
            "use const_reversi::*; const FFO: [Entry; 3] = entries!({pack:?});
             const_assert_solved!(FFO); const_assert_best!(FFO[0].position(), Square::G8); fn main() {{}}"
        ),
    );
}

#[test]
#[ignore = "needs REVERSI_CORPUS"]
fn books_of_the_games_equal_a_plain_map() {
    let text = read(GAMES);
    user_crate::check_books("openings-of-games", &text, &[12]);
    let some = entries(&text).take(200).collect::<Vec<_>>().join("\n");
    let others = read(PROBLEMS) + &read(&["wthor-2025-first-40.pgn"]);
    user_crate::check_books("whole-games", &format!("{some}\n{others}"), &[usize::MAX]);
}

#[test]
#[ignore = "needs REVERSI_CORPUS"]
fn the_tool_finds_the_one_misprint() {
    let pack = user_crate::save("misprint", "problems.obf", read(&PROBLEMS[1..]));
    let mut tool = Command::new(env!("CARGO"));
    tool.args("run --quiet --locked --release --features cli -- --pack".split(' '));
    let output = tool.arg(pack).output().unwrap();
    let report = String::from_utf8(output.stderr).unwrap();
    assert_eq!(
        (output.status.code(), report.lines().count()),
        (Some(2), 2),
        "{report}"
    );
    assert!(
        report.contains("14 proven")
            && report.ends_with("line 12 is wrong: `G1:-30` should have the score -32\n")
    );
}
