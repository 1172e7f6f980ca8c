//! Valid text, damaged at random: nothing panics, and no cell comes or goes unnoticed.

use crate::common::{invariants, layouts, notations, random::Random};
use const_reversi::{Color, Position, parse_board};

const PIECES: &[&str] = &[
    ".", "B", "W", "b", "X", "O", "-", "*", "0", "1", "8", "a", "h", "f5", "pa", " ", "\t", "\n",
    "\r", ",", ";", "|", "/", ":", "+", "#", "%", "[", "]", "\"", "'", "\0", "\x1B", "é", "●", "─",
    "\u{A0}", "\u{FEFF}", "😀", "Black", "{", "}", "(;", ";)", "\u{2028}", "```", " to move",
    ":+2", "\"]", "(", ")", "!", "$1", "  Name", "**", "'s turn", " = ", "[Event ", "0x1", "с4",
    "=", "//", "Name,", "#REF!",
];

const ANNOTATED: &str = "[ Event \"a\" ] {x} [Site \"b\"]\n; w\n1 f5! 1. ... d6 (1... f6 {y}) ; z\n2. c3 * [Event \"b\"] 1. d3 *";
const NAMED: &str = "3\nF5f4  Parallel\nF5d6C3 | Tiger\r\nd3\tOther\n\
    Cow = f5d6c5\n\"Rose, early\",f5d6; c3:+0\n// c4\nc3 line=e6\nf5f6,\"Heath\",\n#N/A";

const TABLE: &str = "Openings\nid,title,moves,side,best,score,all\n\
    1,\"The \"\"Cat\"\"\",f5d6,X,c3,2,\"C3:+2; C4:0\"\r\n#2,\"a\nb\",f5 # x,,d6:+0\n,,\n# old,d3\nf5f6 | Heath";

fn damage(random: &mut Random, text: &str) -> String {
    let mut chars: Vec<char> = text.chars().collect();
    for _ in 0..=random.below(3) {
        let from = random.below(chars.len() + 1);
        let to = chars.len().min(from + random.pick(&[0, 1, 1, 2, 9, 17]));
        let replacement: Vec<char> = match random.below(3) {
            0 => Vec::new(),
            1 => chars[from..to].repeat(2),
            _ => random.pick(PIECES).chars().collect(),
        };
        chars.splice(from..to, replacement);
    }
    chars.into_iter().collect()
}

/// This is the slowest test, so two threads share it.
#[test]
fn damaged_boards_and_games() {
    std::thread::scope(|scope| {
        for seed in [7, 27] {
            scope.spawn(move || check_damaged(Random::new(seed)));
        }
    });
}

fn check_damaged(mut random: Random) {
    // CI also runs this with the feature `cli`, and then takes the time for more.
    for _ in 0..if cfg!(feature = "cli") { 300 } else { 80 } {
        let game = random.game();
        let (position, _) = random.pick(&game);
        let obf = position.to_string();
        let mut texts = vec![format!("{position:#}"), obf.replace('X', "*"), obf];
        texts.push(
            game.iter()
                .filter_map(|(_, square)| square.map(|s| s.to_string()))
                .collect(),
        );
        let published = [
            notations::pgn(&game[..6]),
            notations::ggf(&game[..6]) + "\n",
        ];
        texts.extend(
            published
                .iter()
                .flat_map(|text| [text.clone(), text.repeat(2)]),
        );
        texts.push(format!("Book\nf5; d6:+0; # One\n{position}; +2; % Two"));
        texts.extend([ANNOTATED, NAMED, TABLE].map(String::from));
        let row = position.to_string().replace(' ', " | ");
        texts.push(format!("| board | | score |\n|--|--|--|\n| {row} | -2 |"));
        for (_, text) in layouts::all(&position.to_board()) {
            texts.extend([format!("{text}\nO"), text]);
        }
        for text in &texts {
            for _ in 0..3 {
                invariants::check(&damage(&mut random, text));
            }
        }
    }
}

/// Each cell of each layout in turn is dropped, doubled, and given a neighbour.
#[test]
fn a_cell_dropped_or_added_is_an_error() {
    let mut random = Random::new(8);
    for symbols in [*b".BW", *b"-XO"] {
        let board = random.board();
        let written = board
            .map(|row| row.map(|cell| symbols[b".BW".iter().position(|&c| c == cell).unwrap()]));
        for index in 0..64 {
            let mut marked = written;
            marked[index / 8][index % 8] = b'?';
            let cell = char::from(written[index / 8][index % 8]).to_string();
            for (name, text) in layouts::all(&marked) {
                let read =
                    |cells: &str| Position::parse(&format!("{}\nO", text.replace('?', cells))).ok();
                assert_eq!(
                    read(&cell),
                    Position::from_board(&board, Color::White).ok(),
                    "{name}"
                );
                // `parse_board` refuses `-XO` whole, so only with `.BW` does a refusal show anything.
                let reads_as_board = |cells: &str| parse_board(&text.replace('?', cells)).is_ok();
                assert_eq!(reads_as_board(&cell), symbols == *b".BW", "{name}");
                for cells in [
                    String::new(),
                    cell.repeat(2),
                    format!("{cell} {}", char::from(random.pick(&symbols))),
                ] {
                    assert_eq!(read(&cells), None, "{name}: {cells:?} in\n{text}");
                    if symbols == *b".BW" {
                        assert!(!reads_as_board(&cells), "{name}: {cells:?} in\n{text}");
                    }
                }
            }
        }
    }
}
