//! The micro:bit's image in QEMU, played over its serial port and reset through QEMU's monitor.
//! `firmware/prove` builds the image, and runs this with its path in `MICROBIT_IMAGE`.
#![cfg(unix)]

mod common;

use common::random::Random;
use const_reversi::{Game, parse_entries};
use std::{
    env,
    io::{self, BufRead, BufReader, Write},
    os::unix::net::UnixStream,
    process::{Child, ChildStdout, Command, Stdio},
    thread,
};

struct Microbit {
    qemu: Child,
    serial: BufReader<ChildStdout>,
    monitor: UnixStream,
}

impl Microbit {
    /// QEMU has no semihosting here, so an image that used it would stop. It is ended after two
    /// minutes, so that a board which never answers fails the test.
    fn switch_on() -> (Microbit, String) {
        let image = env::var_os("MICROBIT_IMAGE").expect("MICROBIT_IMAGE should name the image");
        let folder = tempfile::tempdir().unwrap();
        let socket = folder.path().join("monitor");
        let mut qemu = Command::new("timeout")
            .args("120 qemu-system-arm -M microbit -display none -serial stdio".split(' '))
            .args([
                "-monitor",
                &format!("unix:{},server,nowait", socket.display()),
            ])
            .arg("-kernel")
            .arg(image)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let mut serial = BufReader::new(qemu.stdout.take().unwrap());
        let screen = until_prompt(&mut serial);
        let monitor = UnixStream::connect(&socket).unwrap();
        // The monitor echoes, and would stop once that had filled the socket.
        let mut echo = monitor.try_clone().unwrap();
        thread::spawn(move || io::copy(&mut echo, &mut io::sink()));
        (
            Microbit {
                qemu,
                serial,
                monitor,
            },
            screen,
        )
    }

    fn send(&mut self, line: &str) -> String {
        write!(self.qemu.stdin.as_ref().unwrap(), "{line}\r").unwrap();
        until_prompt(&mut self.serial)
    }

    fn reset(&mut self) -> String {
        self.monitor.write_all(b"system_reset\n").unwrap();
        let screen = until_prompt(&mut self.serial);
        // Unless something wakes QEMU, it takes a second to see that the port is listening again.
        self.monitor.write_all(b"\n").unwrap();
        screen
    }

    /// Types `line`, and asserts that the board is at `game` before and after a reset.
    #[track_caller]
    fn assert_leads_to(&mut self, line: &str, game: &Game) -> String {
        let screen = self.send(line);
        assert_shows(&screen, game);
        assert_shows(&self.reset(), game);
        screen
    }
}

impl Drop for Microbit {
    fn drop(&mut self) {
        let _ = self.monitor.write_all(b"quit\n");
        let _ = self.qemu.wait();
    }
}

fn until_prompt(serial: &mut impl BufRead) -> String {
    let mut bytes = Vec::new();
    while !bytes.ends_with(b"\n> ") {
        assert!(
            serial.read_until(b' ', &mut bytes).unwrap() > 0,
            "QEMU has stopped"
        );
    }
    String::from_utf8(bytes).unwrap()
}

#[track_caller]
fn assert_shows(screen: &str, game: &Game) {
    let end = format!("\r\n{}\r\n> ", game.position());
    assert!(
        screen.ends_with(&end) && !screen.contains("not be saved"),
        "{game}:\n{screen}"
    );
}

#[test]
fn a_whole_game_and_a_puzzle_with_a_reset_after_each_move() {
    let (mut board, screen) = Microbit::switch_on();
    let mut game = Game::default();
    assert_shows(&screen, &game);
    board.assert_leads_to("a1", &game);
    assert!(board.send(&"x".repeat(1000)).contains("Type a square"));

    // These are more saves than the four pages hold, so the ring goes round.
    let mut screen = String::new();
    for square in Random::new(40).game().into_iter().filter_map(|step| step.1) {
        game.play(square).unwrap();
        screen = board.assert_leads_to(square.name(), &game);
    }
    let (black, white) = game.position().final_score().unwrap();
    assert_eq!(game.moves().len(), 60);
    assert!(screen.contains(&format!("Game over: Black {black}, White {white}")));
    game.undo();
    board.assert_leads_to("UNDO", &game);

    let mut puzzles = parse_entries(include_str!("firmware/src/puzzles.obf"));
    let puzzle = puzzles.next().unwrap().unwrap();
    let mut game = Game::new(puzzle.position());
    assert!(
        board
            .assert_leads_to("puzzle", &game)
            .contains(puzzle.name())
    );
    let best = |game: &Game| game.position().solve().and_then(|it| it.best().first());
    while let Some(square) = best(&game) {
        game.play(square).unwrap();
        while game.position().turn() != game.start().turn()
            && let Some(reply) = best(&game)
        {
            game.play(reply).unwrap();
        }
        board.assert_leads_to(square.name(), &game);
    }
    assert_eq!(Some(common::final_lead(&game)), puzzle.score());
    assert!(
        board
            .assert_leads_to("", &game)
            .contains("Solved: the best score is +2")
    );
    assert!(board.send("puzzle 5").contains("5: White wins by 10"));
    board.assert_leads_to("new", &Game::default());
}
