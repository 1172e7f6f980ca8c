//! A colour as the user wrote it: a `Color`, `b'B'`, `'B'` or `"B"`.
//!
//! Const code cannot call a trait's methods, so [`Spelling`] has a method of its own for each of the four types.
//! For any other, rustc says that the method is missing, and lists these.

use crate::{
    compile::failure::{ROOM, named, stop},
    message::Message,
    rule::Color,
    text::{Quote, escape},
};

/// The argument of a macro that stands for a colour.
pub struct Spelling<T>(pub T);

impl Spelling<Color> {
    /// The colour itself.
    #[must_use]
    pub const fn to_color(self, _name: &str) -> Color {
        self.0
    }
}

impl Spelling<u8> {
    /// The colour of `b'B'` or `b'W'`. The error for any other starts with the `name` of the case.
    #[must_use]
    #[track_caller]
    pub const fn to_color(self, name: &str) -> Color {
        match self.0 {
            b'B' => Color::Black,
            b'W' => Color::White,
            byte => refuse(start(&mut Message::new(&mut [0; ROOM]), name).byte(byte)),
        }
    }
}

impl Spelling<char> {
    /// The same for `'B'` or `'W'`.
    #[must_use]
    #[track_caller]
    pub const fn to_color(self, name: &str) -> Color {
        match self.0 {
            'B' => Color::Black,
            'W' => Color::White,
            c => refuse(
                escape(start(&mut Message::new(&mut [0; ROOM]), name).text("'"), c).text("'"),
            ),
        }
    }
}

impl Spelling<&str> {
    /// The same for `"B"` or `"W"`.
    #[must_use]
    #[track_caller]
    pub const fn to_color(self, name: &str) -> Color {
        match self.0.as_bytes() {
            b"B" => Color::Black,
            b"W" => Color::White,
            text => refuse(
                Quote::new(text, text.len())
                    .write(start(&mut Message::new(&mut [0; ROOM]), name).text("the text ")),
            ),
        }
    }
}

const fn start<'m, 'b>(m: &'m mut Message<'b>, name: &str) -> &'m mut Message<'b> {
    named(m, name).text("the colour is ")
}

#[track_caller]
const fn refuse(m: &mut Message<'_>) -> ! {
    stop(m.text(", expected b'B', 'B', \"B\" or Color::Black, or the same with W or White"))
}
