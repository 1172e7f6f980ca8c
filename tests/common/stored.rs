//! The values that releases stored.

/// Each value of one `kind` as text, with the form in which it was stored.
pub fn stored(kind: &str) -> Vec<(&'static str, &'static str)> {
    let files = [
        include_str!("../stored/8e6e1d5/stored.tsv"),
        include_str!("../stored/01611f0/stored.tsv"),
        include_str!("../stored/acac92e/stored.tsv"),
        include_str!("../stored/07db832/stored.tsv"),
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
