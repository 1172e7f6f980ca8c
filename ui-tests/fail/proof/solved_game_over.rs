use const_reversi::{Entry, const_assert_solved, entries};

static PUZZLES: &[Entry] = &entries!(
    "XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX-- X; +62;"
);
const_assert_solved!(PUZZLES);

fn main() {}
