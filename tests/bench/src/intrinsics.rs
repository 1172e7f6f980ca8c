//! The baseline for the AVX2 build: the same four jobs in hand-written intrinsics, which a const fn
//! cannot use. Each of a vector's four lanes is one line through a square.

use const_reversi::{Color, Position, Square};
use std::arch::x86_64::{
    __m256i, _mm_cvtsi128_si64, _mm_or_si128, _mm_shuffle_epi32, _mm256_add_epi64 as add,
    _mm256_and_si256 as and, _mm256_andnot_si256 as not_and, _mm256_castsi256_si128,
    _mm256_cmpeq_epi64 as equal, _mm256_cmpgt_epi64 as greater, _mm256_extracti128_si256,
    _mm256_or_si256 as or, _mm256_set1_epi64x, _mm256_setr_epi64x, _mm256_sllv_epi64 as left,
    _mm256_srlv_epi64 as right, _mm256_sub_epi64 as sub, _mm256_testz_si256,
};

/// Laid out as a `Position` is, so that both contenders move the same number of bytes.
#[derive(Clone, Copy)]
pub struct Discs {
    pub own: u64,
    pub other: u64,
    pub turn: Color,
}

/// For each square, the rays towards higher bits and those towards lower bits.
static RAYS: [[__m256i; 2]; 64] = {
    let mut table = [[[0_u64; 4]; 2]; 64];
    let steps: [(usize, usize); 4] = [(0, 9), (1, 7), (1, 8), (1, 9)];
    let mut index = 0;
    while index < 64 * 4 {
        let (from, lane) = (index / 4, index % 4);
        // Columns are counted from 8, so that a step to the left stays above 0.
        let (mut row, mut col) = (from / 8 + steps[lane].0, from % 8 + steps[lane].1);
        while row < 8 && col >= 8 && col < 16 {
            table[from][0][lane] |= 1 << (row * 8 + col - 8);
            table[row * 8 + col - 8][1][lane] |= 1 << from;
            (row, col) = (row + steps[lane].0, col + steps[lane].1 - 8);
        }
        index += 1;
    }
    // SAFETY: any four `u64` are a vector.
    unsafe { std::mem::transmute(table) }
};

/// Each square's neighbours.
static NEAR: [u64; 64] = {
    let (mut table, mut index) = ([0; 64], 0_usize);
    while index < 64 * 64 {
        let (from, to) = (index / 64, index % 64);
        if (from / 8).abs_diff(to / 8) < 2 && (from % 8).abs_diff(to % 8) < 2 {
            table[from] |= 1 << to;
        }
        index += 1;
    }
    table
};

#[inline]
#[target_feature(enable = "avx2")]
fn all(bits: u64) -> __m256i {
    _mm256_set1_epi64x(bits.cast_signed())
}

#[inline]
#[target_feature(enable = "avx2")]
fn union(lanes: __m256i) -> u64 {
    let half = _mm_or_si128(
        _mm256_castsi256_si128(lanes),
        _mm256_extracti128_si256(lanes, 1),
    );
    _mm_cvtsi128_si64(_mm_or_si128(half, _mm_shuffle_epi32(half, 0x4E))).cast_unsigned()
}

impl Discs {
    pub fn new(position: Position) -> Discs {
        let turn = position.turn();
        Discs {
            own: position.discs(turn).bits(),
            other: position.discs(!turn).bits(),
            turn,
        }
    }

    /// Whether a ray has a disc of ours, not beside the square, before anything that ends a run.
    #[inline]
    pub fn is_legal(self, square: Square) -> bool {
        let ([up, down], closers) = (RAYS[square.index()], self.own & !NEAR[square.index()]);
        // SAFETY: this module is compiled only where the target has AVX2.
        (self.own | self.other) >> square.index() & 1 == 0
            && unsafe {
                let (closers, through) = (all(closers), all(closers | self.other));
                let closed_up = and(add(not_and(through, up), all(u64::MAX)), up);
                let closed_down = greater(and(closers, down), not_and(through, down));
                _mm256_testz_si256(or(closed_up, closed_down), closers) == 0
            }
    }

    #[inline]
    pub fn play(self, square: Square) -> Option<Discs> {
        let ([up, down], bit) = (RAYS[square.index()], 1 << square.index());
        if (self.own | self.other) & bit != 0 {
            return None;
        }
        // SAFETY: as above.
        let flips = unsafe {
            let (own, other, zero) = (all(self.own), all(self.other), all(0));
            let stops = not_and(other, up);
            let closer = and(and(stops, sub(zero, stops)), own);
            let flips_up = not_and(sub(equal(closer, zero), closer), up);

            let closers = and(own, down);
            let mut behind = or(closers, right(closers, _mm256_setr_epi64x(1, 7, 8, 9)));
            behind = or(behind, right(behind, _mm256_setr_epi64x(2, 14, 16, 18)));
            behind = or(behind, right(behind, _mm256_setr_epi64x(4, 28, 32, 36)));
            let is_closed = greater(closers, not_and(or(own, other), down));
            union(or(flips_up, and(not_and(behind, down), is_closed)))
        };
        (flips != 0).then(|| Discs {
            own: self.other ^ flips,
            other: self.own | flips | bit,
            turn: !self.turn,
        })
    }

    #[inline]
    pub fn legal_moves(self) -> u64 {
        const INNER: i64 = 0x7E7E_7E7E_7E7E_7E7E;
        // SAFETY: as above.
        let ends = unsafe {
            let (one, two) = (
                _mm256_setr_epi64x(1, 7, 8, 9),
                _mm256_setr_epi64x(2, 14, 16, 18),
            );
            let (own, through) = (
                all(self.own),
                and(all(self.other), _mm256_setr_epi64x(INNER, INNER, -1, INNER)),
            );
            let (mut up, mut down) = (and(through, left(own, one)), and(through, right(own, one)));
            up = or(up, and(through, left(up, one)));
            down = or(down, and(through, right(down, one)));
            let pairs_up = and(through, left(through, one));
            let pairs_down = right(pairs_up, one);
            for _ in 0..2 {
                up = or(up, and(pairs_up, left(up, two)));
                down = or(down, and(pairs_down, right(down, two)));
            }
            union(or(left(up, one), right(down, one)))
        };
        ends & !(self.own | self.other)
    }

    pub fn perft(self, depth: u32) -> u64 {
        let mut moves = self.legal_moves();
        if depth == 1 {
            return moves.count_ones().max(1).into();
        } else if moves == 0 {
            let passed = Discs {
                own: self.other,
                other: self.own,
                turn: !self.turn,
            };
            return if passed.legal_moves() == 0 {
                1
            } else {
                passed.perft(depth - 1)
            };
        }
        let mut leaves = 0;
        while let Some(square) = Square::from_index(moves.trailing_zeros() as usize) {
            leaves += self.play(square).unwrap().perft(depth - 1);
            moves &= moves - 1;
        }
        leaves
    }
}
