//! The macros. Each expands to a named `const` item, which `cargo check` evaluates wherever it
//! stands; an inline `const { }` in a function would not be. The items have long names because
//! item names are not hygienic.

mod assertions;

/// A [`Board`](crate::Board), parsed by the compiler. A malformed one fails `cargo check`
/// wherever it stands.
///
/// Write the rows as bracketed cells, as strings, or as a pasted JSON grid (of `"B"`, `'B'` or
/// `b'B'`). A comma or a semicolon may follow each row. Call the macro with braces, inside which rustfmt
/// leaves a grid alone.
///
/// ```
/// use const_reversi::{Board, board};
///
/// const STRINGS: Board = board! {
///     ".WB....."
///     "........"
///     "........"
///     "........"
///     "........"
///     "........"
///     "........"
///     "........"
/// };
/// const JSON: Board = board! {
///     [[".","W","B",".",".",".",".","."],
///      [".",".",".",".",".",".",".","."],
///      [".",".",".",".",".",".",".","."],
///      [".",".",".",".",".",".",".","."],
///      [".",".",".",".",".",".",".","."],
///      [".",".",".",".",".",".",".","."],
///      [".",".",".",".",".",".",".","."],
///      [".",".",".",".",".",".",".","."]]
/// };
/// assert_eq!(STRINGS, JSON);
/// ```
///
/// It also takes a whole text in any layout of [the text formats](crate::formats): a literal, a
/// constant's name, a macro call such as `include_str!("corner.txt")`, or any other constant `&str`
/// in parentheses.
///
/// Cells with nothing between the rows are refused. A macro cannot see line breaks, so a row of 7
/// beside a row of 9 would pass for a good board.
#[macro_export]
macro_rules! board {
    (@read $read:ident $text:expr) => {{
        const __CONST_REVERSI_BOARD: $crate::Board = $crate::__private::$read($text);
        __CONST_REVERSI_BOARD
    }};
    (@bare) => {
        ::core::compile_error!(
            "these cells have nothing between the rows; put each row in brackets: \
             `[. W B . . . . .]`\n\
             A macro cannot see line breaks, so it could not tell a row of 7 beside a row of 9 \
             from a good board.\n\
             If this is a constant `&str` expression, put it in parentheses."
        )
    };
    () => { $crate::board!(@read board_from_rows "") };
    ([$([$($cell:tt)*]),+ $(,)?] $(,)?) => { $crate::board!($([$($cell)*])+) };
    ($([$($cell:tt),+ $(,)?] $(,)? $(;)?)+) => {
        $crate::board!(@read board_from_rows ::core::concat!(
            $(::core::stringify!([$($cell),+]), "\n"),+
        ))
    };
    // Cell by cell, because `stringify!` of a whole row drops the spaces beside each `.`.
    ($([$($first:tt $($cell:tt)*)?] $(,)? $(;)?)+) => {
        $crate::board!(@read board_from_rows ::core::concat!(
            $("[", $(::core::stringify!($first), $(" ", ::core::stringify!($cell),)*)? "]\n"),+
        ))
    };
    // `literal` would commit to a `-` and fail on what follows.
    (- $($cell:tt)*) => { $crate::board!(@bare) };
    ($text:literal $(,)?) => { $crate::board!(@read board $text) };
    ($($row:literal $(,)? $(;)?)+) => {
        $crate::board!(@read board_from_rows ::core::concat!($($row, "\n"),+))
    };
    ($($name:ident)::+ $(! $arguments:tt)? $(,)?) => {
        $crate::board!(@read board $($name)::+ $(! $arguments)?)
    };
    ($text:tt $(,)?) => { $crate::board!(@read board $text) };
    ($($cell:tt)*) => { $crate::board!(@bare) };
}

/// A [`Position`](crate::Position), parsed and played by the compiler from any constant `&str` in
/// [the text formats](crate::formats). Bad text or an illegal move fails `cargo check`.
///
/// ```
/// use const_reversi::{Position, Square, position};
///
/// const TIGER: Position = position!("f5 d6 c3 d3 c4");
/// const _: () = assert!(TIGER.is_legal(Square::F4));
/// ```
#[macro_export]
macro_rules! position {
    ($text:expr $(,)?) => {{
        const __CONST_REVERSI_POSITION: $crate::Position = $crate::__private::position($text);
        __CONST_REVERSI_POSITION
    }};
}

/// An array of [`Position`](crate::Position), one for each line or game of a constant `&str` that is
/// [a pack](crate::formats#packs). Bad text or an illegal move anywhere fails `cargo check`.
///
/// Only the positions reach the binary, not the text. To keep names and answers, use
/// [`entries!`](crate::entries!).
///
/// ```
/// use const_reversi::{Position, positions};
///
/// static BOOK: &[Position] = &positions!(
///     "f5 d6 c3 d3 c4  # Tiger
///      f5 f6 e6 f4 c3  # Buffalo"
/// );
/// assert_eq!(BOOK.len(), 2);
/// ```
#[macro_export]
macro_rules! positions {
    ($text:expr $(,)?) => {{
        const __CONST_REVERSI_TEXT: &::core::primitive::str = $text;
        #[allow(long_running_const_eval)]
        const __CONST_REVERSI_COUNT: ::core::primitive::usize =
            $crate::__private::count(__CONST_REVERSI_TEXT);
        #[allow(long_running_const_eval)]
        const __CONST_REVERSI_PACK: [$crate::Position; __CONST_REVERSI_COUNT] =
            $crate::__private::positions(__CONST_REVERSI_TEXT);
        __CONST_REVERSI_PACK
    }};
}

/// An array of [`Entry`](crate::Entry): what [`positions!`](crate::positions!) reads, with each
/// position's name and answer. Only those reach the binary, not the rest of the text.
///
/// ```
/// use const_reversi::{Entry, entries, position};
///
/// static BOOK: &[Entry] = &entries!(
///     "f5 d6 c3 d3 c4  # Tiger
///      f5 f6 e6 f4 c3  # Buffalo"
/// );
/// let game = position!("c4 e3 f6 e6 f5");
/// let found = BOOK.iter().find(|entry| entry.position().symmetry_to(game).is_some());
/// assert_eq!(found.map(Entry::name), Some("Tiger"));
/// ```
#[macro_export]
macro_rules! entries {
    ($text:expr $(,)?) => {{
        const __CONST_REVERSI_TEXT: &::core::primitive::str = $text;
        #[allow(long_running_const_eval)]
        const __CONST_REVERSI_COUNT: ::core::primitive::usize =
            $crate::__private::count(__CONST_REVERSI_TEXT);
        #[allow(long_running_const_eval)]
        const __CONST_REVERSI_ENTRIES: [$crate::Entry<'static>; __CONST_REVERSI_COUNT] = {
            const READ: &[$crate::Entry<'static>; __CONST_REVERSI_COUNT] =
                &$crate::__private::entries(__CONST_REVERSI_TEXT);
            const LEN: ::core::primitive::usize = $crate::__private::names_len(READ);
            const BYTES: &[::core::primitive::u8; LEN] = &$crate::__private::names(READ);
            const NAMES: &::core::primitive::str = $crate::__private::names_text(BYTES);
            $crate::__private::renamed(*READ, NAMES)
        };
        __CONST_REVERSI_ENTRIES
    }};
}
