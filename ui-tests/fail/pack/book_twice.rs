use const_reversi::{Book, book};

const BOOK: Book = book!(
    "f5 d6 c3 d3 c4  # Tiger
     f5 f6
     f5d6c3d3c4"
);

fn main() {}
