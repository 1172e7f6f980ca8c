use const_reversi::{Square, const_assert_best, position};

const_assert_best!(
    position!("-XXXXXXX--OOOOXX-OOOXXXXOOOXXXOXOOXXXOOXOXXXOXOXXXOOOOO-OOOOOOOX O"),
    Square::A1
);

fn main() {}
