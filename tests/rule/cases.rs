//! Single moves with known answers, in constants and again at run time.

use crate::common::{board_of, set};
use const_reversi::{
    Board, MoveError, check_move, const_assert_illegal, const_assert_legal, const_assert_same,
    is_legal_move,
};
use static_assertions::const_assert;

macro_rules! cases {
    ($($name:ident: $black:literal, $white:literal, $color:literal at $row:literal $col:literal => $flips:tt;)*) => {$(
        #[test]
        fn $name() {
            const BOARD: Board = board_of($black, $white);
            cases!(@verdict $flips, &BOARD, $row, $col, $color);
        }
    )*};
    (@verdict illegal, $($move:expr),*) => {
        const_assert!(!is_legal_move($($move),*));
        const_assert_same!(check_move($($move),*), Err(MoveError::NoFlips));
        const_assert_illegal!($($move),*);
        assert!(!is_legal_move($($move),*));
        assert_eq!(check_move($($move),*), Err(MoveError::NoFlips));
    };
    (@verdict $flips:literal, $($move:expr),*) => {
        const_assert!(is_legal_move($($move),*));
        const_assert_same!(check_move($($move),*), Ok(set($flips)));
        const_assert_legal!($($move),*);
        assert!(is_legal_move($($move),*));
        assert_eq!(check_move($($move),*), Ok(set($flips)));
    };
}

// Black's discs, White's discs, the move, and its flips.
cases! {
    a_row: "c1", "b1", b'B' at 0 0 => "b1";
    a_diagonal: "b2 c3", "d4", b'W' at 0 0 => "b2 c3";
    only_its_own_colour_beside_it: "b1", "", b'B' at 0 0 => illegal;
    the_line_stops_at_the_first_own_disc: "c1 e1", "b1 d1", b'B' at 0 0 => "b1";
    an_unclosed_direction_flips_nothing: "c1", "b1 a2 a3", b'B' at 0 0 => "b1";
    no_wrapping_to_the_next_row: "b2", "a2", b'B' at 0 7 => illegal;
    no_closing_across_the_edge: "a2", "h1", b'B' at 0 6 => illegal;
    no_wrapping_on_a_diagonal: "b4", "a3", b'B' at 0 7 => illegal;
    a_gap_breaks_the_line: "a1", "b1", b'B' at 0 3 => illegal;
    the_new_disc_is_an_end_not_the_middle: "c1 e1", "", b'W' at 0 3 => illegal;
    the_longest_run: "h1", "b1 c1 d1 e1 f1 g1", b'B' at 0 0 => "b1 c1 d1 e1 f1 g1";
    a_run_that_meets_the_edge: "", "b1 c1 d1 e1 f1 g1 h1", b'B' at 0 0 => illegal;
    along_an_edge: "c8", "b8", b'B' at 7 0 => "b8";
}
