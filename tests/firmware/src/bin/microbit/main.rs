//! The board on a BBC micro:bit v1: played over its serial port, and saved in its own flash.
#![no_std]
#![no_main]
#![deny(unsafe_code)]

#[expect(unsafe_code, reason = "a driver")]
mod flash;
#[expect(unsafe_code, reason = "a driver")]
mod uart;

use flash::Flash;
use nrf51_pac::Peripherals;
use reversi_firmware::{referee, terminal::Terminal};
use uart::Uart;

#[cortex_m_rt::entry]
fn main() -> ! {
    if let Some(chip) = Peripherals::take() {
        let uart = Uart::new(chip.UART0, &chip.CLOCK, &chip.GPIO);
        // `memory.x` sets this range, and asserts that it has three pages.
        referee::run(
            &mut Terminal::new(uart),
            Flash::new(chip.NVMC),
            0..flash::size(),
        );
    }
    halt()
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    halt()
}

fn halt() -> ! {
    loop {
        core::hint::spin_loop();
    }
}
