//! The loop over eight directions that a textbook gives: the baseline of the benchmark and of the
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
