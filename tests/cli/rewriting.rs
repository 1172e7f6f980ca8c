//! What `--fix` does to the file itself.

use crate::{ONE_WAY, TOOL, assert_prints, outcome, run, tool};
use std::{
    fs::{self, Permissions},
    io::{BufRead, BufReader, Read},
    os::unix::fs::{MetadataExt, PermissionsExt, symlink},
    path::Path,
    process::{Command, Stdio},
    thread,
};
use tempfile::TempDir;

/// A file of this `text`, alone in a new folder.
fn draft(text: &str) -> (TempDir, String) {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("pack.obf").to_str().unwrap().to_owned();
    fs::write(&file, text).unwrap();
    (folder, file)
}

fn read(path: impl AsRef<Path>) -> String {
    fs::read_to_string(path).unwrap()
}

fn count_files(folder: &TempDir) -> usize {
    fs::read_dir(folder).unwrap().count()
}

/// The owner, the ACL and the extended attributes belong to the inode.
#[test]
fn it_stays_the_same_file() {
    let (folder, file) = draft(ONE_WAY);
    fs::set_permissions(&file, Permissions::from_mode(0o640)).unwrap();
    let (soft, hard) = (format!("{file}.soft"), format!("{file}.hard"));
    symlink("pack.obf", &soft).unwrap();
    fs::hard_link(&file, &hard).unwrap();
    let identity = || {
        fs::metadata(&file)
            .map(|it| (it.ino(), it.mode(), it.uid(), it.gid()))
            .unwrap()
    };
    let before = identity();
    assert_prints(&["--fix", &soft], 0, "mended 1 of 1");
    assert!(fs::symlink_metadata(&soft).unwrap().is_symlink());
    assert_eq!(read(&hard), format!("{ONE_WAY}; A1:+2;"));
    assert_eq!((identity(), count_files(&folder)), (before, 3));
}

#[test]
fn a_read_only_file_is_refused_unless_it_is_right() {
    for (text, status, words) in [
        (ONE_WAY.to_owned(), 2, "it is read-only"),
        (format!("{ONE_WAY}; A1:+2;"), 0, "mended 0 of 1"),
    ] {
        let (folder, file) = draft(&text);
        fs::set_permissions(&file, Permissions::from_mode(0o444)).unwrap();
        assert_prints(&["--fix", &file], status, words);
        assert_eq!((read(&file), count_files(&folder)), (text, 1));
    }
}

#[test]
fn only_a_regular_file_is_written() {
    let (_folder, file) = draft("");
    let pipe = format!("{file}.pipe");
    assert!(
        Command::new("mkfifo")
            .arg(&pipe)
            .status()
            .unwrap()
            .success()
    );
    thread::scope(|scope| {
        scope.spawn(|| fs::write(&pipe, ONE_WAY).unwrap());
        // A tool that read the pipe a second time would wait for ever.
        let mut limited = Command::new("timeout");
        limited.arg("20").arg(&*TOOL).args(["--fix", &pipe]);
        let (status, _, errors) = outcome(limited.output().unwrap());
        assert!(
            status == 2 && errors.contains("not a regular file"),
            "{errors}"
        );
    });
}

/// The tool has more to say of these openings than a pipe holds, so it waits between reading and writing.
#[test]
fn a_file_that_has_changed_meanwhile_is_not_overwritten() {
    let (folder, file) = draft(&format!("{ONE_WAY}\n{}", "f5\n".repeat(5000)));
    let mut child = tool(&["--fix", &file])
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut errors, mut printed) = (BufReader::new(child.stderr.take().unwrap()), String::new());
    errors.read_line(&mut printed).unwrap();
    fs::write(&file, "Saved again").unwrap();
    errors.read_to_string(&mut printed).unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(2));
    assert!(printed.contains("it has changed since it was read"));
    assert_eq!(
        (read(&file).as_str(), count_files(&folder)),
        ("Saved again", 1)
    );
}

/// Runs `--fix` where no file may grow beyond so many `blocks` of 512 bytes. That kills the tool in
/// mid-write. Where it `survives` that signal, the write fails instead, as on a full disk.
fn fix_with_room_for(blocks: usize, survives: bool, file: &str) -> Option<i32> {
    let trap = if survives { "trap '' XFSZ;" } else { "" };
    let script = format!("{trap} ulimit -c 0; ulimit -f {blocks}; exec \"$0\" --fix \"$1\"");
    let output = Command::new("sh")
        .args(["-c", &script])
        .arg(&*TOOL)
        .arg(file)
        .output()
        .unwrap();
    assert_eq!(output.stdout, b"");
    output.status.code()
}

/// These lines take just under 14 blocks, and over 14 with their answers.
const LINES: usize = 100;
const TOO_SMALL_FOR_THE_BACKUP: usize = 1;
const TOO_SMALL_FOR_THE_ANSWERS: usize = 14;

#[test]
fn a_full_disk_leaves_the_old_file_and_nothing_else() {
    let text = format!("{ONE_WAY}\n").repeat(LINES);
    for blocks in [TOO_SMALL_FOR_THE_BACKUP, TOO_SMALL_FOR_THE_ANSWERS] {
        let (folder, file) = draft(&text);
        assert_eq!(fix_with_room_for(blocks, true, &file), Some(2));
        assert!(read(&file) == text && count_files(&folder) == 1);
    }
}

#[test]
fn a_killed_run_leaves_the_old_text_and_the_next_says_where() {
    let text = format!("{ONE_WAY}\n").repeat(LINES);
    for (blocks, is_file_whole, advice) in [
        (TOO_SMALL_FOR_THE_BACKUP, true, "the file still has all"),
        (TOO_SMALL_FOR_THE_ANSWERS, false, "may be half written"),
    ] {
        let (_folder, file) = draft(&text);
        assert_eq!(fix_with_room_for(blocks, false, &file), None);
        let backup = format!("{file}.reversi-check.bak");
        let left = [read(&file), read(&backup)];
        assert_eq!(
            left.each_ref().map(|it| *it == text),
            [is_file_whole, !is_file_whole]
        );
        assert_eq!(fs::metadata(&backup).unwrap().mode() & 0o077, 0);

        assert_prints(&["--fix", &file], 2, advice);
        assert!(
            run(&["--pack", &file])
                .2
                .contains("pack.obf.reversi-check.bak")
        );
        assert_eq!([read(&file), read(&backup)], left);
    }
}
