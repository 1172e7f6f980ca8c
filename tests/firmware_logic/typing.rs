//! The board on a serial line. `../microbit.rs` plays it in QEMU.

use crate::{
    hardware::{Hardware, Input, View},
    mock_flash::Flash,
    referee,
    serial::Serial,
    terminal::Terminal,
};
use const_reversi::{Position, position};
use std::{cell::RefCell, collections::VecDeque};

const HELP: &str = "Type a square such as f5, or undo, new, puzzle or puzzle 5.\n";

#[derive(Default)]
struct Wire {
    typed: VecDeque<u8>,
    printed: Vec<u8>,
}

impl Serial for &RefCell<Wire> {
    fn read(&mut self) -> u8 {
        self.borrow_mut().typed.pop_front().unwrap()
    }

    fn write(&mut self, byte: u8) {
        self.borrow_mut().printed.push(byte);
    }
}

/// A terminal that is switched off when nothing is left to type.
struct Typist<'a>(Terminal<&'a RefCell<Wire>>, &'a RefCell<Wire>);

impl Hardware for Typist<'_> {
    fn wait(&mut self) -> Option<Input> {
        let is_done = self.1.borrow().typed.is_empty();
        if is_done { None } else { self.0.wait() }
    }

    fn show(&mut self, view: &View) {
        self.0.show(view);
    }
}

/// What the board prints between its prompts, for a text whose last line is a command.
fn replies_on(flash: &mut Flash, typed: &str) -> Vec<String> {
    let wire = RefCell::<Wire>::default();
    wire.borrow_mut().typed.extend(typed.bytes());
    let pages = flash.pages();
    referee::run(&mut Typist(Terminal::new(&wire), &wire), flash, pages);
    let printed = String::from_utf8(wire.into_inner().printed).unwrap();
    assert_eq!(
        printed.matches('\n').count(),
        printed.matches("\r\n").count()
    );
    let printed = printed.replace("\r\n", "\n");
    printed.split("> ").map(String::from).collect()
}

fn replies(typed: &str) -> Vec<String> {
    replies_on(&mut Flash::erased(3), typed)
}

fn screen(position: Position, words: &str) -> String {
    let diagram = format!("{position:#}");
    format!(
        "{}\n{words}\n{position}\n",
        diagram.rsplit_once('\n').unwrap().0
    )
}

#[test]
fn each_command_is_echoed_and_answered_with_the_board() {
    let (one, two) = (position!("f5"), position!("f5 d6"));
    let start = "Black can play d3 c4 f5 e6";
    let expected = [
        screen(Position::START, &format!("Ready.\n{start}")),
        "f5\n".to_owned() + &screen(one, "Played f5.\nWhite can play f4 d6 f6"),
        "a1\n".to_owned()
            + &screen(
                one,
                "Illegal move: a1. That move flips nothing.\nWhite can play f4 d6 f6",
            ),
        " D6 \n".to_owned()
            + &screen(
                two,
                "Perpendicular\nPlayed d6.\nBlack can play c3 c4 c5 c6 c7",
            ),
        "Undo\n".to_owned() + &screen(one, "Undone.\nWhite can play f4 d6 f6"),
        "NEW\n".to_owned() + &screen(Position::START, &format!("New game.\n{start}")),
    ];
    for end in ["\r", "\n", "\r\n", "\n\r"] {
        let typed = ["f5", "a1", " D6\t", "Undo", "NEW\r"].join(end);
        assert_eq!(replies(&typed), expected);
    }
}

#[test]
fn any_other_line_gets_help_and_changes_nothing() {
    let long = "f5".repeat(5000);
    let spaced = format!("f5{}x", " ".repeat(100));
    for (line, echo) in [
        ("puzzle five", "puzzle five"),
        ("f5d6", "f5d6"),
        ("i1", "i1"),
        ("news", "news"),
        ("\x1B[Af5\0é", "?[Af5???"),
        (&long, &long),
        (&spaced, &spaced),
    ] {
        let replies = replies(&format!("d3\r{line}\rc3\r"));
        assert_eq!(replies[2], format!("{echo}\n{HELP}"));
        assert!(replies[3].ends_with(&format!("{}\n", position!("d3 c3"))));
    }
}

#[test]
fn backspace() {
    let long = format!("f{}{}5\r", "x".repeat(300), "\x7F".repeat(300));
    for typed in ["\x08f6\x085\r", "d3\x7F\x7F\x7Ff5\r", &long] {
        assert!(replies(typed)[1].contains("Played f5."), "{typed:?}");
    }
    assert!(replies("\x08f6\x085\r")[1].starts_with("f6\x08 \x085\n"));
}

#[test]
fn the_words_for_what_has_happened() {
    for (typed, words) in [
        ("undo", "\nNothing to undo.\n"),
        (
            "d3 c3 b3 b2 f5 a3 a1 c1",
            "\nPlayed c1. The other side has to pass.\n",
        ),
        (
            "e6 f4 e3 f6 g5 d6 e7 f5 c5",
            "\nGame over: Black 64, White 0\n",
        ),
        ("d4", "\nIllegal move: d4. That square is taken.\n"),
        (
            "e6 f4 e3 f6 g5 d6 e7 f5 c5 a1",
            "\nIllegal move: a1. The game is over.\n",
        ),
        ("puzzle", "\n1: Black wins by 2\nNew puzzle.\n"),
        ("puzzle a1", "\nPlayed a1. The board answers g3.\n"),
        (
            "puzzle f1",
            "answers a1. Your last move was a mistake; try undo.\n",
        ),
    ] {
        let last = replies(&(typed.replace(' ', "\r") + "\r")).pop().unwrap();
        assert!(last.contains(words), "no {words:?} in\n{last}");
    }
    let mut flash = Flash::erased(3);
    flash.locked = 0..usize::MAX;
    assert!(
        replies_on(&mut flash, "f5\r")[1].contains("Played f5. The game could not be saved.\n")
    );
}

#[test]
fn an_empty_line_draws_the_board_again() {
    let replies = replies("\rpuzzle\rf1\r \r");
    assert_eq!(replies[1], format!("\n{}", replies[0]));
    assert!(replies[4].contains("\nReady. Your last move was a mistake; try undo.\n"));
    assert_eq!(replies[4].lines().last(), replies[3].lines().last());

    let mut flash = Flash::erased(3);
    flash.unreadable = 0..usize::MAX;
    assert!(replies_on(&mut flash, "")[0].contains("The saved game could not be read"));
}

#[test]
fn a_puzzle_by_its_number() {
    for line in ["puzzle 5", "PUZZLE   05 ", "puzzle5"] {
        assert!(replies(&format!("{line}\r"))[1].contains("\n5: White wins by 10\nNew puzzle.\n"));
    }
    assert!(replies("puzzle 13\r")[1].contains("New puzzle"));
    for number in ["0", "14", "261", "-1", "-0", "18446744073709551621"] {
        let reply = &replies(&format!("f5\rpuzzle {number}\r"))[2];
        assert!(
            reply.contains("\nThe puzzles are numbered 1 to 13.\n"),
            "{reply}"
        );
        assert!(reply.ends_with(&format!("{}\n", position!("f5"))));
    }
}

#[test]
fn a_finished_puzzle_says_whether_it_was_solved_also_after_a_reset() {
    for (typed, words) in [
        (
            "puzzle\ra1\rf2\rf1\rh8\r",
            "\nSolved: the best score is +2, and yours is +2.\n",
        ),
        (
            "puzzle\rf1\rf2\rg3\rh8\r",
            "\nNot solved: the best score is +2, and yours is -",
        ),
    ] {
        let flash = &mut Flash::erased(3);
        let replies = replies_on(flash, typed);
        assert!(
            !replies[2].contains("olved") && replies[5].contains(words),
            "{}",
            replies[5]
        );
        assert!(replies_on(flash, "")[0].contains(words));
    }
    assert!(!replies("e6\rf4\re3\rf6\rg5\rd6\re7\rf5\rc5\r")[9].contains("olved"));
}
