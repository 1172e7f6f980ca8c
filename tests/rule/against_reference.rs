//! Both statements of the rule, the grid checker and `Position`, against the reference.

use crate::common::{board_of, random::Random, reference};
use const_reversi::{
    Board, Color, MoveError, Position, Square, SquareSet, check_move, is_legal_move, play_move,
};

/// What `check_move` must answer.
fn verdict(board: &Board, row: usize, col: usize, color: u8) -> Result<SquareSet, MoveError> {
    let foreign = board
        .as_flattened()
        .iter()
        .position(|cell| !b".BW".contains(cell));
    if row >= 8 || col >= 8 {
        Err(MoveError::OffBoard)
    } else if !b"BW".contains(&color) {
        Err(MoveError::BadColor)
    } else if let Some(index) = foreign {
        Err(MoveError::BadCell(Square::ALL[index]))
    } else if board[row][col] != b'.' {
        Err(MoveError::Occupied)
    } else {
        match reference::flips(board, row, col, color) {
            0 => Err(MoveError::NoFlips),
            flips => Ok(SquareSet::from_bits(flips)),
        }
    }
}

/// What `play_move` must answer, and the board that it must leave. A foreign byte is no error there.
fn played(
    board: &Board,
    row: usize,
    col: usize,
    color: u8,
) -> (Result<SquareSet, MoveError>, Board) {
    let flips = SquareSet::from_bits(reference::flips(board, row, col, color));
    let why = match verdict(board, row, col, color) {
        Err(why @ (MoveError::OffBoard | MoveError::BadColor)) => why,
        _ if board[row][col] != b'.' => MoveError::Occupied,
        _ if flips.is_empty() => MoveError::NoFlips,
        _ => {
            let mut after = *board;
            after[row][col] = color;
            for square in flips {
                after[square.row()][square.col()] = color;
            }
            return (Ok(flips), after);
        }
    };
    (Err(why), *board)
}

fn assert_checker_agrees(board: &Board, row: usize, col: usize, color: u8) {
    assert_eq!(
        (
            is_legal_move(board, row, col, color),
            check_move(board, row, col, color)
        ),
        (
            reference::flips(board, row, col, color) != 0,
            verdict(board, row, col, color)
        ),
        "{color} at {row}, {col} on {board:?}"
    );
    let mut after = *board;
    let result = play_move(&mut after, row, col, color);
    assert_eq!(
        (result, after),
        played(board, row, col, color),
        "{color} at {row}, {col} on {board:?}"
    );
    assert_eq!(result.is_ok(), is_legal_move(board, row, col, color));
}

fn assert_move_agrees(board: &Board, position: Position, square: Square) {
    let (row, col, color) = (square.row(), square.col(), position.turn().into());
    assert_checker_agrees(board, row, col, color);
    let verdict = verdict(board, row, col, color);
    assert_eq!(
        position.is_legal(square),
        verdict.is_ok(),
        "{square} on {position}"
    );
    assert_eq!(
        position.legal_moves().contains(square),
        verdict.is_ok(),
        "{square} on {position}"
    );
    assert_eq!(
        position.flips(square),
        verdict.unwrap_or_default(),
        "{square} on {position}"
    );

    let (flips, after) = played(board, row, col, color);
    let after = flips.and_then(|_| Position::from_board(&after, position.turn().opponent()));
    assert_eq!(position.play(square), after, "{square} on {position}");
    if let Ok(after) = after {
        assert_eq!(position.replay(&square.to_string()), Ok(after));
    }
}

fn assert_position_agrees(position: Position) {
    let board = position.to_board();
    for square in Square::ALL {
        assert_move_agrees(&board, position, square);
        for color in [Color::Black, Color::White] {
            assert_eq!(
                position.discs(color).contains(square),
                board[square.row()][square.col()] == u8::from(color)
            );
        }
    }
    let opponent = position.turn().opponent();
    let pass = match [position.turn(), opponent].map(|color| reference::moves(&board, color.into()))
    {
        [0, 0] => Err(MoveError::GameOver),
        [0, _] => Position::from_board(&board, opponent),
        _ => Err(MoveError::MustPlay),
    };
    assert_eq!(position.pass(), pass, "{position}");
    assert_eq!(position.is_over(), pass == Err(MoveError::GameOver));
    assert_eq!(position.final_score().is_some(), position.is_over());
    assert_eq!(position.to_string().parse(), Ok(position));
    assert_eq!(format!("{position:#}").parse(), Ok(position));
}

#[test]
fn every_filling_of_every_line_through_every_cell() {
    for square in Square::ALL {
        let (row, col) = (square.row(), square.col());
        for &(down, right) in &reference::DIRECTIONS[..4] {
            let line: Vec<_> = reference::ray(row, col, (down, right))
                .chain([(row, col)])
                .chain(reference::ray(row, col, (-down, -right)))
                .collect();
            for filling in 0..line.iter().map(|_| 3).product::<usize>() {
                let (mut board, mut digits) = ([[b'.'; 8]; 8], filling);
                for &(r, c) in &line {
                    board[r][c] = b".BW"[digits % 3];
                    digits /= 3;
                }
                for color in [Color::Black, Color::White] {
                    assert_move_agrees(
                        &board,
                        Position::from_board(&board, color).unwrap(),
                        square,
                    );
                }
            }
        }
    }
}

#[test]
fn random_boards() {
    let mut random = Random::new(1);
    for _ in 0..4000 {
        let (board, turn) = (random.board(), random.pick(&[Color::Black, Color::White]));
        let position = Position::from_board(&board, turn).unwrap();
        assert_eq!((position.to_board(), position.turn()), (board, turn));
        assert_position_agrees(position);
    }
}

#[test]
fn random_games() {
    let mut random = Random::new(2);
    for (position, _) in (0..100).flat_map(|_| random.game()) {
        assert_position_agrees(position);
    }
}

#[test]
fn foreign_bytes_and_wild_coordinates() {
    let wild = [
        8,
        9,
        15,
        16,
        63,
        64,
        255,
        256,
        usize::MAX / 2 + 1,
        usize::MAX - 7,
        usize::MAX,
    ];
    let mut random = Random::new(3);
    for _ in 0..200_000 {
        let mut board = random.board();
        for _ in 0..random.below(12) {
            board[random.below(8)][random.below(8)] = u8::try_from(random.below(256)).unwrap();
        }
        let [row, col] = [(); 2].map(|()| match random.below(10) {
            0 => random.pick(&wild),
            _ => random.below(8),
        });
        let color = random.pick(b"BBBBBBBBWWWWWWWWbw.;X\0\xFF");
        assert_checker_agrees(&board, row, col, color);
        let bad_cell = verdict(&board, 0, 0, b'B')
            .err()
            .filter(|error| matches!(error, MoveError::BadCell(_)));
        assert_eq!(Position::from_board(&board, Color::Black).err(), bad_cell);
    }
}

#[test]
fn every_cell_of_boards_with_foreign_bytes() {
    let mut random = Random::new(4);
    for _ in 0..2000 {
        let mut board = random.board();
        for _ in 0..=random.below(12) {
            board[random.below(8)][random.below(8)] = random.pick(b"bwX; \0\x15\xFF");
        }
        for square in Square::ALL {
            for &color in b"BW" {
                assert_checker_agrees(&board, square.row(), square.col(), color);
            }
        }
    }
}

#[test]
fn a_foreign_byte_neither_continues_nor_closes_a_run() {
    for byte in (0..=255).filter(|byte| !b".BW".contains(byte)) {
        let mut board = board_of("d1", "b1");
        board[0][2] = byte;
        assert!(!is_legal_move(&board, 0, 0, b'B'));
        assert!(!is_legal_move(&board, 0, 0, byte));
        assert_eq!(
            check_move(&board, 0, 0, b'B'),
            Err(MoveError::BadCell(Square::C1))
        );
    }
}
