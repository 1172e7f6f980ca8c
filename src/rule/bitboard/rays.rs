//! The tables of the branch-free and AVX2 shapes: 4.5 KiB, which no microcontroller gets.

/// The squares from beside one square to the edges, along its row, its rising diagonal, its column
/// and its falling diagonal. One cache line.
#[repr(align(64))]
#[derive(Clone, Copy)]
pub(super) struct Rays {
    /// Towards higher bits.
    pub(super) up: [u64; 4],
    /// Towards lower bits.
    pub(super) down: [u64; 4],
}

const ROW_1: u64 = 0xFF;
const COLUMN_A: u64 = 0x0101_0101_0101_0101;

pub(super) static RAYS: [Rays; 64] = {
    let mut table = [Rays {
        up: [0; 4],
        down: [0; 4],
    }; 64];
    let mut from = 0;
    while from < 64 {
        let (row, col) = (from / 8, from % 8);
        let [a, b, c, d] = [
            ROW_1 << (row * 8),
            slide(0x0102_0408_1020_4080, row + col),
            COLUMN_A << col,
            slide(0x8040_2010_0804_0201, row + 7 - col),
        ];
        let (above, below) = (!1 << from, (1 << from) - 1);
        table[from] = Rays {
            up: [a & above, b & above, c & above, d & above],
            down: [a & below, b & below, c & below, d & below],
        };
        from += 1;
    }
    table
};

/// The diagonal that lies `to - 7` rows below a long one.
const fn slide(diagonal: u64, to: usize) -> u64 {
    if to < 7 {
        diagonal >> (8 * (7 - to))
    } else {
        diagonal << (8 * (to - 7))
    }
}

/// Each square with its neighbours.
pub(super) static NEAR: [u64; 64] = {
    let mut table = [0; 64];
    let mut from = 0;
    while from < 64 {
        let bit = 1 << from;
        let row = bit | bit << 1 & !COLUMN_A | (bit & !COLUMN_A) >> 1;
        table[from] = row | row << 8 | row >> 8;
        from += 1;
    }
    table
};
