//! What holds for any text at all. The fuzz target uses this file too.

use const_reversi::{
    __private::{Pack, count, read},
    Board, Color, Entry, Game, ParseError, Position, Square, SquareSet, Symmetry, parse_board,
    parse_entries, parse_games,
};

type Parsed<T> = Result<T, ParseError>;
/// An entry with its line, which `==` leaves out.
type Placed<'a> = (Entry<'a>, usize);

/// What the parsers make of one text.
#[derive(Debug, PartialEq)]
struct Results<'a> {
    board: Parsed<Board>,
    position: Parsed<Position>,
    game: Parsed<Game>,
    /// The text played from the usual start.
    replayed: Parsed<Position>,
    /// The text as a pack: each entry, and the same as a game.
    pack: Vec<(Parsed<Placed<'a>>, Parsed<Game>)>,
}

impl<'a> Results<'a> {
    /// From the public parsers, which take the short cuts on a 64-bit host, as the macros do.
    fn of(text: &'a str) -> Self {
        let (mut games, mut pack) = (parse_games(text), Vec::new());
        for entry in parse_entries(text) {
            pack.push((entry.map(with_line), games.next().unwrap()));
        }
        assert!(games.next().is_none(), "{text:?}");
        Results {
            board: parse_board(text),
            position: Position::parse(text),
            game: Game::parse(text),
            replayed: Position::START.replay(text),
            pack,
        }
    }

    /// From the path that those do not take. Firmware takes no short cut.
    fn by_the_other_path(text: &'a str) -> Self {
        const FAST: bool = !const_reversi::__private::FAST;
        let (mut entries, mut games) = (Pack::new(text), Pack::new(text));
        let mut pack = Vec::new();
        while !entries.is_empty() {
            let entry = entries.entry::<FAST>();
            pack.push((entry.map(with_line), games.game::<FAST>()));
        }
        let text = text.as_bytes();
        Results {
            board: read::board::<FAST>(text),
            position: read::position::<FAST>(text),
            game: read::game::<FAST>(text),
            replayed: read::replay::<FAST>(Position::START, text),
            pack,
        }
    }

    fn errors(&self) -> impl Iterator<Item = ParseError> {
        let of_pack = self.pack.iter().map(|(entry, _)| entry.err());
        [self.board.err(), self.position.err(), self.replayed.err()]
            .into_iter()
            .chain(of_pack)
            .flatten()
    }
}

fn with_line(entry: Entry<'_>) -> Placed<'_> {
    (entry, entry.line())
}

/// Gives `text` to every parser and checks the results.
pub fn check(text: &str) {
    let results = Results::of(text);
    assert_eq!(results, Results::by_the_other_path(text), "{text:?}");

    if let Ok(board) = results.board
        && let Some(cells) = cells_written(text)
    {
        assert_eq!(board.as_flattened(), cells, "{text:?}");
    }
    check_game(text, results.game, results.position);
    if let Ok(game) = results.game {
        assert_eq!(game.after(game.moves().len()), Some(game), "{text:?}");
        assert_eq!(game.to_string().parse(), Ok(game), "{text:?}");
    }
    for position in [results.position, results.replayed].into_iter().flatten() {
        assert_eq!(Position::parse(&format!("{position}")), Ok(position));
        assert_eq!(Position::parse(&format!("{position:#}")), Ok(position));
    }
    check_pack(text, &results);
    #[cfg(feature = "cli")]
    check_outlines(text);

    let square = Square::parse(text);
    if let Ok(square) = square {
        assert_eq!(square.to_string(), text.trim().to_lowercase());
    }
    let of_words = [
        square.err(),
        Color::parse(text).err(),
        text.parse::<Symmetry>().err(),
    ];
    let of_set = text.parse::<SquareSet>().err();
    check_errors(text, "line ", results.errors().chain(of_set));
    check_errors(text, "`", of_words.into_iter().flatten());
}

/// A game ends at the position of the same text, after any pass that is due, or has the same error.
fn check_game(text: &str, game: Parsed<Game>, position: Parsed<Position>) {
    assert_eq!(
        game.map(|game| game.position()),
        position.map(|position| position.pass().unwrap_or(position)),
        "{text:?}"
    );
}

fn check_pack(text: &str, results: &Results<'_>) {
    // The macros count a pack's entries without reading them, and must find as many as the reader.
    assert_eq!(results.pack.len(), count(text), "{text:?}");
    for (entry, game) in &results.pack {
        check_game(text, *game, entry.map(|(entry, _)| entry.position()));
        if let Ok((entry, _)) = entry {
            check_entry(text, entry);
        }
    }
    // One position takes a header for a title, and so may read the fields below it in another way.
    if let ([(Ok((entry, _)), _)], Ok(position)) = (&results.pack[..], results.position)
        && !Pack::new(text).is_table()
    {
        assert_eq!(entry.position(), position, "{text:?}");
    }
}

/// The command-line tool reads what the parsers do, and the scores that it is shown add up to each
/// entry's answer.
#[cfg(feature = "cli")]
fn check_outlines(text: &str) {
    use const_reversi::__private::outline::{self, Part};

    let alone = outline::position(text, |_, _| {});
    assert_eq!(
        alone.map(|entry| entry.position()),
        Position::parse(text),
        "{text:?}"
    );
    let (mut pack, mut entries) = (Pack::new(text), parse_entries(text));
    while !pack.is_empty() {
        let (mut scores, mut plain) = (Vec::new(), None);
        let read = pack.outline(|part, at| match part {
            Part::Move(_) => scores.clear(),
            Part::Score { .. } => scores.push(&text[at]),
            Part::Best(square) => plain.get_or_insert(SquareSet::EMPTY).extend(square),
            _ => {}
        });
        let read = read.map(|(entry, _)| entry);
        assert_eq!(Some(read), entries.next(), "{text:?}");
        if let (Ok(entry), Some(plain)) = (read, plain) {
            assert_eq!(entry.best(), plain, "{text:?}");
        } else if let Ok(entry) = read {
            let line = format!("{}; {};", entry.position(), scores.join("; "));
            let again = parse_entries(&line).next().unwrap().unwrap();
            assert_eq!(
                (again.best(), again.score()),
                (entry.best(), entry.score()),
                "{text:?}"
            );
        }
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
    // Only a row of a table can have its name on a later line.
    let lines = &lines(text)[entry.line() - 1..];
    let own = if Pack::new(text).is_table() {
        lines
    } else {
        &lines[..1]
    };
    assert!(
        !lines[0].trim_ascii().is_empty() && own.iter().any(|line| line.contains(entry.name())),
        "{text:?}"
    );
}

fn lines(text: &str) -> Vec<&str> {
    let parts = text.split("\r\n");
    parts.flat_map(|part| part.split(['\n', '\r'])).collect()
}

/// Every `.`, `B` and `W` outside comments, column labels and the prefix of a literal of bytes. `None`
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
            || line.contains('=') && line.contains('[')
            || line.contains("~~~")
            || line.contains("1.") && text.contains("8.")
        {
            return None;
        }
        let line = line.as_bytes();
        for (index, byte) in line.iter().enumerate() {
            let is_prefix = match &line[index..] {
                [b'b', b'\'', cell, b'\'', ..] | [b'b', b'"', cell, ..] => b".BWbw".contains(cell),
                _ => false,
            };
            if b".BWbw".contains(byte) && !is_prefix {
                cells.push(byte.to_ascii_uppercase());
            }
        }
    }
    Some(cells)
}

/// Each error is at a place in the text, and its message has this `start` and nothing that acts on a terminal.
fn check_errors(text: &str, start: &str, errors: impl Iterator<Item = ParseError>) {
    let lines = lines(text);
    for error in errors {
        let columns = 1..=lines[error.line() - 1].chars().count() + 1;
        assert!(columns.contains(&error.column()), "{text:?}: {error}");

        let message = error.to_string();
        assert!(
            message.starts_with(start) && !message.chars().any(char::is_control),
            "{text:?}: {message:?}"
        );
        assert!(
            format!("{error:#}")
                .chars()
                .all(|c| c == '\n' || !c.is_control()),
            "{text:?}"
        );
    }
}
