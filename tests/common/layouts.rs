//! The ways in which people write a board.

use super::write;
use const_reversi::Board;

/// `board` in each accepted layout, with the layout's name.
#[expect(clippy::too_many_lines, reason = "it is one table")]
pub fn all(board: &Board) -> Vec<(&'static str, String)> {
    let rows = |before: &str, gap: &str, after: &str| {
        write(board, gap, |_, cells| format!("{before}{cells}{after}"))
    };
    let list = |before: &str, gap: &str, after: &str, between: &str| {
        let rows = write(board, gap, |n, cells| {
            format!("{before}{cells}{after}{}", if n < 8 { between } else { "" })
        });
        format!("[{rows}]")
    };
    let labelled = |gap: &str, row: &str| {
        write(board, gap, |n, cells| {
            row.replace('N', &n.to_string()).replace('C', &cells)
        })
    };
    let framed = |frame: &str, rows: String| format!("{frame}\n{rows}{frame}\n");
    vec![
        ("LF", rows("", "", "\n")),
        ("CRLF", rows("", "", "\r\n")),
        ("CR", rows("", "", "\r")),
        ("no last line end", rows("", "", "\n").trim_end().to_owned()),
        ("byte-order mark", format!("\u{FEFF}{}", rows("", "", "\n"))),
        ("blank lines", rows("\n \n", "", "\n,,,\n")),
        ("indentation", rows(" \t", "", " \n")),
        ("spaces", rows("", " ", "\n")),
        (
            "uneven spaces",
            write(board, "", |_, cells| {
                format!("{}  {} {}\n", &cells[..4], &cells[4..5], &cells[5..])
            }),
        ),
        ("no-break spaces", rows("\u{A0}", "\u{A0}", "\n")),
        ("tabs", rows("", "\t", "\n")),
        ("commas", rows("", ",", ",\n")),
        ("semicolons", rows("", "; ", "\n")),
        ("bars", rows("| ", " | ", " |\n")),
        ("quoted cells", rows("\"", "\",\"", "\"\n")),
        ("curly quotes", rows("“", "”, “", "”\n")),
        ("quoted rows", rows("\"", "", "\",\n")),
        ("one run", rows("", "", "")),
        ("one spaced run", rows("", " ", " ")),
        ("eight groups", rows("", "", " ")),
        ("eight groups with slashes", rows("", "", "/")),
        ("eight spaced groups", rows("", " ", " | ")),
        ("brackets", rows("[", " ", "]\n")),
        ("brackets on one line", rows("[", " ", "], ")),
        ("JSON", list("[\"", "\", \"", "\"]", ",\n")),
        ("minified JSON", list("[\"", "\",\"", "\"]", ",")),
        (
            "indented JSON",
            list("\n  [\n    \"", "\",\n    \"", "\"\n  ]", ","),
        ),
        ("JSON strings", list("\n  \"", "", "\"", ",")),
        ("JSON rows", rows("[\"", "\", \"", "\"]\n")),
        ("minified JSON rows", rows("[\"", "\",\"", "\"]\n")),
        ("characters", list("['", "','", "']", ", # row [n]\n")),
        ("character rows", rows("['", "', '", "']\n")),
        ("bytes", rows("[b'", "', b'", "']\n")),
        (
            "labels top and left",
            format!("  a b c d e f g h\n{}", labelled(" ", "N C\n")),
        ),
        (
            "labels bottom and right",
            format!("{}ABCDEFGH", labelled("", "C N\n")),
        ),
        (
            "labels all round",
            framed("  A B C D E F G H", labelled(" ", "N C N\n")),
        ),
        (
            "labels that touch",
            framed(" abcdefgh", labelled("", "NCN\n")),
        ),
        ("labels with dots", labelled("", "N. C\n")),
        (
            "title",
            format!("Puzzle of the week\n\n{}", rows("", "", "\n")),
        ),
        ("fence", format!("```text\n{}```", rows("", " ", "\n"))),
        ("labels with colons", labelled(" ", "N: C\n")),
        (
            "spreadsheet",
            format!(",a,b,c,d,e,f,g,h\r\n{}", labelled(",", "N,C\r\n")),
        ),
        (
            "corners",
            framed("+-----------------+", rows("| ", " ", " |\n")),
        ),
        (
            "long dashes",
            framed("---------------", rows("", " ", "\n")),
        ),
        ("eight dashes", framed("--------", labelled("", "N C\n"))),
        ("cell borders", rows("|", "|", "|\n+-+-+-+-+-+-+-+-+\n")),
        (
            "box drawing",
            framed("  ┌───┬───┐", labelled(" │ ", "N │ C │\n")),
        ),
        (
            "Markdown",
            format!(
                "| |a|b|c|d|e|f|g|h|\n|-|-|-|-|-|-|-|-|-|\n{}",
                labelled("|", "|N|C|\n")
            ),
        ),
        (
            "comments",
            format!(
                "# BW. puzzle\n{}% the end",
                rows("", "", " # WB\n% ........\n")
            ),
        ),
    ]
}
