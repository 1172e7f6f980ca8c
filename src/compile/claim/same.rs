//! `assert_same!`, and how it shows two values that differ.

use crate::{
    compile::failure::{ROOM, named, stop},
    message::Message,
    play::{Game, Solution, Symmetry},
    rule::{Board, Color, MoveError, Position, Square, SquareSet},
    text::{decode, escape},
};

/// Two values of up to this many bytes each go on the error's first line, which is all that an editor
/// shows beside the code.
const SHORT: usize = 48;
/// How many bytes of a text are shown, and how many of those may stand before the first difference.
const SHOWN: usize = 160;
const CONTEXT: usize = 80;

/// Two values of one type. Const code has no traits, so each type has its own `assert_same`.
pub struct Pair<T>(pub T, pub T);

/// Any value that can be compared. An `Ok` or a `Some` is the value in it.
#[derive(Clone, Copy)]
enum Value<'a> {
    Board(Board),
    Position(Position),
    Game(Game),
    Set(SquareSet),
    Square(Square),
    Solution(Solution),
    /// A value that is told by its name, such as a colour.
    Name(&'static str),
    Number(i128),
    Text(&'a str),
    Score(Option<(u8, u8)>),
    Error(MoveError),
}

const NONE: Value<'_> = Value::Name("None");

macro_rules! pairs {
    ($receiver:ty: $($type:ty { $($pattern:pat => $value:expr),+ })*) => {$(
        impl Pair<$type> {
            /// Fails unless the two are equal.
            #[track_caller]
            pub const fn assert_same(self: $receiver, name: &str) {
                let left = match self.0 { $($pattern => $value),+ };
                let right = match self.1 { $($pattern => $value),+ };
                if !is_same(&left, &right) {
                    fail(&left, &right, name);
                }
            }
        }
    )*};
}

// rustc tries a method that takes `self` first. So `2 + 2`, which has no type of its own, is a `usize`
// and is not ambiguous.
pairs! {
    Self:
    usize { number => Value::Number(number as i128) }
}
pairs! {
    &Self:
    Board { board => Value::Board(board) }
    Position { position => Value::Position(position) }
    SquareSet { set => Value::Set(set) }
    Square { square => Value::Square(square) }
    Color { color => Value::Name(color.name()) }
    Option<(u8, u8)> { score => Value::Score(score) }
    Result<Position, MoveError> { Ok(after) => Value::Position(after), Err(why) => Value::Error(why) }
    Result<SquareSet, MoveError> { Ok(flips) => Value::Set(flips), Err(why) => Value::Error(why) }
    bool { true => Value::Name("true"), false => Value::Name("false") }
    i8 { number => Value::Number(number as i128) }
    u8 { number => Value::Number(number as i128) }
    u64 { number => Value::Number(number as i128) }
    &str { text => Value::Text(text) }
    Symmetry { symmetry => Value::Name(symmetry.name()) }
    Solution { solution => Value::Solution(solution) }
    Game { game => Value::Game(game) }
    Option<Game> { Some(game) => Value::Game(game), None => NONE }
    Option<Position> { Some(position) => Value::Position(position), None => NONE }
    Option<Color> { Some(color) => Value::Name(color.name()), None => NONE }
    Option<Square> { Some(square) => Value::Square(square), None => NONE }
    Option<i8> { Some(number) => Value::Number(number as i128), None => NONE }
    Option<Symmetry> { Some(symmetry) => Value::Name(symmetry.name()), None => NONE }
    Option<Solution> { Some(solution) => Value::Solution(solution), None => NONE }
}

#[rustfmt::skip]
const fn is_same(left: &Value<'_>, right: &Value<'_>) -> bool {
    use MoveError::{BadCell, BadColor, GameOver, MustPlay, NoFlips, Occupied, OffBoard};
    match (*left, *right) {
        (Value::Board(a), Value::Board(b)) => differences(&a, &b).is_empty(),
        (Value::Position(a), Value::Position(b)) => a.is_same(b),
        (Value::Game(a), Value::Game(b)) => {
            let (len, is_same_start) = (a.moves().len(), a.start().is_same(b.start()));
            is_same_start && b.moves().len() == len && common_moves(&a, &b) == len
        }
        (Value::Set(a), Value::Set(b)) => a.0 == b.0,
        (Value::Square(a), Value::Square(b))
        | (Value::Error(BadCell(a)), Value::Error(BadCell(b))) => a as u8 == b as u8,
        (Value::Solution(a), Value::Solution(b)) => a.best.0 == b.best.0 && a.score == b.score,
        (Value::Name(a), Value::Name(b)) | (Value::Text(a), Value::Text(b)) => {
            a.len() == b.len() && common_start(a, b) == a.len()
        }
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

/// How many bytes the two texts start with alike.
const fn common_start(left: &str, right: &str) -> usize {
    let (mut a, mut b) = (left.as_bytes(), right.as_bytes());
    while let ([first, more @ ..], [second, rest @ ..]) = (a, b)
        && *first == *second
    {
        (a, b) = (more, rest);
    }
    left.len() - a.len()
}

/// How many moves the two games start with alike.
const fn common_moves(left: &Game, right: &Game) -> usize {
    let (a, b, mut count) = (left.moves(), right.moves(), 0);
    while count < a.len() && count < b.len() && a[count] as u8 == b[count] as u8 {
        count += 1;
    }
    count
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
const fn fail(left: &Value<'_>, right: &Value<'_>, name: &str) -> ! {
    let mut buffer = [0; ROOM];
    let m = &mut Message::new(&mut buffer);
    named(m, name);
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
        (Value::Game(a), Value::Game(b)) => {
            parting(m, a, b);
            one_below_the_other(m, left, right, 0);
        }
        (Value::Set(a), Value::Set(b)) => {
            only(m.text("the sets differ"), "left", a.difference(*b));
            only(m, "right", b.difference(*a));
            one_below_the_other(m, left, right, 0);
        }
        (Value::Text(a), Value::Text(b)) => {
            both(m, left, right, common_start(a, b).saturating_sub(CONTEXT));
        }
        _ => both(m, left, right, 0),
    }
    stop(m)
}

/// Says where two games part.
const fn parting(m: &mut Message<'_>, left: &Game, right: &Game) {
    const fn step(m: &mut Message<'_>, game: &Game, index: usize) {
        match game.moves().split_at(index).1 {
            [square, ..] => m.text(" plays ").square(*square),
            [] => m.text(" has no more moves"),
        };
    }
    if left.start().is_same(right.start()) {
        let index = common_moves(left, right);
        m.text("the games part at move ").number(index + 1);
        step(m.text(": the left"), left, index);
        step(m.text(", and the right"), right, index);
    } else {
        m.text("the games start from different positions");
    }
}

/// Shows the two values, and any text from byte `from` on.
const fn both(m: &mut Message<'_>, left: &Value<'_>, right: &Value<'_>, from: usize) {
    m.text("the values differ");
    if is_short(left) && is_short(right) {
        show(m.text(": the left is "), left, from);
        show(m.text(", and the right is "), right, from);
    } else {
        one_below_the_other(m, left, right, from);
    }
}

const fn one_below_the_other(
    m: &mut Message<'_>,
    left: &Value<'_>,
    right: &Value<'_>,
    from: usize,
) {
    show(m.text("\n left: "), left, from);
    show(m.text("\nright: "), right, from);
}

const fn is_short(value: &Value<'_>) -> bool {
    let mut buffer = [0; ROOM];
    let m = &mut Message::new(&mut buffer);
    show(m, value, 0);
    m.len() <= SHORT
}

const fn only(m: &mut Message<'_>, side: &str, squares: SquareSet) {
    if !squares.is_empty() {
        m.text("; only the ")
            .text(side)
            .text(" has ")
            .squares(squares);
    }
}

const fn show(m: &mut Message<'_>, value: &Value<'_>, from: usize) {
    match *value {
        Value::Board(board) => m.board(&board, None),
        Value::Position(position) => m.text("this position\n").diagram(position, None),
        Value::Game(game) => m.game(&game),
        Value::Set(SquareSet::EMPTY) => m.text("no square"),
        Value::Set(set) => m.squares(set),
        Value::Square(square) => m.square(square),
        Value::Solution(it) => m.text("`").answer(it.best, it.score).text("`"),
        Value::Name(name) => m.text(name),
        Value::Number(number) => digits(
            m.text(if number < 0 { "-" } else { "" }),
            number.unsigned_abs(),
        ),
        Value::Text(text) => quote(m, text, from),
        Value::Score(None) => m.text("no score, as for a game that is not over"),
        Value::Score(Some((black, white))) => m
            .text("Black ")
            .number(black as usize)
            .text(", White ")
            .number(white as usize),
        Value::Error(why) => m.text("an error: ").move_error(why),
    };
}

/// As `Message::number`, which takes only a `usize` so as to stay small in firmware.
const fn digits<'m, 'b>(m: &'m mut Message<'b>, number: u128) -> &'m mut Message<'b> {
    if number >= 10 {
        digits(m, number / 10);
    }
    m.number((number % 10) as usize)
}

/// `text` from about byte `from` on. Unlike the quote of a parse error it keeps all white space, which
/// may be the difference.
const fn quote<'m, 'b>(m: &'m mut Message<'b>, text: &str, mut from: usize) -> &'m mut Message<'b> {
    while !text.is_char_boundary(from) {
        from -= 1;
    }
    let mut left = text.as_bytes().split_at(from).1;
    m.text(if from == 0 { "`" } else { "…`" });
    let (start, mut shown) = (m.len(), 0);
    while !left.is_empty() && shown < SHOWN {
        let (c, rest) = decode(left);
        (shown, left) = (escape(m, c).len() - start, rest);
    }
    m.text(if left.is_empty() { "`" } else { "`…" })
}
