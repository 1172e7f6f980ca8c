// A program written against what release 01611f0 added to the API. Never edit this file.
#![deny(warnings)]

use const_reversi::*;
use std::{collections::HashSet, error::Error, fmt::Debug, hash::Hash, iter::FusedIterator};

const START: Board = Position::START.to_board();
const TIGER: Game = game!("[Event \"a\"]\n1. f5! d6 (1... f6) ; usual\n2. c3 $1 d3 3. c4 *",);
const OPENINGS: &str = "3\nf5d6 | Perpendicular\nf5d6c3d3c4  Tiger\nf5; d6:+0; f6:-2; # One move";
const PUZZLE: &str = "-XXXXXOXOXXXXXXXOXXXXXXOOXOXXXOO-XXXXXOOXXXXXXX-OOOXOX-XXXXXXXX- O; A1:+2; # Corner";
const GAMES: [Game; 3] = games!(OPENINGS,);
const BOOK: Book = book!(OPENINGS,);
static PUZZLES: Book = book!(PUZZLE);
const ENDGAME: Position = position!(PUZZLE);

const_assert_solved!(PUZZLES.entries());
const_assert_legal!(START, 2, 3, 'B');
const_assert_illegal!(START, 2, 3, 'W',);

const_assert_same!(GAMES[1].position(), TIGER.position());
const_assert_same!(BOOK.get(position!("c4 e3")).unwrap().name(), "Perpendicular");
const_assert_same!(BOOK.get(position!("f5")).unwrap().score(), Some(0));
const_assert_same!(BOOK.get(position!("f5")).unwrap().best().first(), Some(Square::D6));
const_assert_same!(BOOK.get(position!("f5")).unwrap().line(), 4);
const_assert_same!(BOOK.get(position!("f5 d6 c3")).is_none(), true);
const_assert_same!(ENDGAME.score_of(Square::G7).unwrap(), -18);
const_assert_same!(ENDGAME.solve(), ENDGAME.solve());
const_assert_same!(ENDGAME.solve().unwrap(), ENDGAME.solve().unwrap());
const_assert_same!(ENDGAME.disc_at(Square::A1), None);
const_assert_same!(ENDGAME.symmetry_to(ENDGAME), Some(Symmetry::Identity));
const_assert_same!(Symmetry::Rotate90.inverse(), Symmetry::Rotate270);
const_assert_same!(SquareSet::ALL.bits(), u64::MAX);
const_assert_same!(Color::Black as u8, b'B');
const_assert_same!(None, None);
const_assert_same!(2 + 2, 4);

// Each function keeps its signature.
const _: fn(Position) -> Game = Game::new;
const _: fn(&str) -> Result<Game, ParseError> = Game::parse;
const _: fn(&Game) -> Position = Game::start;
const _: fn(&Game) -> Position = Game::position;
const _: fn(&Game) -> &[Square] = Game::moves;
const _: fn(&mut Game, Square) -> Result<(), MoveError> = Game::play;
const _: fn(&mut Game) -> Option<Square> = Game::undo;
const _: fn(&Game, usize) -> Option<Game> = Game::after;
const _: fn(&Game) -> Steps = Game::steps;
const _: fn(&str) -> Games<'_> = parse_games;
const _: fn(Book, Position) -> Option<Entry<'static>> = Book::get;
const _: fn(Book) -> &'static [Entry<'static>] = Book::entries;
const _: fn(&Entry<'static>) -> usize = Entry::line;
const _: fn(Position, Square) -> Option<i8> = Position::score_of;
const _: fn(Position) -> Option<Game> = Position::best_line;

// And each stays const.
const _: () = {
    let mut game = Game::new(TIGER.start());
    assert!(game.play(Square::F5).is_ok() && matches!(game.moves(), [Square::F5]));
    assert!(matches!(game.undo(), Some(Square::F5)) && matches!(game.position(), Position::START));
    assert!(matches!(Game::parse("f5d6c3d3c4"), Ok(TIGER)) && matches!(TIGER.after(5), Some(TIGER)));
    assert!(matches!(ENDGAME.best_line(), Some(line) if line.position().is_over()));
    assert!(BOOK.entries().len() == 3);
    let _ = (TIGER.steps(), parse_games(OPENINGS));
};

fn is_value<T: Copy + Debug + Default + Eq + Hash + Send + Sync + ToString + 'static>(value: T) {
    assert!(HashSet::from([value]).contains(&value));
}

fn is_ordered<T: Ord>(_: T) {}

fn is_handle<T: Copy + Debug + Send + Sync + 'static>(_: T) {}

fn count<T>(items: impl Clone + Debug + Send + FusedIterator<Item = T>) -> usize {
    items.count()
}

fn main() -> Result<(), Box<dyn Error>> {
    is_value(TIGER);
    is_value(ENDGAME);
    is_value(Symmetry::Rotate90);
    is_ordered((ENDGAME, SquareSet::ALL, Symmetry::Identity, Color::Black));
    is_handle(BOOK);

    assert_eq!((count(TIGER.steps()), TIGER.steps().len()), (5, 5));
    assert_eq!(count(parse_games(OPENINGS)), 3);
    assert_eq!(parse_games(OPENINGS).collect::<Result<Vec<_>, _>>()?, GAMES);
    assert_eq!(TIGER.steps().next(), Some((Position::START, Square::F5)));

    assert_eq!(TIGER.to_string(), "f5d6c3d3c4");
    assert_eq!("f5d6c3d3c4".parse::<Game>()?, TIGER);
    assert_eq!("a1, b1".parse::<SquareSet>()?.bits(), 3);
    assert_eq!("rotate90".parse::<Symmetry>()?.to_string(), "Rotate90");
    assert_eq!(PUZZLES.get(ENDGAME).ok_or("missing")?.to_string(), PUZZLE);
    assert_eq!(ENDGAME.solve().ok_or("out of reach")?.to_string(), "A1:+2;");
    println!("The API holds.");
    Ok(())
}
