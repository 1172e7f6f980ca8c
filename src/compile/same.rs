//! `const_assert_same!`, and how it shows two values that differ.

use super::{ROOM, stop};
use crate::{
    board::Board, color::Color, message::Message, move_error::MoveError, position::Position,
    square::Square, square_set::SquareSet,
};

/// Two values of one type. Const code has no traits, so each type has its own `assert_same`.
pub struct Pair<T>(pub T, pub T);

/// Any value that can be compared. An `Ok` is the value in it.
#[derive(Clone, Copy)]
enum Value {
    Board(Board),
    Position(Position),
    Set(SquareSet),
    Square(Square),
    Color(Color),
    Number(usize),
    Score(Option<(u8, u8)>),
    Error(MoveError),
}

macro_rules! pairs {
    ($($type:ty { $($pattern:pat => $value:expr),+ })*) => {$(
        impl Pair<$type> {
            /// Fails unless the two are equal.
            #[track_caller]
            pub const fn assert_same(self) {
                let left = match self.0 { $($pattern => $value),+ };
                let right = match self.1 { $($pattern => $value),+ };
                if !is_same(&left, &right) {
                    fail(&left, &right);
                }
            }
        }
    )*};
}

pairs! {
    Board { board => Value::Board(board) }
    Position { position => Value::Position(position) }
    SquareSet { set => Value::Set(set) }
    Square { square => Value::Square(square) }
    Color { color => Value::Color(color) }
    usize { number => Value::Number(number) }
    Option<(u8, u8)> { score => Value::Score(score) }
    Result<Position, MoveError> { Ok(after) => Value::Position(after), Err(why) => Value::Error(why) }
    Result<SquareSet, MoveError> { Ok(flips) => Value::Set(flips), Err(why) => Value::Error(why) }
}

#[rustfmt::skip]
const fn is_same(left: &Value, right: &Value) -> bool {
    use MoveError::{BadCell, BadColor, GameOver, MustPlay, NoFlips, Occupied, OffBoard};
    match (*left, *right) {
        (Value::Board(a), Value::Board(b)) => differences(&a, &b).is_empty(),
        (Value::Position(a), Value::Position(b)) => a.is_same(b),
        (Value::Set(a), Value::Set(b)) => a.0 == b.0,
        (Value::Square(a), Value::Square(b))
        | (Value::Error(BadCell(a)), Value::Error(BadCell(b))) => a as u8 == b as u8,
        (Value::Color(a), Value::Color(b)) => a as u8 == b as u8,
        (Value::Number(a), Value::Number(b)) => a == b,
        (Value::Score(Some(a)), Value::Score(Some(b))) => a.0 == b.0 && a.1 == b.1,
        (Value::Score(None), Value::Score(None)) => true,
        (Value::Error(a), Value::Error(b)) => matches!(
            (a, b),
            (OffBoard, OffBoard) | (BadColor, BadColor) | (Occupied, Occupied)
                | (NoFlips, NoFlips) | (MustPlay, MustPlay) | (GameOver, GameOver)
        ),
        _ => false,
    }
}

const fn differences(left: &Board, right: &Board) -> SquareSet {
    let (left, right) = (left.as_flattened(), right.as_flattened());
    let (mut bits, mut index) = (0, 0);
    while index < 64 {
        if left[index] != right[index] {
            bits |= 1 << index;
        }
        index += 1;
    }
    SquareSet(bits)
}

#[track_caller]
const fn fail(left: &Value, right: &Value) -> ! {
    let mut buffer = [0; ROOM];
    let m = &mut Message::new(&mut buffer);
    match (left, right) {
        (Value::Board(a), Value::Board(b)) => {
            m.text("the boards differ at ").squares(differences(a, b));
            m.text("\n").boards(a, b);
        }
        (Value::Position(a), Value::Position(b)) => {
            let boards = (&a.to_board(), &b.to_board());
            let squares = differences(boards.0, boards.1);
            m.text("the positions differ");
            if !squares.is_empty() {
                m.text(" at ").squares(squares);
            }
            if a.turn as u8 != b.turn as u8 {
                m.text(if squares.is_empty() { "" } else { ", and" })
                    .text(" in the side to move");
            }
            m.text("\n")
                .boards(boards.0, boards.1)
                .text("\n")
                .text(a.turn.name());
            m.text(" to move        ")
                .text(b.turn.name())
                .text(" to move");
        }
        _ => {
            if let (Value::Set(a), Value::Set(b)) = (left, right) {
                m.text("the sets differ");
                only(m, "left", a.difference(*b));
                only(m, "right", b.difference(*a));
            } else {
                m.text("the values differ");
            }
            show(m.text("\n left: "), left);
            show(m.text("\nright: "), right);
        }
    }
    stop(m)
}

const fn only(m: &mut Message<'_>, side: &str, squares: SquareSet) {
    if !squares.is_empty() {
        m.text("; only the ")
            .text(side)
            .text(" has ")
            .squares(squares);
    }
}

const fn show(m: &mut Message<'_>, value: &Value) {
    match *value {
        Value::Board(board) => m.board(&board, None),
        Value::Position(position) => m.text("this position\n").diagram(position, None),
        Value::Set(SquareSet::EMPTY) => m.text("no square"),
        Value::Set(set) => m.squares(set),
        Value::Square(square) => m.square(square),
        Value::Color(color) => m.text(color.name()),
        Value::Number(number) => m.number(number),
        Value::Score(None) => m.text("no score, as for a game that is not over"),
        Value::Score(Some((black, white))) => m
            .text("Black ")
            .number(black as usize)
            .text(", White ")
            .number(white as usize),
        Value::Error(why) => m.text("an error: ").move_error(why),
    };
}
