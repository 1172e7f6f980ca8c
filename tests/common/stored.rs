//! The values that releases stored.

/// Each value of one `kind` as text, with the form in which it was stored.
pub fn stored(kind: &str) -> Vec<(&'static str, &'static str)> {
    let files = [
        include_str!("../released/8e6e1d5/stored.tsv"),
        include_str!("../released/01611f0/stored.tsv"),
    ];
    let values: Vec<_> = files
        .into_iter()
        .flat_map(str::lines)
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
