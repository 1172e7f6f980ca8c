//! The macros. Apart from those in `expressions`, each expands to a named `const` item, which `cargo check` evaluates wherever it
//! stands; an inline `const { }` in a function would not be. The items have long names because
//! item names are not hygienic.

mod assertions;
mod expressions;
mod hidden;

/// A [`Board`](crate::Board), parsed by the compiler. A malformed one fails `cargo check`
/// wherever it stands.
///
/// Write the rows in any of these ways. A comma or a semicolon may follow each row. Call the macro with
/// braces, inside which rustfmt leaves a grid alone. The rows may have up to 16 KiB together.
///
/// - As bracketed cells, `[. W B . . . . .]`.
/// - As strings or as byte strings, `".WB....."` or `b".WB....."`, also in one array. Each is a line of a text.
/// - As a raw array, `[*b".WB.....", …]`, whose cells are then checked.
/// - As a pasted JSON grid of `"B"`, `'B'` or `b'B'`. It may have `vec!` before any `[`, and a name such as
///   `board =` before it all.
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
///     board =
///     [[".","W","B",".",".",".",".","."],
///      [".",".",".",".",".",".",".","."],
///      [".",".",".",".",".",".",".","."],
///      [".",".",".",".",".",".",".","."],
///      [".",".",".",".",".",".",".","."],
///      [".",".",".",".",".",".",".","."],
///      [".",".",".",".",".",".",".","."],
///      [".",".",".",".",".",".",".","."]]
/// };
/// const VECTORS: Board = board! {
///     vec![
///         vec!['.', 'W', 'B', '.', '.', '.', '.', '.'],
///         vec!['.', '.', '.', '.', '.', '.', '.', '.'],
///         vec!['.', '.', '.', '.', '.', '.', '.', '.'],
///         vec!['.', '.', '.', '.', '.', '.', '.', '.'],
///         vec!['.', '.', '.', '.', '.', '.', '.', '.'],
///         vec!['.', '.', '.', '.', '.', '.', '.', '.'],
///         vec!['.', '.', '.', '.', '.', '.', '.', '.'],
///         vec!['.', '.', '.', '.', '.', '.', '.', '.'],
///     ]
/// };
/// const RAW: Board = board! {
///     [*b".WB.....", *b"........", *b"........", *b"........",
///      *b"........", *b"........", *b"........", *b"........"]
/// };
/// assert_eq!([JSON, VECTORS, RAW], [STRINGS; 3]);
/// ```
///
/// It also takes a whole text in any layout of [the text formats](crate::manual::formats): a literal, a
/// constant's name, a macro call such as `include_str!("corner.txt")`, or any other constant `&str`
/// in parentheses.
///
/// Cells with nothing between the rows are refused. A macro cannot see line breaks, so a row of 7
/// beside a row of 9 would pass for a good board.
///
/// A `\` at a line's end and `concat!` join rows in the same way, but there each macro that reads a text sees the
/// pieces, and [names a row that is short or long](crate::manual::formats#rows-that-rust-has-joined). It cannot see
/// those of a named constant.
#[macro_export]
macro_rules! board {
    // One list around the rows.
    ($(vec!)? [$($(vec!)? [$($cell:tt)*] $(,)?)+] $(,)?) => { $crate::board!($([$($cell)*])+) };
    ($(vec!)? [$row:tt; $count:tt] $(,)? $(;)?) => { $crate::__const_reversi_repeated_row!() };
    ($(vec!)? [* $row:tt; $count:tt] $(,)? $(;)?) => { $crate::__const_reversi_repeated_row!() };
    ($(vec!)? [vec! $row:tt; $count:tt] $(,)? $(;)?) => { $crate::__const_reversi_repeated_row!() };
    // A raw array, and any other single list.
    ([$(* $row:tt),+ $(,)?] $(,)? $(;)?) => {
        $crate::__const_reversi_board!(board_from_literals, ::core::concat!(::core::stringify!($($row,)+), "\n"))
    };
    ($(vec!)? [$($item:tt),+ $(,)?] $(,)? $(;)?) => { $crate::__const_reversi_list!($($item),+) };
    // Rows with commas. The next arm would read them too, with twice the tokens.
    ($($(vec!)? [$($cell:tt),+ $(,)?] $(,)? $(;)?)+) => {
        $crate::__const_reversi_board!(board_from_rows, ::core::concat!(
            $(::core::stringify!([$($cell),+]), "\r"),+
        ))
    };
    // Cell by cell, because `stringify!` of a whole row drops the spaces beside each `.`.
    ($($(vec!)? [$($first:tt $($cell:tt)*)?] $(,)? $(;)?)*) => {
        $crate::__const_reversi_board!(board_from_rows, ::core::concat!(
            $("[", $(::core::stringify!($first), $(" ", ::core::stringify!($cell),)*)? "]\r"),*
        ))
    };
    ($({ $($cell:tt)* } $(,)? $(;)?)+) => {
        ::core::compile_error!(
            "these rows are in braces; put each in square brackets instead, as in `[. W B . . . . .]`"
        )
    };
    ($text:tt $(,)?) => { $crate::__const_reversi_board!(board, $text, ::core::stringify!($text)) };
    // `literal` would commit to a `-` and fail on what follows.
    (- $($cell:tt)*) => { $crate::__const_reversi_no_rows!() };
    ($($row:literal $(,)? $(;)?)+) => {
        $crate::__const_reversi_board!(board_from_literals, ::core::concat!(::core::stringify!($($row,)+), "\n"))
    };
    ($($name:ident)::+ $(! $arguments:tt)? $(,)?) => {
        $crate::__const_reversi_board!(board, $($name)::+ $(! $arguments)?, ::core::stringify!($($arguments)?))
    };
    ($name:ident = $(vec!)? [$($row:tt)*] $(,)? $(;)?) => { $crate::board!([$($row)*]) };
    ($name:ident = $($other:tt)*) => {
        ::core::compile_error!(::core::concat!(
            "expected one list of rows in brackets after `", ::core::stringify!($name), " =`, and nothing after that"
        ))
    };
    ($($cell:tt)*) => { $crate::__const_reversi_no_rows!() };
}

/// A [`Position`](crate::Position), parsed and played by the compiler from any constant `&str` in
/// [the text formats](crate::manual::formats). Bad text or an illegal move fails `cargo check`.
///
/// ```
/// use const_reversi::{Position, Square, position};
///
/// const TIGER: Position = position!("f5 d6 c3 d3 c4");
/// const _: () = assert!(TIGER.is_legal(Square::F4));
/// ```
///
/// It also takes a constant [`Board`](crate::Board) and the side to move, in any spelling that
/// [`const_assert_legal!`](crate::const_assert_legal!) takes.
///
/// ```
/// use const_reversi::{Board, Color, Position, position};
///
/// const BOARD: Board = Position::START.to_board();
/// assert_eq!(position!(BOARD, Color::Black), Position::START);
/// assert_eq!(position!(BOARD, "W").turn(), Color::White);
/// ```
#[macro_export]
macro_rules! position {
    ($text:expr $(,)?) => {{
        const __CONST_REVERSI_POSITION: $crate::Position = {
            let __const_reversi_text: &::core::primitive::str = $text;
            $crate::__private::position(__const_reversi_text, ::core::stringify!($text))
        };
        __CONST_REVERSI_POSITION
    }};
    ($board:expr, $color:expr $(,)?) => {{
        const __CONST_REVERSI_POSITION: $crate::Position = {
            let __const_reversi_board: &$crate::Board = &$board;
            $crate::__private::position_of(
                __const_reversi_board,
                $crate::__private::Spelling($color).to_color(""),
                "",
            )
        };
        __CONST_REVERSI_POSITION
    }};
    ($($other:tt)*) => {
        ::core::compile_error!(
            "`position!` takes one text, or a board and its side to move; write the rows and the side in one \
             string, with `\\n` after each row"
        )
    };
}

/// The [`Position`](crate::Position) after some moves from a constant one. It is
/// [`Position::replay`](crate::Position::replay), run by the compiler, so an illegal move fails `cargo check` with its
/// reason and the board.
///
/// ```
/// use const_reversi::{Position, position, replay};
///
/// const OPENED: Position = position!("f5 d6");
/// const TIGER: Position = replay!(OPENED, "c3 d3 c4");
/// assert_eq!(TIGER, position!("f5 d6 c3 d3 c4"));
/// ```
#[macro_export]
macro_rules! replay {
    ($position:expr, $moves:expr $(,)?) => {{
        const __CONST_REVERSI_POSITION: $crate::Position =
            $crate::__private::replay($position, $moves);
        __CONST_REVERSI_POSITION
    }};
    ($($other:tt)*) => {
        ::core::compile_error!(
            "expected `position, moves`, with the moves in one text such as \"f5 d6\""
        )
    };
}

/// A [`Game`](crate::Game), from any text that [`position!`](crate::position!) reads.
///
/// ```
/// use const_reversi::{Game, const_assert_same, game, position};
///
/// const TIGER: Game = game!("f5 d6 c3 d3 c4");
/// const_assert_same!(TIGER.moves().len(), 5);
/// const_assert_same!(TIGER.after(2).unwrap().position(), position!("f5 d6"));
/// ```
#[macro_export]
macro_rules! game {
    ($text:expr $(,)?) => {{
        const __CONST_REVERSI_GAME: $crate::Game =
            $crate::__private::game($text, ::core::stringify!($text));
        __CONST_REVERSI_GAME
    }};
}

/// An array of [`Position`](crate::Position), one for each line or game of a constant `&str` that is
/// [a pack](crate::manual::packs). Bad text or an illegal move anywhere fails `cargo check`.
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
    ($text:expr $(,)?) => {
        $crate::__const_reversi_pack!(positions, $crate::Position, $text)
    };
}

/// An array of [`Game`](crate::Game): what [`positions!`](crate::positions!) reads, with the moves
/// that lead to each position.
///
/// ```
/// use const_reversi::{Game, Square, games};
///
/// static GAMES: &[Game] = &games!("[Event \"a\"] 1. f5 d6 *  [Event \"b\"] 1. d3 *");
/// assert_eq!(GAMES[1].moves(), [Square::D3]);
/// ```
#[macro_export]
macro_rules! games {
    ($text:expr $(,)?) => {
        $crate::__const_reversi_pack!(games, $crate::Game, $text)
    };
}

/// An array of [`Entry`](crate::Entry): what [`positions!`](crate::positions!) reads, with each
/// position's name and answer. Only those reach the binary, not the rest of the text.
///
/// ```
/// use const_reversi::{Entry, entries};
///
/// static OPENINGS: &[Entry] = &entries!(
///     "f5 d6 c3 d3 c4  # Tiger
///      f5 f6 e6 f4 c3  # Buffalo"
/// );
/// assert_eq!((OPENINGS[1].name(), OPENINGS[1].line()), ("Buffalo", 2));
/// ```
#[macro_export]
macro_rules! entries {
    ($text:expr $(,)?) => {{
        const __CONST_REVERSI_READ: &[$crate::Entry<'static>] =
            &$crate::__const_reversi_pack!(entries, $crate::Entry<'static>, $text);
        $crate::__const_reversi_own_names!(__CONST_REVERSI_READ)
    }};
}

/// A [`Book`](crate::Book): what [`entries!`](crate::entries!) reads, sorted by the compiler so that
/// a position can be looked up.
///
/// A position that stands twice, even turned or mirrored, fails `cargo check` with both its lines. So
/// this also finds the duplicates in a pack of puzzles. For the positions on the way as well, use
/// [`book_of_games!`](crate::book_of_games!).
///
/// ```
/// use const_reversi::{Book, book, position};
///
/// const OPENINGS: Book = book!(
///     "f5d6c3d3c4  Tiger
///      f5f6e6f4c3  Buffalo"
/// );
/// assert_eq!(OPENINGS.get(position!("c4 e3 f6 e6 f5")).unwrap().name(), "Tiger");
/// ```
#[macro_export]
macro_rules! book {
    ($text:expr $(,)?) => {{
        const __CONST_REVERSI_LISTED: &[$crate::Entry<'static>] = &$crate::entries!($text);
        #[allow(long_running_const_eval)]
        const __CONST_REVERSI_BOOK: $crate::Book = {
            type All = [$crate::Entry<'static>; __CONST_REVERSI_LISTED.len()];
            const TURNED: &All = &$crate::__private::turned(__CONST_REVERSI_LISTED);
            const SORTED: &All = &$crate::__private::sorted(TURNED);
            $crate::__private::book(SORTED, &[])
        };
        __CONST_REVERSI_BOOK
    }};
}

/// A [`Book`](crate::Book) of every position that the games of [a pack](crate::manual::packs) start
/// in, pass through or end in. Bad text or an illegal move anywhere fails `cargo check`.
///
/// A second argument, a constant `usize`, cuts each game after that many moves, not counting passes.
/// Positions are taken after any pass that is due, as [`Game::position`](crate::Game::position)
/// gives them. Those that are equal, even turned or mirrored, are merged into one entry:
///
/// | Of that entry | Is |
/// |---|---|
/// | [`best`](crate::Entry::best) | Every move that the games play there. A cut game adds none at its last position. |
/// | [`name`](crate::Entry::name) | That of the first named line that ends there, uncut, or else `""` |
/// | [`line`](crate::Entry::line) | The line that gave the name, or else the first that gets there |
/// | [`score`](crate::Entry::score) | `None`, since the text's answers are not kept |
///
/// The book also counts the games that reach each position, for [`suggest`](crate::Book::suggest).
///
/// ```
/// use const_reversi::{Book, book_of_games, game, position};
///
/// const LINES: &str = "f5d6c3d3c4  Tiger
///                      f5d6c4d3c3
///                      f5f6";
/// const BOOK: Book = book_of_games!(LINES);
/// assert_eq!(BOOK.get(position!("f5 d6")).unwrap().best().to_string(), "c3 c4");
/// assert_eq!(BOOK.opening(&game!("f5d6c4d3c3f4")).unwrap().name(), "Tiger");
///
/// const SHORT: Book = book_of_games!(LINES, 2);
/// assert_eq!(SHORT.get(position!("f5 d6 c3")), None);
/// ```
///
/// Only the merged entries, their names and their counts reach the binary. See
/// [how large a book can be](crate::manual::limits#how-large-a-pack-can-be).
#[macro_export]
macro_rules! book_of_games {
    ($text:expr $(,)?) => {
        $crate::book_of_games!($text, ::core::primitive::usize::MAX)
    };
    ($text:expr, $moves:expr $(,)?) => {{
        const __CONST_REVERSI_CUT: ::core::primitive::usize = $moves;
        const __CONST_REVERSI_GAMES: &[$crate::__private::NamedGame] =
            &$crate::__const_reversi_pack!(named_games, $crate::__private::NamedGame, $text);
        #[allow(long_running_const_eval)]
        const __CONST_REVERSI_BOOK: $crate::Book = {
            type All = [$crate::Entry<'static>;
                $crate::__private::visit_count(__CONST_REVERSI_GAMES, __CONST_REVERSI_CUT)];
            const VISITS: &All =
                &$crate::__private::visits(__CONST_REVERSI_GAMES, __CONST_REVERSI_CUT);
            const MERGED: &$crate::__private::Merged<{ VISITS.len() }> =
                &$crate::__private::Merged::new(VISITS);
            const ENTRIES: &[$crate::Entry<'static>] = MERGED.entries();
            const GAMES: &[::core::primitive::u16; ENTRIES.len()] = &MERGED.games();
            $crate::__private::book(&$crate::__const_reversi_own_names!(ENTRIES), GAMES)
        };
        __CONST_REVERSI_BOOK
    }};
}
