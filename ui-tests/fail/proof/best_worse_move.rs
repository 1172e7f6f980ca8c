use const_reversi::{Square, const_assert_best, position};

const_assert_best!(
    position!("O-XXOOOOXXXXOOXXOXOOXOXXOXOOOXOXOXXXOXOXOOOXOOXXO-OXOOXX-OOOOO-- O"),
    Square::G8
);

fn main() {}
