//! What the compiler accepts, and its words for what it does not. To renew the snapshots, run
//! `TRYBUILD=overwrite cargo test --test compile ui`, and read each one that changed.

/// A set with no passing case is run by `cargo check`, which is where these must fail.
#[test]
fn mistakes_fail_cargo_check() {
    trybuild::TestCases::new().compile_fail("ui-tests/fail/*.rs");
}

#[test]
fn good_programs_build_and_run() {
    trybuild::TestCases::new().pass("ui-tests/pass/*.rs");
}
