//! `Game` against the plain reference.

use crate::common::{CELLS, notations, random::Random, reference};
use const_reversi::{
    Color, Game, MoveError, Position, Square, SquareSet, Steps, Symmetry, game, games, parse_games,
    position,
};
use static_assertions::{assert_impl_all, const_assert};
use std::{fmt::Debug, hash::Hash, iter::FusedIterator};

assert_impl_all!(Game: Copy, Eq, Hash, Debug, Default, Send, Sync);
assert_impl_all!(Steps: Clone, ExactSizeIterator, FusedIterator);
const_assert!(size_of::<Game>() <= 120);

/// Black has no move here.
const STUCK: Position = position!("d3c3b3b2f5a3a1c1");

/// A random game by the reference alone: each move with its position, and the last position.
fn by_the_reference(random: &mut Random, start: Position) -> (Vec<(Position, Square)>, Position) {
    let (mut board, mut turn, mut steps) = (start.to_board(), start.turn(), Vec::new());
    loop {
        let moves = |color: Color| SquareSet::from_bits(reference::moves(&board, color.into()));
        if moves(turn).is_empty() && !moves(!turn).is_empty() {
            turn = !turn;
        }
        let position = Position::from_board(&board, turn).unwrap();
        let Some(square) = random.square(moves(turn)) else {
            return (steps, position);
        };
        let flips = reference::flips(&board, square.row(), square.col(), turn.into());
        for cell in SquareSet::from_bits(flips).with(square) {
            board[cell.row()][cell.col()] = turn.into();
        }
        steps.push((position, square));
        turn = !turn;
    }
}

#[test]
fn random_games_from_any_start() {
    let (mut random, mut passes) = (Random::new(20), 0);
    for round in 0..150 {
        let start = [Position::START, STUCK, random.position(60)][round % 3];
        let (steps, end) = by_the_reference(&mut random, start);
        passes += steps
            .windows(2)
            .filter(|two| two[0].0.turn() == two[1].0.turn())
            .count();

        let (mut game, mut earlier) = (Game::new(start), Vec::new());
        for &(position, square) in &steps {
            assert_eq!(game.position(), position);
            earlier.push(game);
            game.play(square).unwrap();
        }
        assert_eq!((game.start(), game.position()), (start, end));
        assert_eq!(game.steps().collect::<Vec<_>>(), steps);
        assert_eq!(game.steps().skip(1).len(), steps.len().saturating_sub(1));
        assert!(game.moves().iter().eq(steps.iter().map(|step| &step.1)));
        assert_eq!(
            [0, 1].map(|more| game.after(steps.len() + more)),
            [Some(game), None]
        );

        let whole = game;
        for (count, before) in earlier.into_iter().enumerate().rev() {
            assert_eq!(game.to_string().parse(), Ok(game));
            assert_eq!(game.undo(), Some(steps[count].1));
            assert_eq!([Some(game), whole.after(count)], [Some(before); 2]);
        }
        assert_eq!((game.undo(), game), (None, Game::new(start)));
        assert_eq!(game.to_string().parse(), Ok(game));
    }
    assert!(passes > 30, "{passes}");
}

#[test]
fn an_image_is_the_game_of_the_turned_moves() {
    let mut random = Random::new(31);
    for start in [Position::START, STUCK, random.position(40)] {
        let steps = by_the_reference(&mut random, start).0;
        for symmetry in Symmetry::ALL {
            let (mut game, mut image) = (Game::new(start), Game::new(start.transform(symmetry)));
            for (_, square) in &steps {
                assert_eq!(game.transform(symmetry), image);
                game.play(*square).unwrap();
                image.play(square.transform(symmetry)).unwrap();
            }
            assert_eq!(game.transform(symmetry), image);
        }
    }
}

#[test]
fn a_refused_move_changes_nothing() {
    let mut game = game!("f5 d6");
    assert_eq!(game.play(Square::F5), Err(MoveError::Occupied));
    assert_eq!(game.play(Square::A1), Err(MoveError::NoFlips));
    assert_eq!((game, game.after(usize::MAX)), (game!("f5 d6"), None));
}

#[test]
fn a_finished_game_refuses_each_square_as_its_text_does() {
    let over = game!("e6f4e3f6g5d6e7f5c5");
    for square in Square::ALL {
        let (mut game, text) = (over, format!("{over}{square}"));
        assert_eq!((game.play(square), game), (Err(MoveError::GameOver), over));
        assert_eq!(
            Game::parse(&text).unwrap_err().move_error(),
            Some(MoveError::GameOver)
        );
    }
    assert_eq!(over.position().play(Square::A1), Err(MoveError::NoFlips));
}

#[test]
fn an_error_says_why_a_move_of_its_text_is_illegal() {
    for (text, why) in [
        ("f5 e4", Some(MoveError::Occupied)),
        ("f5 a1", Some(MoveError::NoFlips)),
        ("f5 pass", Some(MoveError::MustPlay)),
        ("f5; a1:+2;", Some(MoveError::NoFlips)),
        ("[Event \"a\"] 1. f5 f5 *", Some(MoveError::Occupied)),
        ("e6f4e3f6g5d6e7f5c5 pass", Some(MoveError::GameOver)),
        ("f5 i9", None),
        ("", None),
    ] {
        assert_eq!(Game::parse(text).unwrap_err().move_error(), why, "{text}");
    }
}

#[test]
fn only_what_may_be_a_remark_gets_advice_about_remarks() {
    for (text, may_be_remark) in [
        ("f5d", false),
        ("f5 c9", false),
        ("f5 6d", false),
        ("f5 is best", true),
        ("f5 (best)", true),
    ] {
        let message = Game::parse(text).unwrap_err().to_string();
        assert!(message.contains("is not a square"), "{message}");
        assert_eq!(message.contains("remark"), may_be_remark, "{message}");
    }
}

/// Users store this text, so it may not change.
#[test]
fn what_a_game_prints() {
    assert_eq!(game!("1. F5 d6 2. c3").to_string(), "f5d6c3");
    assert_eq!(
        game!("d3c3b3b2f5a3a1c1 pass e3").to_string(),
        "d3c3b3b2f5a3a1c1e3"
    );
    assert_eq!(Game::default().to_string(), format!("{CELLS} X"));
    let text = format!("{CELLS} O e3f3");
    assert_eq!(Game::parse(&text).unwrap().to_string(), text);
    assert_eq!(format!("{:?}", game!("f5")), "Game(\"f5\")");
}

#[test]
fn each_notation_gives_back_its_start_and_moves() {
    let mut random = Random::new(22);
    for _ in 0..50 {
        let played = random.game();
        let part = &played[random.below(played.len())..];
        let texts = [
            notations::numbered(&played, " "),
            notations::ggf(part),
            notations::pgn(&played),
        ];
        let pack = texts.join("\n");
        assert_eq!(parse_games(&pack).count(), 3);
        for (game, source) in parse_games(&pack).zip([&played[..], part, &played]) {
            let game = game.unwrap();
            let moves: Vec<_> = source.iter().filter_map(|step| step.1).collect();
            assert_eq!((game.start(), game.moves()), (source[0].0, &moves[..]));
        }
    }
}

#[test]
fn the_macros_and_the_iterator_agree() {
    const TEXT: &str = "Games\nf5; d6:+0; f6 # One\n[Event \"a\"]\n1. d3 (1. c4) c3 *";
    const GAMES: [Game; 2] = games!(TEXT);
    assert!(parse_games(TEXT).eq(GAMES.map(Ok)));
    assert_eq!(GAMES, [game!("f5 f6"), game!("d3 c3")]);
}

/// Black's only line would run off one edge of the board and on at the other.
#[test]
fn a_pack_makes_the_pass_that_is_due_at_an_edge() {
    const GAMES: [Game; 2] = games!(
        "------XO-------------------------------------------------------- X
         --------OX------------------------------------------------------ X"
    );
    assert_eq!(GAMES.map(|game| game.position().turn()), [Color::White; 2]);
}
