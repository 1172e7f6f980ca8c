//! The pages of the manual. Each is an empty module, so that rustdoc shows it and runs its examples.

#[doc = include_str!("changelog.md")]
pub mod changelog {}

#[doc = include_str!("formats.md")]
pub mod formats {}

#[doc = include_str!("limits.md")]
pub mod limits {}

#[doc = include_str!("proofs.md")]
pub mod proofs {}

#[doc = include_str!("tool.md")]
pub mod tool {}
