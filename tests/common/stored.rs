//! The values that release 8e6e1d5 stored.

/// Each value of one `kind` as text, with the form in which it was stored.
pub fn stored(kind: &str) -> Vec<(&'static str, &'static str)> {
    let values: Vec<_> = include_str!("../released/8e6e1d5/stored.tsv")
        .lines()
        .filter_map(|line| {
            line.strip_prefix(kind)?
                .strip_prefix('\t')?
                .split_once('\t')
        })
        .collect();
    assert!(!values.is_empty(), "nothing is stored as {kind}");
    values
}

pub fn bytes(hex: &str) -> Vec<u8> {
    let byte = |index| u8::from_str_radix(&hex[index..index + 2], 16).unwrap();
    (0..hex.len()).step_by(2).map(byte).collect()
}
