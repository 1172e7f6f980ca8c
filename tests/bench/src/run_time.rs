//! Our functions beside their rivals, on the same positions.

use crate::{compare, median, notations, random::Random, textbook};
use const_reversi::{
    Board, Color, Position, Square, SquareSet, check_move, is_legal_move, play_move,
};
use magpie::othello::{self as magpie_api, Stone};
use std::{hint::black_box, time::Instant};

const GAMES: usize = 1000;
const ROUNDS: usize = 31;

/// One way to do a job.
struct Contender {
    /// The result for each input, in a form that both libraries share.
    answers: Vec<u128>,
    run: Box<dyn Fn()>,
}

impl Contender {
    fn new<I: 'static, O>(
        inputs: impl Iterator<Item = I>,
        work: impl Fn(&I) -> O + 'static,
        answer: impl Fn(O) -> u128,
    ) -> Contender {
        let inputs: Vec<I> = inputs.collect();
        let answers = inputs.iter().map(|input| answer(work(input))).collect();
        // Each result goes through `black_box`, so that no two calls are merged or vectorised.
        let run = Box::new(move || {
            for input in &inputs {
                black_box(work(input));
            }
        });
        Contender { answers, run }
    }

    /// Nanoseconds for each input.
    fn time(&self) -> f64 {
        let start = Instant::now();
        (self.run)();
        start.elapsed().as_secs_f64() * 1e9 / f64::from(u32::try_from(self.answers.len()).unwrap())
    }
}

/// magpie has a1 in the top bit, where we have h8.
fn magpie_board(position: Position) -> (magpie_api::Board, Stone) {
    let [black, white] =
        [Color::Black, Color::White].map(|color| position.discs(color).bits().reverse_bits());
    let stone = if position.turn() == Color::Black {
        Stone::Black
    } else {
        Stone::White
    };
    ((black, white).try_into().unwrap(), stone)
}

fn magpie_move(
    &(position, square): &(Position, Square),
) -> (magpie_api::Board, Stone, magpie_api::Position) {
    let (board, stone) = magpie_board(position);
    (
        board,
        stone,
        (1_u64 << 63 >> square as u8).try_into().unwrap(),
    )
}

fn perft(position: Position, depth: u32) -> u64 {
    let moves = position.legal_moves();
    if depth == 1 {
        u64::try_from(moves.len().max(1)).unwrap()
    } else if moves.is_empty() {
        position.pass().map_or(1, |passed| perft(passed, depth - 1))
    } else {
        moves
            .into_iter()
            .map(|square| perft(position.play(square).unwrap(), depth - 1))
            .sum()
    }
}

fn magpie_perft(board: &magpie_api::Board, stone: Stone, depth: u32) -> u64 {
    let moves = board.moves_for(stone);
    if depth == 1 {
        u64::from(moves.count_set().max(1))
    } else if !moves.is_empty() {
        let after = |square| {
            let mut board = board.clone();
            board.play(stone, square);
            magpie_perft(&board, stone.flip(), depth - 1)
        };
        moves.hot_bits().map(after).sum()
    } else if board.moves_for(stone.flip()).is_empty() {
        1
    } else {
        magpie_perft(board, stone.flip(), depth - 1)
    }
}

/// Our way to do a job, and the rival's.
type Contest = [Contender; 2];

/// `ours` beside the textbook loop. `is_legal` reads the verdict from what it returns.
fn on_the_grid<O>(
    moves: &[(Position, Square)],
    ours: impl Fn(&Board, Square, Color) -> O + 'static,
    is_legal: fn(O) -> bool,
) -> Contest {
    let grids = || {
        moves
            .iter()
            .map(|(position, square)| (position.to_board(), *square, position.turn()))
    };
    [
        Contender::new(
            grids(),
            move |(board, square, color)| ours(board, *square, *color),
            |result| is_legal(result).into(),
        ),
        Contender::new(
            grids(),
            |(board, square, color)| {
                textbook::is_legal_move(board, square.row(), square.col(), *color as u8)
            },
            u128::from,
        ),
    ]
}

/// `play_move` beside the textbook loop. Each plays on a copy of the board.
fn play_on_the_grid(moves: &[(Position, Square)]) -> Contest {
    fn contender(
        moves: &[(Position, Square)],
        play: impl Fn(&mut Board, usize, usize, u8) -> u64 + 'static,
    ) -> Contender {
        let grids = moves
            .iter()
            .map(|(position, square)| (position.to_board(), *square, position.turn()));
        let work = move |&(mut board, square, color): &(Board, Square, Color)| {
            let flips = play(&mut board, square.row(), square.col(), color as u8);
            // The board is not returned, since a second copy of it would be timed too.
            black_box(&board);
            flips
        };
        Contender::new(grids, work, u128::from)
    }
    let ours = |board: &mut Board, row, col, color| {
        play_move(board, row, col, color).map_or(0, SquareSet::bits)
    };
    [
        contender(moves, ours),
        contender(moves, textbook::play_move),
    ]
}

/// The rival tests each cell in turn.
fn to_board(moves: &[(Position, Square)]) -> Contest {
    let plain = |position: &Position| {
        let mut board = [[0; 8]; 8];
        for (cell, square) in board.as_flattened_mut().iter_mut().zip(Square::ALL) {
            *cell = position.disc_at(square).map_or(b'.', u8::from);
        }
        board
    };
    let digits = |board: Board| {
        board.as_flattened().iter().fold(0, |sum, cell| {
            sum << 2 | u128::from(cell & 1 | cell >> 5 & 2)
        })
    };
    let positions = || moves.iter().map(|pair| pair.0);
    [
        Contender::new(positions(), |position| position.to_board(), digits),
        Contender::new(positions(), plain, digits),
    ]
}

fn is_legal(moves: &[(Position, Square)]) -> Contest {
    [
        Contender::new(
            moves.iter().copied(),
            |(position, square)| position.is_legal(*square),
            u128::from,
        ),
        Contender::new(
            moves.iter().map(magpie_move),
            |(board, stone, square)| board.is_legal_move(*stone, *square),
            u128::from,
        ),
    ]
}

fn play(moves: &[(Position, Square)]) -> Contest {
    let both = |[black, white]: [u64; 2]| u128::from(black) << 64 | u128::from(white);
    [
        Contender::new(
            moves.iter().copied(),
            |(position, square)| position.play(*square).unwrap(),
            |after| both([Color::Black, Color::White].map(|color| after.discs(color).bits())),
        ),
        Contender::new(
            moves.iter().map(magpie_move),
            |(board, stone, square)| {
                let mut board = board.clone();
                board.play(*stone, *square);
                board
            },
            |after| {
                both(
                    [Stone::Black, Stone::White]
                        .map(|stone| after.bits_for(stone).raw().reverse_bits()),
                )
            },
        ),
    ]
}

fn legal_moves(moves: &[(Position, Square)]) -> Contest {
    [
        Contender::new(
            moves.iter().map(|pair| pair.0),
            |position| position.legal_moves(),
            |moves: SquareSet| moves.bits().into(),
        ),
        Contender::new(
            moves.iter().map(|pair| magpie_board(pair.0)),
            |(board, stone)| board.moves_for(*stone),
            |moves| moves.raw().reverse_bits().into(),
        ),
    ]
}

fn perft_10() -> Contest {
    let ours = Contender::new(
        [Position::START].into_iter(),
        |start| perft(*start, 10),
        u128::from,
    );
    assert_eq!(ours.answers, [24_571_284]);
    let rival = Contender::new(
        [magpie_board(Position::START)].into_iter(),
        |(board, stone)| magpie_perft(board, *stone, 10),
        u128::from,
    );
    [ours, rival]
}

/// The last four contests, with the intrinsics in place of magpie.
#[cfg(target_feature = "avx2")]
fn against_intrinsics(
    empty: &[(Position, Square)],
    played: &[(Position, Square)],
) -> [(&'static str, Contest); 4] {
    use crate::intrinsics::Discs;
    let convert = |&(position, square): &(Position, Square)| (Discs::new(position), square);
    let contest = |[ours, _]: Contest, rival| [ours, rival];
    let both = |after: Discs| match after.turn {
        Color::Black => u128::from(after.own) << 64 | u128::from(after.other),
        Color::White => u128::from(after.other) << 64 | u128::from(after.own),
    };
    let legal = Contender::new(
        empty.iter().map(convert),
        |(discs, square)| discs.is_legal(*square),
        u128::from,
    );
    let after = Contender::new(
        played.iter().map(convert),
        |(discs, square)| discs.play(*square).unwrap(),
        both,
    );
    let moves = Contender::new(
        played.iter().map(|pair| Discs::new(pair.0)),
        |discs| discs.legal_moves(),
        u128::from,
    );
    let leaves = Contender::new(
        [Discs::new(Position::START)].into_iter(),
        |discs| discs.perft(10),
        u128::from,
    );
    [
        ("is_legal, intrinsics", contest(is_legal(empty), legal)),
        ("play, intrinsics", contest(play(played), after)),
        (
            "legal_moves, intrinsics",
            contest(legal_moves(played), moves),
        ),
        ("perft 10, intrinsics", contest(perft_10(), leaves)),
    ]
}

/// Each job's contest, having checked that both ways give the same answers.
fn contests() -> Vec<(&'static str, Contest)> {
    let mut random = Random::new(2026);
    let played: Vec<(Position, Square)> = (0..GAMES)
        .flat_map(|_| random.game())
        .filter_map(|(position, square)| Some((position, square?)))
        .collect();
    let empty: Vec<(Position, Square)> = played
        .iter()
        .map(|&(position, _)| (position, random.square(position.empty_squares()).unwrap()))
        .collect();
    println!("{} positions", played.len());

    let plainly = |board: &Board, square: Square, color| {
        is_legal_move(board, square.row(), square.col(), color as u8)
    };
    let checked = |board: &Board, square: Square, color| {
        check_move(board, square.row(), square.col(), color as u8)
    };
    let converted = |board: &Board, square, color| {
        Position::from_board(board, color).map(|it| it.is_legal(square))
    };
    let contests = [
        (
            "is_legal_move",
            on_the_grid(&empty, plainly, |is_legal| is_legal),
        ),
        (
            "check_move",
            on_the_grid(&empty, checked, |flips| flips.is_ok()),
        ),
        (
            "from_board, is_legal",
            on_the_grid(&empty, converted, |is_legal| is_legal == Ok(true)),
        ),
        ("play_move", play_on_the_grid(&played)),
        ("to_board", to_board(&empty)),
        ("Position::is_legal", is_legal(&empty)),
        ("play", play(&played)),
        ("legal_moves", legal_moves(&played)),
        ("perft 10", perft_10()),
    ];
    let contests = contests.into_iter();
    #[cfg(target_feature = "avx2")]
    let contests = contests.chain(against_intrinsics(&empty, &played));
    let contests: Vec<_> = contests.collect();
    for (name, [ours, rival]) in &contests {
        assert!(ours.answers == rival.answers, "{name}: the answers differ");
    }
    contests
}

/// The jobs that have no rival.
fn alone() -> [(&'static str, Contender); 4] {
    let mut random = Random::new(2026);
    let endgames: Vec<_> = (0..200).map(|_| random.endgame(10)).collect();
    let games: Vec<_> = (0..200).map(|_| random.game()).collect();
    let positions = || games.iter().flatten().map(|(position, _)| *position);
    let parse = |texts: Vec<String>| {
        Contender::new(
            texts.into_iter(),
            |text| Position::parse(text).unwrap(),
            |position| position.empty_squares().bits().into(),
        )
    };
    let solve = Contender::new(
        endgames.into_iter(),
        |position| position.solve().unwrap(),
        |solution| solution.best().bits().into(),
    );
    let transcripts = games.iter().map(|game| notations::moves(game).concat());
    [
        ("solve, 10 empty cells", solve),
        ("parse, a whole game", parse(transcripts.collect())),
        (
            "parse, OBF",
            parse(positions().map(|it| format!("{it}")).collect()),
        ),
        (
            "parse, a diagram",
            parse(positions().map(|it| format!("{it:#}")).collect()),
        ),
    ]
}

pub fn check() {
    println!("{} contests give the same answers", contests().len());
}

pub fn measure() {
    let contests = contests();
    println!(
        "{:<26}{:>14}{:>14}{:>14}",
        "", "ours, ns", "rival, ns", "times faster"
    );
    for (name, [ours, rival]) in contests {
        let [ours, rival, ratio] = compare(ROUNDS, || (ours.time(), rival.time()));
        println!("{name:<26}{ours:>14.1}{rival:>14.1}{ratio:>14.2}");
    }
    for (name, ours) in alone() {
        let time = median((0..ROUNDS).map(|_| ours.time()).collect());
        println!("{name:<26}{time:>14.1}");
    }
}
