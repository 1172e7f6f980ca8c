//! How large a pack can be before rustc warns: the table in `src/formats.md`.

use crate::{
    compiler,
    games::{Game, games},
    notations,
};
use std::{fmt::Write, path::Path};

/// The steps at which the lint `long_running_const_eval` stops a constant, and at which rustc warns
/// where that lint is allowed.
const DENIED: usize = 2_000_000;
const WARNED: usize = 1 << 22;

/// How many entries a constant reads before the lint stops it. The constant reads one small pack
/// on each of its lines, so the line of the error tells how far it got.
fn read_until_denied(entries: &[String]) -> usize {
    let size = 16_000 / entries[0].len();
    let mut source = "const _: () = {\n".to_owned();
    let packs: Vec<_> = entries.chunks_exact(size).collect();
    for index in (0..packs.len()).cycle().take(300) {
        writeln!(source, "let _ = __private::positions::<{size}>(P{index});").unwrap();
    }
    source += "};\n";
    for (index, pack) in packs.iter().enumerate() {
        writeln!(source, "pub const P{index}: &str = {:?};", pack.concat()).unwrap();
    }
    let printed = compiler::check(&source).printed;
    let place = printed
        .split("user.rs:")
        .skip(1)
        .filter_map(|rest| rest.split(':').next()?.parse::<usize>().ok());
    // Three lines stand above the first pack.
    (place.max().expect(&printed) - 4) * size
}

/// Prints the size for each way to write an entry, having compiled a pack of that size.
pub fn measure(corpus: Option<&Path>) {
    type Writer = fn(&Game) -> String;
    let forms: [(&str, Writer); 8] = [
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
    ];
    compiler::prepare();
    let games = games(corpus);
    for (name, write) in forms {
        let entries: Vec<String> = games.iter().map(|game| write(game) + "\n").collect();
        let limit = read_until_denied(&entries) * WARNED / DENIED * 98 / 100;
        let size = limit - limit % 10_usize.pow(limit.ilog10() - 1);
        let pack: String = entries
            .iter()
            .cycle()
            .take(size)
            .map(String::as_str)
            .collect();
        let source = format!("pub static PACK: [Position; {size}] = positions!({pack:?});");
        assert_eq!(compiler::check(&source).printed, "", "{name}");
        println!("{name:<24}{size:>8}");
    }
}
