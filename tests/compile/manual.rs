//! The links between the manual's pages, which rustdoc checks only in its own form.

use crate::common::user_crate;
use std::{
    fs,
    path::{Path, PathBuf},
};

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
            assert!(!text.contains(&format!("crate::manual::{page}")), "{page}");
        }
        for (label, file) in definitions(&text) {
            let module = format!("crate::manual::{}", file.replacen(".md", "", 1));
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

/// Each page of HTML in `folder` and below it.
fn pages(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|it| it.unwrap().path());
    let of_path = |path: PathBuf| match path.extension() {
        None => pages(&path),
        Some(extension) => Vec::from_iter((extension == "html").then(|| path.clone())),
    };
    paths.flat_map(of_path).collect()
}

#[test]
fn a_crate_that_re_exports_ours_has_no_dead_link() {
    let docs = user_crate::document("wrapper", "pub use const_reversi::*;");
    let mut to_manual = 0;
    for page in pages(&docs) {
        let html = fs::read_to_string(&page).unwrap();
        for link in html.split("<a href=\"").skip(1) {
            let file = link.split(['"', '#']).next().unwrap();
            if !file.is_empty() && !file.starts_with("https:") {
                assert!(
                    page.parent().unwrap().join(file).exists(),
                    "{file} in {}",
                    page.display()
                );
                to_manual += usize::from(file.contains("manual/formats"));
            }
        }
    }
    assert!(to_manual > 5, "{to_manual}");
}
