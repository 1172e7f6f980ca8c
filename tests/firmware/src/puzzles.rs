//! Puzzles in flash. A wrong answer here stops the build.

use const_reversi::{
    Board, Position, Square, board, const_assert_illegal, const_assert_legal, positions,
};

/// Who can take the corner a1?
pub static CORNER: Board = board! {
    [. W B . . . . .]
    [W W . . . . . .]
    [W . B . . . . .]
    [. . . . . . . .]
    [. . . . . . . .]
    [. . . . . . . .]
    [. . . . . . . .]
    [. . . . . . . .]
};
const_assert_legal!(CORNER, 0, 0, b'B');
const_assert_illegal!(CORNER, 0, 0, b'W');

/// Which move takes every disc?
pub static WIPEOUTS: [Position; 2] = positions!(
    "e6 f4 e3 f6 g5 d6 e7 f5
     XOOOOOO--------O-------O-------X-------------------------------- X"
);
pub static ANSWERS: [Square; 2] = [Square::C5, Square::H1];

const _: () = {
    let mut index = 0;
    while index < WIPEOUTS.len() {
        let Ok(after) = WIPEOUTS[index].play(ANSWERS[index]) else {
            panic!("an answer is illegal")
        };
        assert!(matches!(after.final_score(), Some((64, 0))));
        index += 1;
    }
};
