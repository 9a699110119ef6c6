//! The built-in packs. Their files hold the solutions and ratings, so no search runs at start-up.
//!
//! ```
//! let tutorial = &warpline::packs::all()[0];
//! assert_eq!((tutorial.id, tutorial.levels.len()), ("tutorial", 6));
//! ```

mod file;
mod lessons;
mod registry;
mod samples;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use crate::generate::Level;
pub(crate) use lessons::{LevelLesson, packs_teaching};
pub(crate) use registry::{PackEntry, PackLevels, REGISTRY};
pub(crate) use samples::banner;

/// A series of tight levels with a character of their own.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pack {
    /// The pack's name in saves and links.
    pub id: &'static str,
    /// Lessons are in the order of teaching, and other levels rise in difficulty.
    pub levels: Vec<Level>,
}

/// Every pack of the dots puzzle. Each keeps its index, so newer packs come last.
pub fn all() -> &'static [Pack] {
    static PACKS: LazyLock<Vec<Pack>> = LazyLock::new(|| {
        let load = |entry: &PackEntry| {
            let PackLevels::Warps(text) = entry.levels else { return None };
            Some(Pack {
                id: entry.id,
                levels: file::levels(text).map(|(_, level)| level).collect(),
            })
        };
        let mut entries = Vec::from_iter(REGISTRY.iter());
        entries.sort_by_key(|entry| entry.edition);
        entries.into_iter().filter_map(load).collect()
    });
    &PACKS
}
