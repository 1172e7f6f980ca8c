//! What the steps on a pack's entries share.

use crate::{message::Message, play::Entry, text::Quote};

/// A copy of the first `N` `items`.
pub(super) const fn to_array<T: Copy, const N: usize>(items: &[T]) -> [T; N] {
    *items.first_chunk().expect("the macro has counted them")
}

/// Where an entry stands, and any name that it has: ``line 3 (`Tiger`)``.
pub(super) const fn describe_entry<'m, 'b>(
    m: &'m mut Message<'b>,
    entry: &Entry<'_>,
) -> &'m mut Message<'b> {
    m.text("line ").number(entry.line);
    match entry.name.as_bytes() {
        [] => m,
        name => Quote::new(name, name.len()).write(m.text(" (")).text(")"),
    }
}
