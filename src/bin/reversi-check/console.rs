//! Standard output and standard error. Either may be closed early, as by `head`. The work then goes
//! on, so that the status is still true.

use const_reversi::__private::outline;
use indicatif::{ProgressBar, ProgressFinish};
use std::io::{self, ErrorKind, Write};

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

/// `text` with the reader's escape for each character that would not show or would act on a terminal,
/// apart from those that are `kept`.
pub fn escape(text: &str, kept: &[char]) -> String {
    let mut shown = String::new();
    for c in text.chars() {
        if kept.contains(&c) {
            shown.push(c);
        } else {
            outline::escape(c, |it| shown.push_str(it));
        }
    }
    shown
}

/// The start of `text`, printable and in backticks.
pub fn quote(text: &str) -> String {
    /// Enough characters for an answer of twenty moves.
    const LONGEST: usize = 200;
    match text.char_indices().nth(LONGEST) {
        Some((cut, _)) => format!("`{}`…", escape(&text[..cut], &[])),
        None => format!("`{}`", escape(text, &[])),
    }
}

/// A bar that shows `done` of `total` steps on stderr, where that is a terminal, until it is dropped.
/// One position can take many seconds.
pub fn progress(done: usize, total: usize) -> ProgressBar {
    let bar = ProgressBar::new(total as u64).with_finish(ProgressFinish::AndClear);
    bar.set_position(done as u64);
    bar
}
