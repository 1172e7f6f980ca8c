//! The pages of the manual. Each is an empty module, which holds only its docs.

/// A page links to the others' files, so that its links work where the repository is browsed. The first
/// definition of a link wins, so those in `links.md` make them pages here.
macro_rules! pages {
    ($($page:ident)*) => {$(
        #[doc = include_str!("links.md")]
        #[doc = include_str!(concat!(stringify!($page), ".md"))]
        pub mod $page {}
    )*};
}

pages!(changelog formats limits packs proofs tool);
