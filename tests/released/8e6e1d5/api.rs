// A program written against what release 8e6e1d5 added to the API. Never edit this file.
#![deny(warnings)]

use const_reversi::*;
use std::{collections::HashSet, error::Error, fmt::Debug, hash::Hash, iter::FusedIterator};

const START: Board = Position::START.to_board();
const TIGER: Position = position!("Openings\n1. F5 d6 2. c3 {sharp} d3 3. c4 *");
const PGN: &str = "[Event \"a \"b\" c\"]\n[Site \"?\"]\n1. f5 d6\n2. c3 d3 3. c4 1-0\n";
const GGF: &str = "1 (;GM[Othello]BO[8 ---------------------------O*------*O--------------------------- *]\
    B[F5//0.1]W[d6]B[c3]W[d3]B[c4];)";
const PACK: &str = "Puzzles
    -XXXXXOXOXXXXXXXOXXXXXXOOXOXXXOO-XXXXXOOXXXXXXX-OOOXOX-XXXXXXXX- O; a1:+2; g7:-18; # Corner
    -XXXXXXX--OOOOXX-OOOXXXXOOOXXXOXOOXXXOOXOXXXOXOXXXOOOOO-OOOOOOOX O; PS:-30; % Stuck";
const ARRAY: [Entry<'static>; 2] = entries!(PACK,);
static SLICE: &[Entry] = &entries!(PACK);

const_assert_solved!(ARRAY);
const_assert_solved!(&ARRAY,);
const_assert_solved!(SLICE);
const_assert_best!(ARRAY[0].position(), Square::A1,);
const_assert_legal!(TIGER, Square::F4);
const_assert_illegal!(TIGER, Square::A1,);
const_assert_legal!(START, 2, 3, Color::Black);
const_assert_legal!(START, 2, 3, [Color::Black][0] as _);
const_assert_illegal!(START, 2, 3, TIGER.turn(),);
const_assert_illegal!(START, 2, 3, 'W' as _);

const_assert_same!(position!(PGN), TIGER);
const_assert_same!(positions!(GGF)[0], TIGER,);
const_assert_same!(START, Position::START.to_board());
const_assert_same!([[0; 8]; 8], [[0; 8]; 8]);
const_assert_same!(TIGER.flips(Square::F4), SquareSet::of(&[Square::E5]));
const_assert_same!(Square::ALL[63], Square::H8);
const_assert_same!(TIGER.turn(), Color::White);
const_assert_same!(TIGER.empty_squares().len(), 55);
const_assert_same!(2 + 2, 4);
const_assert_same!(1 << 20, 1_048_576);
const_assert_same!(3_u8 as _, 3);
const_assert_same!(TIGER.final_score(), None);
const_assert_same!(None, None);
const_assert_same!(Some((64, 0)), Some((64, 0)));
const_assert_same!(Err(MoveError::MustPlay), TIGER.pass());
const_assert_same!(Ok(TIGER), Ok(TIGER));
const_assert_same!(check_move(&START, 0, 0, b'B'), Err(MoveError::NoFlips));

// Each function keeps its signature.
const _: fn(&str) -> Entries<'_> = parse_entries;
const _: fn(&Entry<'static>) -> &'static str = Entry::name;
const _: fn(&Entry<'static>) -> Option<i8> = Entry::score;
const _: fn(Position) -> Option<Solution> = Position::solve;
const _: fn(Position, Position) -> Option<Symmetry> = Position::symmetry_to;
const _: fn(Position) -> [u8; 17] = Position::to_bytes;
const _: fn([u8; 17]) -> Option<Position> = Position::from_bytes;
const _: fn(SquareSet, SquareSet, Color) -> Option<Position> = Position::from_discs;
const _: fn(&str) -> Result<Color, ParseError> = Color::parse;

// And each stays const.
const _: () = {
    let (corner, turn) = (&ARRAY[0], Symmetry::ALL[1]);
    assert!(corner.name().len() == 6 && corner.best().bits() == 1 && matches!(corner.score(), Some(2)));
    assert!(matches!(corner.position().solve(), Some(it) if it.score() == 2 && it.best().bits() == 1));
    assert!(matches!(turn.inverse(), Symmetry::Rotate270) && Symmetry::FlipAntiDiagonal as u8 == 7);
    assert!(matches!(Square::B1.transform(turn), Square::H2) && corner.best().transform(turn).bits() == 128);
    assert!(matches!(TIGER.symmetry_to(TIGER.transform(turn)), Some(Symmetry::Rotate90)));
    assert!(TIGER.canonical().symmetry_to(TIGER).is_some());
    assert!(matches!(Position::from_bytes(TIGER.to_bytes()), Some(TIGER)));
    let (black, white) = (TIGER.discs(Color::Black), TIGER.discs(Color::White));
    assert!(matches!(Position::from_discs(black, white, Color::White), Some(TIGER)));
    assert!(black.union(white).len() == 9 && black.intersection(white).is_empty());
    assert!(SquareSet::ALL.difference(black).with(Square::A1).without(Square::A1).len() > 50);
    assert!(matches!(TIGER.disc_at(Square::F5), Some(Color::Black)));
    assert!(matches!(Square::from_index(28), Some(Square::E4)) && Square::E4.index() == 28);
    assert!(Square::E4.name().len() == 2 && matches!(Color::from_byte(b'W'), Some(Color::White)));
    assert!(matches!(Color::parse("x"), Ok(Color::Black)));
    let _ = parse_entries(PACK);
};

fn is_value<T: Copy + Debug + Eq + Hash + Send + Sync + 'static>(value: T) {
    assert!(HashSet::from([value]).contains(&value));
}

fn collect<'a>(
    entries: impl Clone + Debug + Send + FusedIterator<Item = Result<Entry<'a>, ParseError>>,
) -> Result<Vec<Entry<'a>>, ParseError> {
    entries.collect()
}

fn main() -> Result<(), Box<dyn Error>> {
    assert_eq!(collect(parse_entries(PACK))?, SLICE);
    assert_eq!(collect(parse_entries(&format!("\n\n{PACK}")))?, SLICE);
    is_value(ARRAY[1]);
    is_value(ARRAY[1].position().solve().ok_or("out of reach")?);
    is_value(Symmetry::Identity);

    let mut set = SquareSet::from(Square::A1);
    set.extend([Square::H8]);
    assert_eq!(set.into_iter().next_back(), Some(Square::H8));
    assert_eq!(!"White to move".parse::<Color>()?, Color::Black);
    println!("The API holds.");
    Ok(())
}
