use const_reversi::*;

const BOARD: Board = board! { [*b"........"; 8] };

fn main() {}
