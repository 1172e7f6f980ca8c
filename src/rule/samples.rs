//! Input for the unit tests.

use crate::rule::{Color, Position};

/// Seeded random arrangements, from sparse to full and from even to lopsided.
pub(crate) fn positions() -> impl Iterator<Item = Position> {
    let mut rng = fastrand::Rng::with_seed(2026);
    let mut random = move || rng.u64(..);
    (0..60_000).map(move |round| {
        let [taken, black] = [round % 3, round / 3 % 3].map(|density| match density {
            0 => random(),
            1 => random() & random() & random(),
            _ => random() | random() | random(),
        });
        let turn = [Color::Black, Color::White][round % 2];
        Position::new(taken & black, taken & !black, turn)
    })
}
