use const_reversi::*;

const BOARD: Board = board! { '.' 'W' 'B' '.' '.' '.' '.' '.' };

fn main() {}
