//! The symmetries, as laws on seeded random positions.

use crate::common::{board_of, random::Random};
use const_reversi::{Color, Position, Square, SquareSet, Symmetry, const_assert_same, position};

/// Where a symmetry takes a square, as a plain map of coordinates.
fn image(symmetry: Symmetry, square: Square) -> Square {
    let (r, c) = (square.row(), square.col());
    let (row, col) = match symmetry {
        Symmetry::Identity => (r, c),
        Symmetry::Rotate90 => (c, 7 - r),
        Symmetry::Rotate180 => (7 - r, 7 - c),
        Symmetry::Rotate270 => (7 - c, r),
        Symmetry::FlipVertical => (7 - r, c),
        Symmetry::FlipHorizontal => (r, 7 - c),
        Symmetry::FlipDiagonal => (c, r),
        Symmetry::FlipAntiDiagonal => (7 - c, 7 - r),
    };
    Square::new(row, col).unwrap()
}

fn positions() -> impl Iterator<Item = Position> {
    let mut random = Random::new(14);
    // The black discs alone do not tell these images apart.
    let ties = [board_of("", "b1"), board_of("a1 h8", "g8")]
        .map(|board| Position::from_board(&board, Color::White).unwrap());
    (0..1000)
        .map(move |_| random.position(60))
        .chain(ties)
        .chain([Position::START])
}

#[test]
fn b1_goes_where_the_manual_says() {
    let names = Symmetry::ALL.map(|symmetry| Square::B1.transform(symmetry).name());
    assert_eq!(names, ["b1", "h2", "g8", "a7", "b8", "g1", "a2", "h7"]);
}

#[test]
fn each_moves_every_cell_and_commutes_with_play() {
    for position in positions() {
        for symmetry in Symmetry::ALL {
            let turned = position.transform(symmetry);
            assert_eq!(turned.turn(), position.turn());
            assert_eq!(turned.transform(symmetry.inverse()), position);
            assert_eq!(
                turned.legal_moves(),
                position.legal_moves().transform(symmetry)
            );
            for square in Square::ALL {
                let to = image(symmetry, square);
                assert_eq!(square.transform(symmetry), to);
                assert_eq!(SquareSet::from(square).transform(symmetry), to.into());
                assert_eq!(turned.disc_at(to), position.disc_at(square));
                assert_eq!(
                    turned.play(to),
                    position.play(square).map(|after| after.transform(symmetry))
                );
            }
        }
    }
}

#[test]
fn all_images_have_one_canonical_and_a_first_symmetry() {
    let key = |position: &Position| {
        [Color::Black, Color::White].map(|color| position.discs(color).bits())
    };
    for position in positions() {
        let images = Symmetry::ALL.map(|symmetry| position.transform(symmetry));
        for turned in images {
            assert_eq!(Some(turned.canonical()), images.into_iter().min_by_key(key));
            let first = images.iter().position(|&other| other == turned).unwrap();
            assert_eq!(position.symmetry_to(turned), Some(Symmetry::ALL[first]));
        }
        let other_turn = Position::from_board(&position.to_board(), !position.turn()).unwrap();
        assert_eq!(position.symmetry_to(other_turn), None);
    }
    assert_eq!(position!("f5 d6").symmetry_to(position!("f5 f6")), None);
}

const OPENING: Position = position!("f5f6e6f4g6d7").canonical();
const_assert_same!(position!("e6f6f5d6f7g4").canonical(), OPENING);
const_assert_same!(position!("c4c3d3c5b3e2").canonical(), OPENING);
const_assert_same!(position!("d3c3c4e3c2b5").canonical(), OPENING);
