use const_reversi::{const_assert_same, position};

const_assert_same!(position!("f5 d6").to_board(), position!("f5 f6").to_board());

fn main() {}
