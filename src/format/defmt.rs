//! `defmt::Format` for the public types that do not derive it. They send raw values and the indices
//! of interned strings, so the host does the formatting and the device spends little flash.

use crate::{
    play::{Entry, Game},
    rule::{Color, Position, Square, SquareSet, Squares},
    text::{Entries, Games},
};
use defmt::{Format, Formatter, write};

impl Format for Square {
    fn format(&self, f: Formatter<'_>) {
        let index = *self as u8;
        write!(
            f,
            "{=char}{=u8}",
            char::from(b'A' + index % 8),
            index / 8 + 1
        );
    }
}

impl Format for SquareSet {
    fn format(&self, f: Formatter<'_>) {
        write!(f, "SquareSet({=u64:#018x})", self.0);
    }
}

impl Format for Squares {
    fn format(&self, f: Formatter<'_>) {
        self.0.format(f);
    }
}

impl Format for Position {
    fn format(&self, f: Formatter<'_>) {
        let (black, white) = (self.discs(Color::Black).0, self.discs(Color::White).0);
        write!(
            f,
            "Position {{ black: {=u64:#018x}, white: {=u64:#018x}, turn: {} }}",
            black, white, self.turn
        );
    }
}

impl Format for Game {
    fn format(&self, f: Formatter<'_>) {
        write!(
            f,
            "Game {{ start: {}, moves: {} }}",
            self.start(),
            self.moves()
        );
    }
}

impl Format for Entry<'_> {
    fn format(&self, f: Formatter<'_>) {
        write!(
            f,
            "Entry {{ position: {}, name: {=str}, best: {}, score: {}, line: {=usize} }}",
            self.position, self.name, self.best, self.score, self.line
        );
    }
}

impl Format for Games<'_> {
    fn format(&self, f: Formatter<'_>) {
        write!(f, "Games {{ .. }}");
    }
}

impl Format for Entries<'_> {
    fn format(&self, f: Formatter<'_>) {
        write!(f, "Entries {{ .. }}");
    }
}
