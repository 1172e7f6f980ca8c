//! Every form of argument that the assertions take.
#![deny(warnings)]

use const_reversi::*;
use static_assertions::*;

const TIGER: Position = position!("f5 d6 c3 d3 c4");
const START: Board = Position::START.to_board();
static STORED: Position = TIGER;

const_assert_legal!(TIGER, Square::F4);
const_assert_illegal!(STORED, Square::A1,);
const_assert_legal!(&START, 2, 3, 66);
const_assert_legal!(START, 2, 3, Color::Black,);
const_assert_illegal!(START, 2, 3, TIGER.turn());
const_assert_legal!(START, 2, 3, 'B');
const_assert_illegal!(START, 2, 3, 'W');
const_assert_legal!(START, 2, 3, "B");
const_assert_legal!(START, Square::D3, b'B');
const_assert_legal!(&START, Square::E3, "W",);
const_assert_illegal!(START, Square::E3, Color::Black);
const_assert_same!(position!(START, Color::Black), Position::START);
const_assert_same!(position!(&START, "W").turn(), Color::White);
const_assert_same!(position!(TIGER.to_board(), 'W',), TIGER);

const_assert_moves!(Position::START, "E6, f5, c4, d3",);
const_assert_moves!(STORED, TIGER.legal_moves(), "{}", "the Tiger");
const_assert_moves!(replay!(Position::START, "d3c3b3b2f5a3a1c1",), "--");
const_assert_flips!(STORED, Square::F4, "e5", "{}", "the Tiger",);
const_assert_flips!(TIGER, Square::F4, SquareSet::of(&[Square::E5]));
const_assert_moves!(START, b'B', "[D3, C4, F5, E6]");
const_assert_moves!(&START, Color::White, [Square::E3, Square::F4, Square::C5, Square::D6], "{}", "White first",);
const_assert_moves!([[b'B'; 8]; 8], 'W', "game over");
const_assert_moves!([[b'B'; 8]; 8], "B", []);
const_assert_moves!([[b'.'; 8]; 8], "B", &[]);
const_assert_flips!(START, Square::F5, "B", &[Square::E5]);
const_assert_flips!(START, 4, 5, 66, r#"["E5"]"#, "{}", "a row");
const_assert_flips!(TIGER, Square::F4, [Square::E5].as_slice());
const_assert_same!(replay!(position!("f5 d6"), "c3 d3 c4"), STORED);

const_assert_same!(TIGER.flips(Square::F4), SquareSet::of(&[Square::E5]));
const_assert_same!(position!("c4 e3 f6 e6 f5").canonical(), STORED.canonical());
const_assert_same!(Err(MoveError::MustPlay), TIGER.pass());
const_assert_same!(TIGER.play(Square::F5), Err(MoveError::Occupied));
const_assert_same!(Position::START.play(Square::F5), Ok(position!("f5")));
const_assert_same!(check_move(&[[0; 8]; 8], 0, 0, 66), Err(MoveError::BadCell(Square::A1)));
const_assert_same!(START, Position::START.to_board());
const_assert_same!(TIGER.turn(), Color::White);
const_assert_same!(Square::ALL[63], Square::H8);
const_assert_same!(TIGER.final_score(), None);
const_assert!(TIGER.is_legal(Square::F4));

fn main() {
    const_assert_same!(TIGER.empty_squares().len(), 55);
}
