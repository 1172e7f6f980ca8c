//! The links between the manual's pages, which rustdoc checks only in its own form.

use std::{fs, path::Path};

/// Each `[label]: target` of `text`.
fn definitions(text: &str) -> impl Iterator<Item = (&str, &str)> {
    text.lines()
        .filter_map(|line| line.strip_prefix('[')?.split_once("]: "))
}

#[test]
fn a_link_to_a_page_leads_to_its_file_and_in_rustdoc_to_its_module() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/manual");
    let read = |page: &str| fs::read_to_string(folder.join(page).with_extension("md")).unwrap();
    let (pages, in_rustdoc) = (
        ["changelog", "formats", "limits", "packs", "proofs", "tool"],
        read("links"),
    );
    let mut links = 0;
    for text in pages.map(read) {
        for page in pages {
            assert!(!text.contains(&format!("crate::{page}")), "{page}");
        }
        for (label, file) in definitions(&text) {
            let module = format!("crate::{}", file.replacen(".md", "", 1));
            assert!(
                definitions(&in_rustdoc).any(|it| it == (label, &module)),
                "{label}"
            );
            let (page, anchor) = file.split_once('#').unwrap_or((file, ""));
            let heading = format!("# {}", anchor.replace('-', " "));
            assert!(read(page).to_lowercase().contains(&heading), "{file}");
            links += 1;
        }
    }
    assert!(links >= pages.len());
}
