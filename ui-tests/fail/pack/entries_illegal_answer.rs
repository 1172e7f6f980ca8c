use const_reversi::{Entry, entries};

static BOOK: &[Entry] = &entries!("f5 d6; a1:+2; # Wrong");

fn main() {}
