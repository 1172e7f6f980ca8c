use const_reversi::{Entry, entries};

static OPENINGS: &[Entry] = &entries!(
    "id,title,moves,best move
     1,Perpendicular,f5 d6,c3
     2,Diagonal,f5 f6,a1"
);

fn main() {}
