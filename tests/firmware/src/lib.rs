//! The logic of an electronic Reversi board. Each program in `bin/` gives it some hardware, and calls
//! [`referee::run`].
#![no_std]
#![forbid(unsafe_code)]

mod book;
mod game;
pub mod hardware;
mod record;
pub mod referee;
mod sensors;
pub mod serial;
mod storage;
pub mod terminal;
