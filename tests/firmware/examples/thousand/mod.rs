//! A pack of a thousand different positions that the compiler writes, so that no file has to be kept.

const COUNT: usize = 1000;
/// A position after five moves, with an answer.
const LINE: &[u8; 74] =
    b"------------------XO------XXX------OXX-----O-------------------- O; b3:+0\n";

/// Each line has the bits of its number as white discs, from a1 on.
pub const PACK: &str = {
    const LINES: &[[u8; LINE.len()]; COUNT] = &{
        let (mut lines, mut cell) = ([*LINE; COUNT], 0);
        while cell < COUNT * 16 {
            let (number, bit) = (cell / 16, cell % 16);
            if number >> bit & 1 == 1 {
                lines[number][bit] = b'O';
            }
            cell += 1;
        }
        lines
    };
    match str::from_utf8(LINES.as_flattened()) {
        Ok(text) => text,
        Err(_) => unreachable!(),
    }
};
