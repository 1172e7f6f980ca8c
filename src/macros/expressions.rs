//! The assertions that are expressions.

/// Defines the macro `$name`, which asserts that a move is legal exactly if `$is_legal`. An error names the macro
/// that it comes from, so the two public ones cannot call a private one. `$d` is a `$`, for their repetitions.
///
/// The arms go from the fewest arguments to the most, since a later one would take `"{}"` for an argument.
#[rustfmt::skip]
macro_rules! assertion_of_a_move {
    ($(#[$doc:meta])* $name:ident, $is_legal:literal, $d:tt) => {
        $(#[$doc])*
        #[macro_export]
        macro_rules! $name {
            ($position:expr, $square:expr $d(, "{}", $case:expr)? $d(,)?) => {
                $crate::__private::Move { position: $position, square: $square }
                    .assert($is_legal, $crate::__const_reversi_name!($d($case)?))
            };
            ($board:expr, $square:expr, $color:expr $d(, "{}", $case:expr)? $d(,)?) => {
                $crate::__private::SquareMove { board: &$board, square: $square, color: $color }
                    .assert_for_color($is_legal, $crate::__const_reversi_name!($d($case)?))
            };
            ($board:expr, $row:expr, $col:expr, $color:expr $d(, "{}", $case:expr)? $d(,)?) => {
                $crate::__private::BoardMove { board: &$board, row: $row, col: $col, color: $color }
                    .assert_for_color($is_legal, $crate::__const_reversi_name!($d($case)?))
            };
            ($d($other:tt)*) => {
                ::core::compile_error!(
                    "expected `position, square`, `board, square, colour` or `board, row, column, colour`, \
                     and no message but `\"{}\", name`"
                )
            };
        }
    };
}

assertion_of_a_move! {
    /// Asserts that a move is legal, as an expression. It takes the arguments of
    /// [`const_assert_legal!`](crate::const_assert_legal!) and gives its messages, but they may be variables. Each is
    /// evaluated once.
    ///
    /// In a constant, a false one stops the build. At run time it panics, as `assert!` would.
    ///
    /// In a loop every failure points at the same line, so it may end with `"{}"` and a `&str` that names the case.
    /// That name starts the error, on one line, and loses its middle past 160 bytes. No other message is taken, since
    /// const code cannot format one. Unlike the message of `assert!`, the name is evaluated even where the assertion holds.
    ///
    /// ```
    /// use const_reversi::{Position, Square, assert_legal};
    ///
    /// const _: () = {
    ///     let mut left = [("above", Square::D3), ("beside", Square::C4)].as_slice();
    ///     while let [(name, square), rest @ ..] = left {
    ///         assert_legal!(Position::START, *square, "{}", name);
    ///         left = rest;
    ///     }
    /// };
    ///
    /// let (board, color) = (Position::START.to_board(), b'W');
    /// assert_legal!(board, 2, 4, color);
    /// ```
    assert_legal, true, $
}

assertion_of_a_move! {
    /// Asserts that a move is illegal, as an expression. It is to
    /// [`const_assert_illegal!`](crate::const_assert_illegal!) what [`assert_legal!`](crate::assert_legal!) is to its
    /// twin.
    ///
    /// ```
    /// use const_reversi::{Position, assert_illegal};
    ///
    /// for corner in [0, 7] {
    ///     assert_illegal!(Position::START.to_board(), corner, corner, b'B');
    /// }
    /// ```
    assert_illegal, false, $
}

/// Asserts that exactly these moves are legal, as an expression. It is to
/// [`const_assert_moves!`](crate::const_assert_moves!) what [`assert_legal!`](crate::assert_legal!) is to its twin.
///
/// So this crate can check another engine. The one below keeps each colour's discs in a bitboard, a `u64` with a bit
/// for each square. Its a1 is bit 63 where ours is bit 0, so reversing the bits converts them.
///
/// ```
/// use const_reversi::{Color, Position, SquareSet, assert_flips, assert_moves, game};
///
/// # mod engine {
/// #     pub fn flips(own: u64, other: u64, bit: u64) -> u64 {
/// #         let (at, mut all) = (bit.trailing_zeros() as i32, 0);
/// #         for (down, across) in [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)] {
/// #             let cells = (1..).map(|n| (at / 8 + n * down, at % 8 + n * across));
/// #             let ray = cells.take_while(|(row, col)| (row | col) & !7 == 0).map(|(row, col)| 1 << (row * 8 + col));
/// #             let run: u64 = ray.clone().take_while(|bit| other & bit != 0).sum();
/// #             all |= if ray.take(run.count_ones() as usize + 1).any(|bit| own & bit != 0) { run } else { 0 };
/// #         }
/// #         all
/// #     }
/// #     pub fn moves(own: u64, other: u64) -> u64 {
/// #         (0..64).map(|n| 1 << n).filter(|&bit| (own | other) & bit == 0 && flips(own, other, bit) != 0).sum()
/// #     }
/// # }
/// let ours = |bits: u64| SquareSet::from_bits(bits.reverse_bits());
/// let (mut own, mut other, mut turn) = (0x0000_0008_1000_0000, 0x0000_0010_0800_0000, Color::Black);
///
/// for &square in game!("d3 c3 b3 b2 f5 a3 a1 c1 pass e3").moves() {
///     if engine::moves(own, other) == 0 {
///         assert_moves!(position_of(ours(own), ours(other), turn), "pass");
///         (own, other, turn) = (other, own, turn.opponent());
///     }
///     let (position, bit) = (position_of(ours(own), ours(other), turn), 1 << (63 - square.index()));
///     let flips = engine::flips(own, other, bit);
///     assert_moves!(position, ours(engine::moves(own, other)), "{}", &format!("before {square}"));
///     assert_flips!(position, square, ours(flips));
///     (own, other, turn) = (other ^ flips, own | flips | bit, turn.opponent());
/// }
///
/// fn position_of(own: SquareSet, other: SquareSet, turn: Color) -> Position {
///     let (black, white) = if turn == Color::Black { (own, other) } else { (other, own) };
///     Position::from_discs(black, white, turn).expect("no square has two discs")
/// }
/// ```
#[macro_export]
macro_rules! assert_moves {
    ($position:expr, $squares:expr $(, "{}", $case:expr)? $(,)?) => {
        $crate::__private::Claim {
            position: $position, square: ::core::option::Option::None,
            squares: $squares, name: $crate::__const_reversi_name!($($case)?),
        }.assert_for_squares()
    };
    ($board:expr, $color:expr, $squares:expr $(, "{}", $case:expr)? $(,)?) => {
        $crate::__private::BoardClaim {
            board: &$board, cell: $crate::__private::Cell::None, color: $color,
            squares: $squares, name: $crate::__const_reversi_name!($($case)?),
        }.for_color().assert_for_squares()
    };
    ($($other:tt)*) => {
        ::core::compile_error!(
            "expected `position, squares` or `board, colour, squares`, with the squares in one text or array, \
             and no message but `\"{}\", name`"
        )
    };
}

/// Asserts that a move is legal and flips exactly these discs, as an expression. It is to
/// [`const_assert_flips!`](crate::const_assert_flips!) what [`assert_legal!`](crate::assert_legal!) is to its twin.
/// [`assert_moves!`](crate::assert_moves!) has an example.
#[macro_export]
macro_rules! assert_flips {
    ($position:expr, $square:expr, $squares:expr $(, "{}", $case:expr)? $(,)?) => {
        $crate::__private::Claim {
            position: $position, square: ::core::option::Option::Some($square),
            squares: $squares, name: $crate::__const_reversi_name!($($case)?),
        }.assert_for_squares()
    };
    ($board:expr, $square:expr, $color:expr, $squares:expr $(, "{}", $case:expr)? $(,)?) => {
        $crate::__private::BoardClaim {
            board: &$board, cell: $crate::__private::Cell::Named { square: $square }, color: $color,
            squares: $squares, name: $crate::__const_reversi_name!($($case)?),
        }.for_color().assert_for_squares()
    };
    ($board:expr, $row:expr, $col:expr, $color:expr, $squares:expr $(, "{}", $case:expr)? $(,)?) => {
        $crate::__private::BoardClaim {
            board: &$board, cell: $crate::__private::Cell::At { row: $row, col: $col }, color: $color,
            squares: $squares, name: $crate::__const_reversi_name!($($case)?),
        }.for_color().assert_for_squares()
    };
    ($($other:tt)*) => {
        ::core::compile_error!(
            "expected `position, square, squares`, `board, square, colour, squares` or \
             `board, row, column, colour, squares`, and no message but `\"{}\", name`"
        )
    };
}

/// Asserts that two values are equal, as an expression. It takes the types of
/// [`const_assert_same!`](crate::const_assert_same!). Unlike `assert_eq!`, it works in a const fn, and its failure
/// draws two boards side by side. It may end with a name, as [`assert_legal!`](crate::assert_legal!) may.
///
/// ```
/// use const_reversi::{Position, Square, assert_same, position};
///
/// let board = Position::START.play(Square::F5).unwrap().to_board();
/// assert_same!(board, position!("f5").to_board());
///
/// for (n, square) in Square::ALL.into_iter().enumerate() {
///     assert_same!(square.index(), n, "{}", &format!("case {n}"));
/// }
/// ```
#[macro_export]
macro_rules! assert_same {
    ($left:expr, $right:expr $(, "{}", $case:expr)? $(,)?) => {
        $crate::__private::Pair($left, $right).assert_same($crate::__const_reversi_name!($($case)?))
    };
    ($($other:tt)*) => {
        ::core::compile_error!("expected `left, right`: two values of one type, and no message but `\"{}\", name`")
    };
}
