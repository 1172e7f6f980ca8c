//! The assertions that are items, which `cargo check` evaluates wherever they stand.

/// Asserts at compile time that a move is legal. A failure draws the board and says why it is not.
///
/// It takes a position and a square, or a board, a square and a colour. On a board, a row and a column from
/// 0 may stand for the square. The colour is `b'B'`, `'B'`, `"B"` or a [`Color`](crate::Color), or the same
/// for White. Last may come `"{}"` and a `&str`, which then starts the error as the name of the case. A name is
/// shown on one line, and loses its middle past 160 bytes.
///
/// ```
/// use const_reversi::{Board, Color, Position, Square, const_assert_legal};
///
/// const_assert_legal!(Position::START, Square::D3);
///
/// const BOARD: Board = Position::START.to_board();
/// const_assert_legal!(BOARD, Square::D3, Color::Black);
/// const_assert_legal!(BOARD, 2, 3, b'B');
/// const_assert_legal!(BOARD, 2, 3, "B");
/// ```
///
/// It is an item, so its arguments are constants. For variables, use [`assert_legal!`](crate::assert_legal!).
#[macro_export]
macro_rules! const_assert_legal {
    ($($argument:tt)*) => { const _: () = $crate::assert_legal!($($argument)*); };
}

/// Asserts at compile time that a move is illegal. It takes the same arguments as
/// [`const_assert_legal!`](crate::const_assert_legal!).
///
/// It holds only where the cell is taken or the move flips nothing. A coordinate off the board, a
/// wrong colour or a foreign byte on the board fails it, so a typing mistake cannot make it
/// pass. Where the move is legal, the failure draws the board and lists the flips.
///
/// ```
/// use const_reversi::{Position, Square, const_assert_illegal};
///
/// const_assert_illegal!(Position::START, Square::A1);
/// const_assert_illegal!(Position::START.to_board(), 0, 0, b'B');
/// ```
#[macro_export]
macro_rules! const_assert_illegal {
    ($($argument:tt)*) => { const _: () = $crate::assert_illegal!($($argument)*); };
}

/// Asserts at compile time that exactly these moves are legal. A failure gives the true ones, and explains the first
/// square that differs on the board.
///
/// It takes a position, or a board and a colour, and then the squares. The colour, and any name at the end, are written as
/// in [`const_assert_legal!`](crate::const_assert_legal!).
///
/// | The squares | Say |
/// |---|---|
/// | A [`SquareSet`](crate::SquareSet), or an array or a slice of [`Square`](crate::Square) | These moves are legal, and no other. An empty set says only that there is no legal move. |
/// | A `&str` or `&&str` that [`SquareSet::parse`](crate::SquareSet::parse) reads, such as `"d3 c4"` or `"[D3, C4]"` | The same |
/// | `"pass"`, also [as a list of moves spells it](crate::manual::formats#moves) | This side has no legal move, and the other has one |
/// | `"game over"` | Neither side has a legal move |
///
/// ```
/// use const_reversi::{Board, Position, Square, const_assert_moves, position};
///
/// const_assert_moves!(Position::START, "d3 c4 f5 e6");
/// const_assert_moves!(Position::START, [Square::D3, Square::C4, Square::F5, Square::E6]);
/// const_assert_moves!(position!("d3c3b3b2f5a3a1c1"), "pass");
/// const_assert_moves!(position!("e6f4e3f6g5d6e7f5c5"), "game over");
///
/// const BOARD: Board = Position::START.to_board();
/// const_assert_moves!(BOARD, b'W', "[E3, F4, C5, D6]");
/// ```
#[macro_export]
macro_rules! const_assert_moves {
    ($($argument:tt)*) => { const _: () = $crate::assert_moves!($($argument)*); };
}

/// Asserts at compile time that a move is legal, and flips exactly these discs. A failure gives the true ones or says
/// why the move is illegal, and draws the board.
///
/// It takes a move as [`const_assert_legal!`](crate::const_assert_legal!) does, and then a set of squares and any name as
/// [`const_assert_moves!`](crate::const_assert_moves!) does.
///
/// ```
/// use const_reversi::{Board, Position, Square, const_assert_flips};
///
/// const_assert_flips!(Position::START, Square::F5, "e5");
///
/// const BOARD: Board = Position::START.to_board();
/// const_assert_flips!(BOARD, Square::F5, b'B', [Square::E5]);
/// const_assert_flips!(BOARD, 4, 5, b'B', "e5");
/// ```
#[macro_export]
macro_rules! const_assert_flips {
    ($($argument:tt)*) => { const _: () = $crate::assert_flips!($($argument)*); };
}

/// Asserts at compile time that two values are equal, since `==` is not const for these types. A
/// failure shows both, and the squares where they differ or the move at which two games part. It may end with `"{}"`
/// and a name for the error.
///
/// It takes two of one type:
///
/// - [`Board`](crate::Board) or [`SquareSet`](crate::SquareSet);
/// - [`Position`](crate::Position), [`Game`](crate::Game), [`Square`](crate::Square),
///   [`Color`](crate::Color), [`Symmetry`](crate::Symmetry), [`Solution`](crate::Solution) or `i8`,
///   or an `Option` of one of these;
/// - `bool`, `u8`, `u64`, `usize` or `&str`;
/// - what [`play`](crate::Position::play), [`pass`](crate::Position::pass),
///   [`check_move`](crate::check_move) or [`final_score`](crate::Position::final_score) returns.
///
/// ```
/// use const_reversi::{MoveError, Position, Square, const_assert_same, position};
///
/// const TIGER: Position = position!("f5 d6 c3 d3 c4");
/// const_assert_same!(TIGER.play(Square::F4), Ok(position!("f5 d6 c3 d3 c4 f4")));
/// const_assert_same!(TIGER.pass(), Err(MoveError::MustPlay));
/// const_assert_same!(TIGER.legal_moves().first(), Some(Square::B3));
/// ```
#[macro_export]
macro_rules! const_assert_same {
    ($($argument:tt)*) => { const _: () = $crate::assert_same!($($argument)*); };
}

/// Asserts at compile time that a move is legal and that no other does better, with perfect play.
/// The position may have up to 16 empty cells; see [proofs](crate::manual::proofs) for the time.
///
/// ```
/// use const_reversi::{Position, Square, const_assert_best, position};
///
/// const PUZZLE: Position =
///     position!("-XXXXXOXOXXXXXXXOXXXXXXOOXOXXXOO-XXXXXOOXXXXXXX-OOOXOX-XXXXXXXX- O");
/// const_assert_best!(PUZZLE, Square::A1);
/// ```
#[macro_export]
macro_rules! const_assert_best {
    ($position:expr, $square:expr $(,)?) => {
        #[allow(long_running_const_eval)]
        const _: () = $crate::__private::assert_best($position, $square);
    };
    ($($other:tt)*) => {
        ::core::compile_error!("expected `position, square`");
    };
}

/// Asserts at compile time that the [`score`](crate::Entry::score) and the set of
/// [`best`](crate::Entry::best) moves of each entry are exactly right, with perfect play. It takes
/// an array or a slice of entries with up to 16 empty cells each; see [proofs](crate::manual::proofs).
///
/// A failure is one error. It counts the wrong entries, and lists the first eight with their lines and
/// their true answers to paste. An entry with no answer is wrong too, and so is one with
/// plain squares and no score. Only the best moves and their
/// score are proved: not the lower scores of other moves, nor a bare score beside listed moves.
///
/// ```
/// use const_reversi::{Entry, const_assert_solved, entries};
///
/// static PUZZLES: &[Entry] = &entries!(
///     "O-XXOOOOXXXXOOXXOXOOXOXXOXOOOXOXOXXXOXOXOOOXOOXXO-OXOOXX-OOOOO-- O; B1:+4; H8:+4;"
/// );
/// const_assert_solved!(PUZZLES);
/// ```
#[macro_export]
macro_rules! const_assert_solved {
    ($entries:expr $(,)?) => {
        $crate::__const_reversi_solved!($entries,
            0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30 31;
            0 1 2 3 4 5 6 7);
    };
    ($($other:tt)*) => {
        ::core::compile_error!("expected only `entries`: an array or a slice of them");
    };
}
