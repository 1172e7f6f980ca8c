use const_reversi::{const_assert_solved, entries};

macro_rules! pack {
    ($($number:literal)*) => {
        concat!($(
            "O-XXOOOOXXXXOOXXOXOOXOXXOXOOOXOXOXXXOXOXOOOXOOXXO-OXOOXX-OOOOO-- O; B1:+2; H8:+2;",
            " # Puzzle ", $number, " of the collection whose names are as long as can be\n"
        ),*)
    };
}

// As many as the error lists: all are shown whole, and there are no more to count.
const_assert_solved!(entries!(pack!(1 2 3 4 5 6 7 8)));

fn main() {}
