use const_reversi::{Book, book, const_assert_solved};

// The lines, the answers and the diagram are those of this text, which the book has sorted and turned.
const BOOK: Book = book!(
    "-XXXXXOXOXXXXXXXOXXXXXXOOXOXXXOO-XXXXXOOXXXXXXX-OOOXOX-XXXXXXXX- O; A5:+2; # One
     O-XXOOOOXXXXOOXXOXOOXOXXOXOOOXOXOXXXOXOXOOOXOOXXO-OXOOXX-OOOOO-- O; B1:+4; # Two"
);
const_assert_solved!(BOOK.entries());

fn main() {}
