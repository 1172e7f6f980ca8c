//! What holds for any text at all. The fuzz target uses this file too.

use const_reversi::{
    __private::{Pack, read},
    Board, Color, Entry, Game, ParseError, Position, Square, SquareSet, Symmetry, parse_board,
    parse_entries, parse_games,
};

/// Gives `text` to every parser and checks the results.
pub fn check(text: &str) {
    check_short_cuts(text);
    match (parse_board(text), cells_written(text)) {
        (Ok(board), Some(cells)) => assert_eq!(board.as_flattened(), cells, "{text:?}"),
        (Ok(_), None) => {}
        (Err(error), _) => check_error(text, &error),
    }

    let position = Position::parse(text);
    let game = Game::parse(text);
    assert_eq!(
        game.map(|game| game.position()),
        position.map(after_any_pass),
        "{text:?}"
    );
    if let Ok(game) = game {
        assert_eq!(game.after(game.moves().len()), Some(game), "{text:?}");
        assert_eq!(game.to_string().parse(), Ok(game), "{text:?}");
    }
    for result in [position, Position::START.replay(text)] {
        match result {
            Ok(position) => {
                assert_eq!(Position::parse(&format!("{position}")), Ok(position));
                assert_eq!(Position::parse(&format!("{position:#}")), Ok(position));
            }
            Err(error) => check_error(text, &error),
        }
    }

    check_pack(text);
    let errors = [
        Color::parse(text).err(),
        text.parse::<SquareSet>().err(),
        text.parse::<Symmetry>().err(),
    ];
    for error in errors.iter().flatten() {
        check_error(text, error);
    }
    match Square::parse(text) {
        Ok(square) => assert_eq!(square.to_string(), text.trim().to_lowercase()),
        Err(error) => check_error(text, &error),
    }
}

fn after_any_pass(position: Position) -> Position {
    position.pass().unwrap_or(position)
}

/// What the parsers make of a text: a board, a position, a game, moves from the start, and a pack.
type Results<'a> = (
    Parsed<Board>,
    Parsed<Position>,
    Parsed<Game>,
    Parsed<Position>,
    Vec<(Parsed<(Entry<'a>, usize)>, Parsed<Game>)>,
);
type Parsed<T> = Result<T, ParseError>;

/// The macros and 64-bit hosts take short cuts, and firmware takes none. Both must give the same
/// value, or the same error.
fn check_short_cuts(text: &str) {
    fn results<const FAST: bool>(text: &str) -> Results<'_> {
        let (mut entries, mut games) = (Pack::new(text), Pack::new(text));
        let mut pack = Vec::new();
        while !entries.is_empty() {
            let entry = entries
                .entry::<FAST>(None)
                .map(|entry| (entry, entry.line()));
            pack.push((entry, games.game::<FAST>()));
        }
        let text = text.as_bytes();
        let replayed = read::replay::<FAST>(Position::START, text);
        (
            read::board::<FAST>(text),
            read::position::<FAST>(text),
            read::game::<FAST>(text),
            replayed,
            pack,
        )
    }
    assert_eq!(results::<true>(text), results::<false>(text), "{text:?}");
}

/// The macros count a pack's entries without reading them, and must find as many as the reader.
fn check_pack(text: &str) {
    let results: Vec<_> = parse_entries(text).collect();
    assert_eq!(
        results.len(),
        const_reversi::__private::count(text),
        "{text:?}"
    );
    for result in &results {
        match result {
            Ok(entry) => check_entry(text, entry),
            Err(error) => check_error(text, error),
        }
    }
    let ends = results
        .iter()
        .map(|entry| entry.map(|entry| after_any_pass(entry.position())));
    assert!(
        parse_games(text)
            .map(|game| game.map(|game| game.position()))
            .eq(ends),
        "{text:?}"
    );
    if let ([Ok(entry)], Ok(position)) = (&results[..], Position::parse(text)) {
        assert_eq!(entry.position(), position, "{text:?}");
    }
}

fn check_entry(text: &str, entry: &Entry<'_>) {
    assert!((entry.best() - entry.position().legal_moves()).is_empty());
    if entry.score().is_some() || entry.best().is_empty() {
        assert!(
            parse_entries(&entry.to_string()).eq([Ok(*entry)]),
            "{text:?}"
        );
    }
    let line = line_of(text, entry.line());
    assert!(
        !line.trim_ascii().is_empty() && line.contains(entry.name()),
        "{text:?}"
    );
}

fn line_of(text: &str, number: usize) -> String {
    let unix = text.replace("\r\n", "\n");
    let line = unix.split(['\n', '\r']).nth(number - 1);
    line.expect("the line should exist").to_owned()
}

/// Every `.`, `B` and `W` outside comments, column labels and the prefix of a byte literal. `None`
/// where the text has what may be a title, a margin, a side to move or a label with a dot.
fn cells_written(text: &str) -> Option<Vec<u8>> {
    let mut cells = Vec::new();
    for line in text.split(['\n', '\r']) {
        let line = line.split(['#', '%']).next().unwrap();
        let letters: String = line.matches(char::is_alphabetic).collect();
        if letters.eq_ignore_ascii_case("abcdefgh") {
            continue;
        }
        let is_other = |c: char| c > '9' && !"BWbw:;=[]_|~\u{A0}\u{FEFF}“”│─┌┬┐".contains(c);
        let is_side = letters.len() == 1 && line.matches('.').count() < 2 && cells.is_empty();
        if line.contains(is_other)
            || is_side
            || line.contains("~~~")
            || line.contains("1.") && text.contains("8.")
        {
            return None;
        }
        let line = line.as_bytes();
        for (index, byte) in line.iter().enumerate() {
            let is_prefix =
                matches!(line[index..], [b'b', b'\'', cell, b'\'', ..] if b".BWbw".contains(&cell));
            if b".BWbw".contains(byte) && !is_prefix {
                cells.push(byte.to_ascii_uppercase());
            }
        }
    }
    Some(cells)
}

fn check_error(text: &str, error: &ParseError) {
    let line = line_of(text, error.line());
    assert!(
        (1..=line.chars().count() + 1).contains(&error.column()),
        "{text:?}: {error}"
    );

    let message = error.to_string();
    assert!(
        message.starts_with("line ") && !message.chars().any(char::is_control),
        "{text:?}: {message:?}"
    );
    assert!(
        format!("{error:#}")
            .chars()
            .all(|c| c == '\n' || !c.is_control()),
        "{text:?}"
    );
}
