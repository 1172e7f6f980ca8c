//! Scratch programs that depend on this crate, built as a user would build them.

use std::{
    env::consts::EXE_SUFFIX,
    fs,
    path::{Path, PathBuf},
    process::{Command, Output},
};

const TARGET: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/target");

/// Writes a file for the program `name`, beside its `main.rs`, and returns its path.
pub fn save(name: &str, file: &str, contents: impl AsRef<[u8]>) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join(file), contents).unwrap();
    folder.join(file)
}

/// Builds the program `name` from the source `main`, as [`build_file`] does.
pub fn build(name: &str, main: &str) -> PathBuf {
    build_file(name, &save(name, "main.rs", main))
}

/// Builds the program `name`, asserts that the compiler says nothing, and returns the binary's path.
pub fn build_file(name: &str, main: &Path) -> PathBuf {
    build_package(&save_manifest(name, "[[bin]]", main), &["--offline"], name)
}

/// Documents the library `name` with its dependencies, and returns the folder of its own pages.
pub fn document(name: &str, source: &str) -> PathBuf {
    let manifest = save_manifest(name, "[lib]", &save(name, "lib.rs", source));
    let output = cargo("doc", &manifest, &["--offline"]);
    assert_eq!(String::from_utf8_lossy(&output.stderr), "", "{name}");
    Path::new(TARGET).join("doc").join(name)
}

/// The errors of `cargo check` for the program `name`, each on one line.
pub fn errors(name: &str, main: &str) -> Vec<String> {
    let manifest = save_manifest(name, "[[bin]]", &save(name, "main.rs", main));
    let output = cargo("check", &manifest, &["--offline", "--message-format=short"]);
    let printed = String::from_utf8(output.stderr).unwrap();
    let errors = printed.lines().filter(|line| line.contains(": error"));
    errors.map(String::from).collect()
}

fn save_manifest(name: &str, section: &str, main: &Path) -> PathBuf {
    let manifest = format!(
        "[package]\nname = '{name}'\nedition = '2024'\n[workspace]\n\
         {section}\nname = '{name}'\npath = '{}'\n\
         [dependencies]\nconst-reversi.path = '{}'\n",
        main.display(),
        env!("CARGO_MANIFEST_DIR")
    );
    save(name, "Cargo.toml", manifest)
}

/// Builds the package of `manifest` with these `options`, asserts that the compiler says nothing, and
/// returns the path of its binary `name`.
pub fn build_package(manifest: &Path, options: &[&str], name: &str) -> PathBuf {
    let output = cargo("build", manifest, options);
    assert_eq!(String::from_utf8_lossy(&output.stderr), "", "{name}");
    assert!(output.status.success());
    Path::new(TARGET).join(format!("debug/{name}{EXE_SUFFIX}"))
}

fn cargo(command: &str, manifest: &Path, options: &[&str]) -> Output {
    Command::new(env!("CARGO"))
        .args([command, "--quiet", "--manifest-path"])
        .arg(manifest)
        .args(options)
        .env("CARGO_TARGET_DIR", TARGET)
        // These only make the build quicker.
        .envs([("CARGO_INCREMENTAL", "0"), ("CARGO_PROFILE_DEV_DEBUG", "0")])
        .output()
        .expect("Cargo should start")
}

/// Builds a program with `pack` in a `positions!`. Returns its positions as OBF, and the binary.
pub fn compile_pack(name: &str, pack: &str) -> (Vec<String>, Vec<u8>) {
    save(name, "pack.txt", pack);
    let binary = build(
        name,
        r#"use const_reversi::{Position, positions};
        static PACK: &[Position] = &positions!(include_str!("pack.txt"));
        fn main() { PACK.iter().for_each(|position| println!("{position}")); }"#,
    );
    let printed = String::from_utf8(Command::new(&binary).output().unwrap().stdout).unwrap();
    (
        printed.lines().map(String::from).collect(),
        fs::read(binary).unwrap(),
    )
}

/// Builds and runs a program that compares `book_of_games!` of `pack`, at each of the `cuts`, with a
/// plain map.
pub fn check_books(name: &str, pack: &str, cuts: &[usize]) {
    save(name, "pack.txt", pack);
    save(name, "plain_book.rs", include_str!("plain_book.rs"));
    let check =
        |cut| format!("plain_book::assert_is_book_of(book_of_games!(PACK, {cut}), PACK, {cut});");
    let main = format!(
        "mod plain_book; use const_reversi::book_of_games;
         const PACK: &str = include_str!(\"pack.txt\"); fn main() {{ {} }}",
        cuts.iter().map(check).collect::<String>()
    );
    assert!(Command::new(build(name, &main)).status().unwrap().success());
}
