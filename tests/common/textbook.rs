//! The loops over eight directions that a textbook gives: the baseline of the benchmark and of the
//! firmware's figures.

const DIRECTIONS: [(isize, isize); 8] = [
    (-1, -1),
    (-1, 0),
    (-1, 1),
    (0, -1),
    (0, 1),
    (1, -1),
    (1, 0),
    (1, 1),
];

#[inline]
pub fn is_legal_move(board: &[[u8; 8]; 8], row: usize, col: usize, color: u8) -> bool {
    let other = match color {
        b'B' => b'W',
        b'W' => b'B',
        _ => return false,
    };
    if row >= 8 || col >= 8 || board[row][col] != b'.' {
        return false;
    }
    for &(down, right) in &DIRECTIONS {
        let (mut r, mut c) = (
            row.wrapping_add_signed(down),
            col.wrapping_add_signed(right),
        );
        let mut crossed = false;
        while r < 8 && c < 8 && board[r][c] == other {
            (r, c) = (r.wrapping_add_signed(down), c.wrapping_add_signed(right));
            crossed = true;
        }
        if crossed && r < 8 && c < 8 && board[r][c] == color {
            return true;
        }
    }
    false
}

/// Plays the move if it is legal, and returns its flips as bits. None means that it is not.
#[inline]
pub fn play_move(board: &mut [[u8; 8]; 8], row: usize, col: usize, color: u8) -> u64 {
    let other = match color {
        b'B' => b'W',
        b'W' => b'B',
        _ => return 0,
    };
    if row >= 8 || col >= 8 || board[row][col] != b'.' {
        return 0;
    }
    let mut flips = 0;
    for &(down, right) in &DIRECTIONS {
        let step =
            |(r, c): (usize, usize)| (r.wrapping_add_signed(down), c.wrapping_add_signed(right));
        let ((mut r, mut c), mut crossed) = (step((row, col)), 0);
        while r < 8 && c < 8 && board[r][c] == other {
            (r, c) = step((r, c));
            crossed += 1;
        }
        if r < 8 && c < 8 && board[r][c] == color {
            (r, c) = (row, col);
            for _ in 0..crossed {
                (r, c) = step((r, c));
                // The masks spare it a bounds check and its panic.
                board[r & 7][c & 7] = color;
                flips |= 1 << ((r & 7) * 8 + (c & 7));
            }
        }
    }
    if flips != 0 {
        board[row][col] = color;
    }
    flips
}
