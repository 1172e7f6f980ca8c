//! The rules as one would write them by hand on the grid: the rival of `Position` in flash and in instructions.

pub type Grid = [[u8; 8]; 8];

#[rustfmt::skip]
const DIRECTIONS: [(i8, i8); 8] = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];

fn opponent(color: u8) -> u8 {
    if color == b'B' { b'W' } else { b'B' }
}

fn step((row, col): (usize, usize), (down, right): (i8, i8)) -> (usize, usize) {
    (
        row.wrapping_add_signed(down.into()),
        col.wrapping_add_signed(right.into()),
    )
}

fn cell(grid: &Grid, (row, col): (usize, usize)) -> Option<u8> {
    grid.get(row)?.get(col).copied()
}

/// How many discs `color` flips in one `direction` from `at`.
fn run(grid: &Grid, mut at: (usize, usize), direction: (i8, i8), color: u8) -> usize {
    let mut count = 0;
    loop {
        at = step(at, direction);
        match cell(grid, at) {
            Some(disc) if disc == color => return count,
            Some(b'.') | None => return 0,
            Some(_) => count += 1,
        }
    }
}

/// A bit for each cell where `color` may play.
pub fn legal_moves(grid: &Grid, color: u8) -> u64 {
    let mut moves = 0;
    for index in (0..64).rev() {
        let at = (index / 8, index % 8);
        let is_legal = cell(grid, at) == Some(b'.')
            && DIRECTIONS.iter().any(|it| run(grid, at, *it, color) > 0);
        moves = moves << 1 | u64::from(is_legal);
    }
    moves
}

/// Plays the move if it is legal, and says whether it was.
pub fn play(grid: &mut Grid, row: usize, col: usize, color: u8) -> bool {
    if cell(grid, (row, col)) != Some(b'.') {
        return false;
    }
    let mut is_legal = false;
    for direction in &DIRECTIONS {
        let mut at = (row, col);
        for _ in 0..run(grid, at, *direction, color) {
            at = step(at, *direction);
            (grid[at.0 & 7][at.1 & 7], is_legal) = (color, true);
        }
    }
    if is_legal {
        grid[row][col] = color;
    }
    is_legal
}

/// Whether `color` has no move, and the other side has one.
pub fn must_pass(grid: &Grid, color: u8) -> bool {
    legal_moves(grid, color) == 0 && legal_moves(grid, opponent(color)) != 0
}

/// Black's and White's score, once neither can move.
pub fn final_score(grid: &Grid) -> Option<(u8, u8)> {
    if legal_moves(grid, b'B') != 0 || legal_moves(grid, b'W') != 0 {
        return None;
    }
    let (mut black, mut white) = (0, 0);
    for cell in grid.as_flattened() {
        black += u8::from(*cell == b'B');
        white += u8::from(*cell == b'W');
    }
    Some(match black.cmp(&white) {
        core::cmp::Ordering::Greater => (64 - white, white),
        core::cmp::Ordering::Less => (black, 64 - black),
        core::cmp::Ordering::Equal => (32, 32),
    })
}
