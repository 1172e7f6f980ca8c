//! A serial port, and typing a line on it with echo and backspace.

/// The longest line that is kept: any command, with room for stray spaces.
const LONGEST: usize = 32;
/// Terminals send one or the other for the backspace key.
const BACKSPACE: u8 = 0x08;
const DELETE: u8 = 0x7F;

pub trait Serial {
    /// Waits for a byte.
    fn read(&mut self) -> u8;

    fn write(&mut self, byte: u8);

    /// Writes `text`, with the CR that a terminal needs before each LF.
    fn print(&mut self, text: &str) {
        for byte in text.bytes() {
            if byte == b'\n' {
                self.write(b'\r');
            }
            self.write(byte);
        }
    }
}

#[derive(Default)]
pub(crate) struct Editor {
    line: [u8; LONGEST],
    /// After a CR this is LF, and the reverse. If it comes next, it belongs to the same line end.
    other_end: Option<u8>,
}

impl Editor {
    /// Waits for a line. Returns it in lower case, or `None` where it is too long to be a command.
    pub fn read(&mut self, serial: &mut impl Serial) -> Option<&[u8]> {
        // This counts on beyond `LONGEST`, so that backspace can bring a long line back.
        let mut len = 0_usize;
        loop {
            let (byte, other_end) = (serial.read(), self.other_end.take());
            match byte {
                _ if Some(byte) == other_end => {}
                b'\r' | b'\n' => {
                    self.other_end = Some(if byte == b'\r' { b'\n' } else { b'\r' });
                    serial.print("\n");
                    return self.line.get(..len);
                }
                BACKSPACE | DELETE if len == 0 => {}
                BACKSPACE | DELETE => {
                    len -= 1;
                    serial.print("\x08 \x08");
                }
                _ => {
                    let shown = printable(byte);
                    serial.write(shown);
                    if let Some(place) = self.line.get_mut(len) {
                        *place = shown.to_ascii_lowercase();
                    }
                    len = len.saturating_add(1);
                }
            }
        }
    }
}

/// A byte that takes one column on the screen, and cannot act on the terminal.
fn printable(byte: u8) -> u8 {
    match byte {
        b' '..=b'~' => byte,
        b'\t' => b' ',
        _ => b'?',
    }
}
