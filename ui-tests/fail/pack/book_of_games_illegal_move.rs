use const_reversi::{Book, book_of_games};

// The move lies beyond the cut, and is checked all the same.
const BOOK: Book = book_of_games!("f5 d6\nf5 a1", 1);

fn main() {}
