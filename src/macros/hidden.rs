//! The parts that the public macros expand to. They are exported only so that those can name them,
//! and are not part of the API.

/// The board that the function `$read` makes of its `$arguments`.
#[doc(hidden)]
#[macro_export]
macro_rules! __const_reversi_board {
    ($read:ident, $($arguments:tt)+) => {{
        const __CONST_REVERSI_BOARD: $crate::Board = $crate::__private::$read($($arguments)+);
        __CONST_REVERSI_BOARD
    }};
}

/// The board of one list in brackets. Where that has only literals, each is a line, as it is with no brackets.
#[doc(hidden)]
#[macro_export]
macro_rules! __const_reversi_list {
    // `literal` would commit to a `-` and fail on what follows.
    (- $($rest:tt)*) => { $crate::__const_reversi_board!(board_from_rows, ::core::stringify!([- $($rest)*])) };
    ($($row:literal),+) => {
        $crate::__const_reversi_board!(board_from_literals, ::core::concat!(::core::stringify!($($row,)+), "\n"))
    };
    ($($item:tt)*) => { $crate::__const_reversi_board!(board_from_rows, ::core::stringify!([$($item)*])) };
}

/// The error for a `board!` that no arm reads. Its first line has to be true of any tokens.
#[doc(hidden)]
#[macro_export]
macro_rules! __const_reversi_no_rows {
    () => {
        ::core::compile_error!(
            "expected each row in brackets, as in `[. W B . . . . .]`, with nothing around the rows but \
             `name =` before them\n\
             A macro cannot see line breaks, so without brackets it could not tell a row of 7 beside a row of 9 \
             from a good board.\n\
             If this is a constant `&str` expression, put it in parentheses."
        )
    };
}

/// The error for a `board!` of `[row; 8]`.
#[doc(hidden)]
#[macro_export]
macro_rules! __const_reversi_repeated_row {
    () => {
        ::core::compile_error!(
            "a repeated row such as `[row; 8]` is not read; write out all 8 rows of 8 cells"
        )
    };
}

/// The name of a case, which is empty where none is given.
#[doc(hidden)]
#[macro_export]
macro_rules! __const_reversi_name {
    () => {
        ""
    };
    ($name:expr) => {
        $name
    };
}

/// A pack as an array: one constant checks the source, one counts the items, and the last reads them with `$read`. So each
/// has its own budget of steps.
#[doc(hidden)]
#[macro_export]
macro_rules! __const_reversi_pack {
    ($read:ident, $item:ty, $text:expr) => {{
        #[allow(long_running_const_eval)]
        const __CONST_REVERSI_TEXT: &::core::primitive::str = {
            let __const_reversi_text: &::core::primitive::str = $text;
            $crate::__private::checked(__const_reversi_text, ::core::stringify!($text))
        };
        #[allow(long_running_const_eval)]
        const __CONST_REVERSI_COUNT: ::core::primitive::usize =
            $crate::__private::count(__CONST_REVERSI_TEXT);
        #[allow(long_running_const_eval)]
        const __CONST_REVERSI_PACK: [$item; __CONST_REVERSI_COUNT] =
            $crate::__private::$read(__CONST_REVERSI_TEXT);
        __CONST_REVERSI_PACK
    }};
}

/// The constant slice `$entries` as an array, whose names no longer point into their pack's text.
#[doc(hidden)]
#[macro_export]
macro_rules! __const_reversi_own_names {
    ($entries:ident) => {{
        #[allow(long_running_const_eval)]
        const __CONST_REVERSI_ENTRIES: [$crate::Entry<'static>; $entries.len()] = {
            const LEN: ::core::primitive::usize = $crate::__private::names_len($entries);
            const BYTES: &[::core::primitive::u8; LEN] = &$crate::__private::names($entries);
            const NAMES: &::core::primitive::str = $crate::__private::names_text(BYTES);
            $crate::__private::renamed($entries, NAMES)
        };
        __CONST_REVERSI_ENTRIES
    }};
}

/// The proof of `$entries`, with a constant for each share of the search and for each place in the
/// list of wrong entries.
#[doc(hidden)]
#[macro_export]
macro_rules! __const_reversi_solved {
    ($entries:expr, $($share:literal)*; $($place:literal)*) => {
        #[allow(long_running_const_eval)]
        const _: () = {
            // Calling a method turns an array, or a reference to one, into a slice.
            const __CONST_REVERSI_ALL: &[$crate::Entry<'static>] = $entries.split_at(0).1;
            const __CONST_REVERSI_WORK: &[$crate::Entry<'static>] =
                $crate::__private::within_reach(__CONST_REVERSI_ALL);
            const __CONST_REVERSI_REPORT: &$crate::__private::Report =
                &$crate::__private::Report::new::<{ __CONST_REVERSI_WORK.len() }>(
                    __CONST_REVERSI_ALL,
                    &[$(const { $crate::__private::wrong(__CONST_REVERSI_WORK, $share) }),*],
                );
            __CONST_REVERSI_REPORT.assert_clean(&[$(const { __CONST_REVERSI_REPORT.truth($place) }),*])
        };
    };
}
