//! Running rustc and Cargo, and what that costs.

use std::{
    fs::{self, File},
    path::{Path, PathBuf},
    process::Command,
};
use wait4::Wait4;

pub struct Cost {
    /// User and system time, with that of child processes.
    pub seconds: f64,
    pub megabytes: f64,
    /// The warnings and errors.
    pub printed: String,
}

pub fn scratch() -> PathBuf {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("target/compile-time");
    fs::create_dir_all(&folder).unwrap();
    folder
}

pub fn cost(command: &mut Command) -> Cost {
    let log = scratch().join("stderr.txt");
    let mut child = command.stderr(File::create(&log).unwrap()).spawn().unwrap();
    let used = child.wait4().unwrap();
    let printed = fs::read_to_string(log).unwrap();
    assert!(
        used.status.success() || !printed.is_empty(),
        "{command:?} died"
    );
    Cost {
        seconds: (used.rusage.utime + used.rusage.stime).as_secs_f64(),
        megabytes: f64::from(u32::try_from(used.rusage.maxrss / 1000).unwrap()) / 1000.0,
        printed,
    }
}

/// Builds one package of this workspace, with the default flags.
fn build(package: &str, target: &str) -> Cost {
    let cost = cost(
        Command::new(env!("CARGO"))
            .args(["build", "--quiet", "--offline", "--package", package])
            .env_remove("RUSTFLAGS")
            .env("CARGO_INCREMENTAL", "0")
            .env("CARGO_TARGET_DIR", scratch().join(target))
            .current_dir(env!("CARGO_MANIFEST_DIR")),
    );
    assert_eq!(cost.printed, "");
    cost
}

/// Builds the library that [`check`] links to.
pub fn prepare() {
    build("const-reversi", "library");
}

pub fn clean_build(package: &str) -> Cost {
    let cost = build(package, "clean");
    fs::remove_dir_all(scratch().join("clean")).unwrap();
    cost
}

/// Checks a library with this source, as `cargo check` does when it has nothing cached.
pub fn check(source: &str) -> Cost {
    let folder = scratch();
    let source = format!("#![no_std]\nuse const_reversi::*;\n{source}");
    fs::write(folder.join("user.rs"), source).unwrap();
    let arguments = "user.rs --edition=2024 --crate-type=lib --emit=metadata \
                     --extern const_reversi=library/debug/libconst_reversi.rlib";
    cost(
        Command::new("rustc")
            .args(arguments.split_whitespace())
            .current_dir(folder),
    )
}
