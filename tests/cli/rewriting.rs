//! What `--fix` does to the file itself.

use crate::{ONE_WAY, TOOL, assert_prints, outcome, run, tool};
use std::{
    fs::{self, Permissions},
    io::{BufRead, BufReader, Read},
    os::unix::{
        fs::{MetadataExt, PermissionsExt, symlink},
        process::CommandExt,
    },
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

/// Runs `--fix` on a new file, and lets `meanwhile` act on that between its reading and its writing. The
/// tool waits there, since it has more to say of these openings than a pipe holds. Returns the folder, the
/// file and the errors.
fn fix_that_fails(meanwhile: impl FnOnce(&str)) -> (TempDir, String, String) {
    let (folder, file) = draft(&format!("{ONE_WAY}\n{}", "f5\n".repeat(5000)));
    let mut child = tool(&["--fix", &file])
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut errors, mut printed) = (BufReader::new(child.stderr.take().unwrap()), String::new());
    errors.read_line(&mut printed).unwrap();
    meanwhile(&file);
    errors.read_to_string(&mut printed).unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(2));
    (folder, file, printed)
}

#[test]
fn a_file_that_has_changed_meanwhile_is_not_overwritten() {
    for other_move in ["d3", "f5d6"] {
        let mut saved = String::new();
        let (folder, file, printed) = fix_that_fails(|file| {
            saved = read(file).replacen("f5", other_move, 1);
            fs::write(file, &saved).unwrap();
        });
        assert!(printed.contains("it has changed since it was read"));
        assert!(read(&file) == saved && count_files(&folder) == 1);
    }
}

#[test]
fn the_backup_of_a_second_run_is_not_overwritten() {
    let backup = |file: &str| format!("{file}.reversi-check.bak");
    let (_folder, file, printed) = fix_that_fails(|file| fs::write(backup(file), "Its").unwrap());
    assert!(printed.contains("cannot make a backup"));
    assert!(read(backup(&file)) == "Its" && !read(&file).contains("A1"));
}

#[test]
fn a_backup_is_found_through_a_link() {
    let (_folder, file) = draft(ONE_WAY);
    let link = format!("{file}.soft");
    symlink("pack.obf", &link).unwrap();
    fs::write(format!("{file}.reversi-check.bak"), "Old").unwrap();
    assert_prints(&["--fix", &link], 2, "may be half written");
    assert_eq!(read(&file), ONE_WAY);
}

/// A folder has to be readable to be synced. Root can read any, so it runs the tool as another user, from
/// a copy which that one can reach.
#[test]
fn a_folder_that_cannot_be_synced_is_no_obstacle() {
    const NOBODY: u32 = 65534;
    let (folder, file) = draft(ONE_WAY);
    let copy = folder.path().join("tool");
    // A child of another test could keep a file open that this process had written, and it would not start.
    let copied = Command::new("cp").arg(&*TOOL).arg(&copy).status();
    assert!(copied.unwrap().success());
    let allow =
        |path: &Path, mode| fs::set_permissions(path, Permissions::from_mode(mode)).unwrap();
    allow(&copy, 0o755);
    allow(file.as_ref(), 0o666);
    allow(folder.path(), 0o333);
    let mut command = Command::new(copy);
    if fs::metadata(&file).unwrap().uid() == 0 {
        command.uid(NOBODY);
    }
    let (status, _, errors) = outcome(command.args(["--fix", &file]).output().unwrap());
    allow(folder.path(), 0o700);
    assert_eq!(
        (status, read(&file)),
        (0, format!("{ONE_WAY}; A1:+2;")),
        "{errors}"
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
