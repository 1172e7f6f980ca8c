//! Rewriting a file so that it stays the same file, and no failure can lose its text.
//!
//! A new file that was renamed over the old one would lack its owner, ACL, extended attributes and hard
//! links. So the file itself is written, while a private backup beside it holds the old text.

use crate::console::quote;
use std::{
    fs::{self, File},
    io::{self, Read, Seek, Write},
    path::{Path, PathBuf},
};

/// The backup of the file at `path`, or of the file that it links to.
fn backup_of(path: &Path) -> io::Result<PathBuf> {
    let mut backup = fs::canonicalize(path)?.into_os_string();
    backup.push(".reversi-check.bak");
    Ok(backup.into())
}

/// Words about the backup that an earlier run has left for the file at `path`, if it has left one.
pub fn left_backup(path: &Path) -> Option<String> {
    let backup = backup_of(path).ok().filter(|backup| backup.exists())?;
    // A run that was killed while it wrote the backup has left only the start of the text there.
    let advice = match (fs::read(path), fs::read(&backup)) {
        (Ok(text), Ok(saved)) if text.starts_with(&saved) => {
            "the file still has all that is in it, so delete it"
        }
        _ => {
            "the file may be half written, so compare the two, keep the right text and delete the backup"
        }
    };
    let name = quote(&backup.to_string_lossy());
    Some(format!(
        "a --fix that has not finished has left the backup {name}; {advice}"
    ))
}

/// Replaces the `old` text of the file at `path` with the `new` one.
pub fn rewrite(path: &Path, old: &str, new: &str) -> io::Result<()> {
    let metadata = fs::metadata(path)?;
    if !metadata.is_file() {
        return Err(io::Error::other("it is not a regular file"));
    } else if metadata.permissions().readonly() {
        // Root could open it all the same.
        return Err(io::Error::other("it is read-only"));
    }
    let mut file = File::options().read(true).write(true).open(path)?;
    let backup = backup_of(path)?;
    let ready = fill_backup(create_private(&backup)?, &backup, old);
    let result = match ready.and_then(|()| check_unchanged(&mut file, old)) {
        Ok(()) => overwrite(&mut file, new),
        Err(error) => return fs::remove_file(backup).and(Err(error)),
    };
    if let Err(error) = &result
        && overwrite(&mut file, old).is_err()
    {
        let name = quote(&backup.to_string_lossy());
        return Err(io::Error::other(format!(
            "{error}; its old text is in {name}"
        )));
    }
    result.and(fs::remove_file(backup))
}

/// A new file that only this user can read. It fails where one exists, which also keeps a second run
/// from writing at the same time.
fn create_private(path: &Path) -> io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options
        .write(true)
        .create_new(true)
        .open(path)
        .map_err(|error| io::Error::other(format!("cannot make a backup beside it: {error}")))
}

/// Writes `text` to the `backup` at `path`, and waits until it is on the disk. The same goes for its name
/// where the folder can be synced, which Windows and some network drives do not allow.
fn fill_backup(mut backup: File, path: &Path, text: &str) -> io::Result<()> {
    overwrite(&mut backup, text)?;
    if let Some(Ok(folder)) = path.parent().map(File::open) {
        let _ = folder.sync_all();
    }
    Ok(())
}

/// Solving can take minutes, in which someone may have saved the file again.
fn check_unchanged(file: &mut File, old: &str) -> io::Result<()> {
    let mut bytes = Vec::new();
    file.read_to_end(&mut bytes)?;
    if bytes == old.as_bytes() {
        Ok(())
    } else {
        Err(io::Error::other("it has changed since it was read"))
    }
}

/// The file is cut only afterwards, so that it keeps its room on a full disk for the old text.
fn overwrite(file: &mut File, text: &str) -> io::Result<()> {
    file.rewind()?;
    file.write_all(text.as_bytes())?;
    file.set_len(text.len() as u64)?;
    file.sync_all()
}
