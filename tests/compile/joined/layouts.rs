//! Seeded layouts through the compiler itself, each good and with each slip.

use super::{JOININGS, Joining, assert_errors, assert_values};
use crate::common::random::Random;
use const_reversi::{Board, Color, Position};

const LAYOUTS: u64 = 120;

#[derive(Clone, Copy, PartialEq)]
enum Reader {
    Board,
    Position,
    Pack,
}

/// What shows the reader where a row ends.
#[derive(Clone, Copy, PartialEq)]
enum Rows {
    /// Nothing does, so only the source can show a slip.
    Run,
    RunInBrackets,
    Groups,
    Labels,
    Brackets,
    Lines,
}

#[derive(Clone, Copy, PartialEq)]
enum Side {
    /// A board has none.
    None,
    Above,
    /// As `W|` before the rows, below a header.
    FieldBefore,
    /// A symbol at the gap of the cells, so that it is one more in their run.
    InRun,
    Apart,
    Below,
}

#[derive(Clone, Copy)]
enum Writing {
    Joined(Joining),
    /// By `concat!`, with the rows of these bits from a macro.
    PartlyHidden(usize),
    /// As a literal for each line, between these two.
    Literals(&'static str, &'static str),
    /// By a macro that puts `"\n"` after each literal.
    MacroEndsLines,
}

#[derive(Clone, Copy)]
enum Slip {
    Lost(usize),
    Extra(usize),
    Shifted { short: usize, long: usize },
    SideFirst,
}

struct Layout {
    /// An expression of a position, with `@` for the text.
    call: &'static str,
    board: Board,
    turn: Color,
    /// For an empty cell, Black and White.
    symbols: &'static str,
    gap: &'static str,
    rows: Rows,
    above: Vec<&'static str>,
    name: &'static str,
    side: Side,
    /// Whether the name and the side are pieces of their own.
    are_apart: bool,
    writing: Writing,
}

impl Layout {
    fn new(random: &mut Random) -> Layout {
        let (reader, call) = random.pick(&[
            (
                Reader::Board,
                "Position::from_board(&board!(@), Color::Black).unwrap()",
            ),
            (
                Reader::Board,
                "Position::from_board(&board! { @ }, Color::Black).unwrap()",
            ),
            (Reader::Position, "position!(@)"),
            (Reader::Position, "game!(@).start()"),
            (Reader::Pack, "positions!(@)[0]"),
            (Reader::Pack, "entries!(@)[0].position()"),
        ]);
        let (symbols, side, rows) = match reader {
            Reader::Board => (random.pick(&[".BW", ".bw"]), Side::None, 6),
            Reader::Position => (
                random.pick(&[".BW", "-XO", "-xo", ".*O"]),
                random.pick(&[Side::Above, Side::InRun, Side::Apart, Side::Below]),
                6,
            ),
            Reader::Pack => (
                random.pick(&[".BW", "-XO", "-xo"]),
                random.pick(&[Side::FieldBefore, Side::InRun, Side::Apart]),
                2,
            ),
        };
        let others = [
            Rows::Run,
            Rows::Groups,
            Rows::RunInBrackets,
            Rows::Labels,
            Rows::Brackets,
            Rows::Lines,
        ];
        let other = others[random.below(rows)];
        let rows = if side == Side::InRun {
            Rows::Run
        } else {
            random.pick(&[Rows::Run, other])
        };
        let (above, name) = match (reader, side) {
            (_, Side::FieldBefore) => (vec!["side|board"], ""),
            (Reader::Pack, _) if random.below(2) == 0 => (vec!["name,board"], "Box,"),
            (Reader::Pack, _) => (vec![random.pick(&["# [#1] is left out", "Puzzles"])], ""),
            _ => {
                let lines = [
                    "Take it now.",
                    "Endgame",
                    "# Box [B]",
                    "+--------+",
                    "---------------",
                    "a b c d e f g h",
                ];
                (
                    lines.into_iter().filter(|_| random.below(3) == 0).collect(),
                    "",
                )
            }
        };
        let joined = Writing::Joined(random.pick(&JOININGS));
        let (open, close) = random.pick(&[("", ";"), ("[", "]"), ("vec![", ",]")]);
        let writing = match (random.below(4), reader, rows) {
            (0, Reader::Board, _) => Writing::Literals(open, close),
            (1, _, Rows::Lines) => Writing::MacroEndsLines,
            (2, _, Rows::Run | Rows::RunInBrackets) => Writing::PartlyHidden(random.below(1 << 7)),
            _ => joined,
        };
        Layout {
            call,
            board: random.board(),
            turn: if side == Side::None {
                Color::Black
            } else {
                random.pick(&[Color::Black, Color::White])
            },
            symbols,
            gap: if rows == Rows::RunInBrackets {
                ""
            } else {
                random.pick(&["", "", " "])
            },
            rows,
            above,
            name,
            side,
            are_apart: random.below(2) == 0,
            writing,
        }
    }

    fn symbol(&self, cell: u8) -> &'static str {
        let index = b".BW".iter().position(|&it| it == cell).unwrap();
        &self.symbols[index..=index]
    }

    /// The cells of a `row` with any `slip`, and the gap between them.
    fn cells(&self, row: usize, slip: Option<Slip>) -> String {
        let mut cells = self.board[row].to_vec();
        match slip {
            Some(Slip::Lost(short) | Slip::Shifted { short, .. }) if short == row => {
                cells.pop();
            }
            Some(Slip::Extra(long) | Slip::Shifted { long, .. }) if long == row => cells.push(b'.'),
            _ => {}
        }
        let symbols: Vec<_> = cells.into_iter().map(|cell| self.symbol(cell)).collect();
        symbols.join(self.gap)
    }

    /// The lines of the text, each as its pieces. A row's piece has its number.
    fn lines(&self, slip: Option<Slip>) -> Vec<Vec<(String, Option<usize>)>> {
        let row = |row: usize| {
            let (cells, is_last) = (self.cells(row, slip), row == 7);
            let piece = match self.rows {
                Rows::RunInBrackets if row == 0 => format!("[{cells}"),
                Rows::RunInBrackets if is_last => format!("{cells}]"),
                Rows::Run | Rows::RunInBrackets if !is_last => cells + self.gap,
                Rows::Groups if !is_last => cells + " / ",
                Rows::Labels => format!("{} {cells} ", row + 1),
                Rows::Brackets => format!("[{cells}]"),
                _ => cells,
            };
            (piece, Some(row))
        };
        let line = |text: &str| vec![(text.to_owned(), None)];
        let (symbol, phrase) = (
            self.symbol(self.turn.into()),
            format!("{} to move", self.turn),
        );
        let mut pieces: Vec<_> = (0..8).map(row).collect();
        let (before, gap, after) = match (self.side, slip) {
            (_, Some(Slip::SideFirst)) => (format!("{symbol}{}", self.gap), "", ""),
            (Side::FieldBefore, _) => (format!("{symbol}|"), "", ""),
            (Side::InRun, _) => (String::new(), self.gap, symbol),
            (Side::Apart, _) => (String::new(), "  ", &*phrase),
            _ => (String::new(), "", ""),
        };
        let before = format!("{}{before}", self.name);
        pieces[7].0 += gap;
        if self.are_apart || matches!(slip, Some(Slip::SideFirst)) {
            pieces.insert(0, (before, None));
            pieces.push((after.to_owned(), None));
        } else {
            pieces[0].0.insert_str(0, &before);
            pieces[7].0 += after;
        }
        pieces.retain(|piece| !piece.0.is_empty());
        let mut lines: Vec<_> = self.above.iter().map(|text| line(text)).collect();
        if self.side == Side::Above {
            lines.insert(0, line(&phrase));
        }
        match self.rows {
            Rows::Lines => lines.extend(pieces.into_iter().map(|piece| vec![piece])),
            _ => lines.push(pieces),
        }
        if self.side == Side::Below {
            lines.push(line(&phrase));
        }
        lines
    }

    /// The bits of the rows that come from a macro. Those of a slip never do, and nor do the first and the last.
    fn hidden(&self, slip: Option<Slip>) -> usize {
        let shown = match slip {
            Some(Slip::Lost(row) | Slip::Extra(row)) => 1 << row,
            Some(Slip::Shifted { short, long }) => 1 << short | 1 << long,
            _ => 0,
        };
        match self.writing {
            Writing::PartlyHidden(rows) => rows & !shown & !1,
            _ => 0,
        }
    }

    fn write(&self, slip: Option<Slip>) -> String {
        let mut lines = self.lines(slip);
        let texts = |pieces: &[(String, _)]| {
            pieces
                .iter()
                .map(|piece| piece.0.clone())
                .collect::<Vec<_>>()
        };
        let literals = lines.iter().map(|line| JOININGS[0](&texts(line)));
        let literals = literals.collect::<Vec<_>>().join(", ");
        for line in lines.iter_mut().rev().skip(1) {
            line.last_mut().unwrap().0 += "\n";
        }
        let pieces = lines.concat();
        let text = match self.writing {
            Writing::Joined(joining) => joining(&texts(&pieces)),
            Writing::Literals(open, close) => format!("{open}{literals}{close}"),
            Writing::MacroEndsLines => {
                let lines = "macro_rules! lines { ($($line:literal),*) => { concat!($($line, \"\\n\"),*) } }";
                return format!(
                    "{{ {lines} {} }}",
                    self.call.replace('@', &format!("lines!({literals})"))
                );
            }
            Writing::PartlyHidden(_) => {
                let (mut macros, mut parts) = (Vec::new(), Vec::new());
                for (piece, row) in pieces {
                    parts.push(match row {
                        Some(row) if self.hidden(slip) >> row & 1 == 1 => {
                            macros
                                .push(format!("macro_rules! row{row} {{ () => {{ {piece:?} }} }}"));
                            format!("row{row}!()")
                        }
                        _ => format!("{piece:?}"),
                    });
                }
                let call = self
                    .call
                    .replace('@', &format!("concat!({})", parts.join(", ")));
                return format!("{{ {} {call} }}", macros.concat());
            }
        };
        self.call.replace('@', &text)
    }

    /// What the error for a `slip` must say. It is enough to be refused where the rule leaves that to the reader.
    fn words(&self, slip: Slip) -> String {
        let (is_whole, is_side_in_run) = (self.hidden(Some(slip)) == 0, self.side == Side::InRun);
        let row = match slip {
            _ if !matches!(self.rows, Rows::Run | Rows::RunInBrackets) => None,
            Slip::SideFirst => return "stands alone before the rows".to_owned(),
            Slip::Shifted { short, long } => {
                Some((short.min(long), if short < long { 7 } else { 9 }))
            }
            Slip::Lost(7) if !is_whole || is_side_in_run && !self.are_apart => None,
            Slip::Lost(row) => Some((row, 7)),
            Slip::Extra(row) if row == 7 || is_side_in_run => None,
            Slip::Extra(row) => Some((row, 9)),
        };
        let Some((row, length)) = row else {
            return "evaluation panicked".to_owned();
        };
        let name = if is_whole {
            format!("row {row} (a{0} to h{0})", row + 1)
        } else {
            "a row".to_owned()
        };
        format!(
            "{name} has {length} cells, expected 8: `{}`",
            self.cells(row, Some(slip))
        )
    }
}

#[test]
fn each_good_layout_has_its_value() {
    let case = |seed| {
        let layout = Layout::new(&mut Random::new(seed));
        let bytes = Position::from_board(&layout.board, layout.turn)
            .unwrap()
            .to_bytes();
        (
            layout.write(None),
            format!("Position::from_bytes({bytes:?}).unwrap()"),
        )
    };
    assert_values("layouts_good", &(0..LAYOUTS).map(case).collect::<Vec<_>>());
}

#[test]
fn each_slip_in_each_layout_is_refused() {
    let mut cases = Vec::new();
    for seed in 0..LAYOUTS {
        let random = &mut Random::new(seed);
        let (layout, short) = (Layout::new(random), random.below(8));
        let long = (short + 1 + random.below(7)) % 8;
        let mut slips = vec![
            Slip::Lost(short),
            Slip::Extra(long),
            Slip::Shifted { short, long },
        ];
        slips.extend((layout.side == Side::InRun).then_some(Slip::SideFirst));
        cases.extend(
            slips
                .into_iter()
                .map(|slip| (layout.write(Some(slip)), layout.words(slip))),
        );
    }
    assert_errors("layouts_bad", &cases);
}
