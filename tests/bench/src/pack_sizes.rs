//! How large a pack can be before rustc warns: the table in `src/manual/limits.md`.

use crate::{
    compiler,
    games::{Game, games},
    notations,
};
use const_reversi::Square;
use std::path::Path;

/// The headers of the tables that are measured, which are also their names.
const OPENINGS: &str = "name,moves";
const PUZZLES: &str = "name,board,side,answer";

/// The steps at which the lint `long_running_const_eval` stops a constant, and at which rustc warns
/// where that lint is allowed.
const DENIED: usize = 2_000_000;
const WARNED: usize = 4_000_000;

/// The steps that a sample may take. Compiling packs near the real limit again and again is slow.
const SAMPLE: usize = 200_000;

fn pack(entries: &[String], size: usize) -> String {
    entries
        .iter()
        .cycle()
        .take(size)
        .map(String::as_str)
        .collect()
}

/// How many entries take [`SAMPLE`] steps, to within a few in a hundred. `program` writes a source for
/// a pack and its size, with an idle loop in the constant that is measured. That loop spends the rest
/// of the steps, so the lint stops the constant exactly where the entries take more.
fn sample_size(entries: &[String], program: impl Fn(&str, usize, &str) -> String) -> usize {
    let idle = format!(
        "let mut idle = {}; while idle > 0 {{ idle -= 1; }}",
        DENIED - SAMPLE
    );
    let (mut fits, mut size, mut too_many) = (1_usize, 50, 12_800);
    for _ in 0..9 {
        let printed = compiler::check(&program(&pack(entries, size), size, &idle)).printed;
        if printed.is_empty() {
            fits = size;
        } else {
            assert!(printed.contains("taking a long time"), "{printed}");
            too_many = size;
        }
        size = (fits * too_many).isqrt();
    }
    fits
}

/// A size of two significant digits that is just below the warning, for a `sample` size.
fn safe_size(sample: usize) -> usize {
    let limit = sample * WARNED / SAMPLE * 97 / 100;
    limit - limit % 10_usize.pow(limit.ilog10() - 1)
}

/// Prints how many whole games a `book_of_games!` takes. Its longest step is to visit the positions.
fn measure_books(games: &[Game]) {
    let lines: Vec<String> = games
        .iter()
        .map(|game| notations::moves(game).concat() + "\n")
        .collect();
    for cut in [12, 60] {
        let size = safe_size(sample_size(&lines, |pack, size, idle| {
            format!(
                "#[allow(long_running_const_eval)]
                 const GAMES: &[__private::NamedGame] = &__private::named_games::<{size}>({pack:?});
                 pub const VISITS: [Entry; __private::visit_count(GAMES, {cut})] =
                     {{ {idle} __private::visits(GAMES, {cut}) }};"
            )
        }));
        let pack = pack(&lines, size);
        let source = format!("pub const BOOK: Book = book_of_games!({pack:?}, {cut});");
        assert_eq!(compiler::check(&source).printed, "", "{cut}");
        println!("{:<24}{size:>8}", format!("A book of {cut} moves"));
    }
}

/// Prints the size for each way to write an entry, having compiled a pack of that size.
pub fn measure(corpus: Option<&Path>) {
    type Writer = fn(&Game) -> String;
    let forms: [(&str, Writer); 10] = [
        ("Eight moves", |game| notations::moves(&game[..8]).concat()),
        ("Eight moves, numbered", |game| {
            notations::numbered(&game[..8], " ")
        }),
        ("A whole game", |game| notations::moves(game).concat()),
        ("PGN", |game| notations::pgn(game)),
        ("GGF", |game| notations::ggf(game)),
        ("OBF", |game| game[game.len() * 3 / 4].0.to_string()),
        ("OBF with scores", |game| {
            let position = game[game.len() * 3 / 4].0;
            let entries = position
                .legal_moves()
                .into_iter()
                .map(|square| format!(" {square}:+12;"));
            entries.fold(format!("{position};"), |line, entry| line + &entry)
        }),
        ("Eight groups", |game| {
            let position = game[game.len() * 3 / 4].0;
            let rows = position
                .to_board()
                .map(|row| String::from_utf8(row.into()).unwrap());
            format!("{} {}", rows.join(" "), position.turn())
        }),
        (OPENINGS, |game| {
            format!("Tiger,{}", notations::moves(&game[..8]).concat())
        }),
        (PUZZLES, |game| {
            let position = game[game.len() * 3 / 4].0;
            let answer = position.legal_moves().first().map_or("pass", Square::name);
            format!(
                "Corner,{},{answer}:+12",
                position.to_string().replace(' ', ",")
            )
        }),
    ];
    compiler::prepare();
    let games = games(corpus);
    measure_books(&games);
    for (name, write) in forms {
        let entries: Vec<String> = games.iter().map(|game| write(game) + "\n").collect();
        let header = if [OPENINGS, PUZZLES].contains(&name) {
            format!("{name}\n")
        } else {
            String::new()
        };
        let size = safe_size(sample_size(&entries, |pack, size, idle| {
            let pack = [&header, pack].concat();
            format!(
                "pub const PACK: [Position; {size}] = {{ {idle} __private::positions({pack:?}) }};"
            )
        }));
        let pack = header + &pack(&entries, size);
        let source = format!("pub static PACK: [Position; {size}] = positions!({pack:?});");
        assert_eq!(compiler::check(&source).printed, "", "{name}");
        println!("{name:<24}{size:>8}");
    }
}
