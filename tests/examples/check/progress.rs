//! A line that says what is being solved, since one position can take many seconds.

use std::io::{self, IsTerminal, Write};

/// Does `work`, and meanwhile shows `what` it is where stderr is a terminal.
pub fn solving<T>(what: &str, work: impl FnOnce() -> T) -> T {
    let line = format!("solving {what}");
    show(&line);
    let result = work();
    show(&" ".repeat(line.len()));
    result
}

fn show(line: &str) {
    if io::stderr().is_terminal() {
        // The work can go on without it.
        let _ = write!(io::stderr(), "{line}\r");
    }
}
