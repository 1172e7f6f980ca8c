//! Gives any text to every parser. With `cargo install --locked cargo-fuzz`, from the crate's root:
//!
//! ```sh
//! mkdir -p tests/fuzz/corpus
//! cargo fuzz run --fuzz-dir tests/fuzz --sanitizer none --debug-assertions parsers \
//!     tests/fuzz/corpus tests/fuzz/seeds -- -max_total_time=600 -max_len=700
//! ```
#![no_main]

#[path = "../common/invariants.rs"]
mod invariants;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| invariants::check(&String::from_utf8_lossy(bytes)));
