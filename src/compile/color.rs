//! A colour as the user wrote it: a `Color`, `b'B'`, `'B'` or `"B"`.
//!
//! Const code cannot call a trait's methods, so each type has a [`Spelling`] with a method of its own. For
//! any other type rustc would say that a method is missing, and name these types. So the macro first asks
//! which spelling it has, in a closure. That is never called, but may use `Deref`, which leads every other
//! type to a spelling that fails with words of ours.
#![expect(clippy::unused_self, reason = "the type of `self` picks the method")]

use super::{ROOM, stop};
use crate::{
    message::Message,
    rule::Color,
    text::{Quote, escape},
};
use core::{marker::PhantomData, mem, ops::Deref};

/// The argument, whose type the closure looks at.
pub struct Argument<T>(pub T);

/// The type of any argument that is no colour.
pub struct Other;

/// How to read an argument of type `T`.
pub struct Spelling<T>(PhantomData<T>);

/// The spelling that `ask` would return.
pub const fn spelling<T>(_ask: &impl Fn() -> Spelling<T>) -> Spelling<T> {
    Spelling(PhantomData)
}

macro_rules! spellings {
    ($($owner:ty: $type:ty),*) => {$(
        impl $owner {
            /// The spelling of this type.
            #[must_use]
            pub fn spelling(&self) -> Spelling<$type> {
                Spelling(PhantomData)
            }
        }
    )*};
}

spellings!(Argument<Color>: Color, Argument<u8>: u8, Argument<char>: char, Argument<&str>: &'static str, Other: Other);

impl<T> Deref for Argument<T> {
    type Target = Other;

    fn deref(&self) -> &Other {
        &Other
    }
}

impl Spelling<Color> {
    /// The colour itself.
    #[must_use]
    pub const fn color(self, color: Color) -> Color {
        color
    }
}

impl Spelling<u8> {
    /// The colour of `b'B'` or `b'W'`.
    #[must_use]
    #[track_caller]
    pub const fn color(self, byte: u8) -> Color {
        match byte {
            b'B' => Color::Black,
            b'W' => Color::White,
            _ => refuse(
                Message::new(&mut [0; ROOM])
                    .text("the colour is ")
                    .byte(byte),
            ),
        }
    }
}

impl Spelling<char> {
    /// The colour of `'B'` or `'W'`.
    #[must_use]
    #[track_caller]
    pub const fn color(self, c: char) -> Color {
        match c {
            'B' => Color::Black,
            'W' => Color::White,
            _ => refuse(escape(Message::new(&mut [0; ROOM]).text("the colour is '"), c).text("'")),
        }
    }
}

impl Spelling<&str> {
    /// The colour of `"B"` or `"W"`.
    #[must_use]
    #[track_caller]
    pub const fn color(self, text: &str) -> Color {
        match text.as_bytes() {
            b"B" => Color::Black,
            b"W" => Color::White,
            other => refuse(
                Quote::new(other, other.len())
                    .write(Message::new(&mut [0; ROOM]).text("the colour is the text ")),
            ),
        }
    }
}

impl Spelling<Other> {
    /// Fails.
    #[track_caller]
    pub const fn color<T>(self, argument: T) -> Color {
        // Const code may not drop a value of any type.
        let _kept = mem::ManuallyDrop::new(argument);
        refuse(Message::new(&mut [0; ROOM]).text("the colour has the wrong type"))
    }
}

#[track_caller]
const fn refuse(m: &mut Message<'_>) -> ! {
    stop(m.text(", expected b'B', 'B', \"B\" or Color::Black, or the same with W or White"))
}
