//! A constant is a pattern only where its type derives `PartialEq`, all the way down. Each public type
//! that is one has to stay one. `Entry` is the one exception, as its docs say.

use const_reversi::{
    Board, Color, Game, MoveError, ParseError, Position, Solution, Square, SquareSet, Symmetry,
    game, position,
};

macro_rules! assert_patterns {
    ($($type:ty: $value:expr, $other:expr;)*) => {$({
        const PATTERN: $type = $value;
        let values: [$type; 2] = [$value, $other];
        assert_eq!(values.map(|value| matches!(value, PATTERN)), [true, false]);
    })*};
}

const fn error(text: &str) -> ParseError {
    match Position::parse(text) {
        Ok(_) => panic!("the text should be refused"),
        Err(error) => error,
    }
}

const ENDGAME: Position =
    position!("-XXXXXOXOXXXXXXXOXXXXXXOOXOXXXOO-XXXXXOOXXXXXXX-OOOXOX-XXXXXXXX- O");

#[test]
fn constants_are_patterns() {
    assert_patterns! {
        Board: Position::START.to_board(), ENDGAME.to_board();
        Color: Color::Black, Color::White;
        Square: Square::A1, Square::B1;
        SquareSet: SquareSet::ALL, SquareSet::EMPTY;
        Symmetry: Symmetry::Rotate90, Symmetry::Identity;
        Position: Position::START, ENDGAME;
        Game: game!("f5 d6"), game!("f5");
        MoveError: MoveError::BadCell(Square::A1), MoveError::NoFlips;
        ParseError: error("f5 a1"), error("f5 a2");
        Solution: ENDGAME.solve().unwrap(), ENDGAME.play(Square::A1).unwrap().solve().unwrap();
    }
}
