use const_reversi::{Position, position, replay};

const OPENED: Position = position!("f5 d6");
const LATER: Position = replay!(OPENED, "c3 a1");
const APART: Position = replay!(OPENED, "c3", "d3");
const BOARD: Position = replay!(OPENED, "---------------------------OX------XO--------------------------- X");

fn main() {}
