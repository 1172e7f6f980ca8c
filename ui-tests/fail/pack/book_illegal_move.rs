use const_reversi::{Book, book};

const BOOK: Book = book!("f5 d6\nf5 a1");

fn main() {}
