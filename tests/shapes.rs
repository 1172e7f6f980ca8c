//! Every shape of the rule against the reference, whichever of them the host gets. They are private, so this
//! compiles their source as a module of its own.

#[allow(dead_code, reason = "shared with the other tests")]
#[path = "common/random.rs"]
mod random;
#[allow(dead_code, reason = "shared with the other tests")]
#[path = "common/reference.rs"]
mod reference;
#[path = "common/rule_source.rs"]
mod rule_source;

use random::Random;
use rule::{Board, Square, bitboard, checker};
use rule_source::rule;

/// Seeded boards, from sparse to full and from even to lopsided, each with the colour that moves.
fn boards() -> impl Iterator<Item = (Board, u8)> {
    let mut random = Random::new(2026);
    (0..60_000).map(move |_| (random.board(), random.pick(b"BW")))
}

fn holding(board: &Board, cell: u8) -> impl Iterator<Item = Square> {
    let holds = move |square: &Square| board[square.row()][square.col()] == cell;
    Square::ALL.into_iter().filter(holds)
}

#[test]
fn on_bitboards() {
    use bitboard::{branch_free, compact, lanes, walking};
    let all_moves = [
        compact::moves,
        walking::moves,
        branch_free::moves,
        lanes::moves,
    ];
    let all_flips = [
        compact::flips,
        walking::flips,
        branch_free::flips,
        lanes::flips,
    ];
    let all_tests = [compact::is_legal, branch_free::is_legal, lanes::is_legal];
    for (board, color) in boards() {
        let [own, other] =
            [color, color ^ b'B' ^ b'W'].map(|cell| holding(&board, cell).map(Square::bit).sum());
        let moves = reference::moves(&board, color);
        assert_eq!(
            all_moves.map(|it| it(own, other)),
            [moves; 4],
            "{color} on {board:?}"
        );
        for square in holding(&board, b'.') {
            let flips = reference::flips(&board, square.row(), square.col(), color);
            assert_eq!(
                (
                    all_flips.map(|it| it(own, other, square)),
                    all_tests.map(|it| it(own, other, square))
                ),
                ([flips; 4], [flips != 0; 3]),
                "{color} at {square:?} on {board:?}"
            );
        }
    }
}

#[test]
fn on_the_grid() {
    use checker::{branch_free, compact, walking};
    for (index, (mut board, color)) in boards().enumerate() {
        // A foreign byte ends a line without closing it.
        board[index % 8][index / 8 % 8] = b'?';
        for (row, col) in holding(&board, b'.').map(|it| (it.row(), it.col())) {
            let flips = reference::flips(&board, row, col, color);
            assert_eq!(
                (
                    [compact::flips, walking::flips].map(|it| it(&board, row, col, color)),
                    [compact::is_legal, branch_free::is_legal]
                        .map(|it| it(&board, row, col, color))
                ),
                ([flips; 2], [flips != 0; 2]),
                "{color} at {row}, {col} on {board:?}"
            );
        }
    }
}
