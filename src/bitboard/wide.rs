//! Bitboards without branches.

use super::INNER;
use crate::square::Square;

const STEPS: [u32; 4] = [1, 7, 8, 9];

#[repr(align(64))]
#[derive(Clone, Copy)]
struct Rays {
    up: [u64; 4],
    down: [u64; 4],
}

static RAYS: [Rays; 64] = {
    let mut table = [Rays {
        up: [0; 4],
        down: [0; 4],
    }; 64];
    let mut from = 0;
    while from < 64 {
        let (row, col) = (from / 8, from % 8);
        // The whole lines through the square: its row, rising diagonal, column and falling diagonal.
        let lines: [u64; 4] = [
            0xFF << (row * 8),
            slide(0x0102_0408_1020_4080, row + col),
            0x0101_0101_0101_0101 << col,
            slide(0x8040_2010_0804_0201, row + 7 - col),
        ];
        let (above, below) = (!1 << from, (1 << from) - 1);
        let [a, b, c, d] = lines;
        table[from] = Rays {
            up: [a & above, b & above, c & above, d & above],
            down: [a & below, b & below, c & below, d & below],
        };
        from += 1;
    }
    table
};

const fn slide(diagonal: u64, to: usize) -> u64 {
    if to < 7 {
        diagonal >> (8 * (7 - to))
    } else {
        diagonal << (8 * (to - 7))
    }
}

#[inline]
pub(crate) const fn flips(own: u64, other: u64, square: Square) -> u64 {
    let rays = &RAYS[square as usize];
    let mut flips = 0;
    let mut lane = 0;
    while lane < 4 {
        let ray = rays.up[lane];
        let stops = ray & !other;
        let closer = stops & stops.wrapping_neg() & own;
        flips |= closer.saturating_sub(1) & ray;
        let ray = rays.down[lane];
        let closer = (1 << 63 >> ((ray & !other) | 1).leading_zeros()) & own & ray;
        flips |= (closer.wrapping_neg() << 1) & ray;
        lane += 1;
    }
    flips
}

#[inline]
pub(crate) const fn is_legal(own: u64, other: u64, square: Square) -> bool {
    flips(own, other, square) != 0
}

#[inline]
pub(crate) const fn moves(own: u64, other: u64) -> u64 {
    let through = [other & INNER, other & INNER, other, other & INNER];
    let mut ends = 0;
    let mut lane = 0;
    while lane < 4 {
        let (step, through) = (STEPS[lane], through[lane]);
        let mut up = through & (own << step);
        let mut down = through & (own >> step);
        up |= through & (up << step);
        down |= through & (down >> step);
        let pairs_up = through & (through << step);
        let pairs_down = pairs_up >> step;
        up |= pairs_up & (up << (2 * step));
        down |= pairs_down & (down >> (2 * step));
        up |= pairs_up & (up << (2 * step));
        down |= pairs_down & (down >> (2 * step));
        ends |= up << step | down >> step;
        lane += 1;
    }
    ends & !(own | other)
}
