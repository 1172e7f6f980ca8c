//! The serial port that the micro:bit shows over USB: 115,200 baud, 8 bits, no parity.

use nrf51_pac::{CLOCK, GPIO, UART0};
use reversi_firmware::serial::Serial;

/// The pins that lead to the USB chip.
const TX_PIN: u8 = 24;
const RX_PIN: u8 = 25;

/// What starts a task, and what clears an event.
const START: u32 = 1;
const CLEAR: u32 = 0;

pub struct Uart(UART0);

impl Uart {
    pub fn new(uart: UART0, clock: &CLOCK, gpio: &GPIO) -> Uart {
        // SAFETY: these registers take a pin's number, a bit for each pin, or 1 to start a task.
        unsafe {
            // The internal oscillator is not exact enough for a serial line, so start the crystal.
            clock.tasks_hfclkstart.write(|w| w.bits(START));
            while clock.events_hfclkstarted.read().bits() == CLEAR {}

            gpio.outset.write(|w| w.bits(1 << TX_PIN));
            gpio.pin_cnf[usize::from(TX_PIN)].write(|w| w.dir().output());
            gpio.pin_cnf[usize::from(RX_PIN)].write(|w| w.input().connect());
            uart.pseltxd.write(|w| w.bits(TX_PIN.into()));
            uart.pselrxd.write(|w| w.bits(RX_PIN.into()));
            uart.baudrate.write(|w| w.baudrate().baud115200());
            uart.enable.write(|w| w.enable().enabled());
            uart.tasks_starttx.write(|w| w.bits(START));
            uart.tasks_startrx.write(|w| w.bits(START));
        }
        Uart(uart)
    }
}

impl Serial for Uart {
    fn read(&mut self) -> u8 {
        while self.0.events_rxdrdy.read().bits() == CLEAR {}
        // Reading the byte raises the event for the next one, so it has to be cleared first.
        self.0.events_rxdrdy.reset();
        self.0.rxd.read().rxd().bits()
    }

    fn write(&mut self, byte: u8) {
        // SAFETY: any byte may be sent.
        self.0.txd.write(|w| unsafe { w.txd().bits(byte) });
        while self.0.events_txdrdy.read().bits() == CLEAR {}
        self.0.events_txdrdy.reset();
    }
}
