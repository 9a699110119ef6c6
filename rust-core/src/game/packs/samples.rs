//! Boards that pictures may show solved, because none of them is a built-in level.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::built_in_files;
use crate::generate::RatedBoard;

/// The sample with this name, which is a pack's id or `banner`.
pub(super) fn named(name: &str) -> Option<&'static RatedBoard> {
    static SAMPLES: LazyLock<BTreeMap<&str, RatedBoard>> = LazyLock::new(|| {
        built_in_files::rated_boards(include_str!("../../../levels/samples.txt")).collect()
    });
    SAMPLES.get(name)
}

/// A torus for the home screen.
pub(crate) fn banner() -> &'static RatedBoard {
    named("banner").expect("the samples include the banner")
}
