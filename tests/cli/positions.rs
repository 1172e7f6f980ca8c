//! One board or position.

use crate::{
    CORNER, MUST_PASS, ONE_WAY, assert_prints, check,
    common::{notations, random::Random},
    run, save,
};
use const_reversi::Position;

#[test]
fn checks_a_move_on_a_saved_board() {
    let file = &*save("corner.txt", CORNER);
    assert_prints(&[file, "a1", "B"], 0, "is legal: it flips b1\n");
    assert_prints(&[file, "A1", "white"], 0, "illegal: the move flips no disc");
    assert_prints(&[file, "b1", "b"], 0, "illegal: the cell is taken");

    let empty = r#",[".",".",".",".",".",".",".","."]"#.repeat(7);
    let json = format!(r#"[[".","W","B",".",".",".",".","."]{empty}]"#);
    assert_prints(&[&save("corner.json", json), "a1", "B"], 0, "flips b1\n");
}

#[test]
fn checks_a_move_on_any_position() {
    let answered = format!("{ONE_WAY}; A1:+2; # Corner");
    for text in [ONE_WAY, &ONE_WAY[..64], &answered] {
        let file = &*save("any.txt", text);
        let words = "White at a1 is legal: it flips b1 c1 d1 e1 f1";
        assert_prints(&[file, "a1", "W"], 0, words);
        assert_prints(&[file, "0", "0", "W"], 0, words);
    }
    for text in ["f5 d6", "f5d6 | Perpendicular", "[Event \"a\"] 1. f5 d6 *"] {
        let file = &*save("any.txt", text);
        assert_prints(&[file, "3", "2", "B"], 0, "Black at c4 is legal");
    }
    let short = save("any.txt", &ONE_WAY[1..]);
    assert_prints(&[&short, "a1", "W"], 2, "63 cells");
    assert_prints(&[&save("any.txt", "f5 a1"), "a1", "W"], 2, "move 2, `a1`");
}

#[test]
fn lists_the_moves_of_a_position() {
    assert_prints(&["f5"], 0, "White to move\nLegal moves: f4 d6 f6\n");
    assert_prints(&["d3c3b3b2f5a3a1c1"], 0, "Black has no legal move");
    assert_prints(&["e6f4e3f6g5d6e7f5c5"], 0, "over: Black 64, White 0");
    let file = save("position.txt", format!("{CORNER}White to move"));
    assert_prints(&[&file], 0, "Legal moves: d1\n");
}

#[test]
fn counts_the_discs_and_says_where_the_empty_cells_went() {
    assert_prints(&["f5"], 0, "\nDiscs: Black 4, White 1\n");
    assert_prints(
        &[&save("counted.txt", CORNER), "a1", "B"],
        0,
        "\nDiscs: Black 1, White 1\n",
    );
    for (position, words) in [
        (
            "e6f4e3f6g5d6e7f5c5".into(),
            "Black 64, White 0, since the empty cells go to the winner\nDiscs: Black 13, White 0\n",
        ),
        (
            format!("X{}O X", "-".repeat(62)),
            "Black 32, White 32, since a draw splits the empty cells\nDiscs: Black 1, White 1\n",
        ),
        (
            format!("X{} X", "O".repeat(63)),
            "Black 1, White 63\nDiscs: Black 1, White 63\n",
        ),
    ] {
        assert_prints(&[&position], 0, words);
    }
}

#[test]
fn takes_moves_without_quotes_and_solves_an_endgame() {
    assert_prints(
        &["f5", "d6", "c3"],
        0,
        "White to move\nLegal moves: d3 f3 f4 g5\n",
    );
    assert_prints(&["f5", "d6", "a1"], 2, "move 3, `a1`, is illegal");
    let cells = "O-XXOOOOXXXXOOXXOXOOXOXXOXOOOXOXOXXXOXOXOOOXOOXXO-OXOOXX-OOOOO--";
    assert_prints(
        &[cells, "O"],
        0,
        "Best moves: b1 h8\nScore with perfect play: +4 for White\n  b1 +4\n  h8 +4\n  g8 -12\nBest line: b1 ",
    );
    assert_prints(&[MUST_PASS], 0, "-30 for White\nBest line: pass ");
}

#[test]
fn says_which_reading_it_took() {
    const HINT: &str = "read as one position; to read each line as an entry, use --pack\n";
    let file = &*save("either.txt", "f5 d6\nc4 d3\n");
    assert_prints(&[file], 0, HINT);
    assert_prints(
        &["--pack", file],
        2,
        "a pack of 2 entries: 1 with no answer, 1 unreadable",
    );
    let file = &*save("worse.txt", "f5 a1\nf5 z9");
    assert_prints(&[file], 2, HINT);
    assert_prints(&[file, "--pack"], 2, "line 2, column 4");
    let diagram = save(
        "diagram.txt",
        format!("{}White", CORNER.replace("W B .", "W B")),
    );
    let (status, printed) = check(&[&diagram]);
    assert!(
        status == 2 && printed.contains("has 7 cells") && printed.lines().count() == 2,
        "{printed}"
    );
    assert_prints(
        &["--pack", &save("empty.txt", "# To do")],
        2,
        "holds no entry",
    );
    assert_prints(&["--pack"], 2, "required");
}

#[test]
fn explains_bad_input() {
    let file = &*save("good.txt", CORNER);
    assert_prints(&[file, "i1", "B"], 2, "`i1` is not a square");
    assert_prints(&[file, "a1", "red"], 2, "`red` is not a colour");
    assert_prints(&[file, "8", "0", "B"], 2, "a row and a column from 0 to 7");
    assert_prints(&[file, "a1"], 2, "cannot read a1");
    assert_prints(&[file], 2, "no side to move");
    assert_prints(&["missing.txt", "a1", "B"], 2, "cannot read missing.txt");
    assert_prints(&["missing.txt"], 2, "cannot read missing.txt");
    assert_prints(&["1.f5", "a1", "B"], 2, "move 2, `a1`");
    assert_prints(&["f5 f5"], 2, "move 2, `f5`, is illegal for White");
    let short = save("short.txt", CORNER.replace("W B .", "W B"));
    assert_prints(&[&short, "a1", "B"], 2, "line 3, column 1: row 0");
    let latin = save("latin.txt", b"a\r\nb\rc\nR\xE9");
    assert_prints(&[&latin], 2, "line 4 is not UTF-8; save it as UTF-8");
}

#[test]
fn a_wrong_answer_fails_in_every_form() {
    let rows: Vec<_> = (0..8).map(|row| &ONE_WAY[row * 8..][..8]).collect();
    let diagram = format!("A puzzle\n{}\nWhite to move", rows.join("\n"));
    for (answer, status) in [("; G7:+60;", 2), ("; +66;", 2), (";\nA1:+2; G7:-18;", 0)] {
        let line = format!("{ONE_WAY}{}", answer.replace('\n', " "));
        let files = [
            save("line.txt", &line),
            save("rows.txt", format!("{diagram}{answer}")),
        ];
        let words: Vec<_> = line.split(' ').collect();
        for arguments in [&[&*line][..], &words, &[&files[0]], &[&files[1]]] {
            let (found, output, errors) = run(arguments);
            assert_eq!(found, status, "{arguments:?}");
            assert_eq!(errors.contains("the true answer is `A1:+2;`"), status == 2);
            assert_eq!(output.contains("are proven"), status == 0);
        }
    }
    let (status, _, errors) = run(&[&format!("{ONE_WAY}; A1:+2; G7:-16;")]);
    assert!(status == 2 && errors.contains("`G7:-16` should have the score -18"));
    let game = notations::moves(&Random::new(40).game()).concat();
    let over = game.parse::<Position>().unwrap();
    assert_eq!(run(&[&format!("{over}; +64;")]).0, 2);
    assert_eq!(run(&[&format!("[Event \"a\"] {game}; +64;")]).0, 2);
    assert_prints(
        &[&format!("{over}; {}", over.solve().unwrap())],
        0,
        "are proven",
    );
    assert_prints(&["e6f4e3f6g5d6e7f5c5; -64;"], 0, "are proven");
    assert_prints(&["f5; d6:+0"], 0, "The answer is not proven");
}

#[test]
fn an_illegal_answer_is_not_called_a_move_of_the_game() {
    for (last, words) in [
        ("H1:-20", "a move of the answer, `H1`, is illegal for White"),
        ("PS:-20", "a move of the answer, `PS`, is illegal for White"),
        ("H9:-20", "`H9:-20` is not a scored move"),
    ] {
        assert_prints(&[&format!("{ONE_WAY}; A1:+2; G7:-18; {last};")], 2, words);
        assert_prints(&[&format!("{ONE_WAY}; {last};")], 2, words);
    }
}
