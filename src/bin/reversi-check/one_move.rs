//! One move on the board that a file holds.

use crate::{Outcome, console::quote, file::File, position::disc_counts, reading};
use const_reversi::{Board, Color, Position, Square, check_move, parse_board};
use std::io::Write;

/// Draws the board, and gives the verdict on the move that the `words` name.
pub fn check(out: &mut impl Write, file: &File, words: &[String]) -> Outcome {
    let (square, color) = the_move(words)?;
    let board = board(file, color)?;
    let position = Position::from_board(&board, color)?;
    writeln!(out, "{position:#}\n{}", disc_counts(position))?;
    match check_move(&board, square.row(), square.col(), color.into()) {
        Ok(flips) => writeln!(out, "{color} at {square} is legal: it flips {flips}")?,
        Err(why) => writeln!(out, "{color} at {square} is illegal: {why}")?,
    }
    Ok(())
}

/// A square and a colour, or a row, a column and a colour.
fn the_move(words: &[String]) -> Result<(Square, Color), String> {
    let (place, color) = (&words[..words.len() - 1], &words[words.len() - 1]);
    let (square, expected) = if let [row, col] = place {
        let numbers = row.parse().ok().zip(col.parse().ok());
        let square = numbers.and_then(|(row, col)| Square::new(row, col));
        (square, "a row and a column from 0 to 7")
    } else {
        (Square::parse(&place[0]).ok(), "a1 to h8")
    };
    let place = quote(&place.join(" "));
    let square = square.ok_or(format!("{place} is not a square, expected {expected}"))?;
    let not_a_colour = |_| format!("{} is not a colour, expected B or W", quote(color));
    Ok((square, Color::parse(color).map_err(not_a_colour)?))
}

/// The board that `file` holds, alone or in one position. It needs no side to move, since `color` is that.
fn board(file: &File, color: Color) -> Result<Board, String> {
    if let Ok(board) = parse_board(&file.text) {
        return Ok(board);
    }
    let position = reading::one_position(&file.text).or_else(|error| {
        Position::parse(&format!("{}\n{color} to move", file.text)).map_err(|_| file.says(error))
    });
    position.map(Position::to_board)
}
