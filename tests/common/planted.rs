//! An endgame, as a board or as a game, and its answer below any header, on a line that is then cut in any way.

use super::random::Random;
use const_reversi::{Position, Square};

pub struct Planted {
    pub text: String,
    pub position: Position,
    /// Whether the reader promises that this line's answer is not played.
    pub is_guarded: bool,
}

const COMMENTS: [&str; 4] = [" # Corner", " # Easy, or; not | so\teasy", " {a, b}", " %x"];
const DELIMITERS: [char; 4] = [',', ';', '\t', '|'];

#[derive(Clone, Copy, PartialEq)]
enum Form {
    Board,
    JoinedMoves,
    SpacedMoves,
}

impl Planted {
    pub fn new(random: &mut Random) -> Planted {
        let (position, form, puzzle) = puzzle(random);
        let answer = answer(random, position);
        let delimiter = random.pick(&[",", ";", "\t", "|", " "]);
        let names_puzzle = random.below(2) == 0;
        let (headings, mut fields): (Vec<_>, Vec<_>) =
            columns(random, form, puzzle, &answer, names_puzzle)
                .into_iter()
                .unzip();
        let board = usize::from(headings[0] == "title");

        let mut gaps = vec![delimiter; fields.len() + 2];
        let mut comment = "";
        for _ in 0..=random.below(2) {
            let other = random.pick(&[",", ";", "\t", "|", " ", "; "]);
            match random.below(6) {
                0 => gaps.fill(other),
                1 => gaps[random.below(fields.len())] = other,
                2 => fields.truncate(1 + board + random.below(fields.len())),
                3 => fields.push(random.pick(&["", "hard"]).into()),
                4 => {
                    comment = random.pick(&COMMENTS);
                }
                _ => {}
            }
        }
        let with_gap = |(field, gap): (&String, &&str)| format!("{gap}{field}");
        let line = fields[0].clone()
            + &fields[1..]
                .iter()
                .zip(&gaps)
                .map(with_gap)
                .collect::<String>();

        let is_known = names_puzzle && delimiter != " ";
        let whole = line.clone() + if is_known { comment } else { "" };
        let found: Vec<_> = whole.split(delimiter).map(str::trim).collect();
        let is_whole = found.len() == headings.len();
        let is_row = match form {
            _ if delimiter == " " || found.len() < 2 => false,
            _ if is_known => found.len() <= headings.len(),
            Form::SpacedMoves => is_whole,
            _ => true,
        };
        let after_puzzle = line.split_once(&fields[board]).unwrap().1;
        let before_answer = after_puzzle.split(&answer).next().unwrap();
        let is_apart = form != Form::SpacedMoves || before_answer.contains(DELIMITERS);
        // A row may have spaced moves in the field of its puzzle, so no reader can tell one whose answer is there.
        let is_guarded = if is_row {
            let has_own_field = found.iter().any(|it| it.starts_with(&answer));
            has_own_field || !is_whole && (form != Form::SpacedMoves || !is_known)
        } else {
            is_apart && (is_known || headings.contains(&"answer"))
        };
        Planted {
            text: format!("{}\n{line}{comment}\n", headings.join(delimiter)),
            position,
            is_guarded,
        }
    }

    /// A table in Markdown with ditto marks in any fields, and the answer that it has, unless a mark stands for data.
    pub fn with_ditto_marks(random: &mut Random) -> (Planted, Option<String>) {
        let (position, form, puzzle) = puzzle(random);
        let answer = random.square(position.legal_moves()).unwrap().to_string();
        let mut columns = columns(random, form, puzzle, &answer, true);
        for decoy in ["f5", "1999", "Jones", "\"a|b\""] {
            columns.insert(random.below(columns.len() + 1), ("notes", decoy.into()));
        }
        let mut has_data = true;
        for (heading, field) in &mut columns {
            let is_data = !matches!(*heading, "notes" | "title");
            if random.below(if is_data { 8 } else { 2 }) == 0 {
                *field = "\"".into();
                has_data &= !is_data;
            }
            // This heading counts only right after the board.
            *heading = if *heading == "player" {
                "side"
            } else {
                heading
            };
        }
        let (headings, fields): (Vec<_>, Vec<_>) = columns.into_iter().unzip();
        let bar = random.pick(&["|", " | "]);
        let text = format!("|{}|\n|{}|\n", headings.join(bar), fields.join(bar));
        (
            Planted {
                text,
                position,
                is_guarded: true,
            },
            has_data.then_some(answer),
        )
    }
}

/// An endgame, and its text in some form.
fn puzzle(random: &mut Random) -> (Position, Form, String) {
    let form = random.pick(&[
        Form::Board,
        Form::Board,
        Form::JoinedMoves,
        Form::SpacedMoves,
    ]);
    loop {
        let moves = random.game().into_iter().filter_map(|(_, square)| square);
        let moves: Vec<_> = moves.take(55).map(Square::name).collect();
        let position = Position::parse(&moves.concat()).unwrap();
        let text = match form {
            _ if position.legal_moves().is_empty() => continue,
            Form::Board => position.to_string(),
            Form::JoinedMoves => moves.concat(),
            Form::SpacedMoves => moves.join(" "),
        };
        return (position, form, text);
    }
}

/// The best moves, any legal one, a scored one or none.
fn answer(random: &mut Random, position: Position) -> String {
    let any = random.square(position.legal_moves()).unwrap();
    match random.below(6) {
        0 | 1 => position.solve().unwrap().best().to_string(),
        2 | 3 => any.to_string(),
        4 => format!("{any}:+1"),
        _ => String::new(),
    }
}

/// Each heading with its field. No heading is one for a board or for moves, unless the header `names_puzzle`.
fn columns(
    random: &mut Random,
    form: Form,
    puzzle: String,
    answer: &str,
    names_puzzle: bool,
) -> Vec<(&'static str, String)> {
    let heading = random.pick(match form {
        _ if !names_puzzle => &["puzzle", "Spiel"],
        Form::Board => &["board", "OBF"],
        _ => &["moves", "Transcript"],
    });
    let mut columns = match (form, random.below(2)) {
        (Form::Board, 0) => vec![
            (heading, puzzle[..64].into()),
            (random.pick(&["side", "player"]), puzzle[65..].into()),
        ],
        _ => vec![(heading, puzzle)],
    };
    columns.push((random.pick(&["answer", "best move"]), answer.into()));
    if random.below(2) == 0 {
        columns.insert(
            0,
            ("title", random.pick(&["Corner", "", "Puzzle #3"]).into()),
        );
    }
    for _ in 0..random.below(3) {
        columns.insert(
            columns.len() - random.below(4) / 3,
            ("notes", random.pick(&["", "", "easy"]).into()),
        );
    }
    columns
}
