use const_reversi::{Board, board};

const PREFIX: Board = board! {
    [b".WB...."]
    [b".WB...."]
    [b".WB...."]
    [b".WB...."]
    [b".WB...."]
    [b".WB...."]
    [b".WB...."]
    [b".WB...."]
};
const SUFFIX: Board = board! {
    ".WB...."B
    ".WB...."B
    ".WB...."B
    ".WB...."B
    ".WB...."B
    ".WB...."B
    ".WB...."B
    ".WB...."B
};
const RAW_SUFFIX: Board = board! {
    r#".WB...."#B
    r#".WB...."#B
    r#".WB...."#B
    r#".WB...."#B
    r#".WB...."#B
    r#".WB...."#B
    r#".WB...."#B
    r#".WB...."#B
};
const BRACKETED_SUFFIX: Board = board! {
    [".WB...."B]
    [".WB...."B]
    [".WB...."B]
    [".WB...."B]
    [".WB...."B]
    [".WB...."B]
    [".WB...."B]
    [".WB...."B]
};

fn main() {}
