//! Each folder of `src` imports only from the layers before it.

use std::{fs, path::Path};

const LAYERS: [&str; 7] = [
    "rule", "play", "message", "text", "format", "compile", "macros",
];

/// The code of every file in `folder` and below it, without its comments.
fn code(folder: &Path) -> String {
    let of_entry = |entry: std::io::Result<fs::DirEntry>| match entry.unwrap().path() {
        path if path.is_dir() => code(&path),
        path => {
            let text = fs::read_to_string(path).unwrap();
            let lines = text.lines().filter_map(|line| line.split("//").next());
            lines.collect()
        }
    };
    fs::read_dir(folder).unwrap().map(of_entry).collect()
}

/// The module that each path in a `use` tree starts with.
fn roots(tree: &str) -> Vec<String> {
    let (mut roots, mut depth) = (String::new(), 0);
    for c in tree.strip_prefix('{').unwrap_or(tree).chars() {
        match c {
            '{' => depth += 1,
            '}' => depth -= 1,
            _ if depth == 0 => roots.push(c),
            _ => {}
        }
    }
    let root = |path: &str| path.split("::").next().unwrap().trim().to_owned();
    let roots = roots.split(',').map(root);
    roots.filter(|root| !root.is_empty()).collect()
}

#[test]
fn no_import_runs_against_the_order() {
    let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut imports = 0;
    for (index, layer) in LAYERS.iter().enumerate() {
        for import in code(&src.join(layer)).split("use crate::").skip(1) {
            for root in roots(import.split(';').next().unwrap()) {
                assert!(LAYERS[..=index].contains(&&*root), "{layer} uses {root}");
                imports += 1;
            }
        }
    }
    assert!(imports > LAYERS.len());
}
