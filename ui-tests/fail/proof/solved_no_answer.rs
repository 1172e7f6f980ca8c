use const_reversi::{Entry, const_assert_solved, entries};

static PUZZLES: &[Entry] = &entries!(
    "O-XXOOOOXXXXOOXXOXOOXOXXOXOOOXOXOXXXOXOXOOOXOOXXO-OXOOXX-OOOOO-- O # To do"
);
const_assert_solved!(PUZZLES);

fn main() {}
