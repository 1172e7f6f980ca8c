// A program written against the whole API of release 0d8a934. Never edit this file.
#![deny(warnings)]

use const_reversi::{
    Board, Color, MoveError, ParseError, Position, Square, SquareSet, Squares, board, check_move,
    const_assert_illegal, const_assert_legal, is_legal_move, parse_board, position, positions,
};
use std::{collections::HashSet, error::Error, fmt::Debug, hash::Hash, iter::FusedIterator};

const TEXT: &str = ".WB.....\n........\n........\n........\n........\n........\n........\n........";
const CORNER: Board = board!(TEXT);
const FORMS: [[[u8; 8]; 8]; 5] = [
    board! {
        [. W B . . . . .] [. . . . . . . .] [. . . . . . . .] [. . . . . . . .]
        [. . . . . . . .] [. . . . . . . .] [. . . . . . . .] [. . . . . . . .]
    },
    board! { ".WB.....", "........" "........" "........" "........" "........" "........" "........", },
    board! { [".WB.....", "........", "........", "........", "........", "........", "........", "........"] },
    board! { [
        [".", "W", "B", ".", ".", ".", ".", "."], ['.', '.', '.', '.', '.', '.', '.', '.'],
        [b'.', b'.', b'.', b'.', b'.', b'.', b'.', b'.'], [. . . . . . . .],
        [. . . . . . . .], [. . . . . . . .], [. . . . . . . .], [. . . . . . . .],
    ] },
    board!((TEXT.trim_ascii())),
];
const TIGER: Position = position!("f5 d6 c3 d3 c4",);
static BOOK: &[Position] = &positions!("f5 d6 c3 d3 c4 # Tiger\n\nf5",);

const_assert_legal!(CORNER, 0, 0, b'B');
const_assert_legal!(&CORNER, 0, 0, 66,);
const_assert_legal!(CORNER, 0, 0, Color::Black as u8);
const_assert_legal!(CORNER, 0, 0, Color::Black as _);
const_assert_legal!(CORNER, 0, 0, 60 + 6);
const_assert_legal!(CORNER, 0, 0, if true { 66 } else { 87 });
const_assert_illegal!(CORNER, 0, 0, b'W',);
const_assert_illegal!(&&CORNER, 0, 0, TIGER.turn() as _);

// Each function keeps its signature.
const _: fn(&Board, usize, usize, u8) -> bool = is_legal_move;
const _: fn(&Board, usize, usize, u8) -> Result<SquareSet, MoveError> = check_move;
const _: fn(&str) -> Result<Board, ParseError> = parse_board;
const _: fn(&Board, Color) -> Result<Position, MoveError> = Position::from_board;
const _: fn(Position, &str) -> Result<Position, ParseError> = Position::replay;
const _: fn(Position, Square) -> Result<Position, MoveError> = Position::play;
const _: fn(Position) -> Option<(u8, u8)> = Position::final_score;
const _: fn(&ParseError) -> usize = ParseError::line;

// And each stays const.
const _: () = {
    assert!(is_legal_move(&CORNER, 0, 0, b'B'));
    assert!(matches!(check_move(&CORNER, 0, 0, b'B'), Ok(flips) if flips.bits() == 2));
    assert!(matches!(parse_board(TEXT), Ok(CORNER)));
    assert!(matches!(Color::Black.opponent(), Color::White) && Color::White as u8 == b'W');
    assert!(matches!(Square::new(3, 4), Some(Square::E4)) && Square::E4 as u8 == 28);
    assert!(Square::E4.row() == 3 && Square::E4.col() == 4);
    assert!(matches!(Square::parse("h8"), Ok(Square::H8)));

    let set = SquareSet::of(&[Square::B1, Square::C1]);
    assert!(set.bits() == 6 && set.len() == 2 && set.contains(Square::B1) && !set.is_empty());
    assert!(matches!((set.first(), SquareSet::from_bits(0)), (Some(Square::B1), SquareSet::EMPTY)));

    let start = Position::START;
    assert!(matches!(Position::from_board(&start.to_board(), start.turn()), Ok(Position::START)));
    assert!(start.discs(Color::Black).len() == 2 && start.legal_moves().len() == 4);
    assert!(start.is_legal(Square::F5) && start.flips(Square::F5).contains(Square::E5));
    assert!(start.play(Square::F5).is_ok() && matches!(start.pass(), Err(MoveError::MustPlay)));
    assert!(!start.is_over() && start.final_score().is_none());
    assert!(matches!(start.replay("f5d6c3d3c4"), Ok(TIGER)));
    assert!(matches!(Position::parse("f5 a1"), Err(error) if error.line() == 1 && error.column() == 4));
};

fn is_value<T: Copy + Debug + Eq + Hash + Send + Sync + ToString + 'static>(value: T) {
    assert!(HashSet::from([value]).contains(&value));
}

fn is_error<T: Copy + Eq + Error + Send + Sync + 'static>(error: T) {
    assert!(!error.to_string().is_empty());
}

fn collect(squares: impl Clone + Debug + ExactSizeIterator<Item = Square> + FusedIterator) -> SquareSet {
    squares.collect()
}

fn main() -> Result<(), Box<dyn Error>> {
    const_assert_legal!(CORNER, 0, 0, b'B');
    assert_eq!(FORMS, [CORNER; 5]);
    assert_eq!(BOOK, [TIGER, "f5".parse()?]);
    assert!("a1".parse::<Square>()? < Square::B1 && u8::from(Color::Black) == b'B');

    let (a, b) = (SquareSet::from_bits(3), SquareSet::from_bits(6));
    assert_eq!([a | b, a & b, a ^ b, a - b, !a].map(SquareSet::bits), [7, 2, 5, 1, !3]);
    let mut set = SquareSet::default();
    set |= a;
    set &= b;
    set ^= a;
    set -= b;
    let squares: Squares = set.into_iter();
    assert_eq!(collect(squares).bits(), 1);

    is_value(TIGER);
    is_value(set);
    is_value(Square::A1);
    is_value(Color::Black);
    is_value(MoveError::OffBoard);
    is_error(Square::parse("").unwrap_err());
    use MoveError::{BadCell, BadColor, GameOver, NoFlips, Occupied};
    [BadColor, BadCell(Square::A1), Occupied, NoFlips, GameOver].into_iter().for_each(is_error);

    let obf = "---------------------------OX------XO--------------------------- X";
    assert_eq!(Position::START.to_string(), obf);
    assert_eq!(format!("{TIGER:#}").parse(), Ok(TIGER));
    assert_eq!(format!("{} {} {a}", Color::White, Square::E4), "White e4 a1 b1");
    println!("The API holds.");
    Ok(())
}
