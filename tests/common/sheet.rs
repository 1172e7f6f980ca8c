//! Seeded tables, written by the `csv` crate.

use super::random::Random;
use const_reversi::{Position, Square};
use csv::{QuoteStyle, ReaderBuilder, Terminator, WriterBuilder};
use std::fmt::Write;

/// Text that a reader which guessed would take for data, for a comment or for several fields.
#[rustfmt::skip]
const HOSTILE: &[&str] = &[
    "Corner", "#2 Corner", "Box", "Pass", "A1 trap", "2. Corner", "Wins 55 %", "The \"quiet\" move", "\"", "5\" board",
    "a, b; c | d\te", ",", "f5d6c3", "g7", "+4", "17", "Black to move", "O", "虎", "{", "[Event \"a\"]", "(;", "--------",
    "Try g7,\nthen +4", "Two\r\n\r\n# lines", "moves", "",
];

/// Sides, squares, scored moves and numbers.
const DECOYS: &[&[&str]] = &[
    &["X", "O", "Black", "White", "b", "W"],
    &["a1", "h8", "G7", "b1 h8", "pass"],
    &["A1:+2", "H8:-64; B1:+0;", "pass:-30", "--:+4", "G7:+9 +9"],
    &["0", "+4", "-18", "17", "33-31", "-127"],
];

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Role {
    Position,
    Side,
    Moves,
    Answer,
    Score,
    Name,
    Notes,
}

pub struct Sheet {
    pub roles: Vec<Role>,
    /// The header, and then the rows.
    pub records: Vec<Vec<String>>,
    /// The same entries, as a pack with no header.
    pub plain: String,
    pub delimiter: u8,
    quoting: QuoteStyle,
    line_end: Terminator,
}

impl Sheet {
    /// A table of endgames with their true answers.
    pub fn new(random: &mut Random, rows: usize) -> Sheet {
        let mut roles = random
            .pick(&[
                &[Role::Position, Role::Side][..],
                &[Role::Position],
                &[Role::Moves],
            ])
            .to_vec();
        roles.extend([Role::Answer, Role::Name]);
        roles.extend(&[Role::Score, Role::Notes, Role::Notes][random.below(2)..=random.below(3)]);
        for index in 0..roles.len() {
            roles.swap(index, random.below(index + 1));
        }
        let mut sheet = Sheet {
            records: vec![
                roles
                    .iter()
                    .map(|role| heading(random, *role).into())
                    .collect(),
            ],
            roles,
            plain: String::new(),
            delimiter: random.pick(b"\t,;|"),
            quoting: random.pick(&[
                QuoteStyle::Necessary,
                QuoteStyle::Always,
                QuoteStyle::NonNumeric,
            ]),
            line_end: random.pick(&[
                Terminator::CRLF,
                Terminator::Any(b'\n'),
                Terminator::Any(b'\r'),
            ]),
        };
        for _ in 0..rows {
            sheet.add_row(random);
        }
        sheet
    }

    /// The same with a headed side, and with unlisted columns that hold what the reader might take for its own.
    pub fn with_decoys(random: &mut Random, rows: usize) -> Sheet {
        let mut sheet = std::iter::repeat_with(|| Sheet::new(random, rows))
            .find(|sheet| sheet.roles.contains(&Role::Side))
            .unwrap();
        for _ in 0..=random.below(3) {
            let (at, values) = (random.below(sheet.roles.len() + 1), random.pick(DECOYS));
            sheet.roles.insert(at, Role::Notes);
            let heading = random.pick(&["winner", "player", "engine", "guess", "line", "eval"]);
            sheet.records[0].insert(at, heading.into());
            for row in &mut sheet.records[1..] {
                row.insert(at, random.pick(values).into());
            }
        }
        sheet
    }

    fn add_row(&mut self, random: &mut Random) {
        // A few random games end early, with too many empty cells to solve.
        let game = std::iter::repeat_with(|| random.game())
            .find(|game| game.len() >= 60)
            .unwrap();
        let played = game.len() - random.below(4) - 1;
        let (position, name) = (game[played].0, random.pick(HOSTILE));
        let (obf, truth) = (position.to_string(), position.solve().unwrap());
        let is_plain = self.roles.contains(&Role::Score) && random.below(2) == 0;
        let written = |step: &(Position, Option<_>)| step.1.map_or("pa", Square::name);
        let field = |role: &Role| match role {
            Role::Position if self.roles.contains(&Role::Side) => obf[..64].to_owned(),
            Role::Position => obf.clone(),
            Role::Side => random
                .pick(&[&obf[65..], &position.turn().to_string()])
                .to_owned(),
            Role::Moves => game[..played]
                .iter()
                .map(written)
                .collect::<Vec<_>>()
                .join(random.pick(&["", " ", ", "])),
            Role::Answer if is_plain && truth.best().is_empty() => "pass".into(),
            Role::Answer if is_plain => truth.best().to_string(),
            Role::Answer => truth.to_string().replace("--", "pass"),
            Role::Score => truth.score().to_string(),
            Role::Name => name.into(),
            Role::Notes => random.pick(HOSTILE).into(),
        };
        self.records.push(self.roles.iter().map(field).collect());
        writeln!(
            self.plain,
            "{obf}; {truth} # {}",
            name.lines().next().unwrap_or("")
        )
        .unwrap();
    }

    pub fn write(&self, records: &[Vec<String>]) -> String {
        let mut builder = WriterBuilder::new();
        builder
            .delimiter(self.delimiter)
            .quote_style(self.quoting)
            .terminator(self.line_end);
        let mut writer = builder.flexible(true).from_writer(Vec::new());
        for record in records {
            writer.write_record(record).unwrap();
        }
        String::from_utf8(writer.into_inner().unwrap()).unwrap()
    }

    /// The records of `text`, each with as many fields as the header has, or more.
    pub fn read(&self, text: &str) -> Vec<Vec<String>> {
        let mut builder = ReaderBuilder::new();
        builder
            .delimiter(self.delimiter)
            .has_headers(false)
            .flexible(true);
        let whole = |record: csv::Result<csv::StringRecord>| {
            let mut fields: Vec<_> = record.unwrap().iter().map(String::from).collect();
            fields.resize(fields.len().max(self.roles.len()), String::new());
            fields
        };
        builder
            .from_reader(text.as_bytes())
            .records()
            .map(whole)
            .collect()
    }
}

fn heading(random: &mut Random, role: Role) -> &'static str {
    random.pick(match role {
        Role::Position => &["position", "Board", "OBF"],
        Role::Side => &["side", "Side to move", "to_move", "turn", "colour", "COLOR"],
        Role::Moves => &["moves", "game-moves", "Transcript"],
        Role::Answer => &["answer", "Solution", "best", "best move", "BestMoves"],
        Role::Score => &["score", " Score "],
        Role::Name => &["name", "Title", "opening"],
        Role::Notes => &["id", "Notes, if any", "line", "Hard?\n(1 to 5)", "a1_score"],
    })
}
