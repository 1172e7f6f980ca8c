//! How a build is stopped. In the compiler a panic is an error message, and `#[track_caller]` puts it at the user's line.

use crate::{
    message::Message,
    text::{ParseError, decode, escape},
};

/// The most bytes of a case's name that are shown.
const LONGEST_NAME: usize = 160;
/// The bytes of the longest message: such a name in escapes, and two boards that differ on every square.
pub(super) const ROOM: usize = LONGEST_NAME * r"\u{1B}".len() + "…: ".len() + 1024;

/// Starts a message with any `name` of the case that has failed, on one line. A long one loses its middle, since
/// names tend to differ at an end.
pub(super) const fn named<'m, 'b>(m: &'m mut Message<'b>, name: &str) -> &'m mut Message<'b> {
    let name = name.trim_ascii().as_bytes();
    let (mut left, mut is_cut) = (name, false);
    while !left.is_empty() {
        let (c, rest) = decode(left);
        let is_at_an_end =
            name.len() - rest.len() <= LONGEST_NAME / 2 || left.len() <= LONGEST_NAME / 2;
        if is_at_an_end || name.len() <= LONGEST_NAME {
            escape(m, if c.is_ascii_whitespace() { ' ' } else { c });
        } else if !is_cut {
            m.text("…");
            is_cut = true;
        }
        left = rest;
    }
    m.text(if name.is_empty() { "" } else { ": " })
}

/// Stops with the reader's `error`.
#[track_caller]
pub(super) const fn fail(error: &ParseError) -> ! {
    stop(error.describe(&mut Message::new(&mut [0; ROOM]), true))
}

/// Stops the build, or panics at run time.
#[track_caller]
pub(super) const fn stop(message: &Message<'_>) -> ! {
    panic!("{}", message.as_str())
}
