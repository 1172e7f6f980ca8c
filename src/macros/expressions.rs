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
    /// That name starts the error. No other message is taken, since const code cannot format one. Unlike the
    /// message of `assert!`, the name is evaluated even where the assertion holds.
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
