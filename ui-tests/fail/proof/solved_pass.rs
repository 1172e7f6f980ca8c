use const_reversi::{Entry, const_assert_solved, entries};

static PUZZLES: &[Entry] = &entries!(
    "-XXXXXXX--OOOOXX-OOOXXXXOOOXXXOXOOXXXOOXOXXXOXOXXXOOOOO-OOOOOOOX O; PS:-28;"
);
const_assert_solved!(PUZZLES);

fn main() {}
