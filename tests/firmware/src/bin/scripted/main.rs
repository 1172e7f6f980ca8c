//! The board with sensors, on a Cortex-M0 or a RISC-V in QEMU. A script plays the players' part.
#![no_std]
#![no_main]

mod players;
mod ram;
mod script;

use core::ops::Range;
use players::Players;
use ram::Ram;
use reversi_firmware::referee;
use script::Fault;
use semihosting::process::exit;

#[cfg(target_arch = "arm")]
use cortex_m_rt::entry;
#[cfg(target_arch = "riscv32")]
use riscv_rt::entry;

const PAGES: Range<u32> = 0..ram::SIZE;
const _: () = assert!(
    referee::are_enough::<Ram>(&PAGES),
    "the saved game needs three or more whole pages"
);

#[entry]
fn main() -> ! {
    let (mut players, mut flash) = (Players::new(), Ram::new());
    for &(fault, steps) in script::POWER_ONS {
        match fault {
            Fault::None => {}
            Fault::DamageLastSave => flash.damage_last_write(),
            Fault::Erase => flash.erase_all(),
            Fault::RefuseWrites => flash.is_locked = true,
        }
        players.begin(steps);
        referee::run(&mut players, &mut flash, PAGES);
    }
    exit(0)
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    exit(2)
}
