use const_reversi::{Position, position};

const _: Position = position!(
    "---------------------------OX------XO--------------------------- X
     ---------------------------OX------XXX-------------------------- O"
);

fn main() {}
