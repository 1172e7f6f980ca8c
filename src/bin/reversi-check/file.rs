//! Reading a file, and replacing it so that no failure can damage it.

use super::console::printable;
use std::{
    ffi::OsStr,
    fmt::Display,
    fs::{self, Metadata},
    io::{self, Write},
    path::{Path, PathBuf},
    process,
};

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
        let (name, text) = match &path {
            Some(path) => (printable(&path.to_string_lossy()), fs::read_to_string(path)),
            None => ("standard input".to_owned(), io::read_to_string(io::stdin())),
        };
        let text = text.map_err(|error| format!("cannot read {name}: {error}"))?;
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

/// Replaces the `old` text of the file at `path`, or of the file that it links to. The `new` text is
/// written in full beside it and then renamed, so the file is always one or the other.
pub fn replace(path: &Path, old: &str, new: &str) -> io::Result<()> {
    let metadata = fs::metadata(path)?;
    if !metadata.is_file() {
        return Err(io::Error::other("it is not a regular file"));
    }
    let path = fs::canonicalize(path)?;
    let draft = path.with_file_name(format!(".reversi-check-{}.tmp", process::id()));
    let result = fill(fs::File::create_new(&draft)?, &metadata, new).and_then(|()| {
        // Solving can take minutes, in which someone may have saved the file again.
        if fs::read(&path)? != old.as_bytes() {
            return Err(io::Error::other("it has changed since it was read"));
        }
        fs::rename(&draft, &path)
    });
    if result.is_err() {
        // The first error is the one to report.
        let _ = fs::remove_file(&draft);
    }
    result
}

/// Gives `file` the permissions of `like` and then `text`, and waits until that is on the disk.
fn fill(mut file: fs::File, like: &Metadata, text: &str) -> io::Result<()> {
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        // Only root may give a file away, but others may still be able to keep its group.
        let _ = fchown(&file, Some(like.uid()), None);
        let _ = fchown(&file, None, Some(like.gid()));
    }
    file.set_permissions(like.permissions())?;
    file.write_all(text.as_bytes())?;
    file.sync_all()
}
