//! Reading a file, and naming it in a report.

use crate::console::escape;
use std::{
    ffi::OsStr,
    fmt::Display,
    fs,
    io::{self, Read},
    path::PathBuf,
};

/// The most that is read. An endless input cannot fill the memory.
const MOST_MEBIBYTES: usize = 256;

/// The argument that stands for standard input.
pub const STDIN: &str = "-";

pub struct File {
    /// `None` for standard input.
    pub path: Option<PathBuf>,
    name: String,
    pub text: String,
}

impl File {
    pub fn read(argument: &OsStr) -> Result<File, String> {
        let path = (argument != STDIN).then(|| PathBuf::from(argument));
        let (name, read) = match &path {
            Some(path) => (
                escape(&path.to_string_lossy(), &[]),
                fs::File::open(path).and_then(text),
            ),
            None => ("standard input".to_owned(), text(io::stdin())),
        };
        let text = read.map_err(|error| format!("cannot read {name}: {error}"))?;
        Ok(File { path, name, text })
    }

    /// A line of a report on this file.
    pub fn says(&self, words: impl Display) -> String {
        format!("{}: {words}", self.name)
    }

    /// Several such lines, with no line end after the last.
    pub fn report(&self, lines: impl IntoIterator<Item = String>) -> String {
        let lines: Vec<_> = lines.into_iter().map(|line| self.says(line)).collect();
        lines.join("\n")
    }
}

fn text(input: impl Read) -> io::Result<String> {
    let (mut bytes, limit) = (Vec::new(), MOST_MEBIBYTES << 20);
    if input.take(limit as u64 + 1).read_to_end(&mut bytes)? > limit {
        let words = format!("it is over the limit of {MOST_MEBIBYTES} MiB");
        return Err(io::Error::other(words));
    }
    String::from_utf8(bytes).map_err(|error| {
        let good = String::from_utf8_lossy(&error.as_bytes()[..error.utf8_error().valid_up_to()]);
        let line = 1 + good.matches(['\n', '\r']).count() - good.matches("\r\n").count();
        io::Error::other(format!("line {line} is not UTF-8; save it as UTF-8"))
    })
}
