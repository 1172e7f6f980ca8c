use const_reversi::{Book, book};

const BOOK: Book = book!(
    "f5 d6 c3 d3 c4  # Tiger
     f5 f6           # Diagonal
     c4 e3 f6 e6 f5  # Turned tiger"
);

fn main() {}
