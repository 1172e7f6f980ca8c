// The README links to files. The first definition of a link wins, so these make them pages here.
//! [`changelog`]: crate::manual::changelog
//! [`formats`]: crate::manual::formats
//! [`limits`]: crate::manual::limits
//! [`packs`]: crate::manual::packs
//! [`proofs`]: crate::manual::proofs
//! [`tool`]: crate::manual::tool
//!
#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]
#![cfg_attr(docsrs, feature(doc_cfg))]

// Each folder is a layer, and imports only from those above it. `tests/compile/layers.rs` checks that.
//
// | Layer      | Holds                                                              |
// |------------|--------------------------------------------------------------------|
// | `rule`     | Squares, colours, sets, the board, the checker and `Position`      |
// | `play`     | `Game`, symmetries, the solver, `Entry` and `Book`                 |
// | `message`  | Text that is written without `core::fmt`                           |
// | `text`     | The reader                                                         |
// | `format`   | What is written and stored: bytes, OBF, `Display`, serde and defmt |
// | `compile`  | What the macros call, and their errors                             |
// | `macros`   | The macros                                                         |
// | `manual`   | The pages of the manual                                            |
// | `bin`      | The command-line tool, behind the feature `cli`                    |
//
// The three main calls:
//
// - `board!` (`macros/mod.rs`) puts its argument in a `const` item. Rows as tokens go to `compile/literal/rows.rs`,
//   and a whole text to `compile/literal/expression.rs`. Both try the short cuts of `text/fast.rs`, and else the reader,
//   from `text/notation.rs` into `text/board/`. An error gets its words in `text/error/`, and stops the build in
//   `compile/failure.rs`.
// - `is_legal_move` (`rule/checker/mod.rs`) tests its arguments, and calls the shape that `rule/target.rs` has picked
//   for the target: `branch_free.rs` or `compact.rs`, in the same folder.
// - `const_assert_legal!` (`macros/assertions.rs`) puts `assert_legal!` (`macros/expressions.rs`) in a `const` item.
//   That calls `compile/claim/legal.rs`, which on a board asks `check_by_walking` (`rule/checker/mod.rs`).
//
// The assertion does not call `is_legal_move`, whose `false` also stands for a cell off the board or a wrong colour,
// and which reports no foreign byte. An assertion must never pass by such a mistake, and has to give the reason. The walk
// is also the shape that the const interpreter runs quickest.

mod compile;
mod format;
mod macros;
pub mod manual;
mod message;
mod play;
mod rule;
mod text;

pub use play::{Book, Entry, Game, Solution, Steps, Symmetry};
pub use rule::{
    Board, Color, MoveError, Position, Square, SquareSet, Squares, check_move, is_legal_move,
    play_move,
};
pub use text::{Entries, Games, ParseError, parse_board, parse_entries, parse_games};

/// What the macros expand to, what the command-line tool asks of the reader, and what the tests
/// compare. Not part of the API.
#[doc(hidden)]
pub mod __private {
    pub use crate::{
        compile::{
            claim::{
                color::Spelling,
                legal::{BoardMove, Move, SquareMove, position_of},
                same::Pair,
                sets::{BoardClaim, Cell, Claim},
            },
            literal::{
                expression::{board, game, position, replay},
                joined::first_slip,
                rows::{board_from_literals, board_from_rows},
                run::Slip,
                source::Comma,
            },
            pack::{
                book::{book, sorted, turned},
                book_of_games::{Merged, NamedGame, named_games, visit_count, visits},
                names::{names, names_len, names_text, renamed},
                proof::{assert_best, within_reach, wrong},
                read::{checked, entries, games, positions},
                report::Report,
            },
        },
        rule::target::FAST,
        text::{
            pack::{Pack, count},
            read,
        },
    };
    #[cfg(feature = "cli")]
    pub use crate::{play::proving, text::pack::outline};
}
