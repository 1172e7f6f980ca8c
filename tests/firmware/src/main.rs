//! The firmware of an electronic Reversi board. Here it runs on scripted hardware.
#![no_std]
#![no_main]

mod book;
mod game;
mod hardware;
mod referee;
mod scripted;
mod storage;

use semihosting::process::exit;

#[cfg(target_arch = "arm")]
use cortex_m_rt::entry;
#[cfg(target_arch = "riscv32")]
use riscv_rt::entry;

#[entry]
fn main() -> ! {
    let mut hardware = scripted::Scripted::new();
    // Each turn of this loop is a power-on.
    loop {
        referee::run(&mut hardware);
    }
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    exit(2)
}
