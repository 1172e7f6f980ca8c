//! An endgame and its answer below any header, on a line that is then cut in any way.

use super::random::Random;
use const_reversi::Position;

pub struct Planted {
    pub text: String,
    pub position: Position,
    /// Whether the reader promises that this line's answer is not played.
    pub is_guarded: bool,
}

const COMMENTS: [&str; 4] = [" # Corner", " # Easy, or; not | so\teasy", " {a, b}", " %x"];
const DELIMITERS: [&str; 4] = [",", ";", "\t", "|"];

impl Planted {
    pub fn new(random: &mut Random) -> Planted {
        let position = random.endgame(5);
        let answer = answer(random, position);
        let is_known = random.below(2) == 0;
        let (headings, mut fields): (Vec<_>, Vec<_>) = columns(random, position, &answer, is_known)
            .into_iter()
            .unzip();
        let board = usize::from(headings[0] == "title");
        let delimiter = random.pick(&DELIMITERS);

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

        // A whole row may have moves in the field of its board, so no reader can tell one whose answer is there.
        let whole = line.clone() + if is_known { comment } else { "" };
        let found: Vec<_> = whole.split(delimiter).map(str::trim).collect();
        let hides_answer =
            found.len() == headings.len() && !found.iter().any(|it| it.starts_with(&answer));
        let counts_as_row = (2..=headings.len()).contains(&found.len());
        Planted {
            text: format!("{}\n{line}{comment}\n", headings.join(delimiter)),
            position,
            is_guarded: (is_known || counts_as_row) && !hides_answer,
        }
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

/// Each heading with its field. No heading names the board unless the header `is_known`.
fn columns(
    random: &mut Random,
    position: Position,
    answer: &str,
    is_known: bool,
) -> Vec<(&'static str, String)> {
    let obf = position.to_string();
    let board = random.pick(if is_known {
        &["board", "OBF"]
    } else {
        &["puzzle", "Brett"]
    });
    let mut columns = match random.below(2) {
        0 => vec![(board, obf)],
        _ => vec![
            (board, obf[..64].into()),
            (random.pick(&["side", "player"]), obf[65..].into()),
        ],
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
