//! The assertions: that a move is `legal`, that moves or flips are exactly some `sets`, and that two values are the
//! `same`. `color` reads the colour that the first two may take.

pub(crate) mod color;
pub(crate) mod legal;
pub(crate) mod same;
pub(crate) mod sets;
