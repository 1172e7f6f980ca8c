//! A scratch crate that depends on this one, for programs that are generated.

use std::{
    fs,
    path::{Path, PathBuf},
    process::{Command, Output},
};

/// The target directory of the builds that tests start.
pub fn target() -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join("target")
}

/// Runs Cargo quietly in `folder`.
pub fn cargo(folder: &Path, arguments: &[&str]) -> Output {
    Command::new(env!("CARGO"))
        .args(["--quiet", "--offline"])
        .args(arguments)
        .env("CARGO_TARGET_DIR", target())
        .current_dir(folder)
        .output()
        .expect("Cargo should start")
}

/// Builds a program, named `name`, that has `pack` in a `positions!` and prints each position.
/// Asserts that the compiler says nothing, and returns the lines printed and the binary.
pub fn compile_pack(name: &str, pack: &str) -> (Vec<String>, Vec<u8>) {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    let manifest = format!(
        "[package]\nname = '{name}'\nedition = '2024'\n[workspace]\n\
         [dependencies]\nconst-reversi.path = '{}'\n",
        env!("CARGO_MANIFEST_DIR")
    );
    let main = r#"
        static PACK: &[const_reversi::Position] = &const_reversi::positions!(include_str!("pack.txt"));
        fn main() { PACK.iter().for_each(|position| println!("{position}")); }
    "#;
    fs::create_dir_all(folder.join("src")).unwrap();
    for (file, text) in [
        ("Cargo.toml", &*manifest),
        ("src/main.rs", main),
        ("src/pack.txt", pack),
    ] {
        fs::write(folder.join(file), text).unwrap();
    }
    let output = cargo(&folder, &["run"]);
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
    assert!(output.status.success());
    let lines = String::from_utf8(output.stdout)
        .unwrap()
        .lines()
        .map(String::from)
        .collect();
    let binary = target()
        .join("debug")
        .join(format!("{name}{}", std::env::consts::EXE_SUFFIX));
    (lines, fs::read(binary).unwrap())
}
