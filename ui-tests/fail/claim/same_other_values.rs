use const_reversi::{Color, Position, Square, Symmetry, const_assert_same, position};

const ONE: Position = position!("-XXXXXOXOXXXXXXXOXXXXXXOOXOXXXOO-XXXXXOOXXXXXXX-OOOXOX-XXXXXXXX- O");
const TWO: Position = position!("O-XXOOOOXXXXOOXXOXOOXOXXOXOOOXOXOXXXOXOXOOOXOOXXO-OXOOXX-OOOOO-- O");

const_assert_same!(ONE.is_over(), true);
const_assert_same!(ONE.solve().unwrap().score(), -128);
const_assert_same!(ONE.to_bytes()[16], b'B');
const_assert_same!(ONE.empty_squares().bits(), u64::MAX);
const_assert_same!(ONE.disc_at(Square::A1), Some(Color::White));
const_assert_same!(ONE.legal_moves().first(), Some(Square::A5));
const_assert_same!(ONE.score_of(Square::G7), None);
const_assert_same!(Symmetry::Rotate90.inverse(), Symmetry::Rotate90);
const_assert_same!(ONE.solve().unwrap(), TWO.solve().unwrap());
const_assert_same!("Tiger", "Tiger ");
const_assert_same!("é\n\x1B[2J", "e");
const_assert_same!(
    "Ré: a name so long that it goes on a line of its own, where it is shown from near the difference, 1",
    "Ré: a name so long that it goes on a line of its own, where it is shown from near the difference, 2"
);

fn main() {}
