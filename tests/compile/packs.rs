//! Packs, through the compiler.

use crate::common::{
    random::Random,
    user_crate::{build, compile_pack},
};
use const_reversi::{Position, position, positions};

const LINES: usize = 10_000;

/// Asserts that the lines compile without a warning to these positions, and leave no text behind.
fn assert_compiles(name: &str, line: impl FnMut(usize) -> (String, Position)) {
    let (lines, expected): (Vec<String>, Vec<Position>) = (0..LINES).map(line).unzip();
    let (printed, binary) = compile_pack(name, &lines.concat());
    let expected: Vec<String> = expected.iter().map(Position::to_string).collect();
    assert!(printed == expected, "{name}: the positions differ");
    let text = lines[LINES / 2].as_bytes();
    assert!(!binary.windows(text.len()).any(|bytes| bytes == text));
}

#[test]
#[ignore = "slow to compile"]
fn ten_thousand_openings() {
    let mut random = Random::new(9);
    assert_compiles("openings", |_| {
        let (moves, position) = random.opening();
        (moves.concat() + "\n", position)
    });
}

/// Every line has all that costs the compiler steps: numbers, separators and a comment.
#[test]
#[ignore = "slow to compile"]
fn ten_thousand_openings_as_people_write_them() {
    let mut random = Random::new(10);
    assert_compiles("written-openings", |index| {
        let (moves, position) = random.opening();
        let number = |(index, square)| format!("{}. {square}", index + 1);
        let moves: Vec<String> = moves.iter().enumerate().map(number).collect();
        let line = moves.join(", ").to_uppercase();
        (format!("{line} # Opening {index}\r\n"), position)
    });
}

#[test]
#[ignore = "slow to compile"]
fn ten_thousand_obf_lines() {
    let mut random = Random::new(11);
    assert_compiles("obf", |index| {
        let game = random.game();
        let (position, _) = random.pick(&game);
        let obf = position.to_string();
        let line = match index % 4 {
            0 => format!("{obf};\n"),
            1 => format!("{obf}; % Problem {index}\r\n"),
            2 => obf.replace('X', "*").replace(' ', "\t") + "\n",
            _ => format!("{} {} to move\n", obf[..64].to_lowercase(), position.turn()),
        };
        (line, position)
    });
}

#[test]
fn blank_lines_and_comments_hold_no_position() {
    let pack = positions!("\u{FEFF}# Book\r\n\r\nf5\r,,\n  % f5 d6\nf5 d6 # c3\n\u{A0}");
    assert_eq!(pack, [position!("f5"), position!("f5 d6")]);
}

/// Each blank line is one step, both in counting the entries and in reading them, and rustc's limit is two million.
#[test]
fn a_pack_may_take_more_steps_than_a_constant_usually_gets() {
    let pack = format!("f5{}f5 d6", "\n".repeat(2_010_000));
    let expected = [position!("f5"), position!("f5 d6")].map(|it| it.to_string());
    assert_eq!(compile_pack("many-steps", &pack).0, expected);
}

/// The look at a literal's source takes several steps for each escape.
#[test]
#[ignore = "slow to compile"]
fn so_may_the_look_at_its_source() {
    let pack = format!("{}{}", Position::START, "\n".repeat(350_000));
    let main = format!("fn main() {{ let [_] = const_reversi::positions!({pack:?}); }}");
    assert!(build("many-escapes", &main).exists());
}
