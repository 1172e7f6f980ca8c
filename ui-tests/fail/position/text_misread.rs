use const_reversi::*;

const LEGEND: Position = position!("Black: O\n---------------------------OX------XO--------------------------- X");
const LAST: Position = position!("Last move:\nBlack\n---------------------------OX------XO---------------------------");
const OVER: Position = position!("Black's turn is over\n---------------------------OX------XO---------------------------");
const ANTI: Position = position!("(;GM[Othello]TY[8a];)");
const SPOILT: [Position; 2] = positions!("#NAME?,O,A1:+2;\nf5");
const NUMBERS: [Position; 1] = positions!("17,f5d6c3,52");
const BRACES: Board = board!("{'.', 'W', 'B', '.', '.', '.', '.', '.'},");

fn main() {}
