use const_reversi::{Board, board};

const TEXT: &str = include_str!("corner.txt");

const BRACKETS: Board = board! {
    [. W B . . . . .]
    [. . . . . . . .]
    [. . . . . . . .]
    [. . . . . . . .]
    [. . . . . . . .]
    [. . . . . . . .]
    [. . . . . . . .]
    [. . . . . . . .]
};
const BRACKETS_WITH_COMMAS: Board = board! {
    [. w b . . . . .],
    [. . . . . . . .],
    [. . . . . . . .],
    [. . . . . . . .],
    [. . . . . . . .],
    [. . . . . . . .],
    [. . . . . . . .],
    [. . . . . . . .],
};
const BRACKETS_WITH_SEMICOLONS: Board = board! {
    [. W B . . . . .];
    [. . . . . . . .];
    [. . . . . . . .];
    [. . . . . . . .];
    [. . . . . . . .];
    [. . . . . . . .];
    [. . . . . . . .];
    [. . . . . . . .];
};
const STRINGS: Board = board! {
    ".WB....."
    "........"
    "........"
    "........"
    "........"
    "........"
    "........"
    "........"
};
const STRINGS_WITH_COMMAS: Board = board! {
    ". W B . . . . .",
    ". . . . . . . .",
    ". . . . . . . .",
    ". . . . . . . .",
    ". . . . . . . .",
    ". . . . . . . .",
    ". . . . . . . .",
    ". . . . . . . .",
};
const JSON: Board = board! {
    [[".","W","B",".",".",".",".","."],
     [".",".",".",".",".",".",".","."],
     [".",".",".",".",".",".",".","."],
     [".",".",".",".",".",".",".","."],
     [".",".",".",".",".",".",".","."],
     [".",".",".",".",".",".",".","."],
     [".",".",".",".",".",".",".","."],
     [".",".",".",".",".",".",".","."]]
};
const JSON_STRINGS: Board = board! {
    [".WB.....",
     "........",
     "........",
     "........",
     "........",
     "........",
     "........",
     "........"]
};
const CHARACTERS: Board = board! {
    [['.', 'W', 'B', '.', '.', '.', '.', '.'],
     ['.', '.', '.', '.', '.', '.', '.', '.'],
     ['.', '.', '.', '.', '.', '.', '.', '.'],
     ['.', '.', '.', '.', '.', '.', '.', '.'],
     ['.', '.', '.', '.', '.', '.', '.', '.'],
     ['.', '.', '.', '.', '.', '.', '.', '.'],
     ['.', '.', '.', '.', '.', '.', '.', '.'],
     ['.', '.', '.', '.', '.', '.', '.', '.']]
};
const BYTES: Board = board! {
    [b'.', b'W', b'B', b'.', b'.', b'.', b'.', b'.'],
    [b'.', b'.', b'.', b'.', b'.', b'.', b'.', b'.'],
    [b'.', b'.', b'.', b'.', b'.', b'.', b'.', b'.'],
    [b'.', b'.', b'.', b'.', b'.', b'.', b'.', b'.'],
    [b'.', b'.', b'.', b'.', b'.', b'.', b'.', b'.'],
    [b'.', b'.', b'.', b'.', b'.', b'.', b'.', b'.'],
    [b'.', b'.', b'.', b'.', b'.', b'.', b'.', b'.'],
    [b'.', b'.', b'.', b'.', b'.', b'.', b'.', b'.'],
};
const FILE: Board = board! { include_str!("corner.txt") };
const LITERAL: Board = board! { ".WB..... ........ ........ ........ ........ ........ ........ ........" };
const NAME: Board = board! { TEXT };
const EXPRESSION: Board = board! { (TEXT.trim_ascii()) };

fn main() {
    let mut expected = [[b'.'; 8]; 8];
    expected[0] = *b".WB.....";
    let forms = [
        BRACKETS,
        BRACKETS_WITH_COMMAS,
        BRACKETS_WITH_SEMICOLONS,
        STRINGS,
        STRINGS_WITH_COMMAS,
        JSON,
        JSON_STRINGS,
        CHARACTERS,
        BYTES,
        FILE,
        LITERAL,
        NAME,
        EXPRESSION,
    ];
    for (index, board) in forms.iter().enumerate() {
        assert_eq!(*board, expected, "form {index}");
    }
}
