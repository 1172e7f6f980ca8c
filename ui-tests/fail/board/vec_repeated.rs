use const_reversi::{Board, board};

const ROWS: Board = board! { vec![vec!['.'; 8]; 8] };
const CELLS: Board = board! { vec![vec!['.'; 8], vec!['.'; 8]] };

fn main() {}
