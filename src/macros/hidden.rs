//! The parts that the public macros expand to. They are exported only so that those can name them,
//! and are not part of the API.

/// The board that the function `$read` makes of `$text`.
#[doc(hidden)]
#[macro_export]
macro_rules! __const_reversi_board {
    ($read:ident, $text:expr) => {{
        const __CONST_REVERSI_BOARD: $crate::Board = $crate::__private::$read($text);
        __CONST_REVERSI_BOARD
    }};
}

/// The error for a `board!` whose rows are not marked.
#[doc(hidden)]
#[macro_export]
macro_rules! __const_reversi_bare_cells {
    () => {
        ::core::compile_error!(
            "these cells have nothing between the rows; put each row in brackets: \
             `[. W B . . . . .]`\n\
             A macro cannot see line breaks, so it could not tell a row of 7 beside a row of 9 \
             from a good board.\n\
             If this is a constant `&str` expression, put it in parentheses. Before rows in brackets, \
             only `name =` may stand."
        )
    };
}

/// What reads `$color` as a `Color`, with its method `color`. `compile/color.rs` says how. The expression is not
/// evaluated, but stands in a closure, so one that may have effects has to be put into a variable first.
#[doc(hidden)]
#[macro_export]
macro_rules! __const_reversi_spelling {
    ($color:expr) => {
        $crate::__private::spelling(&|| $crate::__private::Argument($color).spelling())
    };
}

/// A pack as an array: one constant counts the items, and the next reads them with `$read`.
#[doc(hidden)]
#[macro_export]
macro_rules! __const_reversi_pack {
    ($read:ident, $item:ty, $text:expr) => {{
        const __CONST_REVERSI_TEXT: &::core::primitive::str = $text;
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
