//! The rule, written to be read. It shares nothing with the crate.

pub type Board = [[u8; 8]; 8];

pub const DIRECTIONS: [(isize, isize); 8] = [
    (-1, -1),
    (-1, 0),
    (-1, 1),
    (0, -1),
    (0, 1),
    (1, -1),
    (1, 0),
    (1, 1),
];

/// The cells from beside `(row, col)` to the edge.
pub fn ray(
    row: usize,
    col: usize,
    (down, right): (isize, isize),
) -> impl Iterator<Item = (usize, usize)> + Clone {
    (1..8).map_while(move |distance| {
        let row = row.checked_add_signed(down * distance)?;
        let col = col.checked_add_signed(right * distance)?;
        (row < 8 && col < 8).then_some((row, col))
    })
}

/// The discs that a move flips, as bits. None means that the move is illegal.
pub fn flips(board: &Board, row: usize, col: usize, color: u8) -> u64 {
    let other = match color {
        b'B' => b'W',
        b'W' => b'B',
        _ => return 0,
    };
    if row >= 8 || col >= 8 || board[row][col] != b'.' {
        return 0;
    }
    let mut flips = 0;
    for direction in DIRECTIONS {
        let ray = ray(row, col, direction);
        let run = ray.clone().take_while(|&(r, c)| board[r][c] == other);
        let end = ray.clone().nth(run.clone().count());
        if end.is_some_and(|(r, c)| board[r][c] == color) {
            flips |= run.map(|(r, c)| 1 << (r * 8 + c)).sum::<u64>();
        }
    }
    flips
}

/// The legal moves, as bits.
pub fn moves(board: &Board, color: u8) -> u64 {
    (0..64)
        .filter(|index| flips(board, index / 8, index % 8, color) != 0)
        .map(|index| 1 << index)
        .sum()
}
