//! The assertions that are expressions.

/// Defines the macro `$name`, which asserts that a move is legal exactly if `$is_legal`. An error names the macro
/// that it comes from, so the two public ones cannot call a private one. `$d` is a `$`, for their repetitions.
///
/// The arms with `Checked` would do for every colour. The others spare the usual ones that type and a variable,
/// each of which adds a tenth or more to the time that a board with one assertion takes to compile.
#[rustfmt::skip]
macro_rules! assertion_of_a_move {
    ($(#[$doc:meta])* $name:ident, $is_legal:literal) => {
        assertion_of_a_move!($(#[$doc])* $name, $is_legal, ($), b'B' Black b'W' White "B" Black "W" White 'B' Black 'W' White);
    };
    ($(#[$doc:meta])* $name:ident, $is_legal:literal, ($d:tt), $($spelling:tt $named:ident)*) => {
        $(#[$doc])*
        #[macro_export]
        macro_rules! $name {
            ($position:expr, $square:expr $d(,)?) => {
                $crate::__private::Move { position: $position, square: $square }.assert($is_legal)
            };

            ($board:expr, $row:literal, $col:expr, $d($color:ident)::+ $d(,)?) => {
                $crate::__private::BoardMove {
                    board: &$board, row: $row, col: $col,
                    color: $crate::__const_reversi_spelling!($d($color)::+).color($d($color)::+),
                }.assert($is_legal)
            };
            $(($board:expr, $row:expr, $col:expr, $spelling $d(,)?) => {
                $crate::__private::BoardMove { board: &$board, row: $row, col: $col, color: $crate::Color::$named }
                    .assert($is_legal)
            };)*
            ($board:expr, $row:expr, $col:expr, $color:expr $d(,)?) => {
                $crate::__private::Checked::<
                    $crate::__private::BoardMove<'_>,
                    { $crate::__private::has_no_message(::core::stringify!($col), ::core::stringify!($color)) },
                > {
                    board: &$board, row: $row, col: $col,
                    color: {
                        let __const_reversi_color = $color;
                        $crate::__const_reversi_spelling!(__const_reversi_color).color(__const_reversi_color)
                    },
                }.assert($is_legal)
            };

            ($board:expr, $square:expr, $d($color:ident)::+ $d(,)?) => {
                $crate::__private::SquareMove {
                    board: &$board, square: $square,
                    color: $crate::__const_reversi_spelling!($d($color)::+).color($d($color)::+),
                }.assert($is_legal)
            };
            $(($board:expr, $square:expr, $spelling $d(,)?) => {
                $crate::__private::SquareMove { board: &$board, square: $square, color: $crate::Color::$named }
                    .assert($is_legal)
            };)*
            ($board:expr, $square:expr, $color:expr $d(,)?) => {
                $crate::__private::Checked::<
                    $crate::__private::SquareMove<'_>,
                    { $crate::__private::has_no_message("", ::core::stringify!($color)) },
                > {
                    board: &$board, square: $square,
                    color: {
                        let __const_reversi_color = $color;
                        $crate::__const_reversi_spelling!(__const_reversi_color).color(__const_reversi_color)
                    },
                }.assert($is_legal)
            };

            ($d($other:tt)*) => {
                ::core::compile_error!(
                    "expected `position, square`, `board, square, colour` or `board, row, column, colour`"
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
    /// ```
    /// use const_reversi::{Position, Square, assert_legal};
    ///
    /// const _: () = {
    ///     let mut left = [Square::D3, Square::C4, Square::F5, Square::E6].as_slice();
    ///     while let [square, rest @ ..] = left {
    ///         assert_legal!(Position::START, *square);
    ///         left = rest;
    ///     }
    /// };
    ///
    /// let (board, color) = (Position::START.to_board(), b'W');
    /// assert_legal!(board, 2, 4, color);
    /// ```
    assert_legal, true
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
    assert_illegal, false
}

/// Asserts that two values are equal, as an expression. It takes the types of
/// [`const_assert_same!`](crate::const_assert_same!). Unlike `assert_eq!`, it works in a const fn, and its failure
/// draws two boards side by side.
///
/// ```
/// use const_reversi::{Position, Square, assert_same, position};
///
/// let board = Position::START.play(Square::F5).unwrap().to_board();
/// assert_same!(board, position!("f5").to_board());
/// ```
#[macro_export]
macro_rules! assert_same {
    ($left:expr, $right:expr $(,)?) => {
        $crate::__private::Pair($left, $right).assert_same()
    };
    ($($other:tt)*) => {
        ::core::compile_error!("expected `left, right`: two values of one type, and no message")
    };
}
