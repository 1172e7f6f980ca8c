use const_reversi::{Position, position};

const _: Position = position!(
    "--------
     --------
     ---*----
     ---OX---
     ---XO---
     --------
     --------
     --------
     Black to move"
);

fn main() {}
