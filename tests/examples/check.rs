//! The command-line tool, for a clone in which it is not installed: `cargo run --example check`.

#[path = "../../src/bin/reversi-check/main.rs"]
mod tool;

fn main() -> std::process::ExitCode {
    tool::main()
}
