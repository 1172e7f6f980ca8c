//! Standard output and standard error. Either may be closed early, as by `head`. The work then goes
//! on, so that the status is still true.

use std::io::{self, ErrorKind, IsTerminal, Write};

/// Standard output, which drops what it is given once its reader has gone. Any other failure, such as
/// a full disk, is an error.
#[derive(Default)]
pub struct Output {
    pub is_closed: bool,
}

impl Output {
    fn unless_closed(&mut self, act: impl FnOnce() -> io::Result<()>) -> io::Result<()> {
        if !self.is_closed {
            match act() {
                Err(error) if error.kind() == ErrorKind::BrokenPipe => self.is_closed = true,
                result => return result,
            }
        }
        Ok(())
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.unless_closed(|| io::stdout().write_all(bytes))?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.unless_closed(|| io::stdout().flush())
    }
}

/// Writes a line to standard error, if that can be done.
pub fn note(line: &str) {
    let _ = writeln!(io::stderr(), "{line}");
}

/// `text` with an escape for each character that would not show, or would act on a terminal.
pub fn printable(text: &str) -> String {
    let escape = |c: char| match c {
        '\\' | '\'' | '"' => c.to_string(),
        _ => c.escape_debug().to_string(),
    };
    text.chars().map(escape).collect()
}

/// The start of `text`, printable and in backticks.
pub fn quote(text: &str) -> String {
    /// Enough characters for an answer of twenty moves.
    const LONGEST: usize = 200;
    match text.char_indices().nth(LONGEST) {
        Some((cut, _)) => format!("`{}`…", printable(&text[..cut])),
        None => format!("`{}`", printable(text)),
    }
}

/// Does `work`, and meanwhile shows `what` it is where stderr is a terminal. One position can take
/// many seconds.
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
