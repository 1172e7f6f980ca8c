use const_reversi::{Entry, const_assert_solved, entries};

static PUZZLES: &[Entry] = &entries!(
    "title,board,side,answer
     #1 No score,-XXXXXOXOXXXXXXXOXXXXXXOOXOXXXOO-XXXXXOOXXXXXXX-OOOXOX-XXXXXXXX-,White,a1
     #2 Corner,-XXXXXOXOXXXXXXXOXXXXXXOOXOXXXOO-XXXXXOOXXXXXXX-OOOXOX-XXXXXXXX-,White,G7:+2
     #3 Stuck,-XXXXXXX--OOOOXX-OOOXXXXOOOXXXOXOOXXXOOXOXXXOXOXXXOOOOO-OOOOOOOX,White,"
);
const_assert_solved!(PUZZLES);

fn main() {}
