use const_reversi::{Entry, const_assert_solved, entries};

static PUZZLES: &[Entry] = &entries!(
    "-XXXXXOXOXXXXXXXOXXXXXXOOXOXXXOO-XXXXXOOXXXXXXX-OOOXOX-XXXXXXXX- O; A1:+4;"
);
const_assert_solved!(PUZZLES);

fn main() {}
