use const_reversi::{const_assert_solved, entries};

const_assert_solved!(entries!(
    "board,side,solution,engine
     O-OOOOX-XOOOOOO-XOOXXOOOXOXXXOXOXOXXOOXOXXXOXOXOXXOXXXXOXOOOOOOO,X,h1 h2 b1,H1:+12"
));

fn main() {}
