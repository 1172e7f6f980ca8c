//! A `defmt` logger that writes the raw frames to the host.

use semihosting::sys::arm_compat::sys_writec;

// `defmt` needs its linker script. A firmware that always logs passes `-Tdefmt.x` in
// `.cargo/config.toml`; this brings the script to just the examples that do.
#[link(name = "defmt.x", modifiers = "+verbatim")]
unsafe extern "C" {}

#[defmt::global_logger]
struct Logger;

// SAFETY: there is one thread and no interrupt, so two frames cannot overlap.
unsafe impl defmt::Logger for Logger {
    fn acquire() {}
    unsafe fn flush() {}
    unsafe fn release() {}
    unsafe fn write(bytes: &[u8]) {
        bytes.iter().copied().for_each(sys_writec);
    }
}
